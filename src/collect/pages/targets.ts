import { type Address, isOnSite, isSamePage } from '../../common/address.js';
import { take } from '../../common/collections.js';
import { PROTOCOL } from '../../common/limits.js';
import type { UrlSet } from '../../common/url-set.js';
import { type HostPages, type Page, scriptsOf } from './page.js';
import type { PageReader, ReadOptions } from './reader.js';

/** Pages that were read, by the ids of their URLs. */
export interface ReadPages {
  readonly urls: UrlSet;
  readonly pages: readonly (Page | undefined)[];
}

interface Context {
  readonly reader: PageReader;
  readonly options: ReadOptions;
  readonly baseUrl: Address;
  readonly maxRequests: number;
}

/** Asks for what some pages point at: the targets of their refreshes and canonicals, and the scripts that they need. */
export async function readTargets(
  sources: readonly ReadPages[],
  { reader, options, baseUrl, maxRequests }: Context,
): Promise<Pick<HostPages, 'targets' | 'missingScripts'>> {
  const targets = new Map<string, Page>();
  const wanted = new Set<string>();
  const scripts = new Set<string>();
  const addLinksOf = (path: string, page: Page | undefined): void => {
    if (!page) return;
    const here = page.redirect?.to ?? { origin: baseUrl.origin, path };
    const canonical = page.canonical && !isSamePage(page.canonical, here) ? page.canonical : undefined;
    const target = page.html?.refresh ?? canonical;
    if (target && isOnSite(target, baseUrl) && !targets.has(target.path)) wanted.add(target.path);
    if (!page.html?.hasText) for (const script of scriptsOf(page)) scripts.add(script.path);
  };
  for (const { urls, pages } of sources) for (const [path, id] of urls.entries()) addLinksOf(path, pages[id]);

  let requestsLeft = maxRequests;
  for (let hop = 0; hop <= PROTOCOL.pageRedirects && wanted.size > 0; hop++) {
    for (const { urls, pages } of sources) {
      for (const [path, id] of urls.entries()) if (pages[id] && wanted.delete(path)) targets.set(path, pages[id]);
    }
    const paths = take(wanted, requestsLeft);
    requestsLeft -= paths.length;
    wanted.clear();
    const pages = await reader.read(paths, options);
    for (const [index, path] of paths.entries()) targets.set(path, pages[index] as Page);
    for (const [index, path] of paths.entries()) addLinksOf(path, pages[index]);
  }
  return { targets, missingScripts: new Set(await reader.findMissingScripts(take(scripts, requestsLeft), options)) };
}
