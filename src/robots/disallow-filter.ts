import { cached, unique } from '../common/collections.js';
import type { UrlSet } from '../common/url-set.js';
import { glob, mostGeneralPath, type Pattern } from './pattern.js';
import { PatternSet } from './pattern-set.js';
import type { RuleSet } from './rule-set.js';

// Fewer URLs are matched faster than the filter is built.
const MIN_URLS = 2000;

/**
 * Finds the URLs that some Disallow matches, in any letter case. Only these can be blocked, and they are
 * usually few. So one pass over a large site serves every crawler and every check.
 */
export class DisallowFilter {
  private readonly results = new WeakMap<UrlSet, UrlSet>();
  private patterns: PatternSet | undefined;

  constructor(private readonly ruleSets: readonly RuleSet[]) {}

  /** Leaves out only URLs that no Disallow matches. */
  apply(urls: UrlSet): UrlSet {
    if (this.ruleSets.every(({ disallows }) => disallows.length === 0)) return urls.empty();
    if (urls.size < MIN_URLS) return urls;
    return cached(this.results, urls, () => urls.filter((path) => this.matches(path)));
  }

  /** Whether `apply` keeps every URL of a pattern. */
  keepsAll(pattern: Pattern): boolean {
    return this.matches(mostGeneralPath(pattern));
  }

  private matches(path: string): boolean {
    this.patterns ??= new PatternSet(
      unique(this.ruleSets.flatMap(({ disallows }) => disallows.map(({ text }) => text.toLowerCase()))).map(glob),
      true,
    );
    return this.patterns.firstMatching(path) !== undefined;
  }
}
