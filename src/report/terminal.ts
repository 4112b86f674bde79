import { stripVTControlCharacters, styleText } from 'node:util';
import { unique } from '../common/collections.js';
import { formatList, formatLocation, pluralize, quote } from '../common/format.js';
import { docsUrl } from '../common/project.js';
import type { Finding, Report } from '../gate/report.js';
import { isChangeToFaultyLine, isHiddenByDefault, kindOf, listExamples } from './finding.js';
import { backticksToQuotes, escapeWorkflowCommands, splitMessage } from './message.js';
import { type Outline, outlineOf } from './summary.js';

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
  const outline = outlineOf(report);
  const shown = isVerbose
    ? report.findings.filter((finding) => kindOf(finding) !== 'harmless')
    : report.findings.filter((finding) => !isHiddenByDefault(finding)).slice(0, MAX_FINDINGS);
  const { mark, style } = STYLES[outline.level];
  const result = [
    [paint(terminal, style, `${mark} ${outline.verdict}.`), ...outline.pageFacts].join(' '),
    outline.changeSummary,
    outline.scope,
    isVerbose ? '' : describeHidden(outline),
  ].filter(Boolean);
  const closing = [
    ...(isVerbose ? verboseLines(outline) : knownLine(outline, terminal)),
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

function verboseLines({ harmless, waived, policy }: Outline): string[] {
  const waivers = waived.items.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${quote(reason)}`);
  return [...harmless, ...waivers, ...policy.items];
}

function knownLine({ known }: Outline, terminal: Terminal): string[] {
  const { mark, style } = STYLES.warning;
  const ids = formatList(unique(known.items.map(({ id }) => id)));
  return ids ? [`${paint(terminal, style, mark)} ${known.title}: ${ids} (--verbose).`] : [];
}

function describeHidden({ problems, changes, notices, harmless, waived }: Outline): string {
  const overLimit = problems.length + changes.length - MAX_FINDINGS;
  const counts = [
    ...(overLimit > 0 ? [pluralize(overLimit, 'more finding')] : []),
    ...(notices.items.length + harmless.length > 0 ? [notices.title] : []),
    ...(waived.items.length > 0 ? [waived.title] : []),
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
