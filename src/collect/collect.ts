import { type Address, parseAddress } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { Location } from '../common/location.js';
import { classifyOrigin } from '../common/origins.js';
import type { UrlSet } from '../common/url-set.js';
import type { Policy } from '../policy/policy.js';
import { assertEntriesOnSite } from '../policy/scope.js';
import { WILDCARD_PLACEHOLDER } from '../robots/pattern.js';
import { readFile } from '../site/disk.js';
import type { Site, SiteFiles, SiteSource } from '../site/site.js';
import type { Baseline } from './baseline.js';
import { productionFailure } from './download.js';
import type { Inputs } from './inputs.js';
import { collectPages, hasPages, type PageContext } from './pages/collect.js';
import { listPages, subtractPages, urlsOnSite } from './pages/listed.js';
import type { Pages } from './pages/page.js';
import {
  GOOGLEBOT,
  type RobotsByOrigin,
  type RobotsFile,
  readHostFiles,
  robotsByOrigin,
  toRobotsFile,
} from './robots.js';
import { assumeOrigin } from './sitemaps/assume.js';
import { collectSitemaps } from './sitemaps/collect.js';
import { namedSitemapHosts } from './sitemaps/requests.js';
import { isComplete, type Sitemaps, toSitemaps } from './sitemaps/sitemaps.js';

const MAX_CNAME_BYTES = 1024;

/** What the first step gives: the rules, the sitemaps, and the address that they show. */
export interface Listing {
  readonly inputs: Inputs;
  /** The site as it is deployed, once for each host. */
  readonly sites: NonEmpty<Site>;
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
  readonly hosts: RobotsByOrigin;
  readonly sitemaps: Sitemaps;
  /** The running site did not answer for robots.txt, so nothing else was asked of it. */
  readonly isSiteDown: boolean;
}

/** All that a run read. */
export interface Collected extends Listing {
  readonly policy: Policy;
  readonly pages: Pages;
  readonly baseline?: Baseline;
  /** The pages that only the baseline lists. Set where both lists are complete. */
  readonly removed?: UrlSet;
  /** The file given as `matches`. */
  readonly expectedRobots?: RobotsFile;
}

interface PageChoice {
  readonly baseline?: Baseline;
  /** For a site that is itself a baseline: the listed pages to judge. */
  readonly only?: UrlSet;
}

export async function collectListing(inputs: Inputs, robots: RobotsFile): Promise<Listing> {
  const { source, policy, expect } = inputs;
  const isSiteDown = inputs.robots === undefined && robots.response.failure?.kind === 'no-answer';
  const hostFiles = expect === 'crawlable' ? await readHostFiles(inputs) : [];
  const found = await collectSitemaps(
    isSiteDown && inputs.sitemaps.length === 0 ? { ...inputs, sitemaps: 'none' } : inputs,
    robots,
  );

  const namedOrigins = new Set([inputs.baseUrl?.origin ?? '', ...namedSitemapHosts(inputs), ...inputs.hosts.keys()]);
  const assumed = inputs.baseUrl ? '' : assumeOrigin(found.sitemaps, inputs.hosts, namedOrigins);
  const landing = inputs.robots === undefined ? variantThatServed(robots, source) : undefined;
  const origin = assumed || (landing ?? source.servedAt?.origin ?? '');
  const baseUrl = inputs.baseUrl ?? { origin, path: found.basePath };
  assertEntriesOnSite(policy, baseUrl);
  const sites = source.deployedAt({ baseUrl, isGiven: inputs.baseUrl !== undefined });
  const { files } = sites[0];
  const { candidate, sitemaps } = withoutProductionFiles(inputs, robots, found.sitemaps, assumed);
  return {
    inputs,
    sites,
    baseUrl,
    originFrom: inputs.baseUrl ? 'user' : assumed ? 'sitemap' : landing ? 'redirect' : 'unknown',
    namedOrigins,
    cname: files && readCname(files),
    candidate,
    isRobotsUnderBasePath: inputs.robots === undefined && (files?.rootPath ?? '/') !== '/',
    hosts: robotsByOrigin(inputs, hostFiles, candidate, baseUrl),
    sitemaps,
    isSiteDown,
  };
}

/** The second and third steps: the listed pages, and then what they and the baseline point at. */
export async function collectSite(listing: Listing, { baseline, only }: PageChoice): Promise<Collected> {
  const { inputs, baseUrl, sitemaps, originFrom } = listing;
  const urls = urlsOnSite(sitemaps, baseUrl);
  const listed = listPages(only ?? urls, baseUrl);
  const isComparable = urls.size > 0 && isComplete(sitemaps);
  const before = isComparable ? baseline?.pages?.urls : undefined;
  const removed = before && subtractPages(before, listed);
  const context = {
    ...listing,
    isOriginKnown: originFrom !== 'unknown',
    listed,
    removed,
    isBaseline: only !== undefined,
    isBlocked: googlebotBlocks(listing),
  };
  const skipped = await whyNoPages(context, baseline);
  const answers = skipped || listing.isSiteDown ? { byHost: [] } : await collectPages(context);
  const [first] = answers.byHost;
  const asked = first ? listed.filter((_, id) => first.listed[id]) : listed.empty();
  const disallowed = listing.candidate.robots.disallowFilter(inputs.policy.agents).apply(only ?? urls);
  const blockedCount = listPages(disallowed, baseUrl).filter(context.isBlocked).size;
  const pages = { listed, asked, blockedCount, skipped, ...answers };
  return { ...listing, policy: inputs.policy, pages, baseline, removed };
}

/** Tells whether robots.txt keeps Googlebot from a path of the site. */
export function googlebotBlocks({ candidate, isRobotsUnderBasePath }: Listing): (path: string) => boolean {
  const rules = candidate.robots.rulesFor(GOOGLEBOT);
  return (path) => !isRobotsUnderBasePath && rules.blocker(path) !== undefined;
}

async function whyNoPages(context: PageContext, baseline: Baseline | undefined): Promise<Pages['skipped']> {
  const { inputs, sites, listed, baseUrl } = context;
  if (inputs.maxPages === 0) return 'option';
  if (inputs.expect === 'blocked' && isAllBlocked(context)) return 'blocked';
  if (inputs.isRobotsOnly) return 'no-pages';
  // A folder that had pages, and now has none, has lost them.
  const hadPages =
    baseline?.pages?.kind === 'folder' && baseline.pages.records.some((each) => each?.outcome === 'indexable');
  return hadPages || (await hasPages(sites, listed, baseUrl)) ? undefined : 'no-pages';
}

function isAllBlocked({ candidate, inputs, listed, baseUrl, isBlocked }: PageContext): boolean {
  const blocksAll = (agent: string): boolean => {
    const rules = candidate.robots.rulesFor(agent);
    return (
      rules.blocker(baseUrl.path + WILDCARD_PLACEHOLDER) !== undefined && listed.every((path) => rules.blocker(path))
    );
  };
  return isBlocked(baseUrl.path) && inputs.policy.agents.every(blocksAll);
}

/** Until the origin is assumed, a redirect or an entry of `hosts` can lead to production unnoticed. */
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
