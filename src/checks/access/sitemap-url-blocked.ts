import { homeOf } from '../../analysis/blocks.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { toOccurrence } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const sitemapUrlBlocked = defineCheck({
  title: 'A sitemap URL is blocked',
  severity: 'error',
  find: (analysis) =>
    analysis.listedBlocks.flatMap((block) => {
      const { file, rule, agent, urls } = block;
      const occurrence = toOccurrence(analysis, block);
      const home = homeOf(analysis, file).path;
      if (occurrence.causedBy || file.robots.rulesFor(agent).blocker(home) !== rule) return [occurrence];
      return [...urls.groupBy((path) => path === home)].map(([isHome, some]) => ({
        ...occurrence,
        urls: some,
        causedBy: isHome ? { id: 'home-blocked', group: rule } : undefined,
      }));
    }),
  describe: ({ first: { file, rule }, count, agents }) => ({
    message: `${quoteLine(rule.line)} blocks ${pluralize(count, 'sitemap URL')} for ${formatAgents(agents)}`,
    fix: { type: 'unblock', file, rule, listedAs: 'pages' },
  }),
});
