import { unique } from '../../common/collections.js';
import { formatList, quote } from '../../common/format.js';
import { PLATFORM_NAMES, type PlatformName } from '../../policy/policy.js';
import type { Build } from '../build.js';
import {
  type Candidate,
  FUNCTION_FOLDERS,
  RULE_FILES,
  readDefaults,
  readPlatformCandidate,
  readUnknown,
  withRemarks,
} from './candidates.js';
import { PlatformConfig } from './config.js';
import { findDeploySteps } from './deploy-steps.js';
import { PLATFORMS, type PlatformEntry } from './known-platforms.js';
import type { Platform } from './platform.js';

export interface PlatformOptions {
  readonly host?: PlatformName | 'none';
  /** Config outside the build folder is not read, as it belongs to another version of the site. */
  readonly ownConfigOnly?: boolean;
}

/** Platforms that the site is known to be on, and a clause that says how that is known. */
interface Evidence {
  readonly names: readonly PlatformName[];
  readonly reason: string;
}

/** Gives the platforms that may serve a build at an origin. There is always at least one. */
export async function readPlatforms(
  build: Build,
  { host, ownConfigOnly }: PlatformOptions,
): Promise<(origin: string) => Promise<Platform[]>> {
  const isAlone = ownConfigOnly || host === 'none';
  const config = isAlone
    ? new PlatformConfig(build, build.folder, { isPartial: true })
    : new PlatformConfig(build, build.projectFolder, { deploySteps: await findDeploySteps(build) });
  if (host) {
    const platforms =
      host === 'none'
        ? [await readUnknown(config.without(['_redirects', ...FUNCTION_FOLDERS]))]
        : await readNamed(host, config);
    return async () => platforms;
  }
  // The origin is known only later, so each platform that it may name is read now.
  const candidates = await Promise.all(PLATFORM_NAMES.map((name) => readPlatformCandidate(name, config)));
  const unknown = await readUnknown(config);
  const hasRuleFiles = config.find(...RULE_FILES) !== undefined;
  return async (origin) =>
    findEvidence(origin, config)
      .map((evidence) => chooseByEvidence(evidence, candidates))
      .find((platforms) => platforms.length > 0) ?? chooseByConfig(candidates, unknown, hasRuleFiles);
}

async function readNamed(name: PlatformName, config: PlatformConfig): Promise<Platform[]> {
  const { configured, error, notes } = await readPlatformCandidate(name, config);
  if (error) throw error;
  const platforms = configured.length > 0 ? configured : await readDefaults(name, config);
  return platforms.map((platform) => withRemarks(asCertain(platform), notes));
}

/** The strongest evidence comes first. */
function findEvidence(origin: string, { deploySteps }: PlatformConfig): Evidence[] {
  const namesWhere = (test: (entry: PlatformEntry) => unknown): PlatformName[] =>
    PLATFORM_NAMES.filter((name) => test(PLATFORMS[name]));
  const isSet = (variable = ''): boolean => /^(1|true)$/.test(process.env[variable] ?? '');
  const workflows = formatList(unique(deploySteps.map(({ file }) => quote(file))));
  return [
    { names: namesWhere(({ domain }) => domain?.test(origin)), reason: `its address is ${quote(origin)}` },
    { names: namesWhere(({ buildVariable }) => isSet(buildVariable)), reason: 'it is being built there' },
    { names: deploySteps.map(({ platform }) => platform), reason: `it is deployed there by ${workflows}` },
  ];
}

function chooseByEvidence({ names, reason }: Evidence, candidates: readonly Candidate[]): Platform[] {
  const named = candidates.filter(({ name }) => names.includes(name));
  const error = named.find((candidate) => candidate.error)?.error;
  if (error) throw error;
  const platforms = named.flatMap(({ configured, defaults }) => (configured.length > 0 ? configured : defaults));
  const others = candidates.filter((each) => !named.includes(each) && (each.configured.length > 0 || each.error));
  const list = (some: readonly Candidate[]): string => formatList(some.map(({ name }) => quote(name)));
  const note = `The config for ${list(others)} was left out. The site is on ${list(named)}, as ${reason}. If it is not, set \`host\`.`;
  return platforms.map((platform) => withRemarks(asCertain(platform), others.length > 0 ? [note] : []));
}

function chooseByConfig(candidates: readonly Candidate[], unknown: Platform, hasRuleFiles: boolean): Platform[] {
  const configured = candidates.flatMap((candidate) => candidate.configured);
  const errors = candidates.flatMap(({ error }) => error ?? []);
  if (errors[0] && configured.length === 0) throw errors[0];
  // Pages and Workers read the same file, and so have the same error.
  const problems = unique(errors, ({ message }) => message).map(({ problem }) => problem);
  const isOwned = candidates.some(({ name, configured }) => configured.length > 0 && !PLATFORMS[name].mayBeLeftOver);
  const platforms = configured.length === 0 || (hasRuleFiles && !isOwned) ? [...configured, unknown] : configured;
  const notes = unique(candidates.flatMap((candidate) => candidate.notes));
  return platforms.map((platform) => withRemarks(platform, notes, problems));
}

/** Only GitHub Pages reads a CNAME file. */
function asCertain(platform: Platform): Platform {
  return platform.name === 'github-pages' ? platform : { ...platform, ignoresCname: true };
}
