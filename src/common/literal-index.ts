import { firstIndexWhere, groupBy, increment } from './collections.js';

/** A search puts this at both ends of its text, so a literal can use it as an anchor. */
export const EDGE = '\n';

const EDGE_CODE = EDGE.charCodeAt(0);
const ALPHABET_SIZE = 128;
const ROOT = 1;
// With more states than this, the search resets itself. That keeps the table of moves to a few megabytes.
const MAX_STATES = 8000;
// A keyword is ASCII, and a long literal is cut into several, to limit the depth of the search.
const KEYWORD = /[^\x80-\uffff]{1,64}/g;

/**
 * Finds the rules that may match a text, without trying them all. Each rule is filed under its rarest
 * literal, and is a candidate only for a text that holds that literal in some letter case.
 */
export class LiteralIndex {
  private readonly keywords: KeywordSearch;
  private readonly rulesByKeyword: readonly number[][];
  /** The rules that have no literal. */
  private readonly unfiled: readonly number[];
  /** A text may hold a keyword many times, and its rules need to be tried only once. */
  private readonly lastSearchOf: Float64Array;
  private searches = 0;

  /** @param literalsByRule the pieces of text that each rule needs, or undefined for a rule that never matches */
  constructor(literalsByRule: readonly (readonly string[] | undefined)[]) {
    const chosen = rarestKeywords(literalsByRule);
    const byKeyword = groupBy(chosen.keys(), (position) => chosen[position]);
    const keywords = [...byKeyword.keys()].filter((keyword): keyword is string => Boolean(keyword)).sort();
    this.keywords = new KeywordSearch(keywords);
    this.rulesByKeyword = keywords.map((keyword) => byKeyword.get(keyword) ?? []);
    this.unfiled = byKeyword.get('') ?? [];
    this.lastSearchOf = new Float64Array(keywords.length);
  }

  /** The positions of the rules that may match, in rising order. */
  candidates(text: string): readonly number[] {
    if (this.rulesByKeyword.length === 0) return this.unfiled;
    const all: number[] = [];
    this.search(text, (positions) => {
      for (const position of positions) all.push(position);
    });
    return all.length > 1 ? all.sort((a, b) => a - b) : all;
  }

  /** Gives the same positions in several lists, each in rising order. That is quicker, as nothing is copied. */
  search(text: string, visit: (positions: readonly number[]) => void): void {
    const search = ++this.searches;
    if (this.unfiled.length > 0) visit(this.unfiled);
    this.keywords.search(text, (keyword) => {
      if (this.lastSearchOf[keyword] === search) return;
      this.lastSearchOf[keyword] = search;
      visit(this.rulesByKeyword[keyword] as number[]);
    });
  }
}

/** For each rule, the keyword that the fewest others share, then the longest. It is empty if there is none. */
function rarestKeywords(literalsByRule: readonly (readonly string[] | undefined)[]): (string | undefined)[] {
  const choices = literalsByRule.map((literals) => literals && keywordsOf(literals));
  const uses = new Map<string, number>();
  for (const keywords of choices) for (const keyword of keywords ?? []) increment(uses, keyword);
  const cost = (keyword: string): number => (uses.get(keyword) ?? Infinity) + 1 / (keyword.length + 1);
  return choices.map((keywords) => keywords?.reduce((best, each) => (cost(each) < cost(best) ? each : best), ''));
}

function keywordsOf(literals: readonly string[]): string[] {
  return literals.join('\x80').toLowerCase().match(KEYWORD) ?? [];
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
