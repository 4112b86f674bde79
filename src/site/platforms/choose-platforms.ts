import { dirname, resolve } from 'node:path';
import { foldersOf } from '../../common/address.js';
import { cached, unique } from '../../common/collections.js';
import { formatList, quote } from '../../common/format.js';
import { PLATFORM_NAMES, type PlatformName } from '../../policy/policy.js';
import type { Build } from '../build.js';
import { foldersOfBuild } from '../discover/site-files.js';
import { exists, pathWithin, realPath } from '../disk.js';
import { ConfigError, ignoreBadConfig, PlatformConfig } from './config.js';
import { findDeploySteps } from './deploy-steps.js';
import { RULE_FILES, readDeployedConfig, withRemarks } from './deployed-config.js';
import { PLATFORMS } from './known-platforms.js';
import type { Platform } from './platform.js';
import { FUNCTION_FOLDERS, readUnknown, withInnerHtaccess } from './unknown-platform.js';

export interface PlatformOptions {
  readonly host?: PlatformName | 'none';
  /** Config outside the build folder is not read, as it belongs to another version of the site. */
  readonly ownConfigOnly?: boolean;
}

/** What the project holds for one platform. */
interface Candidate {
  readonly name: PlatformName;
  /** The sites that its config deploys from this build. */
  readonly sites: readonly Platform[];
  /** The site may have config for it that was not read, so the platform's defaults may be wrong. */
  readonly mayHaveConfig?: boolean;
  readonly error?: ConfigError;
  readonly notes?: string[];
}

/** Platforms that the site is known to be on. */
interface Evidence {
  readonly names: readonly (string | undefined)[];
  /** A clause that says how that is known. There is none if the user said so. */
  readonly reason?: string;
}

// Platforms find the static files of Angular and of some other frameworks in such a folder by themselves.
const INNER_FOLDERS = ['.', 'browser', 'client'];

/**
 * Gives the platforms that may serve a build at an origin. There is always at least one. The code of a platform is
 * loaded only if something shows that the site is there.
 */
export async function readPlatforms(
  build: Build,
  { host, ownConfigOnly = false }: PlatformOptions,
): Promise<(origin: string) => Promise<Platform[]>> {
  const own = new PlatformConfig(build, build.folder);
  if (host === 'none') {
    const platform = await readUnknown(own.without(['_redirects', ...FUNCTION_FOLDERS]));
    return async () => [platform];
  }
  const config = ownConfigOnly ? own : new PlatformConfig(build, build.projectFolder, await findDeploySteps(build));
  const names = host ? [host] : PLATFORM_NAMES;
  const candidates = await Promise.all(names.map((name) => readCandidate(name, config, ownConfigOnly)));

  const choose = async (origin: string): Promise<Platform[]> => {
    for (const evidence of [{ names: [host] }, ...findEvidence(origin, config)]) {
      const platforms = await chooseByEvidence(evidence, candidates, config);
      if (platforms.length > 0) return platforms;
    }
    return chooseByConfig(candidates, config);
  };
  // Only the domain of a platform changes the choice, so all other origins share one.
  const chosen = new Map<string, Promise<Platform[]>>();
  return (origin) => cached(chosen, platformsOfDomain(origin).length > 0 ? origin : '', () => choose(origin));
}

async function readCandidate(name: PlatformName, config: PlatformConfig, ownConfigOnly: boolean): Promise<Candidate> {
  const { build } = config;
  const { configFiles = [], markers = [], needsConfig } = PLATFORMS[name];
  // A monorepo may keep a platform's config at its top. That config counts if it names this build or its project.
  const outerFiles = ownConfigOnly || config.find(...configFiles) ? [] : findAbove(build.projectFolder, configFiles);
  for (const file of outerFiles) {
    const all = await readSites(name, config.with(file)).catch(ignoreBadConfig);
    if (all.some((site) => namesBuild(site, build)))
      return { name, sites: all.filter((site) => mayDeploy(site, build)) };
  }
  try {
    const all = config.find(...configFiles, ...markers) ? await readSites(name, config) : [];
    const sites = all.filter((site) => mayDeploy(site, build));
    const file = sites.length === 0 && all[0]?.outputFolder?.configFile;
    const notes = file ? [`${quote(file)} was left out, because it does not deploy ${quote(build.folder)}.`] : [];
    const mayHaveConfig = Boolean(needsConfig || file || outerFiles[0] || (ownConfigOnly && configFiles[0]));
    return { name, sites, notes, mayHaveConfig };
  } catch (error) {
    if (error instanceof ConfigError) return { name, sites: [], error };
    throw error;
  }
}

async function readSites(name: PlatformName, config: PlatformConfig, isCertain = false): Promise<Platform[]> {
  const sites = await readDeployedConfig(PLATFORMS[name], config, isCertain);
  return sites.map((site) => ({ ...site, name: site.target ? `${name} ${site.target}` : name }));
}

/** These files, in the folders above a project up to the working folder. The nearest is first. */
function findAbove(projectFolder: string, names: readonly string[]): string[] {
  const path = pathWithin('.', projectFolder);
  const folders = path ? ['/', ...foldersOf(`/${path}`)].reverse() : [];
  return folders.flatMap((folder) => names.map((name) => folder.slice(1) + name)).filter((file) => exists(file));
}

function namesBuild(site: Platform, build: Build): boolean {
  if (site.outputFolder) return mayDeploy(site, build);
  return site.projectFolder !== undefined && realPath(site.projectFolder) === realPath(build.projectFolder);
}

/** False if the config deploys another folder. In a monorepo, it may give the path from the top of the repository. */
function mayDeploy({ outputFolder }: Platform, build: Build): boolean {
  if (!outputFolder) return true;
  const built = foldersOfBuild(build);
  const path = outputFolder.path.replaceAll('\\', '/').replace(/^\/+/, '');
  for (let below = resolve(outputFolder.configFile); below !== dirname(below); below = dirname(below)) {
    if (INNER_FOLDERS.some((inner) => built.includes(realPath(resolve(dirname(below), path, inner))))) return true;
  }
  return false;
}

/** The strongest evidence comes first. */
function findEvidence(origin: string, { deploySteps }: PlatformConfig): Evidence[] {
  const isSet = (variable = ''): boolean => /^(1|true)$/.test(process.env[variable] ?? '');
  const workflows = formatList(unique(deploySteps.map(({ file }) => quote(file))));
  return [
    { names: platformsOfDomain(origin), reason: `its address is ${quote(origin)}` },
    { names: PLATFORM_NAMES.filter((name) => isSet(PLATFORMS[name].buildVariable)), reason: 'it is being built there' },
    { names: deploySteps.map(({ platform }) => platform), reason: `it is deployed there by ${workflows}` },
  ];
}

function platformsOfDomain(origin: string): PlatformName[] {
  return PLATFORM_NAMES.filter((name) => PLATFORMS[name].domain?.test(origin));
}

async function chooseByEvidence(
  { names, reason }: Evidence,
  candidates: readonly Candidate[],
  config: PlatformConfig,
): Promise<Platform[]> {
  const named = candidates.filter(({ name }) => names.includes(name));
  const others = candidates.filter((each) => !named.includes(each) && (each.sites.length > 0 || each.error));
  const list = (some: readonly Candidate[]): string => formatList(some.map(({ name }) => quote(name)));
  const note = `The config for ${list(others)} was left out. The site is on ${list(named)}, as ${reason}. If it is not, set \`host\`.`;
  const platforms: Platform[] = [];
  for (const { name, sites, mayHaveConfig, error, notes = [] } of named) {
    if (error) throw error;
    const takesDefaults = sites.length === 0 && !(mayHaveConfig && reason);
    const defaults = takesDefaults
      ? await readSites(name, config.without(PLATFORMS[name].configFiles ?? []), true)
      : [];
    for (const site of [...sites, ...defaults]) {
      // Only GitHub Pages reads a CNAME file.
      const ignoresCname = name !== 'github-pages' || site.ignoresCname;
      platforms.push(withRemarks({ ...site, ignoresCname }, others.length > 0 ? [...notes, note] : notes));
    }
  }
  return platforms;
}

async function chooseByConfig(candidates: readonly Candidate[], config: PlatformConfig): Promise<Platform[]> {
  const platforms = candidates.flatMap(({ sites }) => sites);
  const errors = candidates.flatMap(({ error }) => error ?? []);
  if (errors[0] && platforms.length === 0) throw errors[0];
  const isOwned = candidates.some(({ name, sites }) => sites.length > 0 && !PLATFORMS[name].mayBeLeftOver);
  if (!isOwned && config.find(...RULE_FILES)) platforms.push(await readUnknown(config));
  if (platforms.length === 0) platforms.push(withInnerHtaccess(await readUnknown(config), config));
  // Pages and Workers read the same file, and so have the same error.
  const problems = unique(errors, ({ message }) => message).map(({ problem }) => problem);
  const notes = unique(candidates.flatMap(({ notes = [] }) => notes));
  return platforms.map((platform) => withRemarks(platform, notes, problems));
}
