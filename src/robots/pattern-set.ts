import { cached, firstIndexWhere, groupBy, increment } from '../common/collections.js';
import { lowerCased, matches, type Pattern } from './pattern.js';

/** Marks both ends of a text, so that a keyword can be anchored. No pattern holds a line break. */
const EDGE = '\n';
const EDGE_CODE = EDGE.charCodeAt(0);
const ALPHABET_SIZE = 128;
const ROOT = 1;
// With more states than this, the search resets itself. That keeps the table of moves to a few megabytes.
const MAX_STATES = 8000;
// Long pieces are cut, to limit the depth of the keyword search.
const MAX_KEYWORD_LENGTH = 64;
const NONE: readonly number[] = [];

/**
 * Matches many patterns at about the cost of one. Each pattern is indexed by its rarest
 * literal piece, and is tried only on a path that holds that piece.
 */
export class PatternSet {
  private readonly keywords: KeywordSearch;
  private readonly patternsByKeyword: readonly number[][];
  private readonly matchAnything: readonly number[];
  private readonly lastSeenInCall: Float64Array;
  private readonly lowerCasePatterns = new Map<number, Pattern>();
  private calls = 0;

  constructor(private readonly patterns: readonly Pattern[]) {
    const chosen = rarestKeywords(patterns);
    const byKeyword = groupBy(patterns.keys(), (index) => chosen[index] as string);
    const keywords = [...byKeyword.keys()].filter(Boolean).sort();
    this.keywords = new KeywordSearch(keywords);
    this.patternsByKeyword = keywords.map((keyword) => byKeyword.get(keyword) ?? []);
    this.matchAnything = byKeyword.get('') ?? [];
    this.lastSeenInCall = new Float64Array(keywords.length);
  }

  /** The indexes of the patterns that match, in rising order. */
  matching(path: string): number[] {
    const found = this.matchAnything.slice();
    this.calls++;
    this.keywords.search(path, (keyword) => {
      for (const index of this.untriedPatterns(keyword)) {
        if (this.matches(index, path)) found.push(index);
      }
    });
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
  }

  /** The index of the first pattern that matches. */
  firstMatching(path: string, ignoresCase = false): number | undefined {
    let first = this.matchAnything[0] ?? this.patterns.length;
    this.calls++;
    this.keywords.search(path, (keyword) => {
      for (const index of this.untriedPatterns(keyword)) {
        if (index >= first) return;
        if (this.matches(index, path, ignoresCase)) first = index;
      }
    });
    return first < this.patterns.length ? first : undefined;
  }

  private matches(index: number, path: string, ignoresCase = false): boolean {
    const pattern = this.patterns[index] as Pattern;
    if (!ignoresCase) return matches(pattern, path);
    const lowerCase = cached(this.lowerCasePatterns, index, () => lowerCased(pattern));
    return matches(lowerCase, path.toLowerCase());
  }

  /** A path may hold a keyword many times, and its patterns need to be tried only once. */
  private untriedPatterns(keyword: number): readonly number[] {
    if (this.lastSeenInCall[keyword] === this.calls) return NONE;
    this.lastSeenInCall[keyword] = this.calls;
    return this.patternsByKeyword[keyword] as number[];
  }
}

/** For each pattern, the piece that the fewest others share, then the longest. It is empty for a bare star. */
function rarestKeywords(patterns: readonly Pattern[]): string[] {
  const choices = patterns.map(keywordsOf);
  const uses = new Map<string, number>();
  for (const keywords of choices) for (const keyword of keywords) increment(uses, keyword);
  const cost = (keyword: string): number => (uses.get(keyword) as number) + 1 / (keyword.length + 1);
  return choices.map((keywords) =>
    keywords.length === 0 ? '' : keywords.reduce((best, each) => (cost(each) < cost(best) ? each : best)),
  );
}

function keywordsOf(pattern: Pattern): string[] {
  const keywords: string[] = [];
  for (let index = 0; index < pattern.length; index++) {
    const anchored = (index === 0 ? EDGE : '') + pattern[index] + (index === pattern.length - 1 ? EDGE : '');
    if (anchored === EDGE) continue;
    for (let at = 0; at < anchored.length; at += MAX_KEYWORD_LENGTH)
      keywords.push(anchored.slice(at, at + MAX_KEYWORD_LENGTH).toLowerCase());
  }
  return keywords;
}

/** A point in the search. The keywords from index `low` up to `high` start with the last `depth` characters read. */
interface State {
  readonly low: number;
  readonly high: number;
  readonly depth: number;
  /** The state to go on from if none of these keywords continues with the next character. */
  readonly fallback: number;
  /** The keywords that end here. */
  readonly found: readonly number[];
}

/**
 * Finds any of many ASCII keywords, in any letter case, in one pass over a text (Aho-Corasick). States are made as
 * texts first reach them, so ten thousand keywords cost a sort to set up and little memory.
 */
class KeywordSearch {
  private states: State[] = [];
  /** The next state for each state and character. It is negative if a keyword ends there, and 0 until it is computed. */
  private moves = new Int32Array(8 * ALPHABET_SIZE);

  /** @param keywords distinct, not empty, in lower case, and sorted by code unit */
  constructor(private readonly keywords: readonly string[]) {
    this.reset();
  }

  /** Calls back with a keyword's index at each place where it ends. Non-ASCII text can add false matches. */
  search(text: string, onFound: (keyword: number) => void): void {
    if (this.states.length > MAX_STATES) this.reset();
    let state = this.move(ROOT, EDGE_CODE);
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) & (ALPHABET_SIZE - 1) : EDGE_CODE;
      const known = this.moves[state * ALPHABET_SIZE + code] as number;
      if (known > 0) {
        state = known;
      } else {
        state = this.move(state, code);
        for (const keyword of (this.states[state] as State).found) onFound(keyword);
      }
    }
  }

  private reset(): void {
    const root: State = { low: 0, high: this.keywords.length, depth: 0, fallback: ROOT, found: [] };
    this.states = [root, root];
    this.moves.fill(0);
  }

  private move(from: number, code: number): number {
    const known = this.moves[from * ALPHABET_SIZE + code];
    if (known) return Math.abs(known);
    const state = this.states[from] as State;
    const fallback = from === ROOT ? ROOT : this.move(state.fallback, code);
    const read = String.fromCharCode(code).toLowerCase().charCodeAt(0);
    const low = this.firstFrom(state.low, state, read);
    const high = this.firstFrom(low, state, read + 1);
    const to = low === high ? fallback : this.add(low, high, state.depth + 1, fallback);
    this.moves[from * ALPHABET_SIZE + code] = this.states[to]?.found.length ? -to : to;
    return to;
  }

  private add(low: number, high: number, depth: number, fallback: number): number {
    const inherited = (this.states[fallback] as State).found;
    const found = this.keywords[low]?.length === depth ? [low, ...inherited] : inherited;
    if (this.states.push({ low, high, depth, fallback, found }) * ALPHABET_SIZE > this.moves.length) {
      const grown = new Int32Array(this.moves.length * 2);
      grown.set(this.moves);
      this.moves = grown;
    }
    return this.states.length - 1;
  }

  /** The first of a state's keywords, from `low` on, whose next character is `code` or later. */
  private firstFrom(low: number, { high, depth }: State, code: number): number {
    return firstIndexWhere(low, high, (index) => (this.keywords[index] as string).charCodeAt(depth) >= code);
  }
}
