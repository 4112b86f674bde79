import type { LinkKind } from './result.js';

/** How one XML format lays out its entries. */
export interface Dialect {
  readonly lists: 'page' | 'sitemap';
  readonly entry: string;
  /** Of an entry, where the root is at 1. */
  readonly depth: number;
  /** The entry's child that holds its URL: as text, or in `href` for Atom. */
  readonly url: string;
  readonly inHref?: true;
  /** Set for the sitemap protocol, where an entry must have a URL. Feed items may have none. */
  readonly namespace?: string;
}

export const SITEMAP_NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';

/** By the name of the root element. */
export const DIALECTS = new Map<string, Dialect>([
  ['urlset', { lists: 'page', entry: 'url', depth: 2, url: 'loc', namespace: SITEMAP_NAMESPACE }],
  ['sitemapindex', { lists: 'sitemap', entry: 'sitemap', depth: 2, url: 'loc', namespace: SITEMAP_NAMESPACE }],
  ['rss', { lists: 'page', entry: 'item', depth: 3, url: 'link' }],
  ['feed', { lists: 'page', entry: 'entry', depth: 2, url: 'link', inHref: true }],
]);

/** The elements of Google's extensions that hold a URL as text, two levels inside an entry. */
export const LINK_ELEMENTS = new Map<string, LinkKind>([
  ['loc', 'image'],
  ['thumbnail_loc', 'thumbnail'],
  ['content_loc', 'video'],
  ['player_loc', 'player'],
]);
