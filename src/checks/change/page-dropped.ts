import type { Analysis } from '../../analysis/analysis.js';
import type { DroppedPages } from '../../analysis/pages/changes.js';
import { ruleBehind } from '../../analysis/pages/verdict.js';
import { sum } from '../../common/collections.js';
import { formatNumber, pluralize, quote } from '../../common/format.js';
import { isLargePart } from '../../common/large-part.js';
import { coveringPaths } from '../../policy/cover.js';
import { defineCheck, type RawFinding } from '../check.js';
import { describeRedirects, type Move } from '../shared/moves.js';
import { onHosts, quoteTarget, roundEstimate, withHostAdvice } from '../shared/page-wording.js';

const MIN_MOVED_FOR_ERROR = 3;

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
    const paths = coveringPaths(urls, analysis.baseUrl.path);
    const waiver = [
      'waive:',
      '  - id: page-dropped',
      '    path:',
      ...paths.map((path) => `      - ${JSON.stringify(path)}`),
      '    reason: Removed on purpose',
    ];
    const policy = quote(analysis.policy.file ?? 'robots-policy.yml');
    const fix = `${redirectAdvice(finding, analysis)}If the removal is meant, add this to ${policy}:\n${waiver.map(quote).join('\n')}`;
    return { message: messageOf(finding, analysis) + onHosts(first.verdict), fix: withHostAdvice(first.verdict, fix) };
  },
});

function countMoved(all: readonly DroppedPages[]): number {
  return sum(all, ({ urls, hasMoved }) => (hasMoved ? urls.size : 0));
}

function messageOf({ all, count }: RawFinding<DroppedPages>, analysis: Analysis): string {
  const weight = analysis.pageChanges?.weight ?? 1;
  const isOne = count * weight === 1;
  const pages = weight > 1 ? `About ${pluralize(roundEstimate(count * weight), 'page')}` : pluralize(count, 'page');
  const redirect = all.find(({ verdict }) => verdict.outcome !== 'missing')?.verdict;
  const to = redirect?.target ? `to ${quoteTarget(redirect.target, analysis)}, which is no replacement` : 'in a loop';
  const states = [
    ...(all.some(({ verdict }) => verdict.outcome === 'missing') ? [`${isOne ? 'is' : 'are'} now missing`] : []),
    ...(redirect ? [`now ${isOne ? 'redirects' : 'redirect'} ${to}`] : []),
  ];
  const moved = countMoved(all);
  const some =
    moved === count
      ? isOne
        ? 'It has'
        : 'They have'
      : `At least ${formatNumber(moved)} ${moved === 1 ? 'has' : 'have'}`;
  return `${pages} of the last deploy ${states.join(', or ')}${moved > 0 ? `. ${some} only moved` : ''}`;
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
  return moves.length < count ? redirects + partial : redirects;
}
