import { PROTOCOL } from '../common/limits.js';
import { type Line, parseLines } from './lines.js';
import { Robots } from './robots.js';

/** The rules that a crawler reads from a file, and the problems of the file as a whole. */
export interface RobotsContent {
  readonly robots: Robots;
  /** Set if the file is not a robots.txt at all. */
  readonly invalidFormat?: 'utf-16' | 'html' | 'template';
  readonly templateLine?: Line;
  /** The directives past the size that Google reads. */
  readonly unread: readonly Line[];
}

export const NO_RULES: RobotsContent = { robots: new Robots([]), unread: [] };

const TEMPLATE_CODE = /\{%|<%|<\?php/i;
const PAGE_TAG = /<(!doctype|html|head|body|script|meta)\b/i;

export function readRobots(bytes: Uint8Array): RobotsContent {
  const all = parseLines(bytes);
  const linesRead = countLinesRead(bytes, all);
  const robots = new Robots(all.slice(0, linesRead));
  const nonEmpty = all.filter((line) => line.text !== '');

  if (isUtf16(bytes)) return { ...NO_RULES, robots, invalidFormat: 'utf-16' };
  const startsWithTag = /^<(?!%|\?php)/i.test(nonEmpty[0]?.text ?? '');
  const hasPageTag = nonEmpty.some((line) => PAGE_TAG.test(line.text));
  // A server's warning in front of real rules does not make the file a page.
  if (robots.groups.length > 0 ? startsWithTag && hasPageTag : startsWithTag || hasPageTag) {
    return { ...NO_RULES, robots, invalidFormat: 'html' };
  }
  const templateLine = nonEmpty.find(isTemplateLine);
  if (templateLine) return { ...NO_RULES, invalidFormat: 'template', templateLine };
  return { robots, unread: nonEmpty.filter((line) => line.number > linesRead && line.kind !== 'junk') };
}

/** Real sites block URLs that hold `{{…}}`, which come from links that a script never filled in. */
function isTemplateLine({ kind, text, value }: Line): boolean {
  const isRulePath = (kind === 'allow' || kind === 'disallow') && /^[/*]/.test(value);
  return TEMPLATE_CODE.test(text) || (text.includes('{{') && !isRulePath);
}

/** A line that the limit cuts is dropped: half of `Disallow: /private` would read as a sitewide block. */
function countLinesRead(bytes: Uint8Array, lines: readonly Line[]): number {
  if (bytes.length <= PROTOCOL.robotsBytes) return lines.length;
  return parseLines(bytes.subarray(0, PROTOCOL.robotsBytes + 1)).length - 1;
}

function isUtf16([first, second]: Uint8Array): boolean {
  return first === 0 || second === 0 || (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}
