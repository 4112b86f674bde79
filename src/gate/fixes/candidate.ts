import { capitalize, quote } from '../../common/format.js';
import type { Edit } from '../../robots/edit.js';
import type { Pattern } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
import type { Rule } from '../../robots/rule-set.js';

/** An edit to try, and the words that suggest it. */
export interface FixCandidate {
  readonly edit: Edit;
  /** They cover every path whose verdict the edit can change. */
  readonly affectedPatterns: readonly Pattern[];
  readonly advice: string;
}

export function removeRule({ groups }: Robots, { line, pattern }: Rule): FixCandidate {
  const remove = line.number;
  const affectedPatterns = [pattern];
  // A group with no rule at all would run into the next one.
  if (groups.some(({ lines }) => lines.length === 1 && lines[0] === line)) {
    const advice = `replace ${quote(line.text)} with an empty \`Disallow:\``;
    return { edit: { remove, after: [remove], add: ['Disallow:'] }, affectedPatterns, advice };
  }
  return { edit: { remove }, affectedPatterns, advice: `remove ${quote(line.text)}` };
}

export function toSentence({ advice }: FixCandidate): string {
  return `${capitalize(advice)}.`;
}
