import { formatAgents, pluralize, quote } from '../../common/format.js';
import { isExact } from '../../robots/pattern.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { openingFix } from '../fixes/opening.js';
import { followsFromSitewide, perRule } from '../verdicts.js';
import { proofsOf } from './proofs.js';

export function* mustCrawlBlocked(facts: Facts): Iterable<Draft> {
  const { candidate } = facts;
  const mender = new Mender(facts);
  for (const { entry, breaches } of proofsOf(facts)) {
    if (entry.list !== 'must-crawl') continue;
    const blocks = breaches.flatMap(({ rule, ...hit }) => (rule ? [{ ...hit, rule, file: candidate }] : []));
    const own = blocks.filter((block) => !followsFromSitewide(facts, block));
    const part = (count: number): string =>
      isExact(entry.pattern) ? '' : `${count > 0 ? pluralize(count, 'known URL') : 'URLs'} under `;
    yield* perRule(own, ({ rule }) => ({
      entry: entry.written,
      message: ({ count, agents }) =>
        `${quoted(rule.line)} blocks ${part(count)}${quote(entry.written)} for ${formatAgents(agents)}, against \`must-crawl\``,
      fix: (tally) => openingFix(mender, candidate, rule, tally, entry),
    }));
  }
}
