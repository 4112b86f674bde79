import { formatAgents, quote } from '../common/format.js';
import type { Explanation } from '../gate/explain.js';
import type { Rule } from '../robots/rule-set.js';
import { backticksToQuotes, escapeWorkflowCommands } from './escape.js';

export function renderExplanations(explanations: readonly Explanation[]): string {
  return escapeWorkflowCommands(backticksToQuotes(explanations.map(renderOne).join('\n')));
}

function renderOne({ robots, path, agent, token, groups, matching, isBlocked }: Explanation): string {
  const group = token
    ? `It obeys the group for ${formatAgents([token])}, at line ${groups.map(({ number }) => number).join(' and ')} of ${quote(robots)}.`
    : `No group in ${quote(robots)} applies to it.`;
  return [
    `${isBlocked ? '✖' : '✔'} ${quote(path)} is ${isBlocked ? 'blocked' : 'allowed'} for ${formatAgents([agent])}`,
    `  ${group}`,
    ...matching.map(
      (rule, index) =>
        `  ${index === 0 ? '→' : ' '} line ${rule.line.number}: ${quote(rule.line.text)}, length ${lengthOf(rule)}`,
    ),
    `  ${reason(matching)}`,
    '',
  ].join('\n');
}

function lengthOf({ rank }: Rule): number {
  return Math.floor(rank / 2);
}

function reason([winner, next]: readonly Rule[]): string {
  if (!winner) return 'No rule matches, so it is allowed.';
  const indexNote =
    lengthOf(winner) === winner.line.escaped.length
      ? ''
      : ' For Google, an Allow for index.html also allows its folder.';
  if (!next) return `It is the only rule that matches.${indexNote}`;
  const isTie = lengthOf(winner) === lengthOf(next) && winner.allow !== next.allow;
  return (isTie ? 'The rules are equally long, so Allow wins.' : 'The longest rule wins.') + indexNote;
}
