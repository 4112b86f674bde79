import { formatAgents } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { toOccurrence } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const allowList = defineCheck({
  title: 'Only the pages named are open',
  severity: 'notice',
  find: (analysis) =>
    analysis.catchAllBlocks
      .filter(({ agent, isSitewide }) => !isSitewide && analysis.policy.agents.includes(agent))
      .map((block) => toOccurrence(analysis, block)),
  describe: ({ first, agents }) => ({
    message: `${quoteLine(first.rule.line)} keeps ${formatAgents(agents)} out of every page that no Allow names`,
    fix: 'Nothing, if that is meant. Each new section will need an Allow of its own.',
  }),
});
