import { formatAddress } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { openingFix } from '../fixes/opening.js';
import { standingsOf } from '../sitemap/standings.js';
import { ownBlocks, perRule } from '../verdicts.js';

export function* sitemapFileBlocked(facts: Facts): Iterable<Draft> {
  const addresses = standingsOf(facts).flatMap(({ address, file, standing }) => {
    if (!address || standing === 'not-read') return [];
    const origin = facts.hosts.has(address.origin) ? address.origin : facts.home.origin;
    // The candidate says nothing of a file on another host.
    return file.isElsewhere && address.origin !== origin ? [] : [{ origin, path: address.path }];
  });
  const mender = new Mender(facts);
  const blocks = ownBlocks(facts, unique(addresses, formatAddress).map(single), facts.policy.agents);
  yield* perRule(blocks, ({ file, rule }) => ({
    message: ({ count, agents }) =>
      `${quoted(rule.line)} keeps ${formatAgents(agents)} from reading ${pluralize(count, 'sitemap')}`,
    fix: (tally) => openingFix(mender, file, rule, tally),
  }));
}
