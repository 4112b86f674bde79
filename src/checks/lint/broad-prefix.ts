import { counted, quote } from '../../common/words.js';

import { single } from '../../sitemap/cohort.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { isMeantToBeBlocked, isNoindex, realPages } from '../pages/pages.js';
import { type Block, byRule, ownBlocks } from '../verdicts.js';

export function* broadPrefix(facts: Facts): Iterable<Draft> {
  // A listed page gets an error of its own, and these others are plainly meant to stay out.
  const pages = realPages(facts).filter(
    (page) => !page.isListed && !isNoindex(facts, page) && !isMeantToBeBlocked(facts, page),
  );
  for (const hits of byRule(ownBlocks(facts, pages.map(single), facts.policy.agents).filter(stopsMidName))) {
    const [{ file, rule }] = hits;
    const { value } = rule.line;
    yield {
      location: at(file, rule.line),
      hits,
      message: ({ count }) =>
        `${quoted(rule.line)} is a prefix, so it also blocks ${counted(count, 'page')} with a longer name`,
      fix: `If you meant that one name, write ${quote(`Disallow: ${value}/`)} and ${quote(`Disallow: ${value}$`)}.`,
    };
  }
}

/** A rule that ends in `*` or in punctuation, as `/wp-` does, is a prefix on purpose. */
function stopsMidName({ rule: { line }, cohort }: Block): boolean {
  return /^[^*]*[a-z\d]$/i.test(line.escaped) && /[\w%-]/.test(cohort.path.charAt(line.escaped.length));
}
