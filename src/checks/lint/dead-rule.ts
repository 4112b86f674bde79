import { nameOf } from '../../robots/agents.js';
import { Budget } from '../../robots/budget.js';
import type { Line } from '../../robots/lines.js';
import { mostGeneralPath } from '../../robots/pattern.js';
import { ALL_PATHS, restrictTo } from '../../robots/proof.js';
import type { Robots } from '../../robots/robots.js';
import { canMatchRequests } from '../../robots/rule-set.js';
import { defineCheck } from '../check.js';
import { aboutLines, locationOf, quoteLine } from '../shared/lines.js';
import { removal } from '../shared/suggestions.js';

export const deadRule = defineCheck({
  title: 'A rule can never win',
  severity: 'notice',
  find: ({ candidate }) =>
    findDeadLines(candidate.robots).map(([line, winner]) => {
      const isRedundant = line.kind === winner.kind;
      return { line, winner, isRedundant, group: isRedundant, location: locationOf(candidate, line) };
    }),
  describe(finding, { candidate }) {
    const { line, winner, isRedundant } = finding.first;
    const toMakeItWin =
      line.kind === 'allow'
        ? 'If it is meant to win, make it the longer of the two instead.'
        : 'If those URLs must be blocked, list them under `must-block` in the policy instead.';
    const lines = finding.all.map((each) => each.line);
    return {
      message: aboutLines(
        finding,
        `never wins, as ${quoteLine(winner)} on line ${winner.number} covers its URLs and is at least as long`,
      ),
      fix: {
        type: 'edit',
        suggestions: [removal(candidate.robots, lines, isRedundant ? 'That changes nothing.' : toMakeItWin)],
        otherwise: 'Nothing is needed, as the rule has no effect.',
      },
    };
  },
});

/** Each line that wins for no crawler, with a line that beats it. */
function findDeadLines(robots: Robots): [Line, Line][] {
  const agents = new Set(['*', ...robots.namedAgents].map((agent) => agent.toLowerCase()));
  const skipped = robots.groups.filter((group) =>
    group.agents.some(({ value }) => !agents.has(nameOf(value).toLowerCase())),
  );
  const live = new Set(skipped.flatMap(({ lines }) => lines));
  const beatenBy = new Map<Line, Line>();
  const budget = new Budget();
  for (const rules of new Set([...agents].map((agent) => robots.rulesFor(agent)))) {
    for (const rule of rules.rules.filter((each) => !live.has(each.line) && canMatchRequests(each))) {
      const isDecided = budget.attempt(() => {
        for (const { include } of restrictTo(ALL_PATHS, rule.pattern, budget)) {
          const winner = rules.winner(mostGeneralPath(include)) ?? rule;
          if (winner === rule) live.add(rule.line);
          else beatenBy.set(rule.line, winner.line);
        }
      });
      if (!isDecided) live.add(rule.line);
    }
  }
  return [...beatenBy].filter(([line]) => !live.has(line)).sort(([a], [b]) => a.number - b.number);
}
