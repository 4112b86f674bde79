import { formatAddress } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { counted } from '../../common/words.js';
import { single } from '../../sitemap/cohort.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { byRule, GOOGLEBOT, ownBlocks } from '../verdicts.js';
import { isCrawlable, isNoindex, realPages } from './pages.js';

export function* canonicalBlocked(facts: Facts): Iterable<Draft> {
  const copies = realPages(facts).flatMap((page) =>
    page.canonical && !isNoindex(facts, page) ? [{ page, original: page.canonical }] : [],
  );

  const hiddenCopies = copies.filter(({ original }) => isCrawlable(facts, original)).map(({ page }) => single(page));
  for (const hits of byRule(ownBlocks(facts, hiddenCopies, [GOOGLEBOT]))) {
    const [{ file, rule }] = hits;
    yield {
      location: at(file, rule.line),
      hits,
      message: ({ count }) => `${quoted(rule.line)} hides the canonical link of ${counted(count, 'duplicate page')}`,
      fix: 'Leave duplicates open to crawling, so that Google can credit them to the original.',
    };
  }

  const originals = copies.filter(({ page }) => isCrawlable(facts, page)).map(({ original }) => original);
  for (const hits of byRule(ownBlocks(facts, unique(originals, formatAddress).map(single), [GOOGLEBOT]))) {
    const [{ file, rule }] = hits;
    yield {
      location: at(file, rule.line),
      hits,
      message: ({ count }) =>
        `${quoted(rule.line)} blocks ${counted(count, 'URL')} that other pages name as their canonical`,
      fix: 'Open each such URL, or point the canonical links at one that is open.',
    };
  }
}
