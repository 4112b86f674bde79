import { counted, crawlers } from '../../common/words.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { sitemapFix } from '../fixes/opening.js';
import { byRule, ownBlocks } from '../verdicts.js';
import { isHomeAlone } from './home-blocked.js';

export function* sitemapUrlBlocked(facts: Facts): Iterable<Draft> {
  const blocks = ownBlocks(facts, facts.sitemaps.census.withRole('page'), facts.policy.agents);
  const mender = new Mender(facts);
  for (const hits of byRule(blocks.filter((block) => !isHomeAlone(facts, block)))) {
    const [{ file, rule }] = hits;
    yield {
      location: at(file, rule.line),
      hits,
      message: ({ count, agents }) =>
        `${quoted(rule.line)} blocks ${counted(count, 'sitemap URL')} for ${crawlers(agents)}`,
      fix: (tally) => sitemapFix(mender, file, rule, tally),
    };
  }
}
