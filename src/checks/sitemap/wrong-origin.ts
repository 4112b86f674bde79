import type { Analysis } from '../../analysis/analysis.js';
import { type ExpectedOrigin, isUnreachable } from '../../analysis/origins.js';
import { findSitemapWith, urlsOf } from '../../collect/sitemaps/sitemaps.js';
import { formatBaseUrl, parseAddress } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { pluralize, quote } from '../../common/format.js';
import { classifyOrigin } from '../../common/origins.js';
import { UrlSet } from '../../common/url-set.js';
import { type Description, defineCheck, type Occurrence } from '../check.js';
import { locationOf } from '../shared/lines.js';

const SET_ADDRESS = "Set the site's address in the generator, and build again.";
const EVIDENCE = { line: 'robots.txt names', cname: 'CNAME names', baseline: 'the last deploy was on' };

interface OffSiteUrls extends Occurrence {
  readonly urls: UrlSet;
  /** Set where the whole sitemap is on one origin, and something else shows that production has another. */
  readonly expected?: ExpectedOrigin;
  /** The URL is that of a sitemap, and not of a page. */
  readonly isSitemapFile?: boolean;
}

export const wrongOrigin = defineCheck<OffSiteUrls>({
  title: 'The sitemap names the wrong host',
  severity: 'error',
  *find(analysis) {
    const { offSiteUrls, expectedOrigin: expected, sitemaps, baseUrl } = analysis;
    const assumed = urlsOf(sitemaps).find(({ origin }) => origin === baseUrl.origin);
    if (expected && assumed) yield { group: 'whole-site', urls: assumed, expected };
    for (const [origin, urls] of offSiteUrls) yield { group: origin, urls };
    yield* findUnreachableSitemaps(analysis);
  },
  describe: ({ first, count }, analysis) => ({
    location: first.location ?? findSitemapWith(analysis.sitemaps, first.urls.first),
    ...wordsFor(first, count, analysis),
  }),
});

/** Every Sitemap line counts, also one that was not followed. */
function findUnreachableSitemaps(analysis: Analysis): OffSiteUrls[] {
  const { candidate, references, offSiteUrls } = analysis;
  const lines = candidate.robots.sitemaps.map((line) => ({
    address: parseAddress(line.value),
    location: locationOf(candidate, line),
  }));
  const offSite = [...lines, ...references].flatMap(({ address, location }) =>
    address && location && !offSiteUrls.has(address.origin) && isUnreachable(analysis, address.origin)
      ? [{ group: address.origin, urls: UrlSet.of(address), location, isSitemapFile: true }]
      : [],
  );
  return unique(offSite, ({ group }) => group);
}

function wordsFor(
  { urls: { origin }, expected, isSitemapFile }: OffSiteUrls,
  count: number,
  analysis: Analysis,
): Description {
  const { baseUrl, originFrom, inputs } = analysis;
  const subject = isSitemapFile ? 'A sitemap is said to be' : pluralize(count, 'sitemap URL is', 'sitemap URLs are');
  if (expected) {
    return {
      message: `${subject} on ${quote(origin)}, but ${EVIDENCE[expected.by]} ${quote(expected.origin)}`,
      fix: `${SET_ADDRESS} If the site really is at the address in the sitemap, give that as \`origin\`.`,
    };
  }
  if (isUnreachable(analysis, origin)) {
    const takesHostFromRequest = inputs.source.ownsOrigin(origin) && originFrom !== 'user';
    return {
      message: `${subject} on ${quote(origin)}, which no search engine can reach`,
      fix: takesHostFromRequest
        ? "Give production's address as `origin`, and the server is asked with that host name."
        : SET_ADDRESS,
    };
  }
  const right = quote(formatBaseUrl(baseUrl)) + (originFrom === 'sitemap' ? ', where most are' : '');
  if (origin === baseUrl.origin)
    return { message: `${subject} outside ${right}`, fix: `${SET_ADDRESS} It must include the base path.` };
  const isVariant = classifyOrigin(origin, baseUrl.origin) === 'variant';
  return {
    message: `${subject} on ${quote(origin)}, not ${right}`,
    fix: `${SET_ADDRESS} ${isVariant ? 'The scheme and `www` both count.' : 'If that host is meant, list it under `hosts` in the policy.'}`,
  };
}
