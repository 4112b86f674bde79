import type { Address } from '../../common/address.js';
import type { Location } from '../../common/location.js';
import { matches } from '../../robots/pattern.js';
import { single } from '../../sitemap/cohort.js';
import type { Facts, Page } from '../facts.js';
import { allBlocks, GOOGLEBOT } from '../verdicts.js';

/** The pages read, less redirect stubs, which say noindex and name a canonical as a matter of course. */
export function realPages({ pages }: Pick<Facts, 'pages'>): Page[] {
  return pages.read.filter((page) => !page.redirect);
}

/** Hosts put a noindex header on every preview, so there it says nothing of production. */
export function isNoindex({ built }: Facts, { hasNoindexTag, noindexHeader, isOffOrigin }: Page): boolean {
  const isPreview = isOffOrigin && !built;
  return hasNoindexTag || (noindexHeader !== undefined && !isPreview);
}

export function sourceOfNoindex({ file, hasNoindexTag, noindexHeader }: Page): Location | undefined {
  return hasNoindexTag ? { file } : noindexHeader;
}

export function isCrawlable(facts: Facts, address: Address): boolean {
  return allBlocks(facts, [single(address)], [GOOGLEBOT]).length === 0;
}

/** The policy says that it must be blocked, so that is no slip. */
export function isMeantToBeBlocked({ policy }: Facts, { path }: Address): boolean {
  return policy.entries.some(
    ({ list, pattern, agents }) => list === 'must-block' && agents.includes(GOOGLEBOT) && matches(pattern, path),
  );
}

/** Hosts add scripts of their own, and block them too. No page needs those to render. */
export function isSitesOwn({ path }: Address): boolean {
  return !/^\/(cdn-cgi|cdn\/wpm|checkouts)\//.test(path);
}
