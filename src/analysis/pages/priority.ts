import type { Collected } from '../../collect/collect.js';
import { pageLookup } from '../../collect/pages/listed.js';
import { GOOGLEBOT } from '../../collect/robots.js';
import { pageKey } from '../../common/address.js';
import { entryFinder } from '../../policy/entry-index.js';
import type { Entry } from '../../policy/policy.js';

const ARCHIVE_SEGMENT = /\/(tags?|category|categories|authors?|archives?|pages?|search|searches)(?=[/?]|$)/i;

/** Tells what makes the loss of a page matter more, or less. */
export class PagePriority {
  readonly mustCrawlEntries: (path: string) => Entry[];
  private isIndexableInBaseline?: (path: string) => boolean;

  constructor(private readonly collected: Collected) {
    this.mustCrawlEntries = entryFinder(collected.policy, 'must-crawl', GOOGLEBOT);
  }

  wasIndexable(path: string): boolean {
    const pages = this.collected.baseline?.pages;
    if (!pages) return false;
    this.isIndexableInBaseline ??= pageLookup(pages.urls.filter((_, id) => pages.records[id]?.outcome === 'indexable'));
    return this.isIndexableInBaseline(path);
  }
}

/** Sites often mark their lists of posts noindex on purpose, and generators list them all the same. */
export function isArchive(path: string, basePath: string): boolean {
  return ARCHIVE_SEGMENT.test(pageKey(path).slice(basePath.length - 1));
}
