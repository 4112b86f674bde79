import { stripVTControlCharacters, styleText } from 'node:util';
import { formatLocation } from '../common/location.js';
import { docsUrl } from '../common/project.js';
import { counted, crawlers, quote, thousands } from '../common/words.js';
import type { Finding, Report } from '../gate/report.js';
import { defused, plain } from './plain.js';
import { coverage, examplesOf, headline, isStanding, toneOf } from './summary.js';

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
  const { hasColour, columns = Infinity, isVerbose } = terminal;
  const paint = (style: Style, text: string): string =>
    hasColour ? styleText(style, text, { validateStream: false }) : text;
  const line = (indent: string, text: string, hanging = indent): string => wrap(plain(text), columns, indent, hanging);

  const block = (finding: Finding, index: number, all: readonly Finding[]): string => {
    const sharesFix = finding.severity === 'notice' && finding.fix === all[index + 1]?.fix;
    const { mark, style } = LOOKS[finding.severity];
    const { shown, more } = examplesOf(finding, report);
    const where = finding.location ? `${paint('bold', bare(formatLocation(finding.location)))}  ` : '';
    const examples = [...shown.map(bare), ...(more > 0 ? [`and ${thousands(more)} more`] : [])];
    return [
      line('', `${paint(style, mark)} ${where}${finding.message}  ${paint('dim', finding.id)}`, '  '),
      ...(shown.length > 0 ? [line('    ', examples.join('  '))] : []),
      ...(sharesFix ? [] : [line('  ', `Fix: ${finding.fix}`, '       ')]),
      ...(isVerbose ? [line('  ', paint('dim', finding.docs))] : []),
      '',
    ].join('\n');
  };

  const relevant = report.findings.filter((finding) => isVerbose || !isStanding(finding));
  const shown = isVerbose ? relevant : relevant.slice(0, MOST_FINDINGS);
  const hidden = [
    ...(relevant.length > shown.length ? [counted(relevant.length - shown.length, 'more finding')] : []),
    ...(report.findings.length > relevant.length ? [counted(report.findings.length - relevant.length, 'notice')] : []),
    ...(report.waived.length > 0 && !isVerbose ? [`${thousands(report.waived.length)} waived`] : []),
  ];
  const details = [
    ...report.waived.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${quote(reason)}`),
    ...report.policy.map(
      ({ list, entry, result, agents }) => `${list} ${quote(entry)}: ${result} for ${crawlers(agents)}`,
    ),
  ];
  const { mark, style } = LOOKS[toneOf(report)];
  const aside = hidden.length > 0 ? ` ${hidden.join(', ')} not shown (--verbose).` : '';
  const docs = shown[0] && !isVerbose ? [paint('dim', `More: ${docsUrl('findings.md')}`)] : [];
  return defused(
    [
      ...shown.map(block),
      ...[...(isVerbose ? details : []), ...report.notes].map((text) => line('', text, '  ')),
      ...docs,
      line('', `${paint(style, `${mark} ${headline(report)}.`)} ${coverage(report)}${aside}`, '  '),
      '',
    ].join('\n'),
  );
}

/** Site text that needs no quotation marks, as it has no space or stands alone. */
function bare(text: string): string {
  return quote(text).slice(1, -1);
}

/** Breaks between words, and not inside a short quotation, which the reader may want to copy. */
function wrap(text: string, columns: number, indent: string, hanging: string): string {
  const lines: string[] = [];
  let current = indent;
  for (const [word] of text.matchAll(/ *(?:"[^"]{1,60}"|[^ ])+/g)) {
    const isFull = current.trim() !== '' && stripVTControlCharacters(current + word).length > columns;
    if (isFull) lines.push(current);
    current = isFull ? hanging + word.trimStart() : current + word;
  }
  return [...lines, current].join('\n');
}
