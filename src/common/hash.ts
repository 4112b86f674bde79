/** A 52-bit hash. It replaces a path where millions are compared, and orders paths for sampling. */
export function hashPath(path: string, start = 0, end = path.length): number {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  // Two characters fit in each step, and the last may stand alone.
  for (let index = start; index < end; index += 2) {
    const code = path.charCodeAt(index) | (index + 1 < end ? path.charCodeAt(index + 1) << 16 : 0);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0xc2b2ae35);
    low ^= low >>> 13;
  }
  return (Math.imul(high, 0x27d4eb2f) >>> 12) * 2 ** 32 + (low >>> 0);
}

/**
 * Finds the id of a path by its hash. It takes 12 bytes for each, where a `Map` of the paths takes about 100. A slot
 * holds only the high bits of a hash, as its place stands for the low ones.
 */
export class HashIndex {
  private readonly slots: Uint32Array;
  private readonly ids: Uint32Array;

  constructor(capacity: number) {
    this.slots = new Uint32Array(Math.ceil(capacity * 1.5) + 1);
    this.ids = new Uint32Array(this.slots.length);
  }

  static of(size: number, hashAt: (id: number) => number): HashIndex {
    const index = new HashIndex(size);
    for (let id = 0; id < size; id++) index.add(hashAt(id), id);
    return index;
  }

  /** Tells whether the hash was new. One that was not keeps its first id. */
  add(hash: number, id = 0): boolean {
    const slot = this.slotOf(hash);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = highBits(hash);
    // The system gives no memory for an array that is never written to.
    if (id > 0) this.ids[slot] = id;
    return true;
  }

  idOf(hash: number): number | undefined {
    const slot = this.slotOf(hash);
    return this.slots[slot] === 0 ? undefined : this.ids[slot];
  }

  /** The slot that holds the hash, or the empty one where it belongs. */
  private slotOf(hash: number): number {
    const { slots } = this;
    const bits = highBits(hash);
    let slot = (hash & 0x7fffffff) % slots.length;
    while (slots[slot] !== 0 && slots[slot] !== bits) slot = (slot + 1) % slots.length;
    return slot;
  }
}

/** Never zero, as that marks an empty slot. */
function highBits(hash: number): number {
  return (hash / 2 ** 20) >>> 0 || 1;
}
