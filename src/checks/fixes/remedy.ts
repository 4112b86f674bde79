import { quote } from '../../common/words.js';
import type { Edit } from '../../robots/edit.js';
import type { Pattern } from '../../robots/pattern.js';
import type { Rule } from '../../robots/rule-set.js';

/** An edit to try, and the words that offer it. */
export interface Remedy {
  readonly edit: Edit;
  /** They cover every path whose verdict the edit can change. */
  readonly reach: readonly Pattern[];
  readonly advice: string;
}

export function removal({ line, pattern }: Rule): Remedy {
  return { edit: { remove: line.number }, reach: [pattern], advice: `take out ${quote(line.text)}` };
}

export function sentence({ advice }: Remedy): string {
  return `${advice.charAt(0).toUpperCase()}${advice.slice(1)}.`;
}
