import { formatAgents, quote } from '../../common/format.js';
import { comparisonsOf } from '../change/changes.js';
import { at, type Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { proofsOf } from './proofs.js';

const FIX = 'Use fewer `*` in one pattern, here or in robots.txt.';

export function* policyUndecided(facts: Facts): Iterable<Draft> {
  for (const { entry, undecided } of proofsOf(facts)) {
    if (undecided.length === 0) continue;
    yield {
      location: entry.location,
      entry: entry.written,
      hits: undecided.map((agent) => ({ agent })),
      message: ({ agents }) => `The proof of ${quote(entry.written)} for ${formatAgents(agents)} ran past its budget`,
      fix: FIX,
    };
  }
  for (const comparison of Object.values(comparisonsOf(facts))) {
    if (!comparison || comparison.isDecided) continue;
    const { other } = comparison;
    yield {
      location: at(facts.candidate),
      // A baseline only informs.
      severity: other === facts.built ? undefined : 'notice',
      message: `The comparison with ${quote(other.name)} ran past its budget, so it may have missed a change`,
      fix: FIX,
    };
  }
}
