import { asFolder, commonPrefix, foldersOf, isUnder } from '../../common/address.js';
import { take } from '../../common/collections.js';
import { isDevelopmentOrigin } from '../../common/origins.js';
import type { SitemapRequests } from './requests.js';
import { type Sitemaps, urlsOf } from './sitemaps.js';

// Enough to tell whether the folder holds the listed pages.
const PAGES_TO_TRY = 2000;

/**
 * The origin that most sitemap URLs use, or empty if nothing tells. A local one never wins over a public one, however
 * common it is, as that is the very mistake to report.
 */
export function assumeOrigin(
  sitemaps: Sitemaps,
  otherOrigins: ReadonlyMap<string, unknown>,
  named: ReadonlySet<string>,
): string {
  const declared = sitemaps.references.flatMap(({ by, address }) => (by === 'line' && address ? [address.origin] : []));
  const byUse = urlsOf(sitemaps)
    .map(({ origin, size }) => ({ origin, score: size + (declared.includes(origin) ? 0.5 : 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ origin }) => origin);
  const origins = [...byUse, ...declared].filter(Boolean);
  const isLikely = (origin: string): boolean =>
    !otherOrigins.has(origin) && (named.has(origin) || !isDevelopmentOrigin(origin));
  return origins.find(isLikely) ?? origins[0] ?? '';
}

/** A base path that every URL lies under, and without which the folder holds its sitemap or its pages. */
export function assumeBasePath(sitemaps: Sitemaps, requests: SitemapRequests): string {
  if (sitemaps.entries === 0) return '/';
  const needed = sitemaps.references.find(({ neededBase }) => neededBase && areAllUnder(sitemaps, neededBase));
  return needed?.neededBase ?? basePathOfPages(sitemaps, requests) ?? '/';
}

export function areAllUnder(sitemaps: Sitemaps, basePath: string): boolean {
  return basePath === '/' || urlsOf(sitemaps).every((urls) => urls.every((path) => isUnder(path, basePath)));
}

function basePathOfPages(sitemaps: Sitemaps, requests: SitemapRequests): string | undefined {
  const paths = urlsOf(sitemaps).flatMap((urls) => take(urls, PAGES_TO_TRY));
  if (paths.length === 0) return undefined;
  // Any folder's index.html would pass for home, so home is no evidence.
  const countFound = (basePath: string): number => {
    const { files } = requests.sitesUnder(basePath)[0];
    return paths.filter((path) => asFolder(path) !== basePath && files?.find(path)).length;
  };
  const candidates = foldersOf(asFolder(paths.reduce(commonPrefix)));
  if (candidates.length === 0) return undefined;
  const foundAtRoot = countFound('/');
  // A site under `/docs/` may have a folder `docs` of its own, so a few pages can be found by chance.
  return candidates.find((basePath) => countFound(basePath) > foundAtRoot * 2 && areAllUnder(sitemaps, basePath));
}
