import { type Address, isUrl } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { RequestOptions } from '../http/request.js';
import { isOk, type Response } from '../http/response.js';
import type { HttpSession } from '../http/session.js';
import type { Policy } from '../policy/policy.js';
import type { BrowserSession } from '../site/browser/browser-session.js';
import type { RenderOptions } from '../site/browser/render.js';
import { namedFile } from '../site/disk.js';
import type { Site, SiteSource } from '../site/site.js';

/** What to collect. Nothing is read or contacted but the site, and the files and URLs named here. */
export interface Inputs {
  readonly source: SiteSource;
  readonly http: HttpSession;
  readonly browser: BrowserSession;
  readonly policy: Policy;
  readonly expect: 'crawlable' | 'blocked';
  /** Production's address, where the user gave it. */
  readonly baseUrl?: Address;
  /** The file or URL of robots.txt, where the user named one that is not the site's own. */
  readonly robots?: string;
  /** Files and URLs. Empty where they are to be found. */
  readonly sitemaps: readonly string[] | 'none';
  /** For each origin in the policy's `hosts`: `same`, `unchecked`, or the file or URL of its robots.txt. */
  readonly otherOrigins: ReadonlyMap<string, string>;
  /** How many pages to judge. Undefined leaves that to the kind of site. */
  readonly maxPages?: number;
  /** Which pages go to the browser, and the secrets that none of them may see. */
  readonly render: RenderOptions & { readonly which: 'auto' | 'all' | 'none'; readonly secrets: readonly string[] };
  /** The folder was chosen only because a named robots.txt is in it, so its other files are not the site's. */
  readonly isRobotsOnly: boolean;
  /** True for production and for a check after the deploy. A noindex header then counts. */
  readonly isDeployed: boolean;
  /** The most telling lines that a started server has printed so far. */
  readonly serverLog?: () => readonly string[];
  readonly onProgress?: (text: string) => void;
}

/** The site at an address. The default is as much of it as the user's options tell. */
export function sitesAt(
  { source, baseUrl: given }: Pick<Inputs, 'source' | 'baseUrl'>,
  baseUrl = given ?? { origin: '', path: source.basePath },
): Promise<NonEmpty<Site>> {
  return source.deployedAt({ baseUrl, isGiven: given !== undefined });
}

/** The origins that a sitemap may be fetched from, whoever names it. */
export function namedSitemapOrigins({ sitemaps, otherOrigins }: Inputs): Set<string> {
  const locations = [...(sitemaps === 'none' ? [] : sitemaps), ...otherOrigins.values()];
  return new Set(locations.filter(isUrl).map((url) => new URL(url).origin));
}

/** The origins that the user named in `origin`, `sitemap` or `hosts`. */
export function namedOrigins(inputs: Inputs): Set<string> {
  return new Set([inputs.baseUrl?.origin ?? '', ...namedSitemapOrigins(inputs), ...inputs.otherOrigins.keys()]);
}

/** Asks for robots.txt or a sitemap. Where a folder has several platforms, one that serves the file is enough. */
export async function getFile(sites: NonEmpty<Site>, url: Address, options: RequestOptions): Promise<Response> {
  const responses = await Promise.all(sites.map((site) => site.get(url, options)));
  return responses.find(isOk) ?? (responses[0] as Response);
}

/** Asks for a file or URL that the user gave in `option`. */
export async function getNamed(
  http: HttpSession,
  location: string,
  option: string,
  options: RequestOptions,
): Promise<Response> {
  return isUrl(location) ? http.getNamed(location, options) : namedFile(location, option);
}
