import type { Address } from '../common/address.js';
import type { PageRecord } from '../common/outcome.js';
import { UrlSet } from '../common/url-set.js';
import type { RobotsFile } from './robots-file.js';

/** What is deployed now. */
export interface Baseline {
  /** The file, folder or URL, as reports show it. */
  readonly name: string;
  /** Unset where its rules are not known. */
  readonly robots?: RobotsFile;
  /** Set where it is a whole site, and not only a robots.txt. */
  readonly site?: BaselineSite;
}

export interface BaselineSite {
  /** The origin is empty where it is not known. */
  readonly baseUrl: Address;
  readonly kind: 'folder' | 'server';
  /** The domain in its CNAME file, as an origin. */
  readonly cname?: string;
  /** It is from a later commit than the candidate, so it may have pages that the candidate never had. */
  readonly isAhead?: boolean;
  /** It had no sitemap. */
  readonly foundByLinks?: true;
  /** Those pages are the routes of an app, and no known host showed that they are served. */
  readonly assumedFallback?: true;
  /** Its listed or found pages, moved to the candidate's address. */
  readonly urls: UrlSet;
  /** By id. It has gaps for the pages that were not judged. */
  readonly records: readonly (PageRecord | undefined)[];
  /** By finding id, what its warnings were about. Only a snapshot knows them, and only from 3.0 on. */
  readonly warnings?: ReadonlyMap<string, ReadonlySet<string>>;
}

/** A page that was not judged may well have been in search. */
export function wasInSearch(record: PageRecord | undefined): boolean {
  return !record?.isLost && record?.outcome !== 'blocked';
}

/** The pages of a baseline at the candidate's address, so that they are compared by their path under the base path. */
export function movedTo({ origin, path }: Address, urls: UrlSet, oldBasePath: string): UrlSet {
  const { size: length } = urls;
  if (path !== oldBasePath)
    return new UrlSet(origin, { length, at: (id) => path + urls.pathAt(id).slice(oldBasePath.length) });
  return new UrlSet(origin, { length, at: (id) => urls.pathAt(id), hashAt: (id) => urls.hashOf(id) });
}
