import { formatNumber } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, hitsOn } from '../draft.js';
import type { Facts, Page } from '../facts.js';
import { isNoindex, realPages, sourceOfNoindex } from './pages.js';

export function* sitewideNoindex(facts: Facts): Iterable<Draft> {
  const pages = sitewidePages(facts);
  const [first] = pages.length > 0 ? pages : sitewidePages(facts, ({ noindexHeader }) => noindexHeader !== undefined);
  if (!first) return;
  if (pages.length === 0) {
    yield {
      location: first.noindexHeader,
      severity: 'notice',
      message: 'This preview is served with a noindex header, as most hosts do for previews',
      fix: 'Nothing here. Check production after the deploy, with `matches`.',
    };
    return;
  }
  const subject = first === facts.pages.home ? 'The home page' : 'Every listed page but home';
  yield {
    location: sourceOfNoindex(first),
    hits: hitsOn(pages.map(single)),
    message: ({ count }) =>
      `${subject} says noindex in ${first.hasNoindexTag ? 'a robots meta tag' : 'an X-Robots-Tag header'}` +
      `${count > 1 ? ` (${formatNumber(count)} pages do)` : ''}, so Google will drop the site from its index`,
    fix: 'Take it out for production. It usually comes from an environment switch, or a setting that hides the site from search.',
  };
}

/** The pages that a sitewide noindex stands for, home first. None where there is no such thing. */
export function sitewidePages(facts: Facts, saysNoindex = (page: Page): boolean => isNoindex(facts, page)): Page[] {
  const { home } = facts.pages;
  const others = realPages(facts).filter((page) => page.isListed && page.path !== home?.path);
  const hidden = others.filter(saysNoindex);
  if (home && saysNoindex(home)) return [home, ...hidden];
  return others.length >= 2 && hidden.length === others.length ? hidden : [];
}
