import type { PageVerdict } from '../../analysis/pages/verdict.js';
import { scriptsOf } from '../../collect/pages/page.js';
import { quote } from '../../common/format.js';
import { definePageCheck, type PageWording } from '../shared/page-check.js';
import { pagesWhere } from '../shared/pages.js';

export const pageEmpty = definePageCheck({
  title: 'A listed page has no content of its own',
  find: (analysis) => pagesWhere(analysis, ({ outcome }) => outcome === 'empty'),
  describe({ reason, page, isMinor }: PageVerdict): PageWording {
    if (reason === 'scripts-missing' && page) {
      return {
        verbs: ['has', 'have'],
        rest: `no text, and scripts that are missing, such as ${quote(scriptsOf(page)[0]?.path ?? '')}`,
        fix: "Build the scripts into the site, and check that the bundler's base path is the one that the site is served at.",
      };
    }
    if (reason === 'same-content') {
      return {
        verbs: ['has', 'have'],
        rest: `the same title${page?.html?.title && ` (${quote(page.html.title)})`} and the same body, so Google will keep one at most`,
        fix: isMinor
          ? 'Nothing, if a script fills in each page. Google indexes more of them if each is prerendered.'
          : 'Open one of them. It is usually an error or maintenance page, or a fall-back that stands in for pages that were not built.',
      };
    }
    return {
      verbs: ['is', 'are'],
      rest: 'empty, with no text, image or script',
      fix: 'Check the template, and the step that fetches the content. Leave a page that is meant to be empty out of the sitemap.',
    };
  },
});
