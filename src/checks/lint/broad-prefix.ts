import { pluralize, quote } from '../../common/format.js';
import type { Rule } from '../../robots/rule-set.js';
import { defineCheck } from '../check.js';
import { blocksOfPaths, isMeantToBeBlocked } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const broadPrefix = defineCheck({
  title: 'A rule blocks longer names too',
  severity: 'warning',
  find(analysis) {
    // A listed page gets an error of its own, and a page that says noindex is meant to stay out.
    const paths = analysis.readPages
      .filter(({ id, page }) => id === undefined && page.html && !page.noindex)
      .map(({ url }) => url.path);
    return blocksOfPaths(analysis, paths, analysis.policy.agents)
      .map((block) => {
        const isAccident = (path: string): boolean =>
          endsInsideName(block.rule, path) && !isMeantToBeBlocked(analysis, { origin: block.urls.origin, path });
        return { ...block, urls: block.urls.filter(isAccident) };
      })
      .filter(({ urls }) => urls.size > 0);
  },
  describe: ({
    first: {
      rule: { line },
    },
    count,
  }) => ({
    message: `${quoteLine(line)} is a prefix, so it also blocks ${pluralize(count, 'page')} with a longer name`,
    fix: `If you meant that one name, write ${quote(`Disallow: ${line.value}/`)} and ${quote(`Disallow: ${line.value}$`)}.`,
  }),
});

/** A rule that ends in `*` or in punctuation, as `/wp-` does, is a prefix on purpose. */
function endsInsideName({ line }: Rule, path: string): boolean {
  return /^[^*]*[a-z\d]$/i.test(line.escaped) && /[\w%-]/.test(path.charAt(line.escaped.length));
}
