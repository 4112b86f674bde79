// What every format says of a run as a whole. Each of them only lays it out.
import { groupBy, sum } from '../common/collections.js';
import { capitalize, formatAgents, formatList, formatNumber, pluralize, quote } from '../common/format.js';
import type { Outcome } from '../common/outcome.js';
import type { Checked, EntryResult, Finding, PageChanges, Report, UrlList } from '../gate/report.js';
import type { Severity } from '../policy/policy.js';
import { kindOf } from './finding.js';

const PAGES_SKIPPED = {
  option: 'No page was checked, as `pages` is none.',
  'no-pages': 'No page was checked, as the folder has none.',
  blocked: 'Indexing was not checked, as the site should be blocked.',
} as const;

/** In the order in which reports show them. */
export const OUTCOME_LABELS: Record<Outcome, string> = {
  indexable: 'Indexable',
  blocked: 'Blocked by robots.txt',
  error: 'Error',
  missing: 'Missing',
  redirected: 'Redirected',
  noindex: 'Noindex',
  'not-canonical': 'Not canonical',
  empty: 'Empty',
  unchecked: 'Not checked',
};

const CHANGE_LABELS: Record<keyof PageChanges, string> = {
  lost: 'newly lost',
  dropped: 'dropped',
  moved: 'moved with a redirect',
  added: 'added',
};

export type Outline = ReturnType<typeof outlineOf>;

/** The sentences of a report, and its findings in their groups. A group with a `title` is shown folded. */
export function outlineOf(report: Report) {
  const { checked, findings, waived, policy } = report;
  const groups = groupBy(findings, kindOf);
  const all = (kind: ReturnType<typeof kindOf>): Finding[] => groups.get(kind) ?? [];
  const harmless = all('harmless').map(({ message, id }) => `${message} (${id}).`);
  const noticeCount = all('notice').length + harmless.length;
  const pageChanges = listPageChanges(report);
  const proved = policy.filter(({ result }) => result === 'proved').length;
  return {
    level: overallLevel(report),
    verdict: describeVerdict(report),
    /** How many pages are indexable, and then what that count could not see. */
    pageFacts: [describeOutcomes(report), describeRendering(checked), describeLeftToServer(checked)].filter(Boolean),
    pageChanges,
    changeSummary: pageChanges.length > 0 ? `Changes: ${formatList(pageChanges.map(({ text }) => text))}.` : '',
    scope: describeScope(report),
    problems: all('problem'),
    changes: all('change'),
    known: { title: `${pluralize(all('known').length, 'known warning')}, as in the last deploy`, items: all('known') },
    notices: { title: pluralize(noticeCount, 'notice'), items: all('notice') },
    /** One line for all the notices that need no fix, or none. */
    harmless: harmless.length > 0 ? [`No fix is needed: ${harmless.join(' ')}`] : [],
    waived: { title: `${formatNumber(waived.length)} waived`, items: waived },
    policy: {
      title: `Policy: ${formatNumber(proved)} of ${pluralize(policy.length, 'entry', 'entries')} proved`,
      items: policy.map(describeEntry),
    },
  };
}

export function countFindings({ findings }: Report, severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

/** Decides the mark and the colour of the result. A pass without the rules of robots.txt is never green. */
function overallLevel(report: Report): 'error' | 'warning' | 'clean' {
  if (report.verdict === 'fail') return 'error';
  const hasProblem = report.findings.some(({ severity }) => severity !== 'notice');
  return hasProblem || lacksRules(report.checked) ? 'warning' : 'clean';
}

/** "Failed: 1 error and 2 warnings" */
export function describeVerdict(report: Report): string {
  const known = report.findings.filter((finding) => finding.known).length;
  const counts = Object.entries({
    error: countFindings(report, 'error'),
    warning: countFindings(report, 'warning') - known,
    'known warning': known,
  }).flatMap(([noun, count]) => (count > 0 ? pluralize(count, noun) : []));
  if (report.verdict === 'fail') return `Failed: ${formatList(counts)}`;
  if (countFindings(report, 'error') > 0) return `Passed only because \`fail-on\` is never: ${formatList(counts)}`;
  const passed = counts.length > 0 ? `Passed with ${formatList(counts)}` : 'Passed';
  if (lacksRules(report.checked)) return `${passed}, but robots.txt was not checked`;
  return report.checked.expect === 'blocked' ? `${passed}: blocked, as expected` : passed;
}

/** "198 of 200 sampled pages are indexable (5,000 listed, 3 blocked)." */
function describeOutcomes(report: Report): string {
  const { outcomes, pagesSkipped, pagesSampled, urls } = report.checked;
  if (pagesSkipped) return PAGES_SKIPPED[pagesSkipped];
  const { blocked, unchecked, indexable } = outcomes;
  const known = countPages(report.checked);
  const judged = known - blocked - unchecked;
  const isSample = pagesSampled && unchecked > 0 && judged > 0;
  const counts = [
    `${formatNumber(known)} ${urls === 0 ? 'found' : urls === known ? 'listed' : 'known'}`,
    ...(blocked > 0 ? [`${formatNumber(blocked)} blocked`] : []),
    ...(unchecked > 0 && judged > 0 && !isSample ? [`${formatNumber(unchecked)} not checked`] : []),
  ];
  const rest = judged < known ? ` (${counts.join(', ')})` : '';
  if (judged === 0 && urls === 0 && blocked === 0) return 'No page was checked.';
  if (judged === 0)
    return blocked > 0 && blocked === known ? `No page is indexable${rest}.` : `No page was checked${rest}.`;
  const pages = pluralize(judged, isSample ? 'sampled page' : judged < known ? 'checked page' : 'page');
  const verb = indexable === 1 || judged === 1 ? 'is' : 'are';
  const condition = indexable > 0 ? conditionOf(report) : '';
  return `${formatNumber(indexable)} of ${pages} ${verb} indexable${condition}${rest}.`;
}

/** What keeps the count of indexable pages from being the whole truth. */
function conditionOf({ checked, findings, verdict, lostSections }: Report): string {
  if (lacksRules(checked)) return ' if robots.txt allows it';
  const hasError = (id: string): boolean => findings.some((each) => each.id === id && each.severity === 'error');
  if (hasError('wrong-origin')) return ' once the origin is right';
  if (hasError('googlebot-differs')) return ' as a visitor gets them, but Googlebot gets other answers';
  // A page that only some hosts lose counts as indexable.
  const mayLoseOnOneHost = verdict === 'fail' && lostSections.length === 0 && (checked.hosts?.length ?? 0) > 1;
  return mayLoseOnOneHost ? ' on at least one host' : '';
}

/** "12 pages need JavaScript, and Chrome rendered 9 pages." */
function describeRendering({ shells = 0, rendered = 0, notRendered }: Checked): string {
  const need = `${pluralize(shells, 'page needs', 'pages need')} JavaScript`;
  const why = notRendered ? `, as ${notRendered}` : '';
  if (rendered === 0 && shells === 0) return why && `No JavaScript was run${why}.`;
  if (rendered === 0) return `${need}, but none was rendered${why}.`;
  // Pages that have text of their own are rendered too, so there may be more of these than of shells.
  const done = `Chrome rendered ${pluralize(rendered, 'page')}`;
  return shells > 0 ? `${need}, and ${done}.` : `${done}.`;
}

/** "3 pages went unchecked, as only the server runs them. To check them, add `start: npx next start`." */
function describeLeftToServer({ leftToServer }: Checked): string {
  const { pages = 0, middleware, start } = leftToServer ?? {};
  const parts = [
    ...(pages > 0 ? [pluralize(pages, 'page')] : []),
    ...(middleware ? [`the middleware ${quote(middleware)}`] : []),
  ];
  if (parts.length === 0) return '';
  const them = pages > 1 || parts.length > 1 ? 'them' : 'it';
  const advice = start ? `add ${quote(`start: ${start}`)}` : 'give the command that serves the site as `start`';
  return `${capitalize(formatList(parts))} went unchecked, as only the server runs ${them}. To check ${them}, ${advice}.`;
}

/** "Checked `dist`: 1,204 URLs in 2 sitemaps and 6 policy entries for * and Googlebot on …. No baseline." */
function describeScope({ checked, policy }: Report): string {
  const entries = policy.filter(({ result }) => result !== 'unchecked').length;
  const inputs = formatList([
    ...(checked.sitemaps > 0 ? [describeSitemaps(checked)] : []),
    ...(entries > 0 ? [pluralize(entries, 'policy entry', 'policy entries')] : []),
  ]);
  const origin = checked.origin ? ` on ${quote(checked.origin)}${checked.originAssumed ? ' (assumed)' : ''}` : '';
  const subject = `${quote(checked.site)}${inputs && `: ${inputs}`}`;
  const byLinks =
    countPages(checked) > 1 && !checked.pagesSkipped ? ' The pages are those that links lead to from home.' : '';
  const noSitemap = checked.sitemaps > 0 ? '' : ` No sitemap was read.${byLinks}`;
  if (lacksRules(checked)) return `Tried ${subject}${origin}.${noSitemap}`;
  const baseline = checked.baseline === undefined ? ' No baseline.' : ` Compared with ${quote(checked.baseline)}.`;
  const scope = `Checked ${subject} for ${formatAgents(checked.agents)}${origin}.${noSitemap}`;
  return checked.expect === 'blocked' ? scope : scope + baseline;
}

/** Says why the URLs are not as many as the pages: home is always a page, and a URL may be repeated or off the site. */
function describeSitemaps(checked: Checked): string {
  const { urls, sitemaps, pagesSkipped } = checked;
  const pages = urls === 0 || pagesSkipped ? urls : countPages(checked);
  const distinct = pages < urls ? ` (${pluralize(pages, 'page')} of this site)` : '';
  return `${pages > urls ? 'home and ' : ''}${pluralize(urls, 'URL')}${distinct} in ${pluralize(sitemaps, 'sitemap')}`;
}

/** Each kind of change that happened, the worst first, with a text such as "3 pages dropped". */
function listPageChanges({ changes }: Report): (UrlList & { text: string })[] {
  if (!changes) return [];
  return (Object.keys(CHANGE_LABELS) as (keyof PageChanges)[])
    .map((kind) => ({ ...changes[kind], text: `${pluralize(changes[kind].count, 'page')} ${CHANGE_LABELS[kind]}` }))
    .filter(({ count }) => count > 0);
}

/** "must-crawl `/docs/`: broken for Googlebot, proved for *" */
function describeEntry({ list, entry, result, agents, provedFor }: EntryResult): string {
  const others = agents.filter((agent) => !provedFor.includes(agent));
  const results = [
    ...(others.length > 0 ? [`${result} for ${formatAgents(others)}`] : []),
    ...(provedFor.length > 0 ? [`proved for ${formatAgents(provedFor)}`] : []),
  ];
  return `${list} ${quote(entry)}: ${results.join(', ')}`;
}

function countPages({ outcomes }: Checked): number {
  return sum(Object.values(outcomes), (count) => count);
}

/** The rules of a hidden site do not matter. */
function lacksRules({ rulesKnown, hidden }: Checked): boolean {
  return !rulesKnown && !hidden;
}
