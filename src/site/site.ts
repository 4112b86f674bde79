import type { Address } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { Location } from '../common/format.js';
import type { RequestOptions } from '../http/request.js';
import type { Response } from '../http/response.js';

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

/** The build folder or running site that the user named. Call `deployedAt` to get a `Site` that answers requests. */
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
  /** The site as it will answer in production, once for each platform that may serve it. This is cheap, and reads no page. */
  deployedAt(deployment: Deployment): Promise<NonEmpty<Site>>;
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
  /** The platform whose rules it follows, as the `host` option spells it, and then any target. Unset where none is known. */
  readonly platform?: string;
  /** A request costs so little that every page can be asked for. */
  readonly canReadEveryPage: boolean;
  readonly canAskAsGooglebot: boolean;
  /** A 404 from it is a 404 in production: no unseen server can add a redirect. */
  readonly knowsEveryRedirect: boolean;
  /** A `CNAME` file has no effect on how the site is deployed. */
  readonly ignoresCname?: boolean;
  /** The build's files. A running site has none. */
  readonly files?: SiteFiles;
  /** What it left out of its answers, as whole sentences. */
  readonly notes: readonly string[];
  readonly configProblems: readonly ConfigProblem[];
}

/** Config that the gate cannot read, or that the platform will not get. Each is a finding, `config-unread`. */
export interface ConfigProblem {
  readonly location: Location;
  /** A sentence with no full stop. */
  readonly message: string;
  readonly fix: string;
  /** The file is not in the build, and its rules were applied only in case a later step copies it. */
  readonly isUnbuilt?: boolean;
}

export interface SiteFiles {
  /** The path that the top of the folder is served at. Crawlers read its robots.txt only if that is `/`. */
  readonly rootPath: string;
  /** Set where the build needs a server for some of its URLs. */
  readonly server?: Server;
  /** The likeliest path of each HTML file, in a fixed order. Error pages such as 404.html are left out. */
  pagePaths(): readonly string[];
  /** The file that some usual spelling of a path names, whatever the platform's rules say. */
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
  /** The base path that the project's config seems to set. Config is a program, so this is only a hint. */
  readonly likelyBasePath?: string;
  /** A middleware file of the project. Only the server runs it. */
  readonly middleware?: string;
  /** A middleware file of the project that mentions X-Robots-Tag. */
  readonly robotsTagMiddleware?: string;
}

export interface SourceFile {
  readonly file: string;
  /** It has the same bytes, so line numbers hold for both. */
  readonly isCopy: boolean;
}
