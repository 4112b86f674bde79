import { hasAgent } from '../../robots/agents.js';
import { defineCheck } from '../check.js';
import { catchAllFor, toOccurrence } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const bingBlocked = defineCheck({
  title: 'Bingbot is shut out',
  severity: 'warning',
  find(analysis) {
    const { candidate, policy } = analysis;
    const block = catchAllFor(analysis, candidate, 'Bingbot');
    if (!block?.isSitewide || hasAgent(policy.agents, 'Bingbot')) return [];
    // The rule is not about Bing if a checked crawler obeys it too.
    const isShared = policy.agents.some((agent) => catchAllFor(analysis, candidate, agent)?.rule === block.rule);
    return isShared ? [] : [toOccurrence(analysis, block)];
  },
  describe: ({ first }) => ({
    message: `${quoteLine(first.rule.line)} shuts Bingbot out of the whole site`,
    fix: 'Remove Bingbot and msnbot from that group. If it is meant, set `bing-blocked: off` under `severity`.',
  }),
});
