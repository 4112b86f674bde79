import { GOOGLEBOT } from '../../collect/robots.js';
import { pluralize } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { blocksOfPaths, isCrawlable, meantToBeBlocked } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';
import { wereAllPagesAsked } from '../shared/pages.js';

export const noindexUnreachable = defineCheck({
  title: 'A blocked page says noindex',
  severity: 'notice',
  hadInput: wereAllPagesAsked,
  find(analysis) {
    const isMeant = meantToBeBlocked(analysis);
    const paths = analysis.readPages
      .filter(({ url, page }) => page.noindex && !isCrawlable(analysis, url) && !isMeant(url.path))
      .map(({ url }) => url.path);
    return blocksOfPaths(analysis, paths, [GOOGLEBOT]).map((block) =>
      analysis.sitewideNoindex ? { ...block, causedBy: { id: 'sitewide-noindex' } } : block,
    );
  },
  describe: ({ first, count }) => ({
    message: `${quoteLine(first.rule.line)} hides the noindex of ${pluralize(count, 'page')}, which Google can then still list`,
    fix: 'To keep a page out of the index, leave it open to crawling. If the block matters more, list it under `must-block`.',
  }),
});
