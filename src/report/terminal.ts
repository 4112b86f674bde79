import { stripVTControlCharacters, styleText } from 'node:util';
import { unique } from '../common/collections.js';
import { formatList, formatLocation, formatNumber, pluralize, quote } from '../common/format.js';
import { docsUrl } from '../common/project.js';
import type { Finding, Report } from '../gate/report.js';
import {
  foldNeedingNoFix,
  groupFindings,
  isChangeToFaultyLine,
  isHiddenByDefault,
  listExamples,
  needsNoFix,
} from './finding.js';
import { backticksToQuotes, escapeWorkflowCommands, splitMessage } from './message.js';
import {
  describeChanges,
  describeEntry,
  describePages,
  describeScope,
  describeVerdict,
  overallLevel,
} from './summary.js';

export interface Terminal {
  readonly hasColor?: boolean;
  /** Without it, lines are not wrapped. */
  readonly columns?: number;
  readonly isVerbose?: boolean;
}

type Style = 'red' | 'yellow' | 'blue' | 'green' | 'cyan' | 'bold' | 'dim';

const STYLES = {
  error: { mark: '✖', style: 'red' },
  warning: { mark: '▲', style: 'yellow' },
  notice: { mark: '●', style: 'blue' },
  clean: { mark: '✔', style: 'green' },
} as const;

const MAX_FINDINGS = 30;

export function renderText(report: Report, terminal: Terminal = {}): string {
  const { isVerbose } = terminal;
  const shown = isVerbose
    ? report.findings.filter((finding) => !needsNoFix(finding))
    : report.findings.filter((finding) => !isHiddenByDefault(finding)).slice(0, MAX_FINDINGS);
  const { mark, style } = STYLES[overallLevel(report)];
  const result = [
    `${paint(terminal, style, `${mark} ${describeVerdict(report)}.`)} ${describePages(report)}`.trimEnd(),
    describeChanges(report),
    describeScope(report),
    isVerbose ? '' : describeHidden(report, shown.length),
  ].filter(Boolean);
  const closing = [
    ...(isVerbose ? verboseLines(report) : knownLine(report, terminal)),
    ...report.notes,
    ...(shown.length > 0 && !isVerbose ? [paint(terminal, 'dim', `More: ${docsUrl('findings.md')}`)] : []),
    // A healthy site gets one line.
    ...(shown.length === 0 ? [result.join(' ')] : result.map((text, index) => (index === 0 ? text : `  ${text}`))),
  ];
  const blocks = shown.map((finding, index) => renderFinding(finding, shown[index + 1], report, terminal));
  return escapeWorkflowCommands([...blocks, ...closing.map((text) => wrap(terminal, text, '', '  ')), ''].join('\n'));
}

function renderFinding(finding: Finding, next: Finding | undefined, report: Report, terminal: Terminal): string {
  const { severity, location, source, message, id, fix, docs } = finding;
  const { mark, style } = STYLES[severity];
  const where = location ? `${paint(terminal, 'bold', withoutQuotes(formatLocation(location)))}  ` : '';
  const isBrief = isChangeToFaultyLine(finding, report);
  const examples = isBrief ? [] : listExamples(finding, report, withoutQuotes);
  const sharesFixWithNext = severity === 'notice' && fix === next?.fix && !isChangeToFaultyLine(next, report);
  return [
    wrap(terminal, `${paint(terminal, style, mark)} ${where}${message}  ${paint(terminal, 'dim', id)}`, '', '  '),
    ...(examples.length > 0 ? [wrap(terminal, examples.join('  '), '    ', '    ')] : []),
    ...(source ? [`  Source: ${withoutQuotes(formatLocation(source))}`] : []),
    ...(isBrief || sharesFixWithNext ? [] : renderFix(fix, terminal)),
    ...(terminal.isVerbose ? [`  ${paint(terminal, 'dim', docs)}`] : []),
    '',
  ].join('\n');
}

/** Lines to paste are neither wrapped nor indented, as either could change what they mean. */
function renderFix(fix: string, terminal: Terminal): string[] {
  return splitMessage(`Fix: ${fix}`).map(({ isCode, text }, index) =>
    isCode ? `\n${paint(terminal, 'cyan', text)}` : wrap(terminal, text, index === 0 ? '  ' : '       ', '       '),
  );
}

function verboseLines(report: Report): string[] {
  const { waived, policy } = report;
  return [
    ...foldNeedingNoFix(report),
    ...waived.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${quote(reason)}`),
    ...policy.map(describeEntry),
  ];
}

function knownLine(report: Report, terminal: Terminal): string[] {
  const { known } = groupFindings(report);
  if (known.length === 0) return [];
  const { mark, style } = STYLES.warning;
  const ids = formatList(unique(known.map(({ id }) => id)));
  return [
    `${paint(terminal, style, mark)} ${pluralize(known.length, 'known warning')}, as in the last deploy: ${ids} (--verbose).`,
  ];
}

function describeHidden(report: Report, shown: number): string {
  const { waived } = report;
  const { problems, changes, notices } = groupFindings(report);
  const overLimit = problems.length + changes.length - shown;
  const counts = [
    ...(overLimit > 0 ? [pluralize(overLimit, 'more finding')] : []),
    ...(notices.length > 0 ? [pluralize(notices.length, 'notice')] : []),
    ...(waived.length > 0 ? [`${formatNumber(waived.length)} waived`] : []),
  ];
  return counts.length > 0 ? `${formatList(counts)} not shown (--verbose).` : '';
}

function paint({ hasColor }: Terminal, style: Style, text: string): string {
  return hasColor ? styleText(style, text, { validateStream: false }) : text;
}

/** For site text that stands by itself. It is escaped like any quotation. */
function withoutQuotes(text: string): string {
  return quote(text).slice(1, -1);
}

/** Breaks lines between words, but not inside "and 3 more", or a short quotation that the reader may copy. */
export function wrap({ columns = Infinity }: Terminal, message: string, firstIndent: string, indent: string): string {
  const lines: string[] = [];
  let current = firstIndent;
  for (const [word] of backticksToQuotes(message).matchAll(/ *(?:and [\d,]+ more|"[^"]{1,60}"|[^ ])+/g)) {
    const isFull = current.trim() !== '' && stripVTControlCharacters(current + word).length > columns;
    if (isFull) lines.push(current);
    current = isFull ? indent + word.trimStart() : current + word;
  }
  return [...lines, current].join('\n');
}
