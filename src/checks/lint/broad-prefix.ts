import { formatList, pluralize, quote } from '../../common/format.js';
import { atLines } from '../../robots/edit.js';
import type { Rule } from '../../robots/rule-set.js';
import { defineCheck } from '../check.js';
import { blocksOfPaths, meantToBeBlocked } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const broadPrefix = defineCheck({
  title: 'A rule blocks longer names too',
  severity: 'warning',
  find(analysis) {
    // A listed page gets an error of its own, and a page that says noindex is meant to stay out.
    const paths = analysis.readPages
      .filter(({ id, page }) => id === undefined && page.html && !page.noindex)
      .map(({ url }) => url.path);
    const isMeant = meantToBeBlocked(analysis);
    return blocksOfPaths(analysis, paths, analysis.policy.agents)
      .map((block) => {
        const isAccident = (path: string): boolean => endsInsideName(block.rule, path) && !isMeant(path);
        return { ...block, urls: block.urls.filter(isAccident) };
      })
      .filter(({ urls }) => urls.size > 0);
  },
  describe({ first: { file, rule }, count }) {
    const lines = ['/', '$'].map((end) => `Disallow: ${rule.line.value}${end}`);
    const advice = `If you meant that one name, write ${formatList(lines.map(quote))}.`;
    return {
      message: `${quoteLine(rule.line)} is a prefix, so it also blocks ${pluralize(count, 'page')} with a longer name`,
      fix: {
        type: 'edit',
        file,
        suggestions: [{ edit: { replace: atLines([rule.line], lines) }, advice }],
        otherwise: 'If those pages are meant for search, add an Allow for them.',
      },
    };
  },
});

/** A rule that ends in `*` or in punctuation, as `/wp-` does, is a prefix on purpose. */
function endsInsideName({ line }: Rule, path: string): boolean {
  return /^[^*]*[a-z\d]$/i.test(line.escaped) && /[\w%-]/.test(path.charAt(line.escaped.length));
}
