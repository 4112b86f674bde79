import { homeOf, robotsFiles } from '../../analysis/blocks.js';
import { formatAgents } from '../../common/format.js';
import { UrlSet } from '../../common/url-set.js';
import { defineCheck } from '../check.js';
import { blocksOf, catchAllFor } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';
import { removal } from '../shared/suggestions.js';

const WHY = 'Crawlers find the rest of a site through its home page.';

export const homeBlocked = defineCheck({
  title: 'The home page is blocked',
  severity: 'error',
  find(analysis) {
    const homes = robotsFiles(analysis).map((file) => UrlSet.of(homeOf(analysis, file)));
    return blocksOf(analysis, homes, analysis.policy.agents).map((block) => {
      // Home may have a rule of its own beside the one that blocks all else.
      const catchAll = catchAllFor(analysis, block.file, block.agent);
      return { ...block, causedBy: catchAll && { id: 'sitewide-disallow', group: catchAll.rule } };
    });
  },
  describe: ({ first: { file, rule }, agents }) => ({
    message: `${quoteLine(rule.line)} blocks the home page for ${formatAgents(agents)}`,
    fix: {
      type: 'edit',
      file,
      suggestions: [removal(file.robots, [rule.line], WHY)],
      otherwise: `Narrow the rule, as far as the policy lets you. ${WHY}`,
    },
  }),
});
