import { isOnSite, isSamePage, pageKey } from '../../common/address.js';
import { LIMITS } from '../../common/limits.js';
import type { OpenSite } from '../facts.js';
import { isBareShell, type Page } from './page.js';
import type { PageReader } from './page-reader.js';

// The links of this many pages are in memory at once.
const BATCH_SIZE = 512;
// A query often starts an action or an endless list. Any other file extension than these is no page.
const NO_PAGE = /\?|\.(?!(x?html?|php|aspx?|jsp)$)[a-z][a-z\d]{1,4}$/i;

/** The paths of the pages that links lead to from home, nearest first. It asks for at most `maxRequests` URLs. */
export async function findLinkedPages(
  reader: PageReader,
  site: OpenSite,
  linksOfHome: Iterable<string>,
  maxRequests: number,
): Promise<string[]> {
  const { baseUrl, isBlocked } = site.facts;
  const urlOf = (path: string) => ({ origin: baseUrl.origin, path });
  const pagesAt = (path: string): Page[] => reader.answers.flatMap(({ others }) => others.get(path) ?? []);
  const targetsOf = (path: string): string[] =>
    pagesAt(path).flatMap(({ redirect, refresh = redirect?.to }) =>
      refresh && isOnSite(refresh, baseUrl) ? [refresh.path] : [],
    );
  const isPage = (path: string): boolean =>
    pagesAt(path).some(
      ({ html, redirect, refresh = redirect?.to }) => html && (!refresh || isSamePage(refresh, urlOf(path))),
    );

  const queue: string[] = [];
  const landings = pagesAt(baseUrl.path).flatMap(({ redirect }) => redirect?.to.path ?? []);
  const seen = new Set([baseUrl.path, ...landings].map(pageKey));
  const add = (path: string): void => {
    const key = pageKey(path);
    if (!seen.has(key) && isOnSite(urlOf(path), baseUrl) && !NO_PAGE.test(path) && !isBlocked(path)) queue.push(path);
    seen.add(key);
  };
  for (const path of [...targetsOf(baseUrl.path), ...linksOfHome, ...(await linksOfApp(reader, site))]) add(path);

  const found: string[] = [];
  const limit = Math.min(maxRequests, LIMITS.linkedPages);
  for (let start = 0; start < Math.min(queue.length, limit); ) {
    const batch = queue.slice(start, Math.min(start + BATCH_SIZE, limit));
    start += batch.length;
    const links = await reader.readOthers(batch, { wantsLinks: true });
    found.push(...batch.filter(isPage));
    for (const path of [...batch.flatMap(targetsOf), ...links]) add(path);
  }
  return found;
}

/** The HTML of an app has no links, so its home is rendered for them. Without a browser there are none. */
async function linksOfApp({ answers: [{ others }], isApp }: PageReader, site: OpenSite): Promise<readonly string[]> {
  const { facts, inputs, sites } = site;
  const home = others.get(facts.baseUrl.path) as Page;
  const needsBrowser = isBareShell(home) || home.html?.mayLeaveByScript;
  if (!needsBrowser || inputs.render.which === 'none' || facts.expect === 'blocked') return [];
  const render = await (await import('./renderer.js')).openRenderer(site, sites[0], isApp);
  const [rendered] = typeof render === 'string' ? [] : await render([[facts.baseUrl.path, home]]);
  return rendered?.inBrowser?.links ?? [];
}
