import { unique } from '../../common/collections.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { blocksOfPaths, isCrawlable } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';
import { wereAllPagesAsked } from '../shared/pages.js';

export const resourceBlocked = defineCheck({
  title: 'A script or stylesheet is blocked',
  severity: 'warning',
  hadInput: wereAllPagesAsked,
  find(analysis) {
    const lists = analysis.readPages.flatMap(({ url, page: { html, noindex } }) =>
      html?.resources.files.length && !noindex && isCrawlable(analysis, url) ? [html.resources] : [],
    );
    const paths = unique(lists).flatMap(({ files }) => files.map(({ path }) => path));
    const renderers = analysis.policy.agents.filter((agent) => agent !== '*');
    return blocksOfPaths(analysis, paths, renderers).map((block) => ({
      ...block,
      causedBy: block.causedBy ?? { id: 'home-renders-blank', group: block.rule },
    }));
  },
  describe: ({ first: { file, rule }, count, agents }) => ({
    message:
      `${quoteLine(rule.line)} blocks ${pluralize(count, 'script or stylesheet', 'scripts or stylesheets')} ` +
      `that ${formatAgents(agents)} would render pages with`,
    fix: { type: 'unblock', file, rule },
  }),
});
