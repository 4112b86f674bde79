import { groupBy } from '../common/collections.js';
import { EDGE, KeywordSearch } from './keywords.js';
import { matches, type Pattern } from './pattern.js';

// Long pieces are cut, to limit the depth of the keyword search.
const KEYWORD = /.{1,64}/gs;
const NONE: readonly number[] = [];

/**
 * Many patterns, matched at about the cost of one. Each is indexed by its rarest literal
 * piece, and is tried only on a path that holds that piece.
 */
export class PatternSet {
  private readonly keywords: KeywordSearch;
  private readonly patternsByKeyword: readonly number[][];
  private readonly matchAnything: readonly number[];
  private readonly lastSeenInCall: Float64Array;
  private calls = 0;
  private first = 0;

  /** With `ignoresCase`, the patterns must be in lower case. */
  constructor(
    private readonly patterns: readonly Pattern[],
    private readonly ignoresCase = false,
  ) {
    const chosen = rarestKeywords(patterns);
    const byKeyword = groupBy(patterns.keys(), (index) => chosen[index] as string);
    const keywords = [...byKeyword.keys()].filter(Boolean).sort();
    this.keywords = new KeywordSearch(keywords, ignoresCase);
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

  /** The index of the first pattern that matches. It runs for every URL of a site, so it allocates nothing. */
  firstMatching(path: string): number | undefined {
    this.first = this.matchAnything[0] ?? this.patterns.length;
    this.calls++;
    this.keywords.search(path, this.updateFirst);
    return this.first < this.patterns.length ? this.first : undefined;
  }

  private readonly updateFirst = (keyword: number, path: string): void => {
    for (const index of this.untriedPatterns(keyword)) {
      if (index >= this.first) return;
      if (this.matches(index, path)) this.first = index;
    }
  };

  private matches(index: number, path: string): boolean {
    return matches(this.patterns[index] as Pattern, this.ignoresCase ? path.toLowerCase() : path);
  }

  /** A path may hold a keyword many times, and its patterns need to be tried only once. */
  private untriedPatterns(keyword: number): readonly number[] {
    if (this.lastSeenInCall[keyword] === this.calls) return NONE;
    this.lastSeenInCall[keyword] = this.calls;
    return this.patternsByKeyword[keyword] as number[];
  }
}

/** For each pattern, the piece that the fewest others share, then the longest. Empty for a bare star. */
function rarestKeywords(patterns: readonly Pattern[]): string[] {
  const choices = patterns.map(keywordsOf);
  const uses = new Map<string, number>();
  for (const keyword of choices.flat()) uses.set(keyword, (uses.get(keyword) ?? 0) + 1);
  const cost = (keyword: string): number => (uses.get(keyword) ?? Infinity) + 1 / (keyword.length + 1);
  return choices.map((keywords) => keywords.reduce((best, each) => (cost(each) < cost(best) ? each : best), ''));
}

function keywordsOf(pattern: Pattern): string[] {
  return pattern.flatMap((piece, index) => {
    const anchored = (index === 0 ? EDGE : '') + piece + (index === pattern.length - 1 ? EDGE : '');
    return anchored === EDGE ? [] : (anchored.match(KEYWORD) ?? []);
  });
}
