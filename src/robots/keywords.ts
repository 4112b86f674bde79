import { firstIndexWhere } from '../common/collections.js';

/** Marks both ends of a text, so that a keyword can be anchored. No pattern holds a line break. */
export const EDGE = '\n';

const EDGE_CODE = EDGE.charCodeAt(0);
const ALPHABET_SIZE = 128;
const ROOT = 1;
// With more states than this, the search resets itself. That keeps the table of moves to a few megabytes.
const MAX_STATES = 8000;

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
  /** By state and character, the next state: negated if a keyword ends there, and 0 until it is computed. */
  private moves = new Int32Array(8 * ALPHABET_SIZE);

  /**
   * @param keywords distinct, not empty, and sorted by code unit
   * @param ignoresCase whether to read a text as if it were in lower case
   */
  constructor(
    private readonly keywords: readonly string[],
    private readonly ignoresCase = false,
  ) {
    this.reset();
  }

  /** Calls back with a keyword's index at each place where it ends. Non-ASCII text can add false matches. */
  search(text: string, onFound: (keyword: number, text: string) => void): void {
    if (this.states.length > MAX_STATES) this.reset();
    let state = this.move(ROOT, EDGE_CODE);
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) & (ALPHABET_SIZE - 1) : EDGE_CODE;
      const known = this.moves[state * ALPHABET_SIZE + code] as number;
      if (known > 0) {
        state = known;
      } else {
        state = this.move(state, code);
        for (const keyword of (this.states[state] as State).found) onFound(keyword, text);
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
    const read = this.ignoresCase ? String.fromCharCode(code).toLowerCase().charCodeAt(0) : code;
    const low = this.firstFrom(state, read);
    const high = this.firstFrom(state, read + 1);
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

  /** The first of a state's keywords whose next character is `code` or later. */
  private firstFrom({ low, high, depth }: State, code: number): number {
    return firstIndexWhere(low, high, (index) => (this.keywords[index] as string).charCodeAt(depth) >= code);
  }
}
