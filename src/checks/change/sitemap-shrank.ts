import { formatNumber, pluralize } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { roundEstimate } from '../shared/page-wording.js';

const MAX_SHARE_REMOVED = 1 / 5;

export const sitemapShrank = defineCheck({
  title: 'The sitemap has lost many URLs',
  severity: 'warning',
  hadInput: ({ pageChanges }) => pageChanges !== undefined,
  *find({ pageChanges, baseline, sitemaps }) {
    if (!pageChanges || !baseline?.pages) return;
    const { noLongerListed: urls, weight } = pageChanges;
    const total = baseline.pages.urls.size;
    const location = sitemaps.files[0] && { file: sitemaps.files[0].name };
    if (urls.size * weight > total * MAX_SHARE_REMOVED) yield { urls, weight, total, location };
  },
  describe({ first: { weight, total }, count }) {
    const lost = weight > 1 ? `about ${formatNumber(roundEstimate(count * weight))}` : formatNumber(count);
    return {
      message: `The sitemap has lost ${lost} of the baseline's ${pluralize(total, 'URL')}`,
      fix: 'Check that the build had all of its content, and that the sitemap lists every page that belongs in search.',
    };
  },
});
