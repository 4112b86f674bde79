import { counted } from '../../common/words.js';
import { single } from '../../sitemap/cohort.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { byRule, GOOGLEBOT, ownBlocks } from '../verdicts.js';
import { isNoindex, realPages } from './pages.js';
import { sitewidePages } from './sitewide-noindex.js';

export function* noindexUnreachable(facts: Facts): Iterable<Draft> {
  if (sitewidePages(facts).length > 0) return;
  for (const hits of byRule(
    ownBlocks(
      facts,
      realPages(facts)
        .filter((page) => isNoindex(facts, page))
        .map(single),
      [GOOGLEBOT],
    ),
  )) {
    const [{ file, rule }] = hits;
    yield {
      location: at(file, rule.line),
      hits,
      message: ({ count }) =>
        `${quoted(rule.line)} hides the noindex of ${counted(count, 'page')}, which Google can then still list`,
      fix: 'To keep a page out of the index, leave it open to crawling, so that Google sees its noindex.',
    };
  }
}
