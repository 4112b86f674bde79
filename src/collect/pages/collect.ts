import { type Address, liesUnder } from '../../common/address.js';
import { type NonEmpty, take, unique } from '../../common/collections.js';
import { pluralize } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import type { UrlSet } from '../../common/url-set.js';
import { isExact } from '../../robots/pattern.js';
import { isOk } from '../../site/response.js';
import type { Site } from '../../site/site.js';
import type { Inputs } from '../inputs.js';
import { type RobotsFile, readCandidate } from '../robots.js';
import { type Sitemaps, urlsInFile } from '../sitemaps/sitemaps.js';
import { WorkerPool } from '../workers/pool.js';
import { type PagePlan, readHostPages } from './host-pages.js';
import { type HostPages, isHtmlFile, type Page, type Pages } from './page.js';
import { PageReader } from './reader.js';
import { chooseSample, drawEvenly, drawFromSections } from './sample.js';

const MAX_PAGES_AS_GOOGLEBOT = 10;

export interface PageContext {
  readonly inputs: Inputs;
  readonly sites: NonEmpty<Site>;
  readonly baseUrl: Address;
  readonly isOriginKnown: boolean;
  readonly sitemaps: Sitemaps;
  readonly candidate: RobotsFile;
  readonly listed: UrlSet;
  /** The pages that only the baseline lists. */
  readonly removed?: UrlSet;
  /** Only the outcomes of a baseline matter, so nothing else is read of it. */
  readonly isBaseline: boolean;
  /** Whether Googlebot may not fetch a path. */
  isBlocked(path: string): boolean;
}

/** Reads the listed pages, or a sample of them, and then what they and the baseline point at. */
export async function collectPages(context: PageContext): Promise<Pick<Pages, 'sample' | 'byHost' | 'asGooglebot'>> {
  const { inputs, sites, baseUrl, listed, removed, isBlocked } = context;
  const [{ isCheap }] = sites;
  const maxPages = inputs.maxPages ?? (isCheap ? Infinity : LIMITS.sampledPages);
  // Where it costs little, blocked pages are read too, as their noindex or canonical may be meant to be seen.
  const readsAll = isCheap && listed.size <= maxPages;
  const candidates = listed.filter((path, id) => id !== 0 && (readsAll || !isBlocked(path)));
  const sections = readsAll ? [] : sectionsOf(candidates, context);
  const { urls: chosen, sample } = chooseSample(candidates, sections, maxPages - 1);
  const plan: PagePlan = {
    baseUrl,
    listed,
    chosen,
    removed: removed && drawEvenly(removed, maxPages),
    mustCrawl: unlistedMustCrawlPaths(context).slice(0, maxPages),
    maxTargets: maxPages,
    readsEveryFile: readsAll && !context.isBaseline,
  };

  const pool = new WorkerPool('pages');
  try {
    const byHost: HostPages[] = [];
    for (const site of sites) byHost.push(await readHostPages(readerFor(site, context, pool), plan));
    const asksAgain = sites[0].canAskAsGooglebot && inputs.expect === 'crawlable' && !context.isBaseline;
    const paths = unique([baseUrl.path, ...sections.flatMap((each) => each[0] ?? []), ...take(chosen, maxPages)]);
    const asGooglebot = asksAgain
      ? await askAsGooglebot(readerFor(sites[0], context, pool), paths, byHost[0] as HostPages, context)
      : undefined;
    return { sample, byHost, asGooglebot };
  } finally {
    pool.close();
  }
}

/** Whether a folder has a server, or an HTML file for home or some listed URL. */
export async function hasPages([site]: NonEmpty<Site>, urls: UrlSet, baseUrl: Address): Promise<boolean> {
  const { files } = site;
  if (!files || files.server || isHtmlFile(files.find(baseUrl.path))) return true;
  if (files.pagePaths().length === 0) return false;
  const home = await site.get(baseUrl, { purpose: 'page' });
  return home.body !== undefined || urls.some((path) => isHtmlFile(files.find(path)));
}

function readerFor(site: Site, { inputs, baseUrl, isOriginKnown }: PageContext, pool: WorkerPool<'pages'>): PageReader {
  const { source, isDeployed, expect, onProgress } = inputs;
  let pagesRead = 0;
  return new PageReader(site, {
    baseUrl,
    isOriginKnown,
    servedOrigin: source.servedAt?.origin,
    trustsPreviewHeaders: isDeployed || expect === 'blocked',
    pool,
    onPage: onProgress && (() => onProgress(pluralize(++pagesRead, 'page'))),
  });
}

function sectionsOf(pages: UrlSet, { sitemaps, baseUrl, isBlocked }: PageContext): string[][] {
  const files = sitemaps.files.flatMap((file) => urlsInFile(file)).filter(({ origin }) => origin === baseUrl.origin);
  const isWanted = (path: string): boolean =>
    path !== baseUrl.path && liesUnder(path, baseUrl.path) && !isBlocked(path);
  return drawFromSections(pages, files, baseUrl.path, isWanted);
}

function unlistedMustCrawlPaths({ inputs, sites, listed, isBlocked }: PageContext): string[] {
  const entries = sites[0].files || inputs.expect === 'blocked' ? [] : inputs.policy.entries;
  const exact = entries.filter(({ list, pattern }) => list === 'must-crawl' && isExact(pattern));
  const paths = new Set(exact.map(({ pattern }) => pattern[0]).filter((path) => !isBlocked(path)));
  if (paths.size > 0) for (const path of listed) paths.delete(path);
  return [...paths];
}

/** Asks again for robots.txt, and for the first of `paths` that the gate itself got a page for. */
async function askAsGooglebot(
  reader: PageReader,
  paths: readonly string[],
  { listed: pages }: HostPages,
  { inputs, candidate, listed }: PageContext,
): Promise<Pages['asGooglebot']> {
  const answered = listed.filter((_, id) => pages[id] && isOk(pages[id]));
  const answeredPaths = new Set(answered);
  const chosen = new Set(paths.filter((path) => answeredPaths.has(path)).slice(0, MAX_PAGES_AS_GOOGLEBOT + 1));
  const urls = answered.filter((path) => chosen.has(path));
  const [robots, again] = await Promise.all([
    inputs.robots === undefined && !candidate.problem ? readCandidate(inputs, { asGooglebot: true }) : undefined,
    reader.read(urls, { asGooglebot: true }),
  ]);
  return { robots, pages: new Map(again.map((page: Page, index) => [urls.idAt(index), page])) };
}
