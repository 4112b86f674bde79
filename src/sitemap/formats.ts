import type { LinkKind } from './result.js';

/** How one XML format lays out its entries. */
export interface SitemapFormat {
  readonly lists: 'page' | 'sitemap';
  readonly entryElement: string;
  /** The child of an entry that holds its URL. */
  readonly urlElement: string;
  /** Atom has the URL in an attribute. The other formats have it as text. */
  readonly isUrlInHref?: true;
  /** Only set for the sitemap protocol, in which every entry must have a URL. A feed item may have none. */
  readonly namespace?: string;
}

export const SITEMAP_NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';

/** The formats, by the name of the root element. */
export const FORMATS = new Map<string, SitemapFormat>([
  ['urlset', { lists: 'page', entryElement: 'url', urlElement: 'loc', namespace: SITEMAP_NAMESPACE }],
  ['sitemapindex', { lists: 'sitemap', entryElement: 'sitemap', urlElement: 'loc', namespace: SITEMAP_NAMESPACE }],
  ['rss', { lists: 'page', entryElement: 'item', urlElement: 'link' }],
  ['feed', { lists: 'page', entryElement: 'entry', urlElement: 'link', isUrlInHref: true }],
]);

/** The elements inside Google's image and video extensions that hold a URL. */
export const LINK_ELEMENTS = new Map<string, LinkKind>([
  ['loc', 'image'],
  ['thumbnail_loc', 'thumbnail'],
  ['content_loc', 'video'],
  ['player_loc', 'player'],
]);
