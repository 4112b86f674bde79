import { CHANGE_IDS } from '../checks/index.js';
import { formatAgents, formatList, formatNumber, pluralize, quote } from '../common/format.js';
import type { EntryResult, Finding, Report } from '../gate/report.js';
import type { Severity } from '../policy/policy.js';

const MOST_EXAMPLES = 5;

export function countOf({ findings }: Report, severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

/** A notice that was there before this change, and so is only counted unless asked for. */
export function isStanding({ severity, id }: Finding): boolean {
  return severity === 'notice' && !CHANGE_IDS.includes(id);
}

export function toneOf(report: Report): 'error' | 'warning' | 'clean' {
  if (report.verdict === 'fail') return 'error';
  return report.findings.some(({ severity }) => severity !== 'notice') ? 'warning' : 'clean';
}

/** "Failed: 1 error and 2 warnings" */
export function headline(report: Report): string {
  const counts = (['error', 'warning'] as const)
    .filter((level) => countOf(report, level) > 0)
    .map((level) => pluralize(countOf(report, level), level));
  if (report.verdict === 'fail') return `Failed: ${formatList(counts)}`;
  if (countOf(report, 'error') > 0) return `Passed only because \`fail-on\` is never: ${formatList(counts)}`;
  return counts.length > 0
    ? `Passed with ${formatList(counts)}`
    : report.checked.expect === 'blocked'
      ? 'Passed: blocked, as expected'
      : 'Passed';
}

/** "Checked 1,204 URLs in 2 sitemaps and 6 policy entries for * and Googlebot on …." */
export function coverage({ checked, policy }: Report): string {
  const entries = policy.filter(({ result }) => result !== 'unchecked').length;
  const parts = [
    checked.sitemaps > 0
      ? `${pluralize(checked.urls, 'URL')} in ${pluralize(checked.sitemaps, 'sitemap')}`
      : 'no sitemap',
    checked.pages > 0 ? pluralize(checked.pages, checked.pagesSampled ? 'sampled page' : 'page') : 'no pages',
    ...(entries > 0 ? [pluralize(entries, 'policy entry', 'policy entries')] : []),
  ];
  const origin = checked.origin ? ` on ${quote(checked.origin)}${checked.originAssumed ? ' (assumed)' : ''}` : '';
  return `Checked ${quote(checked.site)}: ${formatList(parts)} for ${formatAgents(checked.agents)}${origin}.`;
}

/** A few of a finding's URLs, as paths where they are on the origin, and then how many more there are. */
export function examplesOf({ urls, count }: Finding, { checked }: Report, mark = quote): string[] {
  const origin = checked.origin?.match(/^\w+:\/\/[^/]+/)?.[0];
  const shown = urls.filter(Boolean).slice(0, MOST_EXAMPLES);
  const more = shown.length > 0 ? Math.max(count, urls.length) - shown.length : 0;
  return [
    ...shown.map((url) => mark(origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url)),
    ...(more > 0 ? [`and ${formatNumber(more)} more`] : []),
  ];
}

/** "broken for Googlebot, proved for *" */
export function outcomeOf({ result, agents, provedFor }: EntryResult): string {
  const others = agents.filter((agent) => !provedFor.includes(agent));
  return [
    ...(others.length > 0 ? [`${result} for ${formatAgents(others)}`] : []),
    ...(provedFor.length > 0 ? [`proved for ${formatAgents(provedFor)}`] : []),
  ].join(', ');
}

/** For places that show a finding alone: an annotation, or an alert. */
export function inOneParagraph(finding: Finding, report: Report): string {
  const examples = examplesOf(finding, report);
  return `${finding.message}${examples.length > 0 ? `: ${examples.join(', ')}` : ''}.\nFix: ${finding.fix}`;
}
