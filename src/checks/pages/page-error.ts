import { definePageCheck } from '../shared/page-check.js';
import { pagesWhere } from '../shared/pages.js';

export const pageError = definePageCheck({
  title: 'A listed page fails',
  find: (analysis) => pagesWhere(analysis, ({ outcome }) => outcome === 'error'),
  describe({ reason, page }) {
    if (reason === 'redirect-loop') {
      return {
        verbs: ['redirects', 'redirect'],
        // A loop of meta refreshes is no failure of any one request.
        rest: page?.failure?.cause.replace(/^redirects /, '') ?? 'in a loop',
        fix: 'Look for two rules that undo each other, such as one that adds a closing slash and one that removes it.',
      };
    }
    if (page?.failure)
      return { verbs: ['gives', 'give'], rest: `no answer: the first ${page.failure.cause}`, fix: page.failure.fix };
    return {
      verbs: ['answers', 'answer'],
      rest: `with status ${page?.status}`,
      fix: 'Ask the server for such a page, and read its log. Google drops a page that keeps failing.',
    };
  },
});
