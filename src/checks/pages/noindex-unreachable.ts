import { pluralize } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { GOOGLEBOT, ownBlocks, perRule } from '../verdicts.js';
import { isMeantToBeBlocked, isNoindex, realPages } from './pages.js';
import { sitewidePages } from './sitewide-noindex.js';

export function* noindexUnreachable(facts: Facts): Iterable<Draft> {
  if (sitewidePages(facts).length > 0) return;
  const pages = realPages(facts).filter((page) => isNoindex(facts, page) && !isMeantToBeBlocked(facts, page));
  yield* perRule(ownBlocks(facts, pages.map(single), [GOOGLEBOT]), ({ rule }) => ({
    message: ({ count }) =>
      `${quoted(rule.line)} hides the noindex of ${pluralize(count, 'page')}, which Google can then still list`,
    fix: 'To keep a page out of the index, leave it open to crawling. If the block matters more, list it under `must-block`.',
  }));
}
