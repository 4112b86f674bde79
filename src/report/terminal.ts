import { stripVTControlCharacters, styleText } from 'node:util';
import { formatList, formatNumber, pluralize, quote } from '../common/format.js';
import { formatLocation } from '../common/location.js';
import { docsUrl } from '../common/project.js';
import type { Finding, Report } from '../gate/report.js';
import { backticksToQuotes, escapeWorkflowCommands } from './escape.js';
import { coverage, examplesOf, headline, isStanding, outcomeOf, toneOf } from './summary.js';

export interface Terminal {
  readonly hasColour?: boolean;
  /** Lines are not wrapped without it. */
  readonly columns?: number;
  readonly isVerbose?: boolean;
}

type Style = 'red' | 'yellow' | 'blue' | 'green' | 'bold' | 'dim';

const LOOKS = {
  error: { mark: '✖', style: 'red' },
  warning: { mark: '▲', style: 'yellow' },
  notice: { mark: '●', style: 'blue' },
  clean: { mark: '✔', style: 'green' },
} as const;

const MOST_FINDINGS = 30;

export function renderText(report: Report, terminal: Terminal = {}): string {
  const { isVerbose } = terminal;
  const shown = isVerbose
    ? report.findings
    : report.findings.filter((finding) => !isStanding(finding)).slice(0, MOST_FINDINGS);
  const { mark, style } = LOOKS[toneOf(report)];
  const verdict = paint(terminal, style, `${mark} ${headline(report)}.`);
  const closing = [
    ...(isVerbose ? details(report) : []),
    ...report.notes,
    ...(shown.length > 0 && !isVerbose ? [paint(terminal, 'dim', `More: ${docsUrl('findings.md')}`)] : []),
    `${verdict} ${coverage(report)}${isVerbose ? '' : hiddenCounts(report, shown.length)}`,
  ];
  const blocks = shown.map((finding, index) => block(finding, shown[index + 1], report, terminal));
  return escapeWorkflowCommands([...blocks, ...closing.map((text) => wrap(terminal, text, '', '  ')), ''].join('\n'));
}

function block(finding: Finding, next: Finding | undefined, report: Report, terminal: Terminal): string {
  const { severity, location, message, id, fix, docs } = finding;
  const { mark, style } = LOOKS[severity];
  const where = location ? `${paint(terminal, 'bold', bare(formatLocation(location)))}  ` : '';
  const examples = examplesOf(finding, report, bare);
  const sharesFix = severity === 'notice' && fix === next?.fix;
  return [
    wrap(terminal, `${paint(terminal, style, mark)} ${where}${message}  ${paint(terminal, 'dim', id)}`, '', '  '),
    ...(examples.length > 0 ? [wrap(terminal, examples.join('  '), '    ', '    ')] : []),
    ...(sharesFix ? [] : [wrap(terminal, `Fix: ${fix}`, '  ', '       ')]),
    ...(terminal.isVerbose ? [`  ${paint(terminal, 'dim', docs)}`] : []),
    '',
  ].join('\n');
}

function details({ waived, policy }: Report): string[] {
  return [
    ...waived.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${quote(reason)}`),
    ...policy.map((result) => `${result.list} ${quote(result.entry)}: ${outcomeOf(result)}`),
  ];
}

function hiddenCounts({ findings, waived }: Report, shown: number): string {
  const standing = findings.filter(isStanding).length;
  const cut = findings.length - standing - shown;
  const counts = [
    ...(cut > 0 ? [pluralize(cut, 'more finding')] : []),
    ...(standing > 0 ? [pluralize(standing, 'notice')] : []),
    ...(waived.length > 0 ? [`${formatNumber(waived.length)} waived`] : []),
  ];
  return counts.length > 0 ? ` ${formatList(counts)} not shown (--verbose).` : '';
}

function paint({ hasColour }: Terminal, style: Style, text: string): string {
  return hasColour ? styleText(style, text, { validateStream: false }) : text;
}

/** Site text that needs no quotation marks, as it has no space or stands alone. */
function bare(text: string): string {
  return quote(text).slice(1, -1);
}

/** Breaks between words, and not inside a short quotation, which the reader may want to copy. */
function wrap({ columns = Infinity }: Terminal, message: string, indent: string, hanging: string): string {
  const lines: string[] = [];
  let current = indent;
  for (const [word] of backticksToQuotes(message).matchAll(/ *(?:"[^"]{1,60}"|[^ ])+/g)) {
    const isFull = current.trim() !== '' && stripVTControlCharacters(current + word).length > columns;
    if (isFull) lines.push(current);
    current = isFull ? hanging + word.trimStart() : current + word;
  }
  return [...lines, current].join('\n');
}
