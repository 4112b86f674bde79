import { cached, groupBy } from '../common/collections.js';
import { lowerCased, matches, type Pattern } from './pattern.js';

/** Marks both ends of a text, so that a key can be anchored. */
const EDGE = '\n';
const EDGE_CODE = EDGE.charCodeAt(0);
/** A key holds the low five bits of six characters, or of three. Those bits are the same in upper and lower case. */
const BITS = 5;
const CHARACTER_MASK = 2 ** BITS - 1;
const LONG = { length: 6, mask: 2 ** (6 * BITS) - 1 };
const SHORT = { length: 3, mask: 2 ** (3 * BITS) - 1 };
// Many paths hold a short key by chance. It is chosen only if this many more patterns share each long one.
const SHORT_KEY_COST = 16;
const SLOTS_FOR_A_PATTERN = 128;
const MAX_SLOTS = 2 ** 16 - 1;

/** The patterns that have one key. */
interface Bucket {
  readonly indexes: readonly number[];
  /** A path may hold a key many times, and its patterns need to be tried only once. */
  lastSearch: number;
}

/**
 * Matches many patterns at about the cost of one. Each pattern has a key: a few of its characters in a row,
 * which few other patterns have. It is tried only on a path that holds that key.
 */
export class PatternSet {
  private readonly buckets = new Map<number, Bucket>();
  /** These have no three characters in a row, so they are tried on every path. */
  private readonly withoutKey: readonly number[] = [];
  /** Set at the slot of each key's end. It rules out most places in a path, and is much faster than the map. */
  private readonly slots: Uint8Array;
  private readonly slotShift: number;
  private readonly lowerCasePatterns = new Map<number, Pattern>();
  private searches = 0;

  constructor(private readonly patterns: readonly Pattern[]) {
    this.slotShift = Math.clz32(Math.min((patterns.length + 1) * SLOTS_FOR_A_PATTERN, MAX_SLOTS));
    this.slots = new Uint8Array(2 ** (32 - this.slotShift));
    const keys = rarestKeys(patterns, this.slotShift);
    for (const [key, indexes] of groupBy(patterns.keys(), (index) => keys[index])) {
      if (key === undefined) {
        this.withoutKey = indexes;
      } else {
        this.buckets.set(key, { indexes, lastSearch: 0 });
        this.slots[slotOf(key & SHORT.mask, this.slotShift)] = 1;
      }
    }
  }

  /** The indexes of the patterns that match, in rising order. */
  matching(path: string): number[] {
    return this.candidates(path)
      .filter((index) => this.matches(index, path))
      .sort((a, b) => a - b);
  }

  /** The index of the first pattern that matches. */
  firstMatching(path: string, ignoresCase = false): number | undefined {
    let first = this.patterns.length;
    for (const index of this.candidates(path)) {
      if (index < first && this.matches(index, path, ignoresCase)) first = index;
    }
    return first < this.patterns.length ? first : undefined;
  }

  private matches(index: number, path: string, ignoresCase = false): boolean {
    const pattern = this.patterns[index] as Pattern;
    const isMatch = matches(pattern, path);
    if (isMatch || !ignoresCase) return isMatch;
    return matches(
      cached(this.lowerCasePatterns, index, () => lowerCased(pattern)),
      path.toLowerCase(),
    );
  }

  /** The patterns whose key the path holds. */
  private candidates(path: string): number[] {
    const { slots, slotShift } = this;
    const found = this.withoutKey.slice();
    let key = append(0, EDGE_CODE);
    this.searches++;
    for (let index = 0; index <= path.length; index++) {
      key = append(key, index < path.length ? path.charCodeAt(index) : EDGE_CODE);
      if (slots[slotOf(key & SHORT.mask, slotShift)] === 0) continue;
      this.collect(key, found);
      this.collect(key & SHORT.mask, found);
    }
    return found;
  }

  private collect(key: number, found: number[]): void {
    const bucket = this.buckets.get(key);
    if (!bucket || bucket.lastSearch === this.searches) return;
    bucket.lastSearch = this.searches;
    for (const index of bucket.indexes) found.push(index);
  }
}

/** For each pattern, the key that the fewest others could have too. Counting by slot is exact enough for that. */
function rarestKeys(patterns: readonly Pattern[], shift: number): (number | undefined)[] {
  const choices = patterns.map(keysOf);
  const uses = new Uint32Array(2 ** (32 - shift));
  for (const keys of choices) for (const key of keys) (uses[slotOf(key, shift)] as number)++;
  const cost = (key: number): number => (uses[slotOf(key, shift)] as number) + (key <= SHORT.mask ? SHORT_KEY_COST : 0);
  const better = (best: number, key: number): number => (cost(key) <= cost(best) ? key : best);
  return choices.map((keys) => (keys.length === 0 ? undefined : keys.reduce(better)));
}

/** Every long key of a pattern, and the short keys of the pieces that are too short for one. */
function keysOf(pattern: Pattern): number[] {
  const keys: number[] = [];
  for (let index = 0; index < pattern.length; index++) {
    const piece = (index === 0 ? EDGE : '') + pattern[index] + (index === pattern.length - 1 ? EDGE : '');
    const { length, mask } = piece.length < LONG.length ? SHORT : LONG;
    let key = 0;
    for (let at = 0; at < piece.length; at++) {
      key = append(key, piece.charCodeAt(at));
      if (at + 1 >= length) keys.push(key & mask);
    }
  }
  return keys;
}

/** Adds a character to a key, and drops its oldest. */
function append(key: number, code: number): number {
  return ((key << BITS) | (code & CHARACTER_MASK)) & LONG.mask;
}

function slotOf(key: number, shift: number): number {
  return Math.imul(key, 0x9e3779b1) >>> shift;
}
