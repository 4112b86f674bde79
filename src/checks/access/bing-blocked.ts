import { hasAgent } from '../../robots/agents.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { blanketBlocks, sitewideBlocker } from '../verdicts.js';

export function* bingBlocked(facts: Facts): Iterable<Draft> {
  const { candidate, policy } = facts;
  if (hasAgent(policy.agents, 'Bingbot')) return;
  for (const hits of blanketBlocks(facts, candidate, ['Bingbot'], sitewideBlocker)) {
    const [{ rule }] = hits;
    if (policy.agents.some((agent) => sitewideBlocker(facts, candidate, agent) === rule)) continue;
    yield {
      location: at(candidate, rule.line),
      hits,
      message: `${quoted(rule.line)} shuts Bingbot out of the whole site`,
      fix: 'Take Bingbot and msnbot out of that group. If it is meant, set `bing-blocked: off` under `severity`.',
    };
  }
}
