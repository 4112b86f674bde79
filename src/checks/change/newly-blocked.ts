import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { comparisonsOf } from './changes.js';
import { describeChange } from './describe.js';

const FIX =
  'Undo any block that is not meant. A block does not take a page out of the index: for that, leave it open and mark it noindex.';

export function newlyBlocked(facts: Facts): Draft[] {
  return comparisonsOf(facts).baseline?.blocked.map((hits) => describeChange(facts, hits, 'blocks', FIX)) ?? [];
}
