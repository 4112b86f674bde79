import { type Address, isUnder, pageKey } from '../../common/address.js';
import { HashedPathSet } from '../../common/hash.js';
import { UrlSet } from '../../common/url-set.js';
import { type Sitemaps, urlsOf } from '../sitemaps/sitemaps.js';

/** Home's id among the listed pages. */
export const HOME_ID = 0;

/** The sitemap URLs that are on the site. */
export function urlsOnSite(sitemaps: Sitemaps, { origin, path: basePath }: Address): UrlSet {
  const urls = urlsOf(sitemaps).find((each) => each.origin === origin) ?? new UrlSet(origin, []);
  return basePath === '/' ? urls : urls.filter((path) => isUnder(path, basePath));
}

/** Home, and then the other URLs. */
export function listPages(urls: UrlSet, baseUrl: Address): UrlSet {
  const seen = new HashedPathSet(urls.size + 2);
  seen.add(baseUrl.path);
  // A base path is often listed without its closing slash.
  seen.add(baseUrl.path.slice(0, -1));
  const others = urls.filter((path) => seen.add(path));
  const at = (id: number): string => (id === HOME_ID ? baseUrl.path : others.pathAt(id - 1));
  return new UrlSet(baseUrl.origin, { length: others.size + 1, at });
}

/** The URLs of `urls` that `others` does not have in any spelling. */
export function subtractPages(urls: UrlSet, others: UrlSet): UrlSet {
  const isInOthers = pageLookup(others);
  return urls.filter((path) => !isInOthers(path));
}

/** Gives a function that tells whether `urls` has a path, in any spelling. */
export function pageLookup(urls: UrlSet): (path: string) => boolean {
  const keys = new HashedPathSet(urls.size);
  for (const path of urls) keys.add(pageKey(path));
  return (path) => keys.has(pageKey(path));
}
