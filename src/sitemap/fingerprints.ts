import { sum } from '../common/collections.js';

/** A 52-bit hash of a path: eight bytes that stand in for it, and a fair place in a sample. */
export function fingerprint(path: string): number {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let index = 0; index < path.length; index++) {
    const code = path.charCodeAt(index);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0xc2b2ae35);
    low ^= low >>> 13;
  }
  return (Math.imul(high, 0x27d4eb2f) >>> 12) * 2 ** 32 + (low >>> 0);
}

/** One sorted list, in memory that threads share. */
export function sortedFingerprints(parts: readonly Float64Array[]): Float64Array {
  const all = new Float64Array(new SharedArrayBuffer(sum(parts, (part) => part.byteLength)));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all.sort();
}

export function holdsPath(sorted: Float64Array, path: string): boolean {
  const wanted = fingerprint(path);
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === wanted;
}
