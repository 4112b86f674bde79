import type { Collected } from '../../collect/collect.js';
import { GOOGLEBOT } from '../../collect/robots.js';
import { pageKey } from '../../common/address.js';
import { HashedPathSet } from '../../common/hash.js';
import type { Entry } from '../../policy/policy.js';
import { matches } from '../../robots/pattern.js';
import { PatternSet } from '../../robots/pattern-set.js';

const ARCHIVE_SEGMENT = /\/(tags?|category|categories|authors?|archives?|pages?|search|searches)(?=[/?]|$)/i;

/** Tells what makes the loss of a page matter more, or less. */
export class Importance {
  private readonly entries: readonly Entry[];
  private readonly patterns: PatternSet;
  private indexableBefore: HashedPathSet | undefined;

  constructor(private readonly collected: Collected) {
    this.entries = collected.policy.entries.filter(
      ({ list, agents }) => list === 'must-crawl' && agents.includes(GOOGLEBOT),
    );
    this.patterns = new PatternSet(this.entries.map(({ pattern }) => pattern));
  }

  mustCrawlEntries(path: string): Entry[] {
    return this.patterns
      .matching(path)
      .map((index) => this.entries[index] as Entry)
      .filter(({ except }) => !except.some((pattern) => matches(pattern, path)));
  }

  wasIndexable(path: string): boolean {
    const pages = this.collected.baseline?.pages;
    if (!pages) return false;
    if (!this.indexableBefore) {
      const indexable = pages.urls.filter((_, id) => pages.records[id]?.outcome === 'indexable');
      this.indexableBefore = new HashedPathSet(indexable.size);
      for (const each of indexable) this.indexableBefore.add(pageKey(each));
    }
    return this.indexableBefore.has(pageKey(path));
  }

  /** Sites often mark their lists of posts noindex on purpose, and generators list them all the same. */
  isArchive(path: string): boolean {
    return ARCHIVE_SEGMENT.test(pageKey(path).slice(this.collected.baseUrl.path.length - 1));
  }
}
