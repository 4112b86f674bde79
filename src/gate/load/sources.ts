import { posix } from 'node:path';
import { type Address, isUrl } from '../../common/address.js';
import { GateError } from '../../common/error.js';
import { quote } from '../../common/format.js';
import type { Policy } from '../../policy/policy.js';
import { findSiteFolder, holdsSite, openFolder } from '../../site/v1/detect.js';
import { namedFile, statOf } from '../../site/v1/disk.js';
import { ServedSite } from '../../site/v1/served.js';
import type { Site, Source } from '../../site/v1/site.js';
import { Web } from '../../site/v1/web.js';
import { pathOrUrl, type Settings } from '../settings.js';

/** Everything that the user named, resolved to things that can be read. Nothing else is contacted. */
export class Sources {
  readonly web: Web;
  readonly site: Site;
  readonly robots: Source;
  readonly sitemaps: readonly { readonly given: string; readonly source: Source }[];
  readonly hosts: ReadonlyMap<string, Source | 'same' | 'unchecked'>;
  /** Set where the user said what production's address is. */
  readonly home: Address | undefined;
  /** The folder is only where a named robots.txt happens to lie, so its other files are no pages. */
  readonly isMereFolder: boolean;
  /** The candidate is deployed with the site, wherever that goes. */
  readonly isOwnRobots: boolean;

  constructor(settings: Settings, policy: Policy) {
    const { site, robots, header } = settings;
    const sitemaps = settings.sitemap === 'none' ? [] : settings.sitemap;
    this.web = new Web(settings.timeout);
    this.home = settings.origin ?? policy.home;
    const namedRobots = robots === undefined ? undefined : this.robotsAt(robots, '`robots`');
    const location = site ?? siteBeside(robots, sitemaps) ?? findSiteFolder() ?? '.';
    this.site = isUrl(location) ? new ServedSite(this.web, location, this.home) : openFolder(location, '`site`');
    if (!namedRobots && !isUrl(location) && !holdsSite(location)) throw noSite(site);

    this.robots = namedRobots ?? this.site.robots();
    this.isOwnRobots = !namedRobots || (site !== undefined && namedRobots.key === this.site.robots().key);
    this.isMereFolder = !site && !!robots && !isUrl(location) && !statOf(posix.join(location, 'index.html'));
    this.sitemaps = sitemaps.map((given) => ({ given, source: this.open(given, '`sitemap`') }));
    this.hosts = new Map([...policy.hosts].map(([origin, given]) => [origin, this.hostFile(given, policy.file ?? '')]));
    const trusted = site !== undefined && isUrl(site) ? [site] : [robots ?? '', ...sitemaps].filter(isUrl);
    for (const url of trusted) this.web.entrust(url, header);
  }

  /** A bare origin stands for its robots.txt. */
  robotsAt(given: string, namedBy: string): Source {
    if (!isUrl(given)) return namedFile(given, namedBy);
    const url = new URL(given);
    if (url.pathname === '/') url.pathname = '/robots.txt';
    return this.web.named(url.href);
  }

  /** The origins that a sitemap may be fetched from, whoever names it. */
  get sitemapHosts(): Set<string> {
    const sources = [...this.sitemaps.map(({ source }) => source), ...this.hosts.values()];
    return new Set(
      sources.flatMap((each) => (typeof each === 'object' && isUrl(each.key) ? [new URL(each.key).origin] : [])),
    );
  }

  private open(given: string, namedBy: string): Source {
    return isUrl(given) ? this.web.named(given) : namedFile(given, namedBy);
  }

  /** A file is looked for beside the policy, then from the working folder. */
  private hostFile(given: string, policyFile: string): Source | 'same' | 'unchecked' {
    const word = given.toLowerCase();
    if (word === 'same' || word === 'unchecked') return word;
    const location = pathOrUrl(given, 'hosts');
    const beside = posix.join(posix.dirname(policyFile), location);
    return this.robotsAt(
      !isUrl(location) && statOf(beside) ? beside : location,
      `a host's robots.txt in ${quote(policyFile)}`,
    );
  }
}

/** A served robots.txt stands for its site, unless the sitemaps say that the candidate is on disk. */
function siteBeside(robots: string | undefined, sitemaps: readonly string[]): string | undefined {
  if (robots === undefined) return undefined;
  if (!isUrl(robots)) return posix.dirname(robots);
  const url = new URL(robots);
  url.pathname = '/';
  return sitemaps.every(isUrl) ? url.href : undefined;
}

function noSite(given: string | undefined): GateError {
  const where =
    given === undefined ? 'Neither this folder nor a usual build folder in it holds a' : `${quote(given)} holds no`;
  return new GateError(
    `${where} robots.txt, sitemap or index.html. Build the site first, and give its folder or URL as \`site\`.`,
  );
}
