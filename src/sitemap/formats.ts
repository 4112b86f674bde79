import type { Problem } from '../common/error.js';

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

/** The protocol's other fields of an entry. */
export const UNREAD_FIELDS = ['lastmod', 'changefreq', 'priority'];

/** The elements inside Google's image and video extensions that hold a URL. */
export const LINK_ELEMENTS = new Map<string, LinkKind>([
  ['loc', 'image'],
  ['thumbnail_loc', 'thumbnail'],
  ['content_loc', 'video'],
  ['player_loc', 'player'],
]);

/** The other URLs that an entry can carry. */
export type LinkKind = 'image' | 'thumbnail' | 'video' | 'player' | 'alternate';

export type UrlKind = 'page' | 'sitemap' | LinkKind;

/** Receives each URL of a sitemap as it is read. An entry that lacks its URL gives an empty one. */
export type UrlSink = (kind: UrlKind, url: string) => void;

/** A mistake that does not stop Google from reading the file. */
export type FormatWarning = 'leading-space' | 'hugo-leading-space' | 'namespace' | 'stray-element';

/** What reading a sitemap showed, besides its URLs. */
export interface ParseResult {
  /** The file is not a sitemap, or is over a limit. Nothing in it counts. */
  readonly fatalError?: Problem;
  /** The file is not well-formed. What could be read of it still counts. */
  readonly syntaxError?: Problem;
  readonly warnings: readonly FormatWarning[];
}
