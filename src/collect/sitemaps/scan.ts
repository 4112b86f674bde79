import { type Address, parseAddress, requestPath } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { PROTOCOL } from '../../common/limits.js';
import { toChunks } from '../../common/path-list.js';
import type { ParseResult, UrlKind } from '../../sitemap/formats.js';
import { readSitemap } from '../../sitemap/read-sitemap.js';
import type { UrlCategory, UrlChunk } from './sitemaps.js';

// A space or a UTF-8 sequence that was encoded twice. Queries are left out, as they may hold a URL.
const ENCODED_TWICE = /^[^?]*%25(?:20|[C-F][\dA-F]%25)/i;

/** What a sitemap, or a slice of one, holds. */
export interface SitemapScan extends ParseResult {
  readonly pages: number;
  readonly children: readonly string[];
  readonly chunks: readonly UrlChunk[];
}

export function scanSitemap(bytes: Uint8Array): SitemapScan {
  const list = new UrlCollector();
  const result = readSitemap(bytes, (kind, url) => list.add(kind, url));
  // A substring keeps its whole parent in memory, and a copy does not.
  return { ...result, pages: list.pages, children: structuredClone(list.children), chunks: list.toChunks() };
}

class UrlCollector {
  pages = 0;
  readonly children: string[] = [];
  private readonly paths = new Map<UrlCategory, Map<string, string[]>>();

  add(kind: UrlKind, url: string): void {
    if (kind === 'page') {
      this.pages++;
      const address = this.validate(url);
      this.store(kind, address);
      if (address?.path.includes('%25') && ENCODED_TWICE.test(address.path)) this.store('encoded-twice', address);
    } else if (kind === 'sitemap') {
      this.validate(url);
      if (url) this.children.push(url);
    } else {
      this.store(kind, parseAddress(url));
    }
  }

  toChunks(): UrlChunk[] {
    return [...this.paths].flatMap(([category, byOrigin]) =>
      [...byOrigin].flatMap(([origin, all]) =>
        toChunks(all, category === 'page').map((paths) => ({ category, origin, paths })),
      ),
    );
  }

  /** Records an entry that Google ignores. Returns its address if it can still be matched against robots.txt. */
  private validate(url: string): Address | undefined {
    const address = parseAddress(url.slice(0, PROTOCOL.robotsLineBytes));
    if (address) {
      if (url.length > PROTOCOL.urlLength) this.store('too-long', address);
      return address;
    }
    this.store(url ? 'relative' : 'empty', { origin: '', path: url.slice(0, PROTOCOL.urlLength) });
    return /^\/(?!\/)/.test(url) ? { origin: '', path: requestPath(url) } : undefined;
  }

  private store(category: UrlCategory, address: Address | undefined): void {
    if (!address) return;
    const byOrigin = cached(this.paths, category, () => new Map());
    if (!byOrigin.get(address.origin)?.push(address.path)) byOrigin.set(address.origin, [address.path]);
  }
}
