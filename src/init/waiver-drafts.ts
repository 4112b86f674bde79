import { isSeq, parseDocument, YAMLSeq } from 'yaml';
import { type Analysis, analyze } from '../analysis/analysis.js';
import { endOfBroadWaiver } from '../checks/since-baseline.js';
import { groupBy, unique } from '../common/collections.js';
import { formatLocation } from '../common/format.js';
import type { UrlSet } from '../common/url-set.js';
import { type LeveledFinding, runChecks, valueFor } from '../gate/run-checks.js';
import { scrubText } from '../http/credentials.js';
import { coveringPaths, sharedFolder } from '../policy/cover.js';
import { hasAgent } from '../robots/agents.js';
import { covers, globText } from '../robots/pattern.js';
import { type PolicyDraft, parseDraft, toYaml, YAML_STYLE } from './starter-policy.js';

// Waived pages leave the shares, so each round of waivers can turn other warnings into errors.
const MAX_ROUNDS = 5;
const MAX_SINGLE_PATHS = 10;
const MAX_PATHS_OF_A_FINDING = 1000;
// The text of an invalid sitemap entry may be anything.
const VALID_PATH = /^\/[^\s#]*$/;
const HEADING = '# Errors that the site already had. Remove each path once it is fixed.';

interface WaiverDraft {
  readonly id: string;
  /** Unset where the error is about no URL that a policy can name. */
  readonly path?: readonly string[];
  readonly agents?: readonly string[];
  readonly reason: string;
  /** Set where the path also covers pages that are fine. */
  readonly until?: string;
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
    const all = errorsIn(analysis, avoidedErrors);
    // An error that has the same cause as one that cannot be waived goes away with it.
    const keptPlaces = all.filter(({ id }) => !isWaivable(id)).map(placeOf);
    const errors = all.filter((error) => !keptPlaces.includes(placeOf(error)));
    if (errors.length === 0) break;
    waivedErrors += errors.length;
    text = withWaivers(
      text,
      file,
      merge(
        errors.map((error) => draftWaiver(error, analysis)),
        secrets,
      ),
    );
    const { baseline, expectedRobots } = analysis;
    analysis = analyze({ ...analysis, policy: parseDraft(file, text) }, analysis.table, { baseline, expectedRobots });
  }
  return { ...draft, text, analysis, waivedErrors };
}

/** These take the whole site out of search, so no one should accept them in passing. */
export function isWaivable(id: string): boolean {
  return !['sitewide-disallow', 'sitewide-noindex', 'home-blocked'].includes(id);
}

export function errorsIn(analysis: Analysis, avoidedErrors: readonly string[]): LeveledFinding[] {
  const errors = runChecks(analysis).filter(({ severity, waiver }) => severity === 'error' && !waiver);
  return errors.filter(({ id }) => !avoidedErrors.includes(id));
}

function placeOf(error: LeveledFinding): string {
  return formatLocation(valueFor(error, error.first.location) ?? { file: '' });
}

/** The narrowest waiver for an error. */
function draftWaiver({ id, agents, urls, first, all }: LeveledFinding, analysis: Analysis): WaiverDraft {
  const { baseUrl, realUrls, policy } = analysis;
  const isForAll = agents.length === 0 || policy.agents.every((each) => hasAgent(agents, each));
  const reason = `Existed on ${new Date().toISOString().slice(0, 10)}, when it was waived`;
  const waiverOf = (path?: string[]): WaiverDraft => ({ id, path, agents: isForAll ? undefined : agents, reason });
  // A proof may have made its URLs up, and then holds for the whole entry.
  if (all.some((each) => each.urls?.isExample)) {
    const entry = policy.entries.find(({ written }) => written === first.entry);
    return waiverOf(entry && [globText(entry.pattern)]);
  }
  if (urls.length === 0 || !urls.every((set) => set.every((path) => VALID_PATH.test(path)))) return waiverOf();

  const withOrigins = (pathsOf: (set: UrlSet) => string[]): string[] =>
    urls.flatMap((set) => pathsOf(set).map((path) => (set.origin === baseUrl.origin ? path : set.origin + path)));
  const paths = withOrigins((set) => coveringPaths(set, realUrls, baseUrl.path));
  // A rule such as `/*?sort=` blocks URLs all over the site, so its own pattern describes them best.
  const rule = analysis.listedBlocks.find((block) => block.rule === first.group)?.rule;
  if (rule && paths.length > MAX_SINGLE_PATHS && !covers(rule.pattern, [baseUrl.path, '']))
    return waiverOf(withOrigins(() => [globText(rule.pattern)]));
  if (paths.length <= MAX_PATHS_OF_A_FINDING) return waiverOf(paths);
  const broad = waiverOf(withOrigins((set) => [`${sharedFolder([set])}*`]));
  return { ...broad, reason: `${reason}. It ends soon, as it covers good pages too`, until: endOfBroadWaiver() };
}

/** Waivers that differ only in their paths become one. */
function merge(drafts: readonly WaiverDraft[], secrets: readonly string[]): WaiverDraft[] {
  // In a path, the stars that hide a secret also match it. In a host they do not, so such a host is left out.
  const withoutSecrets = (path: string): string => scrubText(path, secrets).replace(/^https?:\/\/[^/]*\*[^/]*/, '');
  return [...groupBy(drafts, ({ id, agents, until }) => `${id} ${agents} ${until}`).values()].map((same) => {
    const paths = same.flatMap(({ path = [] }) => path).map(withoutSecrets);
    return { ...same[0], path: same.every(({ path }) => path) ? unique(paths) : undefined };
  });
}

/** The text of a policy with more waivers. Its comments and line ends stay. */
function withWaivers(text: string, file: string, waivers: readonly WaiverDraft[]): string {
  const added = addTo(text.replaceAll('\r\n', '\n'), /\.json$/i.test(file), waivers);
  return text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added;
}

function addTo(text: string, isJson: boolean, waivers: readonly WaiverDraft[]): string {
  const document = parseDocument(text);
  if (isJson) {
    const policy = document.toJS() ?? {};
    return `${JSON.stringify({ ...policy, waive: [policy.waive ?? [], waivers].flat() }, undefined, 2)}\n`;
  }
  // Text that is only added to keeps every space of the user's.
  const isBlockStyle = !/^\s*\{/m.test(text) && !/^\.\.\./m.test(text);
  if (!document.has('waive') && isBlockStyle)
    return `${text.trimEnd()}\n\n${HEADING}\n${toYaml('waive', waivers)}`.trimStart();
  const existing = document.get('waive', true);
  const list = isSeq(existing) ? existing : new YAMLSeq();
  const drafted = parseDocument(toYaml('waive', waivers)).get('waive', true) as YAMLSeq;
  list.items.push(...drafted.items);
  document.set('waive', list);
  return document.toString(YAML_STYLE);
}
