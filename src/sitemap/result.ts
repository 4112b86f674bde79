import type { Problem } from '../common/problem.js';

/** The other URLs that an entry can carry. */
export type LinkKind = 'image' | 'thumbnail' | 'video' | 'player' | 'alternate';

export type UrlKind = 'page' | 'sitemap' | LinkKind;

/** Takes each URL of a sitemap as it is read, so that no list of them is kept. */
export type UrlSink = (kind: UrlKind, url: string) => void;

/** Something that Google reads past, but that is rarely meant. */
export type FormatWarning = 'leading-space' | 'hugo-leading-space' | 'namespace' | 'stray-element';

/** What reading a sitemap showed, besides its URLs. */
export interface ParseResult {
  /** The file is no sitemap, or is past a limit, and nothing in it counts. */
  readonly fatalError?: Problem;
  /** The file is not well-formed. What could be read of it still counts. */
  readonly syntaxError?: Problem;
  readonly warnings: readonly FormatWarning[];
}
