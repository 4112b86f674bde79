import { formatNumber } from '../common/format.js';
import { splitMessage } from './message.js';

const MAX_LIST_ITEMS = 100;
/** A report has five lists at most. With its findings, they stay under a comment's 65,536 characters. */
const MAX_LIST_BYTES = 7000;

/** Quoted text stays a code span, where nothing is a mention, a link or a tag. All other text is escaped. */
export function inline(message: string): string {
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
export function paragraphs(message: string): string {
  return splitMessage(message)
    .map(({ isCode, text }) => (isCode ? `\`\`\`\n${text}\n\`\`\`` : inline(text)))
    .join('\n\n');
}

export function blockquote(markdown: string): string {
  return markdown.replace(/^/gm, '> ');
}

export function list(items: readonly string[]): string {
  const all = items.slice(0, MAX_LIST_ITEMS).map((item) => `- ${item.replaceAll('\n', '\n  ')}`);
  const shown = takeWithinBytes(all, MAX_LIST_BYTES);
  const more = items.length - shown.length;
  return [...shown, ...(more > 0 ? [`- and ${formatNumber(more)} more, in the JSON report`] : [])].join('\n');
}

export function collapsedList(title: string, items: readonly string[]): string {
  return items.length > 0 ? `<details><summary>${title}</summary>\n\n${list(items)}\n\n</details>` : '';
}

/** A table of counts, each row with a label. A pipe ends a cell even in a code span, so it is percent-encoded. */
export function table(header: readonly string[], rows: readonly (readonly [string, ...number[]])[]): string {
  const lines = [
    header,
    header.map((_, column) => (column === 0 ? '---' : '--:')),
    ...rows.map(([label, ...counts]) => [inline(label.replaceAll('|', '%7C')), ...counts.map(formatNumber)]),
  ];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

/** The first blocks that fit in `maxBytes` together. */
export function takeWithinBytes(blocks: readonly string[], maxBytes: number): string[] {
  let bytes = 0;
  return blocks.filter((block) => {
    bytes += Buffer.byteLength(block);
    return bytes <= maxBytes;
  });
}
