import { cached, groupBy } from '../common/collections.js';
import { lowerCased, matches, type Pattern } from './pattern.js';

/** Marks both ends of a text, so that a key can be anchored. */
const EDGE = '\n';
const EDGE_CODE = EDGE.charCodeAt(0);
/** A key uses only the low five bits of a character, which are the same in upper and lower case. */
const BITS = 5;
const CHARACTER_MASK = 2 ** BITS - 1;
const SHORT_MASK = 2 ** (3 * BITS) - 1;
const KEY_MASK = 2 ** (6 * BITS) - 1;
const KEY_LENGTHS = {
  /** For a piece that has no room for more, such as `?s=`. */
  short: 3,
  /** As many characters as fit in a small integer. */
  medium: 6,
  /** As a hash. Six characters cannot tell escaped words apart, as one letter such as `%D0%BF` takes them all. */
  long: 15,
};
// Many paths hold a short key by chance. It is chosen only if this many more patterns share each other one.
const SHORT_KEY_COST = 16;
const SLOTS_FOR_A_PATTERN = 128;
const MAX_SLOTS = 2 ** 18 - 1;
/** Multiplying by this spreads similar numbers over all 32 bits. */
const GOLDEN_RATIO = 0x9e3779b1;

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
  /** Set at the slot of each key, and of its end. It rules out most places in a path, and is much faster than the map. */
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
        for (const part of [key, key & SHORT_MASK]) this.slots[slotOf(part, this.slotShift)] = 1;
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
    const lowerCase = cached(this.lowerCasePatterns, index, () => lowerCased(pattern));
    return matches(lowerCase, path.toLowerCase());
  }

  /** The patterns whose key the path holds. */
  private candidates(path: string): number[] {
    const { slots, slotShift } = this;
    const found = this.withoutKey.slice();
    let recent = append(0, EDGE_CODE);
    let hash = roll(0, EDGE_CODE);
    this.searches++;
    for (let index = 0; index <= path.length; index++) {
      const code = index < path.length ? path.charCodeAt(index) : EDGE_CODE;
      recent = append(recent, code);
      hash = roll(hash, code);
      if (slots[slotOf(recent & SHORT_MASK, slotShift)] === 0) continue;
      this.collect(recent & SHORT_MASK, found);
      this.collect(recent, found);
      this.collect(longKey(recent, hash), found);
    }
    return found;
  }

  private collect(key: number, found: number[]): void {
    if (this.slots[slotOf(key, this.slotShift)] === 0) return;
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
  const cost = (key: number): number => (uses[slotOf(key, shift)] as number) + (key <= SHORT_MASK ? SHORT_KEY_COST : 0);
  const better = (best: number, key: number): number => (cost(key) <= cost(best) ? key : best);
  return choices.map((keys) => (keys.length === 0 ? undefined : keys.reduce(better)));
}

/** The longest key that ends at each character of a pattern. The longer a key is, the fewer paths hold it by chance. */
function keysOf(pattern: Pattern): number[] {
  const { short, medium, long } = KEY_LENGTHS;
  const keys: number[] = [];
  for (let index = 0; index < pattern.length; index++) {
    const piece = (index === 0 ? EDGE : '') + pattern[index] + (index === pattern.length - 1 ? EDGE : '');
    let recent = 0;
    let hash = 0;
    // Nothing comes before the first piece in a path, so its hash is right from the start.
    const longFrom = index === 0 ? short : long;
    for (let length = 1; length <= piece.length; length++) {
      const code = piece.charCodeAt(length - 1);
      recent = append(recent, code);
      hash = roll(hash, code);
      if (length >= longFrom) keys.push(longKey(recent, hash));
      else if (length >= medium) keys.push(recent);
      else if (length >= short && piece.length < medium) keys.push(recent & SHORT_MASK);
    }
  }
  return keys;
}

/** Adds a character to the last six, and drops the oldest. */
function append(recent: number, code: number): number {
  return ((recent << BITS) | (code & CHARACTER_MASK)) & KEY_MASK;
}

/** Adds a character to a hash. Each step shifts the older ones by two bits, so only the last 15 count. */
function roll(hash: number, code: number): number {
  return ((hash << 2) ^ Math.imul(code & CHARACTER_MASK, GOLDEN_RATIO)) & KEY_MASK;
}

/** It keeps the last three characters as they are, so that every key ends in a short one. */
function longKey(recent: number, hash: number): number {
  return (hash & ~SHORT_MASK) | (recent & SHORT_MASK);
}

function slotOf(key: number, shift: number): number {
  return Math.imul(key, GOLDEN_RATIO) >>> shift;
}
