import { LIMITS } from '../common/limits.js';
import { fingerprint } from './fingerprints.js';

/** Paths by fingerprint, lowest first. Keeping the lowest is even, and the same in any order of reading. */
export type Sample = { readonly rank: number; readonly path: string }[];

export function offer(sample: Sample, path: string): void {
  const rank = fingerprint(path);
  if (rank >= (sample[LIMITS.sampledPages - 1]?.rank ?? Infinity)) return;
  const at = sample.findLastIndex((each) => each.rank <= rank);
  if (sample[at]?.path === path) return;
  sample.splice(at + 1, 0, { rank, path });
  sample.length = Math.min(sample.length, LIMITS.sampledPages);
}
