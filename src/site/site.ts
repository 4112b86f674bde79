import type { Address } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { Response } from './response.js';

/** Where a sitemap is looked for if robots.txt names none, first to last. */
export const DEFAULT_SITEMAPS = [
  'sitemap.xml',
  'sitemap-index.xml',
  'sitemap_index.xml',
  'sitemap.xml.gz',
  'sitemap.txt',
  'wp-sitemap.xml',
  'sitemap/sitemap-index.xml',
];

/** The build folder or running site that the user named. It answers requests once its address is chosen. */
export interface SiteSource {
  /** The folder or URL, as reports show it. */
  readonly name: string;
  /** Only a snapshot needs this. Other code asks what a `Site` can do. */
  readonly kind: 'folder' | 'server';
  /** Where a running site answers, with the folder of its URL. */
  readonly servedAt?: Address;
  /** The base path that its URL or its build shows. The sitemaps may still show one where this is `/`. */
  readonly basePath: string;
  /** Whether a running site answers at this origin. */
  ownsOrigin(origin: string): boolean;
  /** The site as it will answer in production, once for each host that may serve it. This is cheap, and reads no page. */
  deployedAt(deployment: Deployment): NonEmpty<Site>;
}

export interface Deployment {
  /** Production's origin and base path. The origin is empty while it is not known. */
  readonly baseUrl: Address;
  /** The user gave the address, so it is no guess. */
  readonly isGiven: boolean;
}

/** Answers for production's addresses. Callers ask what it can do, and not which kind it is. */
export interface Site {
  /** Follows redirects for as long as they stay on the site. It does not reject for anything that the site does. */
  get(url: Address, options: RequestOptions): Promise<Response>;
  /** The host whose rules it follows, as the `host` option spells it, and then any target. Unset where none is known. */
  readonly host?: string;
  /** A request costs so little that every page can be asked for. */
  readonly canReadEveryPage: boolean;
  readonly canAskAsGooglebot: boolean;
  /** A 404 from it is a 404 in production: no unseen server can add a redirect. */
  readonly knowsEveryRedirect: boolean;
  /** Set where it can look at its own files. */
  readonly files?: SiteFiles;
  /** What it left out of its answers, as whole sentences. */
  readonly notes: readonly string[];
}

export interface RequestOptions {
  /**
   * Sets the limits on size and redirects. For `robots` and `sitemap`, a running site also follows a redirect to
   * another host, and in a folder no fall-back page stands in. For `script`, only the status and type are wanted,
   * so it also serves to ask whether home is up.
   */
  readonly purpose: Purpose;
  readonly asGooglebot?: boolean;
  /** The site is a single-page app, for which some hosts add a fall-back that no config file shows. */
  readonly isApp?: boolean;
  /** The caller is waiting for the site to come up. The request gets one try, and does not count toward giving up. */
  readonly isPoll?: boolean;
}

export type Purpose = 'robots' | 'sitemap' | 'page' | 'script';

export interface SiteFiles {
  /** The path that the top of the folder is served at. Crawlers read its robots.txt only if that is `/`. */
  readonly rootPath: string;
  /** Set where the build needs a server for some of its URLs. */
  readonly server?: Server;
  /** The likeliest path of each HTML file, in a fixed order. Error pages such as 404.html are left out. */
  pagePaths(): readonly string[];
  /** The file that some usual spelling of a path names, whatever the host's rules say. */
  find(path: string): string | undefined;
  /** The path that a file on disk is served at, if the site holds it. */
  pathOf(file: string): string | undefined;
  /** The names of the files and folders at its top. */
  topNames(): readonly string[];
  /** For a path with no file: a file of nearly that name, such as `Robots.txt`. */
  findMisnamed(path: string): string | undefined;
  /** For a path with no file: the source file that the build did not copy. */
  findUncopied(path: string): string | undefined;
  /** The source file that a built file is copied or generated from, where that is known. */
  sourceOf(file: string): SourceFile | undefined;
}

export interface Server {
  /** The value of `start` that serves this build, where one is known. */
  readonly startCommand?: string;
  /** A middleware file of the project that mentions X-Robots-Tag. */
  readonly robotsTagMiddleware?: string;
}

export interface SourceFile {
  readonly file: string;
  /** It has the same bytes, so line numbers hold for both. */
  readonly isCopy: boolean;
}

export const GOOGLEBOT_USER_AGENT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

export function isForCrawlerFile(purpose: Purpose): boolean {
  return purpose === 'robots' || purpose === 'sitemap';
}
