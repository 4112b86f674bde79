import type { Address } from '../../common/address.js';
import type { Location } from '../../common/location.js';

export const USUAL_SITEMAPS = [
  'sitemap.xml',
  'sitemap-index.xml',
  'sitemap_index.xml',
  'sitemap.xml.gz',
  'sitemap.txt',
];

export interface Received {
  readonly status: 'read';
  readonly bytes: Uint8Array;
  /** Set for an answer over HTTP. */
  readonly served?: {
    /** Where it came from, after redirects. */
    readonly address: Address;
    readonly contentType: string;
    readonly robotsTags: readonly string[];
    /** From a Link header. */
    readonly canonical?: string;
  };
}

export interface Absent {
  readonly status: 'absent';
  /** A file whose name is nearly the one asked for. */
  readonly misnamed?: string;
  /** The file in the sources, which the build did not copy. */
  readonly stranded?: string;
}

export interface Failed {
  readonly status: 'failed';
  readonly kind: 'too-large' | 'no-answer' | 'server-error' | 'client-error' | 'redirects' | 'not-read';
  /** Follows the file's name in a sentence. */
  readonly cause: string;
  readonly fix: string;
}

export type Reply = Received | Absent | Failed;

/** One file, on disk or at a URL. */
export interface Source {
  /** The same for two sources of one file. May hold a secret. */
  readonly key: string;
  /** For reports. */
  readonly name: string;
  read(mostBytes: number): Promise<Reply>;
}

export interface PageReply {
  readonly name: string;
  readonly reply: Reply;
  /** Each X-Robots-Tag header, and what sets it. */
  readonly robotsTags: readonly { readonly value: string; readonly location: Location }[];
}

/** A build folder or a running site, asked for its files by their production addresses. */
export interface Site {
  readonly name: string;
  /** Where a running site answers. */
  readonly servedAt?: Address;
  /** The path that crawlers find its own robots.txt under. Only at `/` do they read it. */
  readonly root: string;
  /** The same site, deployed under a base path. */
  under(base: string): Site;
  robots(): Source;
  file(address: Address): Source;
  /** The address of a file on disk, if the site holds it. */
  pathOf(file: string): string | undefined;
  /** For each built page, the paths that may serve it, the likeliest first. A running site gives none. */
  pagePaths(): readonly (readonly string[])[];
  page(address: Address, tries?: number): Promise<PageReply>;
}
