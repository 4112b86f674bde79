/** Marks both ends of a text, so that a keyword can be anchored. No pattern holds a line break. */
export const EDGE = '\n';

const EDGE_CODE = EDGE.charCodeAt(0);
const ALPHABET = 128;
const ROOT = 1;
// Past this many it starts afresh, which holds the table of moves to a few megabytes.
const MOST_STATES = 8000;

/** The sorted keywords from `low` up to `high` share the `depth` characters that were read last. */
interface State {
  readonly low: number;
  readonly high: number;
  readonly depth: number;
  readonly fallback: number;
  /** The keywords that end here. */
  readonly found: readonly number[];
}

/**
 * Finds any of many ASCII keywords in one pass over a text (Aho-Corasick). States are made as
 * texts first reach them, so ten thousand keywords cost a sort to set up and little memory.
 */
export class KeywordSearch {
  private states: State[] = [];
  /** By state and character, the next state: negated if a keyword ends there, and 0 until worked out. */
  private moves = new Int32Array(0);

  /** @param keywords distinct, not empty, and sorted by code unit */
  constructor(private readonly keywords: readonly string[]) {
    this.forget();
  }

  /** Calls back with a keyword's index at each place where it ends. Text past ASCII can add false hits. */
  search(text: string, onFound: (keyword: number) => void): void {
    if (this.states.length > MOST_STATES) this.forget();
    let state = this.move(ROOT, EDGE_CODE);
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) & (ALPHABET - 1) : EDGE_CODE;
      const known = this.moves[state * ALPHABET + code] as number;
      if (known > 0) {
        state = known;
      } else {
        state = this.move(state, code);
        for (const keyword of (this.states[state] as State).found) onFound(keyword);
      }
    }
  }

  private forget(): void {
    const root: State = { low: 0, high: this.keywords.length, depth: 0, fallback: ROOT, found: [] };
    this.states = [root, root];
    this.moves = new Int32Array(8 * ALPHABET);
  }

  private move(from: number, code: number): number {
    const known = this.moves[from * ALPHABET + code];
    if (known) return Math.abs(known);
    const state = this.states[from] as State;
    const fallback = from === ROOT ? ROOT : this.move(state.fallback, code);
    const low = this.firstFrom(state, code);
    const high = this.firstFrom(state, code + 1);
    const to = low === high ? fallback : this.add(low, high, state.depth + 1, fallback);
    this.moves[from * ALPHABET + code] = this.states[to]?.found.length ? -to : to;
    return to;
  }

  private add(low: number, high: number, depth: number, fallback: number): number {
    const inherited = (this.states[fallback] as State).found;
    const found = this.keywords[low]?.length === depth ? [low, ...inherited] : inherited;
    if (this.states.push({ low, high, depth, fallback, found }) * ALPHABET > this.moves.length) {
      const grown = new Int32Array(this.moves.length * 2);
      grown.set(this.moves);
      this.moves = grown;
    }
    return this.states.length - 1;
  }

  /** The first of a state's keywords whose next character is `code` or later. */
  private firstFrom({ low, high, depth }: State, code: number): number {
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.keywords[middle] as string).charCodeAt(depth) >= code) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
