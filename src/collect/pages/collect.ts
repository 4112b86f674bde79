import { madeUpPath, pageKey, sectionOf } from '../../common/address.js';
import { increment, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limits.js';
import { isLargePart } from '../../common/outcome.js';
import { UrlSet } from '../../common/url-set.js';
import { isOk } from '../../http/response.js';
import { isExact, WILDCARD_PLACEHOLDER } from '../../robots/pattern.js';
import { isHtmlFile } from '../../site/paths.js';
import type { BaselineSite } from '../baseline.js';
import type { OpenSite } from '../facts.js';
import { type RobotsFile, readCandidate } from '../robots-file.js';
import { WorkerPool } from '../workers.js';
import { findLinkedPages } from './crawl.js';
import { HOME_ID, type KnownPages, toKnownPages, withHome } from './known.js';
import { type Answers, hasOwnScript, type Page } from './page.js';
import { PageReader } from './page-reader.js';
import { choosePages, randomSample, type Sample } from './sample.js';
import { readTargets } from './targets.js';

// An app may ship a few plain pages, such as a privacy notice.
const MAX_PAGE_FILES_OF_AN_APP = 10;
// Each of these sections costs a server one request for a made-up URL, and one as Googlebot.
const MAX_SECTIONS = 10;
// Sitemaps and settings. A folder that holds nothing else was never meant to have pages.
const NOT_CONTENT =
  /^\.|\.(txt|xml|xsl|gz|rss|atom|ya?ml|json|toml)$|^(_headers|_redirects|CNAME|node_modules|sitemaps?)$/i;

/** The known pages, and which of them were asked for. */
export interface AskedPages {
  readonly known: KnownPages;
  readonly asked: UrlSet;
  readonly sample?: Sample;
  /** How many former pages each one that was asked for stands for. */
  readonly formerWeight: number;
  /** Why no page is judged, where none is meant to be. A folder that is `unbuilt` has other files, but no pages. */
  readonly skipped?: 'option' | 'no-pages' | 'unbuilt' | 'blocked';
  /** Home is a single-page app. */
  readonly isApp?: boolean;
  /** For an app with no sitemap: the routes that home links to, if every one of them is missing. */
  readonly missingRoutes?: readonly string[];
}

/** The known pages, and what the site answered for them. */
export interface CollectedPages extends AskedPages {
  /** One for each platform that may serve the site. Empty where no page was read. */
  readonly answers: readonly Answers[];
  /** The keys of the pages whose files also answer for made-up URLs. */
  readonly fallbackKeys: ReadonlySet<string>;
  /** The paths of a folder's other HTML files. */
  readonly unlisted: readonly string[];
  /** The exact `must-crawl` paths that are not current. Only a site that has no files is asked for them. */
  readonly mustCrawl: readonly string[];
  /** What a running site answered when it was asked again as Googlebot. */
  readonly asGooglebot?: { readonly robots?: RobotsFile; readonly asked: UrlSet; readonly answers: Answers };
}

export interface PageRequest {
  readonly baseline?: BaselineSite;
  /** The site is itself a baseline, so only the outcomes of its pages matter. */
  readonly isBaseline?: boolean;
  /** The pages to judge, in place of those that the site lists. */
  readonly only?: UrlSet;
}

/** Reads the known pages, or a sample of them, and then what they point at. */
export async function collectPages(site: OpenSite, request: PageRequest): Promise<CollectedPages> {
  const { facts } = site;
  const listed = withHome(request.only ?? facts.listedUrls, facts.baseUrl);
  const skipped = await whyNoPages(site, listed, request.baseline);
  if (skipped || facts.isSiteDown) {
    const known = toKnownPages(listed, 'listed', request.baseline);
    const nothing = { answers: [], fallbackKeys: new Set<string>(), unlisted: [], mustCrawl: [] };
    return { known, asked: listed.empty(), formerWeight: 1, skipped, ...nothing };
  }
  const pool = new WorkerPool('pages');
  try {
    return await readPages(site, listed, request, pool);
  } finally {
    pool.close();
  }
}

async function readPages(
  site: OpenSite,
  listed: UrlSet,
  { baseline, isBaseline, only }: PageRequest,
  pool: WorkerPool<'pages'>,
): Promise<CollectedPages> {
  const { facts, inputs, sites, files } = site;
  const { baseUrl, isBlocked } = facts;
  const [{ canReadEveryPage, canAskAsGooglebot }] = sites;
  const maxPages = inputs.maxPages ?? (canReadEveryPage ? Infinity : LIMITS.sampledPages);
  const reader = new PageReader(site, pool);

  const hasSitemap = only !== undefined || facts.sitemaps.files.some(({ problem }) => !problem);
  const linksOfHome = await reader.readOthers([baseUrl.path], { wantsLinks: !hasSitemap });
  reader.isApp = reader.answers.some(({ others }) => isSinglePageApp(others.get(baseUrl.path) as Page, listed, site));
  const found = hasSitemap ? undefined : await findLinkedPages(reader, site, linksOfHome, maxPages - 1);
  const missingRoutes = reader.isApp && found?.length === 0 ? missingPaths(reader.answers[0]) : undefined;
  const current = found ? withHome(new UrlSet(baseUrl.origin, found), baseUrl) : listed;
  const known = toKnownPages(current, found ? 'found' : 'listed', baseline);

  // Where it costs little, blocked pages are read too, as their noindex or canonical may be meant to be seen.
  const asksEveryPage = canReadEveryPage && current.size <= maxPages;
  const { chosen, sections, sample } = asksEveryPage
    ? { chosen: current, sections: [] }
    : choosePages(current, facts, maxPages);
  const former = randomSample(known.former, maxPages);
  const asked = known.all.withIdsOf([current.filterIds((id) => id === HOME_ID), chosen, former]);
  await reader.readKnown(asksEveryPage ? asked : asked.filter((path, id) => id === HOME_ID || !isBlocked(path)));

  const madeUp = facts.expect === 'crawlable' ? madeUpPaths(asked, baseUrl.path, canReadEveryPage) : [];
  await reader.readOthers(madeUp, { readsAllText: true, triesOnce: true });
  if (canReadEveryPage) await reader.readKnown(pagesToCompare(asked, madeUp, reader.answers), { readsAllText: true });
  const unlisted = asksEveryPage && !isBaseline ? unlistedFiles(asked, reader.answers[0], site) : [];
  const mustCrawl = unlistedMustCrawlPaths(current, site).slice(0, maxPages);
  await reader.readOthers([...unlisted, ...mustCrawl]);
  await readTargets(reader, asked, baseUrl, maxPages);

  const fallbackFiles = reader.answers.flatMap(({ others }) => madeUp.flatMap((path) => others.get(path)?.name ?? []));
  const firstPaths = [baseUrl.path, ...[...former].slice(0, 1), ...sections.flatMap((paths) => paths[0] ?? [])];
  const asksAgain = canAskAsGooglebot && facts.expect === 'crawlable' && !isBaseline;
  return {
    known,
    asked,
    sample,
    formerWeight: known.former.size / former.size || 1,
    answers: reader.answers,
    isApp: reader.isApp,
    missingRoutes,
    fallbackKeys: new Set(fallbackFiles.flatMap((file) => files?.pathOf(file) ?? []).map(pageKey)),
    unlisted,
    mustCrawl,
    asGooglebot: asksAgain ? await askAsGooglebot(site, pool, asked, firstPaths, reader.answers[0]) : undefined,
  };
}

async function whyNoPages(site: OpenSite, listed: UrlSet, baseline?: BaselineSite): Promise<CollectedPages['skipped']> {
  const { inputs, facts, files } = site;
  if (inputs.maxPages === 0) return 'option';
  if (facts.expect === 'blocked' && isAllBlocked(listed, site)) return 'blocked';
  if (inputs.isRobotsOnly) return 'no-pages';
  // A folder that had pages, and now has none, has lost them.
  const hadPages = baseline?.kind === 'folder' && baseline.records.some((each) => each?.outcome === 'indexable');
  if (hadPages || (await hasPages(listed, site))) return undefined;
  const holdsSitemap = (name: string): boolean =>
    facts.sitemaps.files.some((file) => `/${file.name}/`.includes(`/${name}/`));
  return files?.topNames().some((name) => !NOT_CONTENT.test(name) && !holdsSitemap(name)) ? 'unbuilt' : 'no-pages';
}

function isAllBlocked(listed: UrlSet, { facts: { candidate, policy, baseUrl } }: OpenSite): boolean {
  return policy.agents.every((agent) => {
    const rules = candidate.robots.rulesFor(agent);
    return rules.blocker(baseUrl.path + WILDCARD_PLACEHOLDER) && listed.every((path) => rules.blocker(path));
  });
}

/** Whether a folder has a server, or an HTML file for home or some listed URL. */
async function hasPages(listed: UrlSet, { sites: [site], files, facts: { baseUrl } }: OpenSite): Promise<boolean> {
  if (!files || files.server || isHtmlFile(files.find(baseUrl.path))) return true;
  if (files.pagePaths().length === 0) return false;
  const home = await site.get(baseUrl, { purpose: 'page' });
  return home.body !== undefined || listed.some((path) => isHtmlFile(files.find(path)));
}

/** Home loads a script of the site's own, and is the only listed page with a file. */
function isSinglePageApp(home: Page, listed: UrlSet, { files, facts }: OpenSite): boolean {
  if (!files || !home.html || !hasOwnScript(home)) return false;
  // Nearly every static site loads a script too, and it must not pass once its other pages are gone.
  const hasText = home.html.textLength > 0;
  if (hasText && home.html.isFromStaticGenerator) return false;
  const homeFile = files.find(facts.baseUrl.path);
  const isOtherPage = (file: string | undefined): boolean => file !== homeFile && isHtmlFile(file);
  if (listed.some((path) => isOtherPage(files.find(path)))) return false;
  return !hasText || files.pagePaths().length <= MAX_PAGE_FILES_OF_AN_APP;
}

function missingPaths({ others }: Answers): string[] {
  return [...others].flatMap(([path, { status }]) => (status === 404 ? path : []));
}

/** A made-up URL for the whole site, and one for each of its largest sections. A catch-all may cover either. */
function madeUpPaths(pages: UrlSet, basePath: string, isCheap: boolean): string[] {
  const sizes = new Map<string, number>();
  for (const path of pages) increment(sizes, sectionOf(path, basePath));
  const sections = [...sizes].sort(([, a], [, b]) => b - a).map(([section]) => section);
  return unique([basePath, ...sections.slice(0, isCheap ? LIMITS.sampledPages : MAX_SECTIONS)]).map(madeUpPath);
}

/**
 * To compare the text of two files, all of it must be read. That is slow, so it is done only where the titles are the
 * same and the bytes are not: for the title of a made-up URL, and for one that a large part of the pages has.
 */
function pagesToCompare(asked: UrlSet, madeUp: readonly string[], all: readonly Answers[]): UrlSet {
  const titles = new Set<string | undefined>();
  for (const { byId, others } of all) {
    const pages = byId.flatMap((page) => page?.html ?? []);
    const catchAlls = madeUp.flatMap((path) => others.get(path)?.html ?? []);
    const counts = new Map<string, number>();
    for (const { title } of pages) increment(counts, title);
    const isSuspect = (title: string): boolean =>
      isLargePart(counts.get(title) ?? 0, pages.length) || catchAlls.some((html) => html.title === title);
    const firstHashes = new Map<string, number>();
    for (const { title, htmlHash } of [...catchAlls, ...pages]) {
      if (!isSuspect(title)) continue;
      if (!firstHashes.has(title)) firstHashes.set(title, htmlHash);
      if (firstHashes.get(title) !== htmlHash) titles.add(title);
    }
  }
  const needsText = (page: Page | undefined): boolean =>
    page?.html?.textHash === undefined && titles.has(page?.html?.title);
  return asked.filterIds((id) => all.some(({ byId }) => needsText(byId[id])));
}

function unlistedFiles(asked: UrlSet, { byId }: Answers, { files }: OpenSite): string[] {
  const read = asked.filterIds((id) => byId[id]?.name !== undefined);
  const keys = new Set(Array.from(read, pageKey));
  return files?.pagePaths().filter((path) => !keys.has(pageKey(path))) ?? [];
}

function unlistedMustCrawlPaths(current: UrlSet, { facts, files }: OpenSite): string[] {
  const entries = files || facts.expect === 'blocked' ? [] : facts.policy.entries;
  const exact = entries.filter(({ list, pattern }) => list === 'must-crawl' && isExact(pattern));
  const paths = new Set(exact.map(({ pattern }) => pattern[0]).filter((path) => !facts.isBlocked(path)));
  if (paths.size > 0) for (const path of current) paths.delete(path);
  return [...paths];
}

/** Asks again for robots.txt and a few pages that the gate itself got. Those in `firstPaths` are chosen first. */
async function askAsGooglebot(
  site: OpenSite,
  pool: WorkerPool<'pages'>,
  pages: UrlSet,
  firstPaths: readonly string[],
  usual: Answers,
): Promise<CollectedPages['asGooglebot']> {
  const { inputs, facts } = site;
  const answered = pages.filterIds((id) => usual.byId[id] && isOk(usual.byId[id]));
  const answeredPaths = new Set(answered);
  const paths = unique([...firstPaths, ...answered]).filter((path) => answeredPaths.has(path));
  const chosen = new Set(paths.slice(0, MAX_SECTIONS + 1));
  const asked = answered.filter((path) => chosen.has(path));
  const reader = new PageReader({ ...site, sites: [site.sites[0]] }, pool);
  const [robots] = await Promise.all([
    facts.isRobotsNamed || facts.candidate.problem ? undefined : readCandidate(inputs, { asGooglebot: true }),
    reader.readKnown(asked, { asGooglebot: true }),
  ]);

  // Most of what these pages point at has been read already.
  const [answers] = reader.answers;
  for (const [path, page] of usual.others) answers.others.set(path, page);
  await readTargets(reader, asked, facts.baseUrl, chosen.size);
  return { robots, asked, answers };
}
