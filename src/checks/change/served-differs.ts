import { unique } from '../../common/collections.js';
import { andOthers, crawlers, quote } from '../../common/words.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { comparisonsOf } from './changes.js';

export function* servedDiffers(facts: Facts): Iterable<Draft> {
  const { candidate, built } = facts;
  const comparison = comparisonsOf(facts).built;
  if (!built || !comparison) return;
  const { blocked, allowed } = comparison;
  const hits = [...blocked, ...allowed].flat();
  const cause = hits[0]?.cause;
  if (!cause) return;
  const isServed = cause.allow === (blocked.length === 0);
  const causes = unique(hits, (hit) => hit.cause.line).length;
  yield {
    location: at(isServed ? candidate : built, cause.line),
    hits,
    message: ({ agents }) =>
      `The served robots.txt does not mean what ${quote(built.name)} does for ${crawlers(agents)}: ` +
      `it ${isServed ? 'adds' : 'lacks'} ${quoted(cause.line)}${andOthers(causes, 'rule')}`,
    fix: 'Purge the cache, or raise `wait`. If it still differs, a host setting or a plugin is rewriting the file.',
  };
}
