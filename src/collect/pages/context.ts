import type { UrlSet } from '../../common/url-set.js';
import type { Listing } from '../listing.js';

/** What decides which pages are read. */
export interface PageContext extends Listing {
  readonly listed: UrlSet;
  /** The pages that only the baseline lists. */
  readonly removed?: UrlSet;
  /** Only the outcomes of a baseline matter, so nothing else is read of it. */
  readonly isBaseline: boolean;
}
