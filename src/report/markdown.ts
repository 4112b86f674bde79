import { unique } from '../common/collections.js';
import { formatNumber, pluralize, quote, uncapitalize } from '../common/format.js';
import type { Outcome } from '../common/outcome.js';
import type { Finding, Report, WaivedFinding } from '../gate/report.js';
import { describeLocation, describeWaiver, listExamples } from './finding.js';
import { escapeWorkflowCommands, splitMessage } from './message.js';
import { OUTCOME_LABELS, type Outline, outlineOf } from './summary.js';

const MARKS = { error: '❌', warning: '⚠️', notice: 'ℹ️', clean: '✅' } as const;

const MAX_CHANGE_EXAMPLES = 3;
const MAX_FULL_FINDINGS = 5;
const MAX_FULL_FINDINGS_BYTES = 16_000;
/** For the advice on changes, and again for the notes. */
const MAX_TEXT_BYTES = 4000;
const MAX_SECTIONS = 5;
const MAX_LIST_ITEMS = 100;
/** A report has six lists at most. With its findings, they stay under a comment's 65,536 characters. */
const MAX_LIST_BYTES = 6000;

/** The job summary and the comment. */
export function renderMarkdown(report: Report): string {
  const outline = outlineOf(report);
  const { problems, known, notices, harmless, waived, policy } = outline;
  const inFull = takeWithinBytes(
    problems.slice(0, MAX_FULL_FINDINGS).map((finding) => fullFinding(finding, report)),
    MAX_FULL_FINDINGS_BYTES,
  );
  const rest = problems.slice(inFull.length);
  const blocks = [
    `## ${MARKS[outline.level]} robots-gate ${inline(uncapitalize(outline.verdict))}`,
    inline(outline.pageFacts.join(' ')),
    ...inFull,
    collapsedList(pluralize(rest.length, 'more finding'), rest.map(shortFinding)),
    collapsedList(known.title, known.items.map(findingWithFix)),
    section('Pages', [outcomeTable(report), sectionTable(report)]),
    section('What this change does', changeBlocks(outline, report)),
    collapsedList(notices.title, [...notices.items.map(findingWithFix), ...harmless.map(inline)]),
    collapsedList(waived.title, waived.items.map(waivedFinding)),
    collapsedList(policy.title, policy.items.map(inline)),
    inline(outline.scope),
    ...takeWithinBytes(report.notes.map(paragraphs), MAX_TEXT_BYTES),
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

function findingWithFix(finding: Finding): string {
  return `${shortFinding(finding)}<br>${paragraphs(finding.fix)}`;
}

function waivedFinding(finding: WaivedFinding): string {
  return `${inline(finding.message)} · ${locationAndLink(finding)}<br>${inline(describeWaiver(finding))}`;
}

function locationAndLink(finding: Omit<Finding, 'fix'>): string {
  return [inline(describeLocation(finding)), `[${finding.id}](${finding.docs})`].filter(Boolean).join(' · ');
}

/** A line for each change to the pages or the rules. Changes to the rules share their advice, so it comes once. */
function changeBlocks({ pageChanges, changes }: Outline, report: Report): string[] {
  const pageLines = pageChanges.map((change) =>
    inline(`${change.text}: ${listExamples(change, report, quote, MAX_CHANGE_EXAMPLES).join(', ')}`),
  );
  const ruleLines = changes.map((finding) => {
    const [example] = listExamples(finding, report);
    return `${inline(example ? `${finding.message}, such as ${example}` : finding.message)} · ${locationAndLink(finding)}`;
  });
  const advice = unique(changes.map(({ fix }) => blockquote(paragraphs(fix))));
  return [list([...pageLines, ...ruleLines]), ...takeWithinBytes(advice, MAX_TEXT_BYTES)];
}

/** Empty where the pages were skipped or none has a problem. The headline already says so. */
function outcomeTable({ checked: { outcomes, pagesSkipped } }: Report): string {
  const present = (Object.keys(OUTCOME_LABELS) as Outcome[]).filter((outcome) => outcomes[outcome] > 0);
  if (pagesSkipped || present.every((outcome) => outcome === 'indexable' || outcome === 'unchecked')) return '';
  return table(
    ['Outcome', 'Pages'],
    present.map((outcome) => [OUTCOME_LABELS[outcome], outcomes[outcome]]),
  );
}

function sectionTable({ lostSections }: Report): string {
  const rows = lostSections
    .slice(0, MAX_SECTIONS)
    .map(({ section, lost, judged }) => [quote(section), lost, judged] as const);
  const more = lostSections.length - rows.length;
  const rest = more > 0 ? `\n\nThe JSON report has ${pluralize(more, 'more section')} with lost pages.` : '';
  return table(['Section', 'Lost', 'Checked'], rows) + rest;
}

/** Quoted text stays a code span, where nothing is a mention, a link or a tag. All other text is escaped. */
function inline(message: string): string {
  return message
    .split(/(`[^`]*`)/)
    .map((part, index) =>
      index % 2
        ? part.replaceAll('<!--', '<!\u200b--')
        : part.replace(/[\\`*_[\]<>|~&#!$]/g, '\\$&').replaceAll('@', '@\u200b'),
    )
    .join('');
}

/** A message that may hold lines to paste. Quoted text has no backtick, so it cannot end the fence. */
function paragraphs(message: string): string {
  return splitMessage(message)
    .map(({ isCode, text }) => (isCode ? `\`\`\`\n${text}\n\`\`\`` : inline(text)))
    .join('\n\n');
}

function blockquote(markdown: string): string {
  return markdown.replace(/^/gm, '> ');
}

function list(items: readonly string[]): string {
  const all = items.slice(0, MAX_LIST_ITEMS).map((item) => `- ${item.replaceAll('\n', '\n  ')}`);
  const shown = takeWithinBytes(all, MAX_LIST_BYTES);
  const more = items.length - shown.length;
  return [...shown, ...(more > 0 ? [`- and ${formatNumber(more)} more, in the JSON report`] : [])].join('\n');
}

function collapsedList(title: string, items: readonly string[]): string {
  return items.length > 0 ? `<details><summary>${title}</summary>\n\n${list(items)}\n\n</details>` : '';
}

/** A table of counts, each row with a label. A pipe ends a cell even in a code span, so it is percent-encoded. */
function table(header: readonly string[], rows: readonly (readonly [string, ...number[]])[]): string {
  const lines = [
    header,
    header.map((_, column) => (column === 0 ? '---' : '--:')),
    ...rows.map(([label, ...counts]) => [inline(label.replaceAll('|', '%7C')), ...counts.map(formatNumber)]),
  ];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

/** The first blocks that fit in `maxBytes` together. */
function takeWithinBytes(blocks: readonly string[], maxBytes: number): string[] {
  let bytes = 0;
  return blocks.filter((block) => {
    bytes += Buffer.byteLength(block);
    return bytes <= maxBytes;
  });
}
