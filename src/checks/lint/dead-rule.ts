import { groupBy } from '../../common/collections.js';
import { nameOf } from '../../robots/agents.js';
import { Budget } from '../../robots/budget.js';
import type { Line } from '../../robots/lines.js';
import { mostGeneralPath } from '../../robots/pattern.js';
import { ALL_PATHS, restrictTo } from '../../robots/proof.js';
import { canMatchRequests, type Rule } from '../../robots/rule-set.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { onLines } from './on-lines.js';

export function* deadRule({ candidate }: Facts): Iterable<Draft> {
  const { robots } = candidate;
  const agents = new Set(['*', ...robots.namedAgents].map((agent) => agent.toLowerCase()));
  const unjudged = robots.groups.filter((group) =>
    group.agents.some(({ value }) => !agents.has(nameOf(value).toLowerCase())),
  );
  const live = new Set(unjudged.flatMap(({ lines }) => lines));
  const beatenBy = new Map<Line, Rule>();
  const budget = new Budget();
  for (const rules of new Set([...agents].map((agent) => robots.rulesFor(agent)))) {
    for (const rule of rules.rules.filter((each) => !live.has(each.line) && canMatchRequests(each))) {
      const isDecided = budget.attempt(() => {
        for (const { include } of restrictTo(ALL_PATHS, rule.pattern, budget)) {
          const winner = rules.winner(mostGeneralPath(include)) ?? rule;
          if (winner === rule) live.add(rule.line);
          else beatenBy.set(rule.line, winner);
        }
      });
      if (!isDecided) live.add(rule.line);
    }
  }

  const dead = [...beatenBy].filter(([line]) => !live.has(line)).sort(([a], [b]) => a.number - b.number);
  for (const [isHarmless, alike] of groupBy(dead, ([line, winner]) => line.kind === winner.line.kind)) {
    const { line } = alike[0][1];
    yield* onLines(
      candidate,
      alike.map(([each]) => each),
      `never wins, as ${quoted(line)} on line ${line.number} covers its URLs and is at least as long`,
      isHarmless ? 'Take it out. It changes nothing.' : 'Make it the longer of the two, or take it out.',
    );
  }
}
