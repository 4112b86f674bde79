import { counted } from '../../common/words.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, hitsOn } from '../draft.js';
import type { Facts } from '../facts.js';
import { isNoindex, realPages } from './pages.js';
import { sitewidePages } from './sitewide-noindex.js';

export function* sitemapUrlNoindex(facts: Facts): Iterable<Draft> {
  const pages = realPages(facts).filter((page) => page.isListed && isNoindex(facts, page));
  const [first] = pages;
  if (!first || sitewidePages(facts).length > 0) return;
  yield {
    location: first.hasNoindexTag ? { file: first.file } : first.noindexHeader,
    hits: hitsOn(pages.map(single)),
    message: ({ count }) => `${counted(count, 'page in the sitemap says', 'pages in the sitemap say')} noindex`,
    fix: 'Leave such pages out of the sitemap, or take the noindex off those that belong in search.',
  };
}
