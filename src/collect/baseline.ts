import type { Address } from '../common/address.js';
import type { Outcome } from '../common/outcome.js';
import type { UrlSet } from '../common/url-set.js';
import type { RobotsFile } from './robots.js';

/** What is deployed now. */
export interface Baseline {
  /** The file, folder or URL, as reports show it. */
  readonly name: string;
  /** Unset where its rules are not known. */
  readonly robots?: RobotsFile;
  readonly isWholeSite?: boolean;
  /** Set where it is a whole site, and all of its sitemaps were read. */
  readonly pages?: BaselinePages;
}

export interface BaselinePages {
  /** The origin is empty where it is not known. */
  readonly baseUrl: Address;
  readonly kind: 'folder' | 'server';
  /** Its listed pages. */
  readonly urls: UrlSet;
  /** By id. It has gaps for the pages that were not judged. */
  readonly records: readonly (PageRecord | undefined)[];
}

/** How a page of the baseline was judged. */
export interface PageRecord {
  readonly outcome: Outcome;
  readonly isLost: boolean;
  readonly title?: string;
}
