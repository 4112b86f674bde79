import { groupBy } from '../common/collections.js';
import { EDGE, KeywordSearch } from './keywords.js';
import { matches, type Pattern } from './pattern.js';

// Bounds the depth of the keyword search.
const KEYWORD = /.{1,64}/gs;

/**
 * Many patterns, matched at about the cost of one. Each is filed under its rarest literal
 * piece, and is tried only on a path that holds that piece.
 */
export class PatternSet {
  private readonly keywords: KeywordSearch;
  private readonly filed: readonly number[][];
  private readonly matchAnything: readonly number[];
  /** For each keyword, the last call that saw it: a path may hold one many times. */
  private readonly seenIn: Float64Array;
  private calls = 0;

  constructor(private readonly patterns: readonly Pattern[]) {
    const chosen = rarestKeywords(patterns);
    const byKeyword = groupBy(patterns.keys(), (index) => chosen[index] as string);
    const keywords = [...byKeyword.keys()].filter(Boolean).sort();
    this.keywords = new KeywordSearch(keywords);
    this.filed = keywords.map((keyword) => byKeyword.get(keyword) ?? []);
    this.matchAnything = byKeyword.get('') ?? [];
    this.seenIn = new Float64Array(keywords.length);
  }

  /** The indexes of the patterns that match, in rising order. */
  matching(path: string): number[] {
    const found = this.matchAnything.slice();
    const call = ++this.calls;
    this.keywords.search(path, (keyword) => {
      if (this.seenIn[keyword] === call) return;
      this.seenIn[keyword] = call;
      for (const index of this.filed[keyword] as number[]) {
        if (matches(this.patterns[index] as Pattern, path)) found.push(index);
      }
    });
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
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
