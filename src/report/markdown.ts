import { unique } from '../common/collections.js';
import { formatNumber, pluralize, quote, uncapitalize } from '../common/format.js';
import { formatLocation } from '../common/location.js';
import type { Finding, Report, WaivedFinding } from '../gate/report.js';
import { escapeWorkflowCommands } from './escape.js';
import { isHiddenByDefault, listExamples } from './finding.js';
import { blockquote, collapsedList, inline, list, paragraphs, takeWithinBytes } from './markdown-syntax.js';
import { outcomeTable, sectionTable } from './page-tables.js';
import {
  describeEntry,
  describePages,
  describeScope,
  describeVerdict,
  listPageChanges,
  overallLevel,
} from './summary.js';

const MARKS = { error: '❌', warning: '⚠️', notice: 'ℹ️', clean: '✅' } as const;

const MAX_CHANGE_EXAMPLES = 3;
const MAX_FULL_FINDINGS = 5;
const MAX_FULL_FINDINGS_BYTES = 16_000;
/** For the advice on changes, and again for the notes. */
const MAX_TEXT_BYTES = 4000;

/** The job summary and the comment. */
export function renderMarkdown(report: Report): string {
  const { findings, waived, policy, notes } = report;
  const problems = findings.filter(({ severity }) => severity !== 'notice');
  const notices = findings.filter(isHiddenByDefault);
  const inFull = takeWithinBytes(
    problems.slice(0, MAX_FULL_FINDINGS).map((finding) => fullFinding(finding, report)),
    MAX_FULL_FINDINGS_BYTES,
  );
  const rest = problems.slice(inFull.length);
  const proved = policy.filter(({ result }) => result === 'proved').length;
  const verdict = uncapitalize(describeVerdict(report));
  const blocks = [
    `## ${MARKS[overallLevel(report)]} robots-gate ${inline(verdict)}`,
    inline(describePages(report)),
    ...inFull,
    collapsedList(pluralize(rest.length, 'more finding'), rest.map(shortFinding)),
    section('Pages', [outcomeTable(report), sectionTable(report)]),
    section('What this change does', changeBlocks(report)),
    collapsedList(
      pluralize(notices.length, 'notice'),
      notices.map((each) => `${shortFinding(each)}<br>${paragraphs(each.fix)}`),
    ),
    collapsedList(`${formatNumber(waived.length)} waived`, waived.map(waivedFinding)),
    collapsedList(
      `Policy: ${formatNumber(proved)} of ${pluralize(policy.length, 'entry', 'entries')} proved`,
      policy.map((entry) => inline(`${entry.list} ${quote(entry.entry)}: ${describeEntry(entry)}`)),
    ),
    inline(describeScope(report)),
    ...takeWithinBytes(notes.map(paragraphs), MAX_TEXT_BYTES),
  ];
  return escapeWorkflowCommands(`${joinBlocks(blocks)}\n`);
}

/** For a run that ended before it had a report. */
export function renderError(message: string): string {
  return escapeWorkflowCommands(`## ${MARKS.error} robots-gate could not run\n\n${paragraphs(message)}\n`);
}

function joinBlocks(blocks: readonly string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

function section(title: string, blocks: readonly string[]): string {
  return blocks.some(Boolean) ? joinBlocks([`### ${title}`, ...blocks]) : '';
}

function fullFinding(finding: Finding, report: Report): string {
  return joinBlocks([
    `${MARKS[finding.severity]} **${inline(finding.message)}**<br>${locationAndLink(finding)}`,
    inline(listExamples(finding, report).join(', ')),
    blockquote(`**Fix:** ${paragraphs(finding.fix)}`),
  ]);
}

function shortFinding(finding: Finding): string {
  return `${MARKS[finding.severity]} ${inline(finding.message)} · ${locationAndLink(finding)}`;
}

function waivedFinding(finding: WaivedFinding): string {
  const until = finding.until ? ` until ${finding.until}` : '';
  return `${inline(finding.message)} · ${locationAndLink(finding)}<br>Waived${until}: ${inline(quote(finding.reason))}`;
}

function locationAndLink({ location, source, id, docs }: Omit<Finding, 'fix'>): string {
  const files = [location ?? [], source ?? []].flat().map((each) => inline(quote(formatLocation(each))));
  return `${files.length > 0 ? `${files.join(', built from ')} · ` : ''}[${id}](${docs})`;
}

/** A line for each change to the pages or the rules. Changes to the rules share their advice, so it comes once. */
function changeBlocks(report: Report): string[] {
  const notices = report.findings.filter((finding) => finding.severity === 'notice' && !isHiddenByDefault(finding));
  const pageLines = listPageChanges(report).map((change) =>
    inline(`${change.text}: ${listExamples(change, report, quote, MAX_CHANGE_EXAMPLES).join(', ')}`),
  );
  const ruleLines = notices.map((finding) => {
    const [example] = listExamples(finding, report);
    return `${inline(example ? `${finding.message}, such as ${example}` : finding.message)} · ${locationAndLink(finding)}`;
  });
  const advice = unique(notices.map(({ fix }) => blockquote(paragraphs(fix))));
  return [list([...pageLines, ...ruleLines]), ...takeWithinBytes(advice, MAX_TEXT_BYTES)];
}
