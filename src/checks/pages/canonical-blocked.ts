import { type Address, formatAddress } from '../../common/address.js';
import { groupBy, type NonEmpty, unique } from '../../common/collections.js';
import { pluralize, quote } from '../../common/format.js';
import { looksLikeStaging } from '../../common/origins.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, hitsOn, quoted } from '../draft.js';
import type { Facts, Page } from '../facts.js';
import { isStrayLocal } from '../sitemap/standings.js';
import { GOOGLEBOT, ownBlocks, perRule } from '../verdicts.js';
import { isCrawlable, isNoindex, realPages } from './pages.js';

interface Copy {
  readonly page: Page;
  readonly original: Address;
}

export function* canonicalBlocked(facts: Facts): Iterable<Draft> {
  const copies = realPages(facts).flatMap((page) =>
    page.canonical && !isNoindex(facts, page) ? [{ page, original: page.canonical }] : [],
  );
  for (const [origin, some] of groupBy(copies, ({ original }) => original.origin)) {
    if (origin === facts.home.origin) yield* onSite(facts, some);
    else if (isStrayLocal(facts, origin) || looksLikeStaging(origin)) yield offProduction(origin, some);
  }
}

function offProduction(origin: string, copies: NonEmpty<Copy>): Draft {
  return {
    location: { file: copies[0].page.file },
    hits: hitsOn(copies.map(({ page }) => single(page))),
    message: ({ count }) =>
      `${pluralize(count, 'page names', 'pages name')} a canonical on ${quote(origin)}, which is not production`,
    fix: "Set the site's address in the generator, and build again.",
  };
}

function* onSite(facts: Facts, copies: readonly Copy[]): Iterable<Draft> {
  const hiddenCopies = copies.filter(({ original }) => isCrawlable(facts, original)).map(({ page }) => single(page));
  const blockedCopies = ownBlocks(facts, hiddenCopies, [GOOGLEBOT]);
  yield* perRule(blockedCopies, ({ rule }) => ({
    message: ({ count }) => `${quoted(rule.line)} hides the canonical link of ${pluralize(count, 'duplicate page')}`,
    fix: 'Leave duplicates open to crawling, so that Google can credit them to the original.',
  }));

  const originals = copies.filter(({ page }) => isCrawlable(facts, page)).map(({ original }) => original);
  const blockedOriginals = ownBlocks(facts, unique(originals, formatAddress).map(single), [GOOGLEBOT]);
  yield* perRule(blockedOriginals, ({ rule }) => ({
    message: ({ count }) =>
      `${quoted(rule.line)} blocks ${pluralize(count, 'URL')} that other pages name as their canonical`,
    fix: 'Open each such URL, or point the canonical links at one that is open.',
  }));
}
