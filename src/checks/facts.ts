import type { Address } from '../common/address.js';
import type { Location } from '../common/location.js';
import type { Problem } from '../common/problem.js';
import type { ResourceKind } from '../html/markup.js';
import type { Policy } from '../policy/policy.js';
import type { RobotsContent } from '../robots/file.js';
import type { Reply } from '../site/v1/site.js';
import type { Census } from '../sitemap/census.js';
import type { Cohort } from '../sitemap/cohort.js';
import type { ParseResult } from '../sitemap/result.js';

/** All that was loaded. Checks read it and nothing else. */
export interface Facts {
  readonly expect: 'crawlable' | 'blocked';
  readonly policy: Policy;
  /** Production's origin and base path. */
  readonly home: Address;
  readonly isOriginAssumed: boolean;
  /** Origins that the user named in `origin`, `sitemap` or `hosts`. */
  readonly namedOrigins: ReadonlySet<string>;
  /** The path at which the top of the site is deployed. */
  readonly root: string;
  /** Where a running site answers. */
  readonly servedAt?: Address;
  readonly candidate: RobotsFile;
  /** The candidate is deployed under a base path, where no crawler looks for it. */
  readonly isCandidateBuried: boolean;
  /** The file that judges each origin in the policy's `hosts`; undefined for an unchecked one. */
  readonly hosts: ReadonlyMap<string, RobotsFile | undefined>;
  readonly sitemaps: Sitemaps;
  readonly pages: Pages;
  /** The real URLs that the candidate judges: those in sitemaps, and the other pages read. */
  readonly known: readonly Cohort[];
  readonly baseline?: Baseline;
  /** The file given as `matches`. */
  readonly built?: RobotsFile;
}

export interface RobotsFile extends RobotsContent {
  readonly name: string;
  readonly reply: Reply;
  /** Set for the file of an origin in `hosts`. */
  readonly origin?: string;
}

interface Baseline {
  readonly file: RobotsFile;
  /** Its sitemaps, where it is a whole site and they could be read. */
  readonly census?: Census;
}

export interface Sitemaps {
  /** How the first ones were chosen. */
  readonly from: 'none' | 'option' | 'line' | 'convention';
  readonly files: readonly SitemapFile[];
  readonly mentions: readonly Mention[];
  readonly census: Census;
  /** A sitemap in the sources that the build did not copy. */
  readonly stranded?: string;
  /** Sitemap lines outside the base path, which were taken for those of other sites. */
  readonly linesOffBase?: number;
}

export interface SitemapFile extends ParseResult {
  readonly name: string;
  /** It came from a host that the user named, not from the site. */
  readonly isElsewhere: boolean;
  /** Why it was not read. */
  readonly fatalError?: Problem;
  readonly isAbsent: boolean;
  readonly isIndex: boolean;
  readonly entries: number;
  readonly bytes: number;
}

/** One place that names a sitemap. */
export interface Mention {
  readonly by: Exclude<Sitemaps['from'], 'none'> | 'index';
  /** Its origin is empty for a relative URL or a usual name. A file outside the site has no address. */
  readonly address?: Address;
  /** The Sitemap line, or the index. */
  readonly location?: Location;
  readonly file: SitemapFile;
}

export interface Pages {
  readonly read: readonly Page[];
  /** Past any redirect stub. Where only its headers are known, it is not among `read`. */
  readonly home?: Page;
  /** Why home was not read, unless a folder simply has none. */
  readonly homeFault?: Problem;
  /** The other pages that could not be read. */
  readonly unchecked: number;
}

export interface Page extends Address {
  readonly file: string;
  readonly isListed: boolean;
  /** Where it sends the visitor at once. Such a stub is no page of its own. */
  readonly redirect?: Address;
  readonly hasNoindexTag: boolean;
  /** What sets a noindex header on it. */
  readonly noindexHeader?: Location;
  /** After redirects, it came from a public host that is not the origin. */
  readonly isOffOrigin: boolean;
  readonly hasText: boolean;
  /** It loads a module script from another origin. */
  readonly hasForeignModule: boolean;
  /** Set where it names another page. */
  readonly canonical?: Address;
  /** Those on the origin. */
  readonly resources: readonly Resource[];
}

export interface Resource extends Address {
  readonly kind: ResourceKind;
}

/** False where nobody can say what the file's rules are. An error of its own then fails the run. */
export function hasKnownRules({ reply, invalidFormat }: RobotsFile): boolean {
  return reply.status !== 'failed' && invalidFormat !== 'template';
}

/** The candidate, and each other file in `hosts`. */
export function robotsFiles({ candidate, hosts }: Facts): RobotsFile[] {
  return [...new Set([candidate, ...hosts.values()])].filter((file) => file !== undefined);
}

export function fileFor(
  { candidate, hosts }: Pick<Facts, 'candidate' | 'hosts'>,
  origin: string,
): RobotsFile | undefined {
  return hosts.has(origin) ? hosts.get(origin) : candidate;
}

/** Where a served file came from, after redirects. */
export function servedOrigin({ reply }: RobotsFile): string | undefined {
  return reply.status === 'read' ? reply.served?.address.origin : undefined;
}
