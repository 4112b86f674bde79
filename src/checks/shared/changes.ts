import type { RuleChange } from '../../analysis/rule-changes.js';
import { formatAgents, pluralize } from '../../common/format.js';
import type { Occurrence, RawFinding } from '../check.js';
import { locationOf, quoteLine } from './lines.js';

/** One finding for each line that was added or removed. */
export function byChangedLine(changes: readonly RuleChange[] = []): (RuleChange & Occurrence)[] {
  return changes.map((change) => ({
    ...change,
    group: change.rule.line,
    location: locationOf(change.file, change.rule.line),
  }));
}

export function describeChange(
  { first: { rule }, count, agents }: RawFinding<RuleChange>,
  verb: 'blocks' | 'opens',
): string {
  const isAdded = rule.allow === (verb === 'opens');
  const subject = isAdded ? `${quoteLine(rule.line)} now` : `Removing ${quoteLine(rule.line)}`;
  return `${subject} ${verb} ${count > 0 ? pluralize(count, 'known URL') : 'URLs (no known one)'} for ${formatAgents(agents)}`;
}
