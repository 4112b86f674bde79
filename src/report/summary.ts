import { sum } from '../common/collections.js';
import { formatAgents, formatList, formatNumber, pluralize, quote } from '../common/format.js';
import type { Checked, EntryResult, PageChanges, Report, UrlList } from '../gate/report.js';
import type { Severity } from '../policy/policy.js';

const PAGES_SKIPPED = {
  option: 'No page was checked, as `pages` is none.',
  'no-pages': 'No page was checked, as the folder has none.',
  blocked: 'Indexing was not checked, as the site should be blocked.',
} as const;

const CHANGE_LABELS: Record<keyof PageChanges, string> = {
  lost: 'newly lost',
  dropped: 'dropped',
  moved: 'moved with a redirect',
  added: 'added',
};

export function countFindings({ findings }: Report, severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

/** Decides the mark and the colour of the result. A pass without the rules of robots.txt is never green. */
export function overallLevel(report: Report): 'error' | 'warning' | 'clean' {
  if (report.verdict === 'fail') return 'error';
  const hasProblem = report.findings.some(({ severity }) => severity !== 'notice');
  return hasProblem || lacksRules(report.checked) ? 'warning' : 'clean';
}

/** "Failed: 1 error and 2 warnings" */
export function describeVerdict(report: Report): string {
  const counts = (['error', 'warning'] as const)
    .filter((level) => countFindings(report, level) > 0)
    .map((level) => pluralize(countFindings(report, level), level));
  if (report.verdict === 'fail') return `Failed: ${formatList(counts)}`;
  if (countFindings(report, 'error') > 0) return `Passed only because \`fail-on\` is never: ${formatList(counts)}`;
  const passed = counts.length > 0 ? `Passed with ${formatList(counts)}` : 'Passed';
  if (lacksRules(report.checked)) return `${passed}, but robots.txt was not checked`;
  return report.checked.expect === 'blocked' ? `${passed}: blocked, as expected` : passed;
}

/** "198 of 200 sampled pages are indexable (5,000 listed, 3 blocked)." */
export function describePages(report: Report): string {
  const { outcomes, pagesSkipped, pagesSampled } = report.checked;
  if (pagesSkipped) return PAGES_SKIPPED[pagesSkipped];
  const { blocked, unchecked, indexable } = outcomes;
  const listed = sum(Object.values(outcomes), (count) => count);
  const judged = listed - blocked - unchecked;
  const isSample = pagesSampled && unchecked > 0 && judged > 0;
  const counts = [
    `${formatNumber(listed)} listed`,
    ...(blocked > 0 ? [`${formatNumber(blocked)} blocked`] : []),
    ...(unchecked > 0 && judged > 0 && !isSample ? [`${formatNumber(unchecked)} not checked`] : []),
  ];
  const rest = judged < listed ? ` (${counts.join(', ')})` : '';
  if (judged === 0)
    return blocked > 0 && blocked === listed ? `No page is indexable${rest}.` : `No page was checked${rest}.`;
  const pages = pluralize(judged, isSample ? 'sampled page' : judged < listed ? 'checked page' : 'page');
  const verb = indexable === 1 || judged === 1 ? 'is' : 'are';
  const condition = indexable > 0 ? conditionOf(report) : '';
  return `${formatNumber(indexable)} of ${pages} ${verb} indexable${condition}${rest}.`;
}

/** What keeps the count of indexable pages from being the whole truth. */
function conditionOf({ checked, findings }: Report): string {
  if (lacksRules(checked)) return ' if robots.txt allows it';
  const hasError = (id: string): boolean => findings.some((each) => each.id === id && each.severity === 'error');
  if (hasError('wrong-origin')) return ' once the origin is right';
  return hasError('googlebot-differs') ? ' as a visitor gets them, but Googlebot gets other answers' : '';
}

/** "Checked `dist`: 1,204 URLs in 2 sitemaps and 6 policy entries for * and Googlebot on …. No baseline." */
export function describeScope({ checked, policy }: Report): string {
  const entries = policy.filter(({ result }) => result !== 'unchecked').length;
  const inputs = formatList([
    ...(checked.sitemaps > 0 ? [`${pluralize(checked.urls, 'URL')} in ${pluralize(checked.sitemaps, 'sitemap')}`] : []),
    ...(entries > 0 ? [pluralize(entries, 'policy entry', 'policy entries')] : []),
  ]);
  const origin = checked.origin ? ` on ${quote(checked.origin)}${checked.originAssumed ? ' (assumed)' : ''}` : '';
  const subject = `${quote(checked.site)}${inputs && `: ${inputs}`}`;
  const noSitemap = checked.sitemaps > 0 ? '' : ' No sitemap was read.';
  if (lacksRules(checked)) return `Tried ${subject}${origin}.${noSitemap}`;
  const baseline = checked.baseline === undefined ? ' No baseline.' : ` Compared with ${quote(checked.baseline)}.`;
  const scope = `Checked ${subject} for ${formatAgents(checked.agents)}${origin}.${noSitemap}`;
  return checked.expect === 'blocked' ? scope : scope + baseline;
}

/** Each kind of change that happened, the worst first, with a text such as "3 pages dropped". */
export function listPageChanges({ changes }: Report): (UrlList & { text: string })[] {
  if (!changes) return [];
  return (Object.keys(CHANGE_LABELS) as (keyof PageChanges)[])
    .map((kind) => ({ ...changes[kind], text: `${pluralize(changes[kind].count, 'page')} ${CHANGE_LABELS[kind]}` }))
    .filter(({ count }) => count > 0);
}

/** "broken for Googlebot, proved for *" */
export function describeEntry({ result, agents, provedFor }: EntryResult): string {
  const others = agents.filter((agent) => !provedFor.includes(agent));
  return [
    ...(others.length > 0 ? [`${result} for ${formatAgents(others)}`] : []),
    ...(provedFor.length > 0 ? [`proved for ${formatAgents(provedFor)}`] : []),
  ].join(', ');
}

/** The rules of a hidden site do not matter. */
function lacksRules({ rulesKnown, hidden }: Checked): boolean {
  return !rulesKnown && !hidden;
}
