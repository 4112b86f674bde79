import { posix, resolve } from 'node:path';
import { type Inputs, sitesAt } from '../collect/inputs.js';
import { isUrl } from '../common/address.js';
import { GateError } from '../common/error.js';
import { scrubText } from '../http/credentials.js';
import { HttpSession } from '../http/session.js';
import type { Policy } from '../policy/policy.js';
import { BrowserSession } from '../site/browser/browser-session.js';
import type { Build } from '../site/build.js';
import { statOf } from '../site/disk.js';
import { openFolder } from '../site/folder/open-folder.js';
import { putBehindPlatform } from '../site/server/behind-platform.js';
import { openRunningSite } from '../site/server/running.js';
import type { StartedServer } from '../site/server/start.js';
import type { SiteSource } from '../site/site.js';
import type { SiteLocation } from './locate.js';
import { secretsOf } from './scrub.js';
import { pathOrUrl, type Settings } from './settings.js';

/** Opens all that the user named, and calls `use`. Afterwards no connection is open, and no browser or server is running. */
export async function withInputs<T>(
  settings: Settings,
  location: SiteLocation,
  policy: Policy,
  use: (inputs: Inputs) => Promise<T>,
): Promise<T> {
  // Closing can fail too, with the output of a server that has exited.
  return openAndClose(settings, location, policy, use).catch((error) => {
    throw error instanceof GateError ? new GateError(scrubText(error.message, secretsOf(settings, policy))) : error;
  });
}

async function openAndClose<T>(
  settings: Settings,
  location: SiteLocation,
  policy: Policy,
  use: (inputs: Inputs) => Promise<T>,
): Promise<T> {
  const http = new HttpSession(settings.timeout);
  const browser = new BrowserSession();
  let server: StartedServer | undefined;
  try {
    for (const url of urlsThatGetHeaders(settings)) http.setHeaders(url, settings.header);
    server = await startIfAsked(settings, location, policy, http);
    if (server) http.setHeaders(server.url, settings.header);
    const source = await openSite(location.build, server?.url ?? location.url, settings.host ?? policy.platform, http);
    return await use({
      ...(await toInputs(settings, policy, source)),
      http,
      browser,
      serverLog: () => server?.errorLines() ?? [],
    });
  } finally {
    await browser.close();
    await http.close();
    await server?.stop();
  }
}

async function openSite(
  build: Build | undefined,
  url: string | undefined,
  host: Settings['host'],
  http: HttpSession,
): Promise<SiteSource> {
  if (url === undefined) return openFolder(build as Build, { host });
  const running = openRunningSite(http, url);
  return build ? putBehindPlatform(running, build, { host }) : running;
}

function urlsThatGetHeaders({ site = '', robots = '', sitemap, start }: Settings): string[] {
  return (isUrl(site) || start !== undefined ? [site] : [robots, sitemap].flat()).filter(isUrl);
}

async function startIfAsked(
  { start: command, wait, origin }: Settings,
  { url, build, projectFolder: folder }: SiteLocation,
  { baseUrl }: Policy,
  http: HttpSession,
): Promise<StartedServer | undefined> {
  if (command === undefined) return undefined;
  const { startServer } = await import('../site/server/start.js');
  return startServer({ command, folder, url, build, baseUrl: origin ?? baseUrl, waitSeconds: wait || undefined }, http);
}

async function toInputs(
  settings: Settings,
  policy: Policy,
  source: SiteSource,
): Promise<Omit<Inputs, 'http' | 'browser'>> {
  const { site, robots, sitemap, origin, expect, pages, matches } = settings;
  const baseUrl = origin ?? policy.baseUrl;
  const [{ files }] = await sitesAt({ source, baseUrl });
  const ownRobots = files ? files.find(`${files.rootPath}robots.txt`) : `${source.servedAt?.origin}/robots.txt`;
  const isOwnRobots =
    site !== undefined && robots !== undefined && ownRobots !== undefined && resolve(robots) === resolve(ownRobots);
  return {
    source,
    policy,
    expect,
    baseUrl,
    robots: isOwnRobots ? undefined : robots,
    sitemaps: sitemap,
    otherOrigins: new Map([...policy.hosts].map(([host, given]) => [host, robotsSourceOf(given, policy)])),
    maxPages: pages,
    render: {
      which: settings.render,
      timeoutSeconds: settings.timeout,
      withScreenshot: settings.wantsScreenshots || settings.html !== undefined,
      secrets: secretsOf(settings, policy),
    },
    isRobotsOnly:
      site === undefined && robots !== undefined && files !== undefined && !files.server && !files.find(files.rootPath),
    isDeployed: matches !== undefined,
  };
}

/** A file is looked for beside the policy, and then in the working folder. */
function robotsSourceOf(given: string, { file = '' }: Policy): string {
  const word = given.toLowerCase();
  if (word === 'same' || word === 'unchecked') return word;
  const location = pathOrUrl(given, 'hosts');
  const beside = posix.join(posix.dirname(file), location);
  return !isUrl(location) && statOf(beside) ? beside : location;
}
