import type { Block } from '../../analysis/blocks.js';
import { formatList } from '../../common/format.js';
import { hasAgent, tokenOf } from '../../robots/agents.js';
import { atLines } from '../../robots/edit.js';
import { defineCheck, type Suggestion } from '../check.js';
import { catchAllFor, toOccurrence } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';
import { removal } from '../shared/suggestions.js';

const IF_MEANT = 'If the block is meant, set `bing-blocked: off` under `severity`.';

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
    fix: {
      type: 'edit',
      suggestions: [unblockBing(first)],
      otherwise: `Narrow the rule for Bingbot. ${IF_MEANT}`,
    },
  }),
});

/** If Bing has the group to itself, removing its name would give the rule to the group above. */
function unblockBing({ file: { robots }, rule }: Block): Suggestion {
  const names = robots.groups.find((group) => group.rules.includes(rule))?.agents ?? [];
  const bingNames = names.filter(({ value }) => ['bingbot', 'msnbot'].includes(tokenOf(value)));
  const isShared = bingNames.length > 0 && bingNames.length < names.length;
  if (!isShared) return removal(robots, [rule.line], IF_MEANT);
  return {
    edit: { replace: atLines(bingNames, []) },
    advice: `Remove ${formatList(bingNames.map(quoteLine))}. ${IF_MEANT}`,
  };
}
