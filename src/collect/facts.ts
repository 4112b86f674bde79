import { isUnder, parseAddress } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { Location } from '../common/format.js';
import { UrlSet } from '../common/url-set.js';
import { assertEntriesOnSite } from '../policy/scope.js';
import { readFile } from '../site/disk.js';
import type { ConfigProblem, Server, Site, SiteFiles } from '../site/site.js';
import { isAbsent, productionFailure } from './download.js';
import { type Inputs, namedOrigins, sitesAt } from './inputs.js';
import {
  GOOGLEBOT,
  indexRobotsByOrigin,
  type RobotsByOrigin,
  type RobotsFile,
  readOtherRobots,
  storedRobotsFile,
  toRobotsFile,
} from './robots-file.js';
import { findAddress, type SiteAddress } from './site-address.js';
import { SitemapFinder } from './sitemaps/finder.js';
import { SitemapReader } from './sitemaps/sitemap-reader.js';
import { isComplete, type Sitemaps, urlsOf } from './sitemaps/sitemaps.js';

const MAX_CNAME_BYTES = 1024;

/** What is known of a site before any page is read: its address, its rules and its sitemaps. It is plain data. */
export interface SiteFacts extends SiteAddress, Pick<Inputs, 'policy' | 'expect' | 'isDeployed'> {
  /** The origins that the user named in `origin`, `sitemap` or `hosts`. */
  readonly namedOrigins: ReadonlySet<string>;
  /** The origin that answered the gate's requests, if they were sent over HTTP. */
  readonly servedOrigin?: string;
  /** Set where production may have a server that the gate could not ask. It says so if the build needs one. */
  readonly unaskedServer?: Server & { readonly isNeeded: boolean };
  /** The platforms that may serve the site, as `Site.platform` names them. One that is not known is empty. */
  readonly platforms: readonly string[];
  readonly configProblems: readonly ConfigProblem[];
  /** Set where the site's files can be seen, and its host may read a CNAME file. It is empty if there is none. */
  readonly cname?: { readonly origin?: string; readonly location?: Location };
  /** The robots.txt that crawlers will read once the site is deployed. */
  readonly candidate: RobotsFile;
  /** The candidate is not the site's own file, as the user named another. */
  readonly isRobotsNamed: boolean;
  /** The site's own robots.txt, where that lies under a base path. No crawler reads it, so the candidate is absent. */
  readonly ignoredRobots?: RobotsFile;
  /** Where the site has no robots.txt: a file with nearly that name, and one that the build did not copy. */
  readonly nearRobots?: { readonly misnamed?: string; readonly uncopied?: string };
  readonly robotsByOrigin: RobotsByOrigin;
  readonly sitemaps: Sitemaps;
  /** The sitemap URLs that are on the site. */
  readonly listedUrls: UrlSet;
  /** Every sitemap was read, or there is meant to be none. So a URL that is not in `listedUrls` is really not listed. */
  readonly isListComplete: boolean;
  /** The running site did not answer for robots.txt, so nothing else was asked of it. */
  readonly isSiteDown: boolean;
  /** Whether robots.txt keeps Googlebot from a path of the site. */
  isBlocked(path: string): boolean;
}

/** A site at its address, with the means to ask it for more. */
export interface OpenSite {
  readonly facts: SiteFacts;
  readonly inputs: Inputs;
  /** The site as it is deployed, once for each platform. */
  readonly sites: NonEmpty<Site>;
  /** The build's files. A running site has none. */
  readonly files?: SiteFiles;
}

/** Decides the site's address and which robots.txt applies there, and reads the sitemaps. */
export async function collectFacts(given: Inputs, robots: RobotsFile): Promise<OpenSite> {
  const { source, policy, expect, isDeployed } = given;
  const isRobotsNamed = given.robots !== undefined;
  const isSiteDown = !isRobotsNamed && robots.response.failure?.kind === 'no-answer';
  const inputs: Inputs = isSiteDown && given.sitemaps.length === 0 ? { ...given, sitemaps: 'none' } : given;
  const otherRobots = expect === 'crawlable' ? await readOtherRobots(inputs) : [];

  const { address, sitemaps } = await readSitemaps(inputs, robots);
  const { baseUrl } = address;
  assertEntriesOnSite(policy, baseUrl);
  const sites = await sitesAt(inputs, baseUrl);
  const [{ files, ignoresCname }] = sites;
  const rules = isRobotsNamed ? { candidate: robots } : chooseRobots(robots, inputs, address, files);
  const googleRules = rules.candidate.robots.rulesFor(GOOGLEBOT);
  const listedUrls = urlsOnSite(sitemaps, address);
  const facts: SiteFacts = {
    ...address,
    ...rules,
    policy,
    expect,
    isDeployed,
    namedOrigins: namedOrigins(inputs),
    servedOrigin: source.servedAt?.origin,
    unaskedServer: files && { ...files.server, isNeeded: files.server !== undefined },
    platforms: sites.map(({ platform = '' }) => platform),
    configProblems: sites.flatMap(({ configProblems }) => configProblems),
    cname: files && !ignoresCname ? readCname(files) : undefined,
    isRobotsNamed,
    robotsByOrigin: indexRobotsByOrigin(inputs, otherRobots, rules.candidate, baseUrl),
    sitemaps,
    listedUrls,
    isListComplete: given.sitemaps === 'none' || (listedUrls.size > 0 && isComplete(sitemaps)),
    isSiteDown,
    isBlocked: (path) => googleRules.blocker(path) !== undefined,
  };
  return { facts, inputs, sites, files };
}

async function readSitemaps(inputs: Inputs, robots: RobotsFile): Promise<{ address: SiteAddress; sitemaps: Sitemaps }> {
  const reader = new SitemapReader(inputs.onProgress);
  try {
    const address = await findAddress(inputs, robots, reader);
    const sites = await sitesAt(inputs, address.baseUrl);
    return { address, sitemaps: await new SitemapFinder(inputs, reader, sites, address.baseUrl).find(robots) };
  } finally {
    reader.close();
  }
}

function chooseRobots(
  own: RobotsFile,
  inputs: Inputs,
  { baseUrl }: SiteAddress,
  files: SiteFiles | undefined,
): Pick<SiteFacts, 'candidate' | 'ignoredRobots' | 'nearRobots'> {
  const failure = productionFailure(own.response.servedFrom, inputs, baseUrl);
  if (failure) return { candidate: toRobotsFile({ ...own.response, failure }) };
  if (!files) return { candidate: own };
  const path = `${files.rootPath}robots.txt`;
  const nearRobots = isAbsent(own.response)
    ? { misnamed: files.findMisnamed(path), uncopied: files.findUncopied(path) }
    : undefined;
  if (files.rootPath === '/') return { candidate: own, nearRobots };
  return { candidate: storedRobotsFile(own.name, undefined), ignoredRobots: own, nearRobots };
}

function urlsOnSite(sitemaps: Sitemaps, { baseUrl: { origin, path: basePath } }: SiteAddress): UrlSet {
  const urls = urlsOf(sitemaps).find((each) => each.origin === origin) ?? new UrlSet(origin, []);
  return basePath === '/' ? urls : urls.filter((path) => isUnder(path, basePath));
}

function readCname(files: SiteFiles): SiteFacts['cname'] {
  const file = files.topNames().includes('CNAME') ? files.find(`${files.rootPath}CNAME`) : undefined;
  const bytes = file === undefined ? undefined : readFile(file, MAX_CNAME_BYTES);
  const domain = bytes instanceof Uint8Array ? /\S+/.exec(new TextDecoder().decode(bytes))?.[0] : undefined;
  const origin = domain && parseAddress(`https://${domain.replace(/^https?:\/\//i, '')}`)?.origin;
  return file ? { origin: origin || undefined, location: { file } } : {};
}
