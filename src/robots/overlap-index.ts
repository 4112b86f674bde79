import { firstIndexWhere, groupBy, unique } from '../common/collections.js';
import { overlaps, type Pattern } from './pattern.js';

/**
 * Finds the patterns that share a path with a given one, without trying them all. Two patterns can
 * overlap only if the prefix of one (its text before the first star) starts with that of the other.
 */
export class OverlapIndex<Item extends { readonly pattern: Pattern }> {
  private readonly byPrefix: Map<string, Item[]>;
  private readonly sortedPrefixes: readonly string[];
  private readonly prefixLengths: readonly number[];

  constructor(items: readonly Item[]) {
    this.byPrefix = groupBy(items, ({ pattern }) => pattern[0]);
    this.sortedPrefixes = [...this.byPrefix.keys()].sort();
    this.prefixLengths = unique(this.sortedPrefixes.map(({ length }) => length));
  }

  overlapping(pattern: Pattern): Item[] {
    const [prefix] = pattern;
    const shorter = this.prefixLengths
      .filter((length) => length < prefix.length)
      .map((length) => prefix.slice(0, length));
    const sameOrLonger = this.sortedPrefixes.slice(this.indexFrom(prefix), this.indexFrom(`${prefix}\uffff`));
    return [...shorter, ...sameOrLonger]
      .flatMap((each) => this.byPrefix.get(each) ?? [])
      .filter((item) => overlaps(item.pattern, pattern));
  }

  /** The index of the first prefix that does not sort before `text`. */
  private indexFrom(text: string): number {
    return firstIndexWhere(0, this.sortedPrefixes.length, (index) => (this.sortedPrefixes[index] as string) >= text);
  }
}
