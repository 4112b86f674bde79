import { definePageCheck } from '../shared/page-check.js';
import { describeNoindex } from '../shared/page-wording.js';
import { pagesWhere } from '../shared/pages.js';

export const sitemapUrlNoindex = definePageCheck({
  title: 'A listed page says noindex',
  find: (analysis) =>
    pagesWhere(analysis, ({ outcome }) => outcome === 'noindex').map((occurrence) => ({
      ...occurrence,
      causedBy: { id: 'sitewide-noindex', group: 'production' },
    })),
  describe: ({ page }) => ({
    verbs: ['says', 'say'],
    rest: describeNoindex(page?.noindex),
    fix: 'Leave such pages out of the sitemap, or remove the noindex from those that belong in search.',
  }),
});
