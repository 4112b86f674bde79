import { type Analysis, analyze } from '../analysis/analysis.js';
import { FINDING_IDS } from '../checks/all-checks.js';
import type { Inputs } from '../collect/inputs.js';
import { requireRules } from '../collect/robots-file.js';
import { formatLocation } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import { inspect } from '../gate/run.js';
import { type LeveledFinding, runChecks, valueFor } from '../gate/run-checks.js';
import { secretsOf } from '../gate/scrub.js';
import type { Settings } from '../gate/settings.js';
import { isRunTime } from '../http/response.js';
import { parsePolicy } from '../policy/parse.js';
import type { Policy } from '../policy/policy.js';
import { tooLargeError } from './entry-drafts.js';
import { starterPolicy } from './starter-policy.js';
import { draftWaivers, withWaivers } from './waiver-drafts.js';

// Waived pages leave the shares, so each round of waivers can turn other warnings into errors.
const MAX_ROUNDS = 5;

export interface PolicyDraft {
  readonly text: string;
  readonly analysis: Analysis;
  /** The platforms that the project has config for, where nothing tells which one is production's. */
  readonly platforms: readonly string[];
}

/** Writes a policy for the site, and tries it. With the text of an `existing` one, it only tries that. */
export async function draftPolicy(
  inputs: Inputs,
  settings: Settings,
  file: string,
  existing: string | undefined,
): Promise<PolicyDraft> {
  const { analysis: found, site } = await inspect(inputs, settings);
  const platforms = site.sites.length > 1 ? site.sites.flatMap(({ platform }) => platform?.split(' ')[0] ?? []) : [];
  if (existing !== undefined) return { text: existing, analysis: found, platforms };
  // The step starts the server, and so will see a robots.txt that is made at run time.
  if (!(found.unaskedServer?.isNeeded && isRunTime(found.candidate.response.failure))) requireRules(found.candidate);
  const text = starterPolicy(found, platforms, secretsOf(settings));
  const policy = parseDraft(file, text);
  // A site may answer differently once its origin is given, so it is read again.
  const { analysis } = await inspect({ ...inputs, policy, baseUrl: inputs.baseUrl ?? policy.baseUrl }, settings);
  return { text, analysis, platforms };
}

/** Adds waivers for the errors that a run would report, but not for those in `avoidedErrors`. */
export function waiveErrors(
  draft: PolicyDraft,
  file: string,
  avoidedErrors: readonly string[],
  secrets: readonly string[],
): PolicyDraft & { waivedErrors: number } {
  let { text, analysis } = draft;
  let waivedErrors = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const all = errorsIn(analysis).filter(({ id }) => !avoidedErrors.includes(id));
    // An error that has the same cause as one that cannot be waived goes away with it.
    const placeOf = (error: LeveledFinding): string =>
      formatLocation(valueFor(error, error.first.location) ?? { file: '' });
    const keptPlaces = all.filter(({ id }) => !isWaivable(id)).map(placeOf);
    const errors = all.filter((error) => !keptPlaces.includes(placeOf(error)));
    if (errors.length === 0) break;
    waivedErrors += errors.length;
    text = withWaivers(text, file, draftWaivers(errors, analysis, secrets));
    const { baseline, expectedRobots } = analysis;
    analysis = analyze({ ...analysis, policy: parseDraft(file, text) }, analysis.table, { baseline, expectedRobots });
  }
  return { ...draft, text, analysis, waivedErrors };
}

/** These take the whole site out of search, so no one should accept them in passing. */
export function isWaivable(id: string): boolean {
  return !['sitewide-disallow', 'sitewide-noindex', 'home-blocked'].includes(id);
}

export function errorsIn(analysis: Analysis): LeveledFinding[] {
  return runChecks(analysis).filter(({ severity, waiver }) => severity === 'error' && !waiver);
}

function parseDraft(file: string, text: string): Policy {
  const bytes = Buffer.from(text);
  if (bytes.length > LIMITS.policyBytes) throw tooLargeError();
  return parsePolicy(file, bytes, FINDING_IDS, Date.now());
}
