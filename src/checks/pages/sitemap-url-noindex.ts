import { pluralize } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { about, type Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { isNoindex, realPages, sourceOfNoindex } from './pages.js';
import { sitewidePages } from './sitewide-noindex.js';

export function sitemapUrlNoindex(facts: Facts): Draft[] {
  if (sitewidePages(facts).length > 0) return [];
  const pages = realPages(facts).filter((page) => page.isListed && isNoindex(facts, page));
  const hits = pages.map((page) => ({ page, cohort: single(page) }));
  return about(hits, ({ page }) => ({
    location: sourceOfNoindex(page),
    message: ({ count }) => `${pluralize(count, 'page in the sitemap says', 'pages in the sitemap say')} noindex`,
    fix: 'Leave such pages out of the sitemap, or take the noindex off those that belong in search.',
  }));
}
