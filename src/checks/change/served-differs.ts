import { unique } from '../../common/collections.js';
import { andMore, formatAgents, quote } from '../../common/format.js';
import { about, at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { comparisonsOf } from './changes.js';

export function* servedDiffers(facts: Facts): Iterable<Draft> {
  const { candidate, built } = facts;
  const comparison = comparisonsOf(facts).built;
  if (!built || !comparison) return;
  // The cause is a served line if it does what changed, and otherwise one that was built.
  const changes = [
    ...comparison.blocked.flat().map((change) => ({ ...change, isServed: !change.cause.allow })),
    ...comparison.allowed.flat().map((change) => ({ ...change, isServed: change.cause.allow })),
  ];
  yield* about(changes, ({ cause, isServed }, all) => ({
    location: at(isServed ? candidate : built, cause.line),
    message: ({ agents }) =>
      `The served robots.txt does not mean what ${quote(built.name)} does for ${formatAgents(agents)}: ` +
      `it ${isServed ? 'adds' : 'lacks'} ${quoted(cause.line)}${andMore(unique(all, (each) => each.cause.line).length, 'rule')}`,
    fix: 'Purge the cache, or raise `wait`. If it still differs, a host setting or a plugin is rewriting the file.',
  }));
}
