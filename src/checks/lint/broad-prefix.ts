import { pluralize, quote } from '../../common/format.js';

import { single } from '../../sitemap/cohort.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { isMeantToBeBlocked, isNoindex, realPages } from '../pages/pages.js';
import { type Block, ownBlocks, perRule } from '../verdicts.js';

export function* broadPrefix(facts: Facts): Iterable<Draft> {
  // A listed page gets an error of its own, and these others are plainly meant to stay out.
  const pages = realPages(facts).filter(
    (page) => !page.isListed && !isNoindex(facts, page) && !isMeantToBeBlocked(facts, page),
  );
  const blocks = ownBlocks(facts, pages.map(single), facts.policy.agents).filter(stopsMidName);
  yield* perRule(blocks, ({ rule }) => ({
    message: ({ count }) =>
      `${quoted(rule.line)} is a prefix, so it also blocks ${pluralize(count, 'page')} with a longer name`,
    fix: `If you meant that one name, write ${quote(`Disallow: ${rule.line.value}/`)} and ${quote(`Disallow: ${rule.line.value}$`)}.`,
  }));
}

/** A rule that ends in `*` or in punctuation, as `/wp-` does, is a prefix on purpose. */
function stopsMidName({ rule: { line }, cohort }: Block): boolean {
  return /^[^*]*[a-z\d]$/i.test(line.escaped) && /[\w%-]/.test(cohort.path.charAt(line.escaped.length));
}
