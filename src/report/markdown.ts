import { unique } from '../common/collections.js';
import { formatNumber, pluralize, quote } from '../common/format.js';
import { formatLocation } from '../common/location.js';
import type { EntryResult, Finding, Report, WaivedFinding } from '../gate/report.js';
import { escapeWorkflowCommands } from './escape.js';
import { coverage, examplesOf, headline, isStanding, outcomeOf, toneOf } from './summary.js';

const MARKS = { error: '❌', warning: '⚠️', notice: 'ℹ️', clean: '✅' } as const;

/** In UTF-8, for the findings and for each list. Together they stay well under a comment's 65,536 characters. */
const ROOM = { findings: 20_000, list: 8000 };
const MOST_IN_FULL = 5;
const MOST_IN_LIST = 100;

export function renderMarkdown(report: Report): string {
  const { findings, waived, policy, notes } = report;
  const faults = findings.filter(({ severity }) => severity !== 'notice');
  const standing = findings.filter(isStanding);
  const changes = findings.filter((finding) => finding.severity === 'notice' && !isStanding(finding));
  const proved = policy.filter(({ result }) => result === 'proved').length;
  const inFull = fitted(
    faults.slice(0, MOST_IN_FULL).map((finding) => fullFinding(finding, report)),
    ROOM.findings,
  );
  const rest = faults.slice(inFull.length);
  const blocks = [
    `## ${MARKS[toneOf(report)]} robots-gate: ${inline(headline(report).replace(/^./, (first) => first.toLowerCase()))}`,
    ...inFull,
    folded(pluralize(rest.length, 'more finding'), rest, shortFinding),
    changeList(changes, report),
    folded(
      pluralize(standing.length, 'notice'),
      standing,
      (finding) => `${shortFinding(finding)}<br>${inline(finding.fix)}`,
    ),
    folded(`${formatNumber(waived.length)} waived`, waived, waivedFinding),
    folded(
      `Policy: ${formatNumber(proved)} of ${pluralize(policy.length, 'entry', 'entries')} proved`,
      policy,
      entryLine,
    ),
    ...[coverage(report), ...notes].map(inline),
  ];
  return escapeWorkflowCommands(`${blocks.filter(Boolean).join('\n\n')}\n`);
}

/** For a run that ended before it had a report. */
export function renderRefusal(message: string): string {
  return escapeWorkflowCommands(`## ${MARKS.error} robots-gate: could not run\n\n${inline(message)}\n`);
}

function fullFinding(finding: Finding, report: Report): string {
  const examples = examplesOf(finding, report).map((example) => `- ${inline(example)}`);
  return [
    `${MARKS[finding.severity]} **${inline(finding.message)}**<br>${provenance(finding)}`,
    ...(examples.length > 0 ? [examples.join('\n')] : []),
    `> **Fix:** ${inline(finding.fix)}`,
  ].join('\n\n');
}

function shortFinding(finding: Finding): string {
  return `${MARKS[finding.severity]} ${inline(finding.message)} · ${provenance(finding)}`;
}

function waivedFinding(finding: WaivedFinding): string {
  const until = finding.until ? ` until ${finding.until}` : '';
  return `${inline(finding.message)} · ${provenance(finding)}<br>Waived${until}: ${inline(quote(finding.reason))}`;
}

function entryLine(entry: EntryResult): string {
  return inline(`${entry.list} ${quote(entry.entry)}: ${outcomeOf(entry)}`);
}

function provenance({ location, id, docs }: Omit<Finding, 'fix'>): string {
  return `${location ? `${inline(quote(formatLocation(location)))} · ` : ''}[${id}](${docs})`;
}

/** A line for each change, and their advice once. */
function changeList(changes: readonly Finding[], report: Report): string {
  if (changes.length === 0) return '';
  const line = (finding: Finding): string =>
    `${inline(`${finding.message}, such as ${examplesOf(finding, report)[0]}`)} · ${provenance(finding)}`;
  const advice = unique(changes.map(({ fix }) => `> ${inline(fix)}`));
  return ['### What this change does', list(changes, line), ...advice].join('\n\n');
}

function folded<T>(title: string, items: readonly T[], render: (item: T) => string): string {
  return items.length > 0 ? `<details><summary>${title}</summary>\n\n${list(items, render)}\n\n</details>` : '';
}

function list<T>(items: readonly T[], render: (item: T) => string): string {
  const all = items.slice(0, MOST_IN_LIST).map((item) => `- ${render(item)}`);
  const lines = fitted(all, ROOM.list);
  const rest = items.length - lines.length;
  return [...lines, ...(rest > 0 ? [`- and ${formatNumber(rest)} more, in the JSON report`] : [])].join('\n');
}

function fitted(blocks: readonly string[], room: number): string[] {
  let used = 0;
  return blocks.filter((block) => {
    used += Buffer.byteLength(block);
    return used <= room;
  });
}

/** Quoted text becomes a code span, where nothing is a mention, a link or a tag. The rest is escaped all the same. */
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
