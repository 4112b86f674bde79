import type { Collected } from '../collect/collect.js';
import type { Listing } from '../collect/listing.js';
import { type SitemapReference, urlsOf } from '../collect/sitemaps/sitemaps.js';
import { isUnder, parseAddress } from '../common/address.js';
import type { Location } from '../common/location.js';
import {
  isDevelopmentOrigin,
  isProductionOrVariant,
  looksLikePlaceholder,
  looksLikeStaging,
} from '../common/origins.js';
import type { UrlSet } from '../common/url-set.js';
import { robotsFileFor } from './blocks.js';

export interface ResolvedReference extends SitemapReference {
  /**
   * `same-site`: it names the site, or a host that was fetched from. For any other host, `read-from-local-copy`: the
   * site's file of that path was read in its place; `not-read`: the site has no file at that path, or another
   * reference already uses it.
   */
  readonly status: 'same-site' | 'read-from-local-copy' | 'not-read';
}

/** Evidence that production has another origin than the one that the sitemap uses. */
export interface ExpectedOrigin {
  readonly origin: string;
  readonly by: 'line' | 'cname' | 'baseline';
  readonly location?: Location;
}

export interface OriginAnalysis {
  readonly references: readonly ResolvedReference[];
  /** By origin, the sitemap URLs that are not where the site is. */
  readonly offSiteUrls: ReadonlyMap<string, UrlSet>;
  /** The assumed origin looks like staging, a preview or a placeholder. */
  readonly isOriginSuspect: boolean;
  readonly expectedOrigin?: ExpectedOrigin;
}

export function analyzeOrigins(collected: Collected): OriginAnalysis {
  const { baseUrl, originFrom, cname } = collected;
  const isAssumed = originFrom === 'sitemap' && !isUnreachable(collected, baseUrl.origin);
  const isConfirmed = cname !== undefined && isProductionOrVariant(cname.origin, baseUrl.origin);
  const isOriginSuspect = isAssumed && !isConfirmed && looksLikeTestOrigin(baseUrl.origin);
  const declared = isOriginSuspect ? declaredOrigin(collected) : undefined;
  return {
    references: resolveReferences(collected),
    offSiteUrls: findOffSiteUrls(collected),
    isOriginSuspect,
    expectedOrigin: declared ?? (isAssumed ? baselineOrigin(collected) : undefined),
  };
}

/** No search engine can reach it, and the user did not say that this is meant. */
export function isUnreachable({ namedOrigins }: Listing, origin: string): boolean {
  return isDevelopmentOrigin(origin) && !namedOrigins.has(origin);
}

function looksLikeTestOrigin(origin: string): boolean {
  return looksLikeStaging(origin) || looksLikePlaceholder(origin);
}

function mayBeProductionOrigin(origin: string): boolean {
  return origin !== '' && !isDevelopmentOrigin(origin) && !looksLikeTestOrigin(origin);
}

function declaredOrigin({ candidate, cname, robotsByOrigin }: Listing): ExpectedOrigin | undefined {
  const lines = candidate.robots.sitemaps.map(
    ({ value, number }): ExpectedOrigin => ({
      origin: parseAddress(value)?.origin ?? '',
      by: 'line',
      location: { file: candidate.name, line: number },
    }),
  );
  const named = cname ? [{ ...cname, by: 'cname' as const }, ...lines] : lines;
  return named.find(({ origin }) => mayBeProductionOrigin(origin) && !robotsByOrigin.has(origin));
}

/** A baseline that was itself built for a wrong address is no evidence. */
function baselineOrigin({ baseline, baseUrl }: Collected): ExpectedOrigin | undefined {
  const origin = baseline?.pages?.baseUrl.origin ?? '';
  return origin !== baseUrl.origin && mayBeProductionOrigin(origin) ? { origin, by: 'baseline' } : undefined;
}

function findOffSiteUrls(listing: Listing): Map<string, UrlSet> {
  const { baseUrl, robotsByOrigin, sitemaps } = listing;
  const offSitePart = (urls: UrlSet): UrlSet | undefined => {
    if (urls.origin === '' || robotsByOrigin.has(urls.origin)) return undefined;
    if (urls.origin !== baseUrl.origin || isUnreachable(listing, urls.origin)) return urls;
    return baseUrl.path === '/' ? undefined : urls.filter((path) => !isUnder(path, baseUrl.path));
  };
  const offSite = urlsOf(sitemaps).flatMap((urls) => offSitePart(urls) ?? []);
  return new Map(offSite.filter(({ size }) => size > 0).map((urls) => [urls.origin, urls]));
}

/** What came of each reference to a sitemap, which is clear only once the origin is known. */
function resolveReferences(listing: Listing): ResolvedReference[] {
  const { baseUrl, candidate, robotsByOrigin, sitemaps, inputs } = listing;
  const isSameSite = ({ address, file, by }: SitemapReference): boolean => {
    const origin = address?.origin || baseUrl.origin;
    const isOwnOrigin =
      origin === baseUrl.origin || (robotsByOrigin.has(origin) && robotsFileFor(listing, origin) === candidate);
    return isOwnOrigin || file.isOnOtherOrigin || by === 'option' || by === 'default' || baseUrl.origin === '';
  };
  const ownFiles = new Set(sitemaps.references.filter(isSameSite).map(({ file }) => file));
  return sitemaps.references.map((reference) => {
    if (isSameSite(reference)) return { ...reference, status: 'same-site' };
    const { file, address } = reference;
    // A running site that names its own address was asked at that address, whoever else names the file.
    const isTaken = ownFiles.has(file) && !inputs.source.ownsOrigin(address?.origin ?? '');
    return { ...reference, status: file.problem || isTaken ? 'not-read' : 'read-from-local-copy' };
  });
}

/** The references whose sitemap went unread. A Sitemap line for another host counts only if no sitemap was read. */
export function unreadReferences({ references }: OriginAnalysis): ResolvedReference[] {
  const hasReadAny = references.some(({ file }) => !file.problem);
  return references.filter(({ status, by, file }) =>
    status === 'not-read' ? by === 'index' || !hasReadAny : file.problem !== undefined,
  );
}
