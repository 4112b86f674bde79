import { pluralize, quote } from '../common/format.js';
import type { Outcome } from '../common/outcome.js';
import type { Report } from '../gate/report.js';
import { table } from './markdown-syntax.js';

const MAX_SECTIONS = 5;

const OUTCOME_LABELS: Record<Outcome, string> = {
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

/** Empty where the pages were skipped or none has a problem. The headline already says so. */
export function outcomeTable({ checked: { outcomes, pagesSkipped } }: Report): string {
  const present = (Object.keys(OUTCOME_LABELS) as Outcome[]).filter((outcome) => outcomes[outcome] > 0);
  if (pagesSkipped || present.every((outcome) => outcome === 'indexable' || outcome === 'unchecked')) return '';
  return table(
    ['Outcome', 'Pages'],
    present.map((outcome) => [OUTCOME_LABELS[outcome], outcomes[outcome]]),
  );
}

export function sectionTable({ lostSections }: Report): string {
  const rows = lostSections
    .slice(0, MAX_SECTIONS)
    .map(({ section, lost, judged }) => [quote(section), lost, judged] as const);
  const more = lostSections.length - rows.length;
  const rest = more > 0 ? `\n\nThe JSON report has ${pluralize(more, 'more section')} with lost pages.` : '';
  return table(['Section', 'Lost', 'Checked'], rows) + rest;
}
