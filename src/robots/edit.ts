import { type Line, parseLine } from './lines.js';
import { Robots } from './robots.js';
import type { Rule } from './rule-set.js';

/** A change to robots.txt, by line number. */
export interface Edit {
  readonly remove?: number;
  /** Added after each of `after`. */
  readonly add?: readonly string[];
  readonly after?: readonly number[];
  readonly append?: readonly string[];
}

/** Lines keep their numbers, so a rule is the same rule before and after. */
export function applyEdit(robots: Robots, { remove, add = [], after = [], append = [] }: Edit): Robots {
  let next = robots.lines.length + 1;
  const parsed = (texts: readonly string[]): Line[] => texts.map((text) => parseLine(text, next++));
  const lines = robots.lines.flatMap((line) => [
    ...(line.number === remove ? [] : [line]),
    ...(after.includes(line.number) ? parsed(add) : []),
  ]);
  return new Robots([...lines, ...parsed(append)]);
}

/** What a rule that matches too much was probably meant to be: `/p/` for `/p`, and `/*.js$` for `/*.js`. */
export function narrowerRule({ allow, line }: Rule): string | undefined {
  if (allow) return undefined;
  const text = line.escaped.endsWith('*') ? line.escaped.slice(0, -1) : line.escaped;
  if (/\.[a-z\d]+$/i.test(text)) return `${text}$`;
  return /[^/$*=&]$/.test(text) && !text.includes('?') ? `${text}/` : undefined;
}
