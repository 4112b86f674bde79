import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { comparisonsOf } from './changes.js';
import { describeChange } from './describe.js';

const FIX = 'If something has to stay closed, close it again, and list it under `must-block` in the policy.';

export function newlyAllowed(facts: Facts): Draft[] {
  return comparisonsOf(facts).baseline?.allowed.map((hits) => describeChange(facts, hits, 'opens', FIX)) ?? [];
}
