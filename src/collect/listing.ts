import { type Address, parseAddress } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { Location } from '../common/location.js';
import { classifyOrigin } from '../common/origins.js';
import type { UrlSet } from '../common/url-set.js';
import { assertEntriesOnSite } from '../policy/scope.js';
import { readFile } from '../site/disk.js';
import type { Site, SiteFiles, SiteSource } from '../site/site.js';
import { productionFailure } from './download.js';
import type { Inputs } from './inputs.js';
import { urlsOnSite } from './pages/listed.js';
import {
  GOOGLEBOT,
  indexRobotsByOrigin,
  type RobotsByOrigin,
  type RobotsFile,
  readOtherRobots,
  toRobotsFile,
} from './robots.js';
import { assumeOrigin } from './sitemaps/assume.js';
import { collectSitemaps } from './sitemaps/collect.js';
import { namedSitemapOrigins } from './sitemaps/requests.js';
import { isComplete, type Sitemaps, toSitemaps } from './sitemaps/sitemaps.js';

const MAX_CNAME_BYTES = 1024;

/** What the first step gives: the rules, the sitemaps, and the address that they show. */
export interface Listing {
  readonly inputs: Inputs;
  /** The site as it is deployed, once for each host. */
  readonly sites: NonEmpty<Site>;
  /** Set where the site can look at its own files. */
  readonly files?: SiteFiles;
  /** Production's origin and base path. */
  readonly baseUrl: Address;
  /** Where the origin comes from. With `unknown`, it is that of a running site, or empty. */
  readonly originFrom: 'user' | 'sitemap' | 'redirect' | 'unknown';
  /** The origins that the user named in `origin`, `sitemap` or `hosts`. */
  readonly namedOrigins: ReadonlySet<string>;
  /** The domain in the build's CNAME file, as an https origin. */
  readonly cname?: { readonly origin: string; readonly location: Location };
  /** The robots.txt that will be deployed. */
  readonly candidate: RobotsFile;
  /** The candidate is deployed under a base path, where no crawler looks for it. */
  readonly isRobotsUnderBasePath: boolean;
  readonly robotsByOrigin: RobotsByOrigin;
  readonly sitemaps: Sitemaps;
  /** The sitemap URLs that are on the site. */
  readonly urls: UrlSet;
  /** Every sitemap was read, so a URL that is not in `urls` is really not listed. */
  readonly isListComplete: boolean;
  /** The running site did not answer for robots.txt, so nothing else was asked of it. */
  readonly isSiteDown: boolean;
  /** Whether robots.txt keeps Googlebot from a path of the site. */
  isBlocked(path: string): boolean;
}

export async function collectListing(inputs: Inputs, robots: RobotsFile): Promise<Listing> {
  const { source, policy, expect } = inputs;
  const isSiteDown = inputs.robots === undefined && robots.response.failure?.kind === 'no-answer';
  const otherRobots = expect === 'crawlable' ? await readOtherRobots(inputs) : [];
  const found = await collectSitemaps(
    isSiteDown && inputs.sitemaps.length === 0 ? { ...inputs, sitemaps: 'none' } : inputs,
    robots,
  );

  const namedOrigins = new Set([
    inputs.baseUrl?.origin ?? '',
    ...namedSitemapOrigins(inputs),
    ...inputs.otherOrigins.keys(),
  ]);
  const assumed = inputs.baseUrl ? '' : assumeOrigin(found.sitemaps, inputs.otherOrigins, namedOrigins);
  const landing = inputs.robots === undefined ? variantThatServed(robots, source) : undefined;
  const origin = assumed || (landing ?? source.servedAt?.origin ?? '');
  const baseUrl = inputs.baseUrl ?? { origin, path: found.basePath };
  assertEntriesOnSite(policy, baseUrl);
  const sites = source.deployedAt({ baseUrl, isGiven: inputs.baseUrl !== undefined });
  const { files } = sites[0];
  const { candidate, sitemaps } = withoutProductionFiles(inputs, robots, found.sitemaps, assumed);
  const isRobotsUnderBasePath = inputs.robots === undefined && (files?.rootPath ?? '/') !== '/';
  const rules = candidate.robots.rulesFor(GOOGLEBOT);
  const urls = urlsOnSite(sitemaps, baseUrl);
  return {
    inputs,
    sites,
    files,
    baseUrl,
    originFrom: inputs.baseUrl ? 'user' : assumed ? 'sitemap' : landing ? 'redirect' : 'unknown',
    namedOrigins,
    cname: files && readCname(files),
    candidate,
    isRobotsUnderBasePath,
    robotsByOrigin: indexRobotsByOrigin(inputs, otherRobots, candidate, baseUrl),
    sitemaps,
    urls,
    isListComplete: urls.size > 0 && isComplete(sitemaps),
    isSiteDown,
    isBlocked: (path) => !isRobotsUnderBasePath && rules.blocker(path) !== undefined,
  };
}

/** Discards files that production served. Before the origin is known, a redirect or a `hosts` entry can lead there. */
function withoutProductionFiles(
  { source, robots: namedRobots, sitemaps: named }: Inputs,
  robots: RobotsFile,
  sitemaps: Sitemaps,
  production: string,
): Pick<Listing, 'candidate' | 'sitemaps'> {
  const failureOf = (servedFrom?: string) =>
    production ? productionFailure(servedFrom, source, production) : undefined;
  const failure = namedRobots === undefined ? failureOf(robots.response.servedFrom) : undefined;
  const candidate = failure ? toRobotsFile({ ...robots.response, failure, body: undefined }) : robots;
  if (named.length > 0 || !sitemaps.files.some(({ servedFrom }) => failureOf(servedFrom)))
    return { candidate, sitemaps };
  const references = sitemaps.references.map((reference) => {
    const problem = failureOf(reference.file.servedFrom);
    return problem ? { ...reference, file: { ...reference.file, problem, pages: 0, chunks: [] } } : reference;
  });
  return { candidate, sitemaps: { ...sitemaps, ...toSitemaps(references) } };
}

/** A bare domain that sends robots.txt on to www, or http to https, has named production. */
function variantThatServed({ response: { servedFrom } }: RobotsFile, { servedAt }: SiteSource): string | undefined {
  return servedFrom && servedAt && classifyOrigin(servedFrom, servedAt.origin) === 'variant' ? servedFrom : undefined;
}

function readCname(files: SiteFiles): Listing['cname'] {
  const file = files.topNames().includes('CNAME') ? files.find(`${files.rootPath}CNAME`) : undefined;
  const bytes = file === undefined ? undefined : readFile(file, MAX_CNAME_BYTES);
  const domain = bytes instanceof Uint8Array ? /\S+/.exec(new TextDecoder().decode(bytes))?.[0] : undefined;
  const origin = domain && parseAddress(`https://${domain.replace(/^https?:\/\//i, '')}`)?.origin;
  return file && origin ? { origin, location: { file } } : undefined;
}
