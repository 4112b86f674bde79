import type { Analysis } from '../../analysis/analysis.js';
import type { DroppedPages } from '../../analysis/pages/changes.js';
import { ruleBehind } from '../../analysis/pages/verdict.js';
import { sum } from '../../common/collections.js';
import { formatNumber, pluralize, quote } from '../../common/format.js';
import { isLargePart } from '../../common/large-part.js';
import type { UrlSet } from '../../common/url-set.js';
import { coveringPaths, sharedFolder } from '../../policy/cover.js';
import { defineCheck, type RawFinding } from '../check.js';
import { describeRedirects, type Move } from '../shared/moves.js';
import { onHosts, quoteTarget, roundEstimate, withHostAdvice } from '../shared/page-wording.js';

const MIN_MOVED_FOR_ERROR = 3;
const MAX_WAIVED_PATHS = 50;
const BROAD_WAIVER_MS = 7 * 86_400_000;

export const pageDropped = defineCheck({
  title: 'A page of the last deploy is gone',
  severity: 'warning',
  hadInput: ({ pageChanges, pages }) => pageChanges !== undefined && pages.byHost.length > 0,
  find: ({ pageChanges }) =>
    (pageChanges?.dropped ?? []).map((pages) => ({
      ...pages,
      group: String(pages.verdict.onlyOnHosts),
      location: ruleBehind(pages.verdict),
    })),
  severityOf({ first, all, count }, { pageChanges, pages }) {
    if (!pageChanges || first.verdict.onlyOnHosts) return 'warning';
    // Where the gate cannot see every redirect, the server may well have one for a page that moved.
    const isMoveCertain =
      pages.byHost.every(({ knowsEveryRedirect }) => knowsEveryRedirect) && countMoved(all) >= MIN_MOVED_FOR_ERROR;
    return isMoveCertain || isLargePart(Math.round(count * pageChanges.weight), pageChanges.baselineTotal)
      ? 'error'
      : 'warning';
  },
  describe(finding, analysis) {
    const { first, urls } = finding;
    const waiver = waiverLines(urls, analysis);
    const policy = quote(analysis.policy.file ?? 'robots-policy.yml');
    const fix = `${redirectAdvice(finding, analysis)}If the removal is meant, add this to ${policy}:\n${waiver.map(quote).join('\n')}`;
    return {
      message: describeDrop(finding, analysis) + onHosts(first.verdict),
      fix: withHostAdvice(first.verdict, fix),
    };
  },
});

/** Where the exact paths are too many to paste, the waiver names their folder, and so has to end soon. */
function waiverLines(sets: readonly UrlSet[], { knownUrls, baseUrl }: Analysis): string[] {
  const exact = sets.flatMap((urls) => coveringPaths(urls, knownUrls, baseUrl.path));
  const isBroad = exact.length > MAX_WAIVED_PATHS;
  const until = new Date(Date.now() + BROAD_WAIVER_MS).toISOString().slice(0, 10);
  return [
    'waive:',
    '  - id: page-dropped',
    '    path:',
    ...(isBroad ? [`${sharedFolder(sets)}*`] : exact).map((path) => `      - ${JSON.stringify(path)}`),
    '    reason: Removed on purpose',
    ...(isBroad ? [`    until: ${until}`] : []),
  ];
}

function countMoved(all: readonly DroppedPages[]): number {
  return sum(all, ({ urls, hasMoved }) => (hasMoved ? urls.size : 0));
}

function describeDrop({ all, count }: RawFinding<DroppedPages>, analysis: Analysis): string {
  const weight = analysis.pageChanges?.weight ?? 1;
  const isOne = count * weight === 1;
  const pages = weight > 1 ? `About ${pluralize(roundEstimate(count * weight), 'page')}` : pluralize(count, 'page');
  const redirect = all.find(({ verdict }) => verdict.outcome !== 'missing')?.verdict;
  const to = redirect?.target ? `to ${quoteTarget(redirect.target, analysis)}, which is no replacement` : 'in a loop';
  const [are, redirects] = isOne ? ['is', 'redirects'] : ['are', 'redirect'];
  const states: string[] = [];
  if (all.some(({ verdict }) => verdict.outcome === 'missing')) states.push(`${are} now missing`);
  if (redirect) states.push(`now ${redirects} ${to}`);
  return `${pages} of the last deploy ${states.join(', or ')}${describeMoved(countMoved(all), count, isOne)}`;
}

function describeMoved(moved: number, count: number, isOne: boolean): string {
  if (moved === 0) return '';
  if (moved === count) return isOne ? '. It has only moved' : '. They have only moved';
  return `. At least ${formatNumber(moved)} ${moved === 1 ? 'has' : 'have'} only moved`;
}

function redirectAdvice({ all, count }: RawFinding<DroppedPages>, analysis: Analysis): string {
  const moves = all
    .flatMap(({ urls, hasMoved }) => (hasMoved ? [...urls] : []))
    .map((path): Move => [path, analysis.pageChanges?.newPaths.get(path) ?? '']);
  const redirects =
    moves.length > 0
      ? describeRedirects(moves, analysis)
      : 'Check that the build had all of its content, and redirect each page that has moved. ';
  // A partial build explains only pages that are nowhere to be found.
  const partial = 'If pull requests build only part of the site, set `baseline: none`. ';
  const isElsewhere = all.some(({ verdict }) => verdict.reason === 'target-on-other-origin');
  if (isElsewhere) return 'If the pages have moved to that host, list it under `hosts` in the policy. ';
  return moves.length < count ? redirects + partial : redirects;
}
