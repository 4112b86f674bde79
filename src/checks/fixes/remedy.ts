import { capitalize, quote } from '../../common/format.js';
import type { Edit } from '../../robots/edit.js';
import type { Pattern } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
import type { Rule } from '../../robots/rule-set.js';

/** An edit to try, and the words that offer it. */
export interface Remedy {
  readonly edit: Edit;
  /** They cover every path whose verdict the edit can change. */
  readonly reach: readonly Pattern[];
  readonly advice: string;
}

export function removal({ groups }: Robots, { line, pattern }: Rule): Remedy {
  const remove = line.number;
  // A group with no rule at all would run into the next one.
  if (groups.some(({ lines }) => lines.length === 1 && lines[0] === line)) {
    const advice = `replace ${quote(line.text)} with an empty \`Disallow:\``;
    return { edit: { remove, after: [remove], add: ['Disallow:'] }, reach: [pattern], advice };
  }
  return { edit: { remove }, reach: [pattern], advice: `take out ${quote(line.text)}` };
}

export function sentence({ advice }: Remedy): string {
  return `${capitalize(advice)}.`;
}
