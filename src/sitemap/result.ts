import type { Problem } from '../common/problem.js';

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
