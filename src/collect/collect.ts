import type { UrlSet } from '../common/url-set.js';
import type { Policy } from '../policy/policy.js';
import type { Baseline } from './baseline.js';
import type { Listing } from './listing.js';
import { collectPages } from './pages/collect.js';
import { listPages, subtractPages } from './pages/listed.js';
import type { Pages } from './pages/page.js';
import { whyNoPages } from './pages/skip.js';
import type { RobotsFile } from './robots.js';

/** All that a run read. */
export interface Collected extends Listing {
  readonly policy: Policy;
  readonly pages: Pages;
  readonly baseline?: Baseline;
  /** The pages that only the baseline lists. Set where both lists are complete. */
  readonly removed?: UrlSet;
  /** The file given as `matches`. */
  readonly expectedRobots?: RobotsFile;
}

interface PageChoice {
  readonly baseline?: Baseline;
  /** For a site that is itself a baseline: the listed pages to judge. */
  readonly only?: UrlSet;
}

/** The second and third steps: the listed pages, and then what they and the baseline point at. */
export async function collectSite(listing: Listing, { baseline, only }: PageChoice): Promise<Collected> {
  const { inputs, baseUrl, candidate, isListComplete, isSiteDown, isBlocked } = listing;
  const urls = only ?? listing.urls;
  const listed = listPages(urls, baseUrl);
  const removed = isListComplete && baseline?.pages ? subtractPages(baseline.pages.urls, listed) : undefined;
  const context = { ...listing, listed, removed, isBaseline: only !== undefined };
  const skipped = await whyNoPages(context, baseline);
  const answers = skipped || isSiteDown ? { byHost: [] } : await collectPages(context);

  const [first] = answers.byHost;
  const asked = first ? listed.filter((_, id) => first.listed[id]) : listed.empty();
  const disallowed = candidate.robots.disallowFilter(inputs.policy.agents).apply(urls);
  const blockedCount = listPages(disallowed, baseUrl).filter(isBlocked).size;
  const pages = { listed, asked, blockedCount, skipped, ...answers };
  return { ...listing, policy: inputs.policy, pages, baseline, removed };
}
