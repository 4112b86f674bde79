import { formatAgents, pluralize } from '../../common/format.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { sitemapFix } from '../fixes/opening.js';
import { ownBlocks, perRule } from '../verdicts.js';
import { isHomeAlone } from './home-blocked.js';

export function* sitemapUrlBlocked(facts: Facts): Iterable<Draft> {
  const blocks = ownBlocks(facts, facts.sitemaps.census.withRole('page'), facts.policy.agents);
  const mender = new Mender(facts);
  const beyondHome = blocks.filter((block) => !isHomeAlone(facts, block));
  yield* perRule(beyondHome, ({ file, rule }) => ({
    message: ({ count, agents }) =>
      `${quoted(rule.line)} blocks ${pluralize(count, 'sitemap URL')} for ${formatAgents(agents)}`,
    fix: (tally) => sitemapFix(mender, file, rule, tally),
  }));
}
