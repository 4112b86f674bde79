import type { BaselineSite } from '../collect/baseline.js';
import type { SiteFacts } from '../collect/facts.js';
import { type SitemapReference, urlsOf } from '../collect/sitemaps/sitemaps.js';
import { type Address, formatBaseUrl, isUnder, parseAddress } from '../common/address.js';
import type { Location } from '../common/format.js';
import {
  isDevelopmentOrigin,
  isPlatformOrigin,
  isProductionOrVariant,
  looksLikeTestOrigin,
  mayBeProductionOrigin,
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

/** Evidence that production has another address than the one that the sitemap uses. */
interface ExpectedOrigin {
  readonly origin: string;
  readonly basePath?: string;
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

export function analyzeOrigins(facts: SiteFacts, baseline: BaselineSite | undefined): OriginAnalysis {
  const { baseUrl, originFrom, cname } = facts;
  const isAssumed = originFrom === 'sitemap' && !isUnreachable(facts, baseUrl.origin);
  const isConfirmed = namesOrigin(cname?.origin, baseUrl.origin);
  const isOriginSuspect = isAssumed && !isConfirmed && looksLikeTestOrigin(baseUrl.origin);
  const declared = isOriginSuspect ? declaredOrigin(facts) : undefined;
  // A site on a domain of its own has no base path there.
  const mayHaveMoved = isAssumed && !(isConfirmed && baseUrl.path === '/');
  return {
    references: resolveReferences(facts),
    offSiteUrls: findOffSiteUrls(facts),
    isOriginSuspect,
    expectedOrigin: declared ?? (baseline && mayHaveMoved ? addressLeft(baseline.baseUrl, baseUrl) : undefined),
  };
}

/** Whether the domain in a CNAME file is that of an origin, `www` aside. */
export function namesOrigin(cname: string | undefined, origin: string): boolean {
  return cname !== undefined && origin !== '' && isProductionOrVariant(cname, origin);
}

/** No search engine can reach it, and the user did not say that this is meant. */
export function isUnreachable({ namedOrigins }: SiteFacts, origin: string): boolean {
  return isDevelopmentOrigin(origin) && !namedOrigins.has(origin);
}

function declaredOrigin({ candidate, cname, robotsByOrigin }: SiteFacts): ExpectedOrigin | undefined {
  const lines = candidate.robots.sitemaps.map(
    ({ value, number }): ExpectedOrigin => ({
      origin: parseAddress(value)?.origin ?? '',
      by: 'line',
      location: { file: candidate.name, line: number },
    }),
  );
  const named = cname?.origin ? [{ ...cname, origin: cname.origin, by: 'cname' as const }, ...lines] : lines;
  return named.find(({ origin }) => mayBeProductionOrigin(origin) && !robotsByOrigin.has(origin));
}

/** The baseline's address, if the site has left it for another in a way that is seldom meant. */
function addressLeft(before: Address, now: Address): ExpectedOrigin | undefined {
  const isKept = [before.origin, before.origin.replace(/^http:/, 'https:')].some(
    (origin) => formatBaseUrl({ ...before, origin }) === formatBaseUrl(now),
  );
  // A site starts on its platform's domain, and later gets another. But it does not move to a preview.
  const isMovingOut =
    isPlatformOrigin(before.origin) && now.origin !== before.origin && mayBeProductionOrigin(now.origin);
  if (isKept || isMovingOut || !mayBeProductionOrigin(before.origin)) return undefined;
  return { origin: before.origin, basePath: before.path, by: 'baseline' };
}

function findOffSiteUrls(facts: SiteFacts): Map<string, UrlSet> {
  const { baseUrl, robotsByOrigin, sitemaps } = facts;
  const offSitePart = (urls: UrlSet): UrlSet | undefined => {
    if (urls.origin === '' || robotsByOrigin.has(urls.origin)) return undefined;
    if (urls.origin !== baseUrl.origin || isUnreachable(facts, urls.origin)) return urls;
    return baseUrl.path === '/' ? undefined : urls.filter((path) => !isUnder(path, baseUrl.path));
  };
  const offSite = urlsOf(sitemaps).flatMap((urls) => offSitePart(urls) ?? []);
  return new Map(offSite.filter(({ size }) => size > 0).map((urls) => [urls.origin, urls]));
}

/** What came of each reference to a sitemap, which is clear only once the origin is known. */
function resolveReferences(facts: SiteFacts): ResolvedReference[] {
  const { baseUrl, candidate, robotsByOrigin, sitemaps, servedOrigin } = facts;
  const isSameSite = ({ address, file, by }: SitemapReference): boolean => {
    const origin = address?.origin || baseUrl.origin;
    const isOwnOrigin =
      origin === baseUrl.origin || (robotsByOrigin.has(origin) && robotsFileFor(facts, origin) === candidate);
    return (
      isOwnOrigin || file.otherOrigin !== undefined || by === 'option' || by === 'default' || baseUrl.origin === ''
    );
  };
  const ownFiles = new Set(sitemaps.references.filter(isSameSite).map(({ file }) => file));
  return sitemaps.references.map((reference) => {
    if (isSameSite(reference)) return { ...reference, status: 'same-site' };
    const { file, address } = reference;
    // A running site that names its own address was asked at that address, whoever else names the file.
    const isTaken = ownFiles.has(file) && !(servedOrigin && address?.origin === servedOrigin);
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
