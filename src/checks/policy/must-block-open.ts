import { groupBy } from '../../common/collections.js';
import { formatAgents, pluralize, quote } from '../../common/format.js';
import { isExact } from '../../robots/pattern.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { closingFix } from '../fixes/closing.js';
import { Mender } from '../fixes/mender.js';
import { proofsOf } from './proofs.js';

export function* mustBlockOpen(facts: Facts): Iterable<Draft> {
  const { candidate, isCandidateBuried } = facts;
  const mender = new Mender(facts);
  const silence = isCandidateBuried ? 'crawlers never read this robots.txt' : 'no rule blocks it';
  for (const { entry, breaches } of proofsOf(facts)) {
    if (entry.list !== 'must-block') continue;
    for (const [rule, hits] of groupBy(breaches, (breach) => breach.rule)) {
      const reach = (count: number): string =>
        count > 0 && !isExact(entry.pattern) ? ` (${pluralize(count, 'known URL')})` : '';
      yield {
        location: rule ? at(candidate, rule.line) : entry.location,
        entry: entry.written,
        hits,
        message: ({ count, agents }) =>
          `${quote(entry.written)} must be blocked, but is open to ${formatAgents(agents)}${reach(count)}: ` +
          (rule ? `${quoted(rule.line)} wins there` : silence),
        fix: isCandidateBuried
          ? "Block it in the robots.txt at the host's root, and give that file as `robots`."
          : ({ agents }) => closingFix(mender, entry, rule, agents),
      };
    }
  }
}
