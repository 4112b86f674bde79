import { sum } from '../../common/collections.js';
import { formatNumber, pluralize } from '../../common/format.js';
import { type Draft, hitsOn } from '../draft.js';
import type { Facts } from '../facts.js';

const TOLERATED_SHARE = 1 / 5;

export function* sitemapShrank({ baseline, sitemaps }: Facts): Iterable<Draft> {
  if (!baseline?.census) return;
  const before = baseline.census.pages;
  const gone = baseline.census.withRole('gone');
  if (sum(gone, ({ count }) => count) <= before * TOLERATED_SHARE) return;
  yield {
    location: sitemaps.files[0] && { file: sitemaps.files[0].name },
    hits: hitsOn(gone),
    message: ({ count }) => `The sitemap has lost ${formatNumber(count)} of the baseline's ${pluralize(before, 'URL')}`,
    fix: 'Check that the build had all of its content. Redirect the pages that have moved.',
  };
}
