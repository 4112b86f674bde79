import { cached } from '../common/collections.js';
import { EDGE, LiteralIndex } from '../common/literal-index.js';
import { lowerCased, matches, type Pattern } from './pattern.js';

/** Matches many patterns at about the cost of one. */
export class PatternSet {
  private readonly index: LiteralIndex;
  private readonly lowerCasePatterns = new Map<number, Pattern>();

  constructor(private readonly patterns: readonly Pattern[]) {
    this.index = new LiteralIndex(patterns.map(literalsOf));
  }

  /** The indexes of the patterns that match, in rising order. */
  matching(path: string): number[] {
    return this.index.candidates(path).filter((index) => this.matches(index, path));
  }

  /** The index of the first pattern that matches. */
  firstMatching(path: string, ignoresCase = false): number | undefined {
    let first = this.patterns.length;
    this.index.search(path, (indexes) => {
      for (const index of indexes) {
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
}

/** The first piece of a pattern must start the path, and the last must end it. */
function literalsOf(pattern: Pattern): string[] {
  const last = pattern.length - 1;
  return pattern.map((piece, index) => piece && (index === 0 ? EDGE : '') + piece + (index === last ? EDGE : ''));
}
