import { isUnder } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { pluralize } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import type { UrlSet } from '../../common/url-set.js';
import { entryFinder } from '../../policy/entry-index.js';
import { isExact } from '../../robots/pattern.js';
import type { Site } from '../../site/site.js';
import { GOOGLEBOT } from '../robots.js';
import { urlsInFile } from '../sitemaps/sitemaps.js';
import { WorkerPool } from '../workers/pool.js';
import type { PageContext } from './context.js';
import { askAsGooglebot } from './googlebot.js';
import { type PagePlan, readHostPages } from './host-pages.js';
import { HOME_ID } from './listed.js';
import type { HostPages, Pages } from './page.js';
import { PageReader } from './reader.js';
import { chooseSample, randomSample, sampleEntries, sampleSections } from './sample.js';

/** Reads the listed pages, or a sample of them, and then what they and the baseline point at. */
export async function collectPages(context: PageContext): Promise<Pick<Pages, 'sample' | 'byHost' | 'asGooglebot'>> {
  const { inputs, sites, baseUrl, listed, removed, isBlocked } = context;
  const [{ canReadEveryPage }] = sites;
  const maxPages = inputs.maxPages ?? (canReadEveryPage ? Infinity : LIMITS.sampledPages);
  // Where it costs little, blocked pages are read too, as their noindex or canonical may be meant to be seen.
  const readsAll = canReadEveryPage && listed.size <= maxPages;
  const candidates = listed.filter((path, id) => id !== HOME_ID && (readsAll || !isBlocked(path)));
  const sections = readsAll ? [] : sectionsOf(candidates, context);
  const mustCrawlSections =
    readsAll || inputs.policy.entries.length === 0
      ? []
      : sampleEntries(candidates, entryFinder(inputs.policy, 'must-crawl', GOOGLEBOT));
  const { urls: chosen, sample } = chooseSample(candidates, [...mustCrawlSections, ...sections], maxPages - 1);
  const plan: PagePlan = {
    baseUrl,
    listed,
    chosen,
    removed: removed && randomSample(removed, maxPages),
    mustCrawl: unlistedMustCrawlPaths(context).slice(0, maxPages),
    maxTargets: maxPages,
    readsEveryFile: readsAll && !context.isBaseline,
  };

  const pool = new WorkerPool('pages');
  try {
    const byHost: HostPages[] = [];
    for (const site of sites) byHost.push(await readHostPages(readerFor(site, context, pool), plan));
    const asksAgain = sites[0].canAskAsGooglebot && inputs.expect === 'crawlable' && !context.isBaseline;
    if (!asksAgain) return { sample, byHost };
    const paths = unique([baseUrl.path, ...sections.flatMap((each) => each[0] ?? []), ...chosen]);
    const asGooglebot = await askAsGooglebot(
      readerFor(sites[0], context, pool),
      paths,
      byHost[0] as HostPages,
      context,
    );
    return { sample, byHost, asGooglebot };
  } finally {
    pool.close();
  }
}

function readerFor(site: Site, { inputs, baseUrl, originFrom }: PageContext, pool: WorkerPool<'pages'>): PageReader {
  const { source, isDeployed, expect, onProgress } = inputs;
  let pagesRead = 0;
  return new PageReader(site, {
    baseUrl,
    isOriginKnown: originFrom !== 'unknown',
    servedOrigin: source.servedAt?.origin,
    trustsPreviewHeaders: isDeployed || expect === 'blocked',
    pool,
    onPage: onProgress && (() => onProgress(pluralize(++pagesRead, 'page'))),
  });
}

function sectionsOf(pages: UrlSet, { sitemaps, baseUrl, isBlocked }: PageContext): string[][] {
  const files = sitemaps.files.flatMap((file) => urlsInFile(file)).filter(({ origin }) => origin === baseUrl.origin);
  const isWanted = (path: string): boolean => path !== baseUrl.path && isUnder(path, baseUrl.path) && !isBlocked(path);
  return sampleSections(pages, files, baseUrl.path, isWanted);
}

function unlistedMustCrawlPaths({ inputs, files, listed, isBlocked }: PageContext): string[] {
  const entries = files || inputs.expect === 'blocked' ? [] : inputs.policy.entries;
  const exact = entries.filter(({ list, pattern }) => list === 'must-crawl' && isExact(pattern));
  const paths = new Set(exact.map(({ pattern }) => pattern[0]).filter((path) => !isBlocked(path)));
  if (paths.size > 0) for (const path of listed) paths.delete(path);
  return [...paths];
}
