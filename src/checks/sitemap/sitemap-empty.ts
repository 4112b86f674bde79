import { unreadReferences } from '../../analysis/origins.js';
import { defineCheck } from '../check.js';

export const sitemapEmpty = defineCheck({
  title: 'The sitemaps list no page',
  severity: 'error',
  find(analysis) {
    const { files, entries } = analysis.sitemaps;
    if (!files[0] || entries > 0 || unreadReferences(analysis).length > 0) return [];
    return [{ location: { file: files[0].name }, causedBy: { id: 'sitemap-malformed' } }];
  },
  describe: (_, { sitemaps }) => ({
    message: `The ${sitemaps.files.length > 1 ? 'sitemaps list' : 'sitemap lists'} no page, so no URL was checked`,
    fix: 'Check the step that writes it. Many generators write an empty one when the address of the site is not set.',
  }),
});
