// What this deploy changes: the pages that it drops, and the URLs that it blocks or opens.
import type { Analysis } from '../analysis/analysis.js';
import type { DroppedPages } from '../analysis/pages/changes.js';
import { causeKeyOf, type PageVerdict, ruleBehind } from '../analysis/pages/verdict.js';
import type { RuleChange } from '../analysis/rule-changes.js';
import { HOME_ID } from '../collect/pages/known.js';
import { GOOGLEBOT } from '../collect/robots-file.js';
import { sum, unique } from '../common/collections.js';
import { andMore, formatAgents, formatNumber, type Location, pluralize, quote } from '../common/format.js';
import type { UrlSet } from '../common/url-set.js';
import { coveringPaths, sharedFolder } from '../policy/cover.js';
import type { PlatformName } from '../policy/policy.js';
import type { Cause, Occurrences, RawFinding } from './check.js';
import { roundEstimate, siteFailure } from './shared/page-occurrences.js';
import { describeOutcome, onPlatforms, startAdvice, toPlural, withCaveats } from './shared/page-wording.js';
import { fallbackAdvice, type Move, platformOf, redirectAdvice } from './shared/platform-advice.js';
import { locationOf, quoteLine } from './shared/rule-wording.js';

const MAX_WAIVED_PATHS = 50;
const BROAD_WAIVER_MS = 7 * 86_400_000;

export function* pageDropped(analysis: Analysis): Occurrences {
  const policy = quote(analysis.policy.file ?? 'robots-policy.yml');
  for (const dropped of analysis.pageChanges?.dropped ?? []) {
    const { urls, verdict, isDoubtful } = dropped;
    const { platforms } = verdict;
    yield {
      urls,
      dropped,
      group: String(platforms),
      situation: isDoubtful ? 'doubtful' : undefined,
      location: causeOf(dropped, analysis),
      causedBy: siteFailure(analysis) ?? sitewideCause(verdict, analysis),
      message: (finding) => describeDrop(partsOf(finding), analysis) + onPlatforms(verdict),
      fix(finding) {
        const advice = adviceFor(partsOf(finding), platformOf(verdict, analysis), analysis);
        const waiver = waiverLines(finding.urls, analysis).map(quote).join('\n');
        return withCaveats({ platforms }, `${advice}If the removal is meant, add this to ${policy}:\n${waiver}`);
      },
    };
  }
}

/** The dropped pages of a finding, without those that are waived. */
function partsOf({ all }: RawFinding): DroppedPages[] {
  return all.flatMap(({ dropped, urls }) => (dropped && urls ? { ...dropped, urls } : []));
}

function causeOf({ verdict, urls }: DroppedPages, { candidate }: Analysis): Location | undefined {
  const rule = verdict.outcome === 'blocked' && candidate.robots.rulesFor(GOOGLEBOT).blocker(urls.first.path);
  return rule ? locationOf(candidate, rule.line) : ruleBehind(verdict);
}

function sitewideCause(verdict: PageVerdict, { sitewideNoindex, table }: Analysis): Cause | undefined {
  const { outcome } = verdict;
  const home = table.verdicts[HOME_ID];
  if (outcome === 'blocked') return { id: 'sitewide-disallow' };
  // An app that fails as it starts shows no links either, so the pages that they led to count as former ones.
  if (outcome === 'empty' && home && causeKeyOf(home) === causeKeyOf(verdict)) return { id: 'page-empty' };
  return outcome === 'noindex' && sitewideNoindex ? { id: 'sitewide-noindex', group: 'production' } : undefined;
}

/** A waiver that covers good pages too would hide their loss, so it has to end soon. */
export function endOfBroadWaiver(): string {
  return new Date(Date.now() + BROAD_WAIVER_MS).toISOString().slice(0, 10);
}

/** Where the exact paths are too many to paste, the waiver names their folder. */
function waiverLines(sets: readonly UrlSet[], { realUrls, baseUrl }: Analysis): string[] {
  const exact = sets.flatMap((urls) => coveringPaths(urls, realUrls, baseUrl.path));
  const isBroad = exact.length > MAX_WAIVED_PATHS;
  return [
    'waive:',
    '  - id: page-dropped',
    '    path:',
    ...(isBroad ? [`${sharedFolder(sets)}*`] : exact).map((path) => `      - ${JSON.stringify(path)}`),
    '    reason: Removed on purpose',
    ...(isBroad ? [`    until: ${endOfBroadWaiver()}`] : []),
  ];
}

function describeDrop(parts: readonly DroppedPages[], analysis: Analysis): string {
  const weight = analysis.table.formerWeight;
  const count = sum(parts, ({ urls }) => urls.size);
  const moved = sum(parts, ({ urls, hasMoved }) => (hasMoved ? urls.size : 0));
  const isOne = count * weight === 1;
  const subject =
    weight > 1
      ? `About ${pluralize(roundEstimate(count * weight), 'page')} of the last deploy (${formatNumber(count)} in the sample)`
      : `${pluralize(count, 'page')} of the last deploy`;
  const state = unique(parts, ({ verdict }) => verdict.outcome)
    .map(({ verdict }) => describeOutcome(verdict, analysis))
    .map((words) => (isOne ? words : toPlural(words)))
    .join(', or ');
  if (moved === count)
    return `${subject} ${isOne ? 'has moved, but its old URL' : 'have moved, but their old URLs'} ${state}`;
  const someMoved = moved > 0 ? `. At least ${pluralize(moved, 'of them is', 'of them are')} at a new URL` : '';
  return `${subject} ${isOne ? 'is gone from search: it' : 'are gone from search: they'} ${state}${someMoved}`;
}

/** It ends with a space or a new line. */
function adviceFor(parts: readonly DroppedPages[], platform: PlatformName | undefined, analysis: Analysis): string {
  const has = (test: (verdict: PageVerdict) => boolean): boolean => parts.some(({ verdict }) => test(verdict));
  if (has(({ reason }) => reason === 'target-on-other-origin'))
    return 'If the pages have moved to that host, list it under `hosts` in the policy. ';
  const { table, pageChanges } = analysis;
  const moves = parts
    .flatMap(({ urls, hasMoved }) => (hasMoved ? [...urls.entries()] : []))
    // Some platforms change a URL's spelling first, so a rule has to match the new spelling.
    .map(([path, id]): Move => [table.verdicts[id]?.landedAt?.path ?? path, pageChanges?.newPaths.get(path) ?? '']);
  const isHidden = ({ outcome }: PageVerdict): boolean => outcome === 'noindex' || outcome === 'blocked';
  const isGone = parts.some(({ hasMoved }) => !hasMoved) && has((verdict) => !isHidden(verdict));
  const ifGone =
    table.isApp && has(({ page }) => page?.noFile !== undefined)
      ? fallbackAdvice(platform, analysis.baseUrl.path)
      : 'Check that the build had all of its content, and redirect each page that has moved.';
  return [
    has(({ outcome }) => outcome === 'unchecked') && `Find out whether a server makes them. ${startAdvice(analysis)} `,
    has(({ outcome }) => outcome === 'noindex') && 'Remove the noindex from the pages that belong in search. ',
    has(({ outcome }) => outcome === 'blocked') &&
      'Narrow the Disallow, so that it leaves out the pages that belong in search. ',
    moves.length > 0 && redirectAdvice(moves, platform, analysis),
    isGone && moves.length === 0 && `${ifGone} `,
    isGone && 'If pull requests build only part of the site, set `baseline: none`. ',
  ]
    .filter(Boolean)
    .join('');
}

const MAX_SHARE_REMOVED = 1 / 5;

export function* sitemapShrank({ pageChanges, table, baseline, sitemaps, isListComplete }: Analysis): Occurrences {
  const [file] = sitemaps.files;
  if (!pageChanges || !baseline?.site || baseline.site.foundByLinks || !isListComplete || !file) return;
  const { noLongerListed: urls } = pageChanges;
  const [weight, total] = [table.formerWeight, baseline.site.urls.size];
  if (urls.size * weight <= total * MAX_SHARE_REMOVED) return;
  const estimate = (count: number): string =>
    weight > 1 ? `about ${formatNumber(roundEstimate(count * weight))}` : formatNumber(count);
  yield {
    urls,
    location: { file: file.name },
    message: ({ count }) => `The sitemap has lost ${estimate(count)} of the baseline's ${pluralize(total, 'URL')}`,
    fix: 'Check that the build had all of its content, and that the sitemap lists every page that belongs in search.',
  };
}

const MAX_CHANGED_LINES = 1000;

export function newlyBlocked({ baselineChanges }: Analysis): Occurrences {
  const fix =
    'Undo any block that is not meant. A block does not take a page out of the index: for that, leave it open and mark it noindex.';
  return byChangedLine(baselineChanges?.blocked ?? [], 'blocks', fix);
}

export function newlyAllowed({ baselineChanges }: Analysis): Occurrences {
  const fix = 'If something has to stay blocked, block it again, and list it under `must-block` in the policy.';
  return byChangedLine(baselineChanges?.allowed ?? [], 'opens', fix);
}

/** One finding for each line that was added or removed. Past the limit, the lines with no known URL share one. */
function* byChangedLine(changes: readonly RuleChange[], verb: 'blocks' | 'opens', fix: string): Occurrences {
  const ownFinding = new Set(changes.flatMap(({ urls, rule }) => (urls.isExample ? [] : rule.line)));
  for (const { agent, urls, rule, file } of changes) {
    const { line } = rule;
    if (ownFinding.size < MAX_CHANGED_LINES) ownFinding.add(line);
    const message = ({ count, agents, lines }: RawFinding): string => {
      const subject = rule.allow === (verb === 'opens') ? `${quoteLine(line)} now` : `Removing ${quoteLine(line)}`;
      const what = count > 0 ? pluralize(count, 'known URL') : 'URLs (no known one)';
      return `${subject} ${verb} ${what} for ${formatAgents(agents)}${andMore(lines.length, 'rule')}`;
    };
    yield { agent, urls, line, group: ownFinding.has(line) && line, location: locationOf(file, line), message, fix };
  }
}
