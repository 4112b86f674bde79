import { type Address, asFolder, commonPrefix, foldersOf, isUnder } from '../common/address.js';
import { take } from '../common/collections.js';
import { classifyOrigin, isDevelopmentOrigin } from '../common/origins.js';
import { type Inputs, namedOrigins, sitesAt } from './inputs.js';
import type { RobotsFile } from './robots-file.js';
import { SitemapFinder } from './sitemaps/finder.js';
import type { SitemapReader } from './sitemaps/sitemap-reader.js';
import { type Sitemaps, urlsOf } from './sitemaps/sitemaps.js';

// This many pages are enough to tell whether the folder holds the listed pages.
const PAGES_TO_TRY = 2000;

export interface SiteAddress {
  /** Production's origin and base path. */
  readonly baseUrl: Address;
  /** Where the origin comes from. With `unknown`, it is that of a running site, or empty. */
  readonly originFrom: 'user' | 'sitemap' | 'redirect' | 'unknown';
}

/** Decides where the site will be deployed. If the user has not said so, the sitemaps show it. */
export async function findAddress(inputs: Inputs, robots: RobotsFile, reader: SitemapReader): Promise<SiteAddress> {
  const { baseUrl, source } = inputs;
  if (baseUrl) return { baseUrl, originFrom: 'user' };
  const search = async (path: string): Promise<Sitemaps> => {
    const base = { origin: '', path };
    return new SitemapFinder(inputs, reader, await sitesAt(inputs, base), base, true).find(robots);
  };
  const { sitemaps, path } = source.servedAt
    ? await searchServer(search, source.basePath)
    : await searchFolder(search, inputs);

  const listed = originOfSitemaps(sitemaps, inputs);
  if (listed) return { baseUrl: { origin: listed, path }, originFrom: 'sitemap' };
  // A bare domain that sends robots.txt on to www, or http to https, has named production.
  const served = source.servedAt?.origin ?? '';
  const landing = (inputs.robots === undefined && served && robots.response.servedFrom) || served;
  return classifyOrigin(landing, served) === 'variant'
    ? { baseUrl: { origin: landing, path }, originFrom: 'redirect' }
    : { baseUrl: { origin: served, path }, originFrom: 'unknown' };
}

/** The address that outlasts this run. The origin of a preview or a started server does not, so it is left out. */
export function productionAddress({ baseUrl, originFrom }: SiteAddress): Address {
  return originFrom === 'unknown' ? { ...baseUrl, origin: '' } : baseUrl;
}

type Search = (basePath: string) => Promise<Sitemaps>;

interface BasePath {
  readonly path: string;
  /** The sitemaps that show it. */
  readonly sitemaps: Sitemaps;
}

/** The folder in a running site's URL is its base path, unless it is only a section of the host's site. */
async function searchServer(search: Search, folder: string): Promise<BasePath> {
  const own = await search(folder);
  if (folder === '/' || (own.files.length > 0 && areAllUnder(own, folder))) return { sitemaps: own, path: folder };
  const ofHost = await search('/');
  const coversFolder = urlsOf(ofHost).some((urls) => urls.some((path) => isUnder(path, folder)));
  return coversFolder ? { sitemaps: ofHost, path: '/' } : { sitemaps: own, path: folder };
}

/** A folder has a base path if every URL is under it, and the sitemap or the pages are found only with it. */
async function searchFolder(search: Search, inputs: Inputs): Promise<BasePath> {
  const { basePath } = inputs.source;
  const sitemaps = await search(basePath);
  if (basePath !== '/' || inputs.isRobotsOnly) return { sitemaps, path: basePath };

  const pages = urlsOf(sitemaps).flatMap((urls) => take(urls, PAGES_TO_TRY));
  const candidates = pages.length > 0 ? foldersOf(asFolder(pages.reduce(commonPrefix))) : [];
  const countFound = async (paths: readonly string[], base: string): Promise<number> => {
    const [{ files }] = await sitesAt(inputs, { origin: '', path: base });
    // Any folder's index.html would pass for home, so home is no evidence.
    return paths.filter((path) => asFolder(path) !== base && files?.find(path)).length;
  };
  // A site under `/docs/` may have a folder `docs` of its own, so a few pages can be found by chance.
  const findBase = async (paths: readonly string[]): Promise<string | undefined> => {
    for (const base of candidates) {
      const isLikelier = (await countFound(paths, base)) > (await countFound(paths, '/')) * 2;
      if (isLikelier && areAllUnder(sitemaps, base)) return base;
    }
    return undefined;
  };
  const files = sitemaps.references.flatMap(({ by, address }) => (by !== 'default' && address?.path) || []);
  return { sitemaps, path: (await findBase(files)) ?? (await findBase(pages)) ?? '/' };
}

function areAllUnder(sitemaps: Sitemaps, basePath: string): boolean {
  return urlsOf(sitemaps).every((urls) => urls.every((path) => isUnder(path, basePath)));
}

/**
 * The origin that most sitemap URLs use. A local one never wins over a public one, however common it is, as that is
 * the very mistake to report.
 */
function originOfSitemaps(sitemaps: Sitemaps, inputs: Inputs): string | undefined {
  const declared = sitemaps.references.flatMap(({ by, address }) => (by === 'line' && address ? [address.origin] : []));
  const byUse = urlsOf(sitemaps)
    .map(({ origin, size }) => ({ origin, score: size + (declared.includes(origin) ? 0.5 : 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ origin }) => origin);
  const origins = [...byUse, ...declared].filter(Boolean);
  const named = namedOrigins(inputs);
  const isLikely = (origin: string): boolean =>
    !inputs.otherOrigins.has(origin) && (named.has(origin) || !isDevelopmentOrigin(origin));
  return origins.find(isLikely) ?? origins[0];
}
