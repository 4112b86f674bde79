import { isUnder, sectionOf } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { hashPath } from '../../common/hash.js';
import type { UrlSet } from '../../common/url-set.js';
import { entryFinder } from '../../policy/scope.js';
import type { SiteFacts } from '../facts.js';
import { GOOGLEBOT } from '../robots-file.js';
import { urlsInFile } from '../sitemaps/sitemaps.js';
import { HOME_ID } from './known.js';

const MIN_SECTION_PAGES = 10;
// Three pages that fail are enough for an error.
const PAGES_FOR_EACH_SECTION = 3;
const MAX_SHARE_FOR_SECTIONS = 0.45;

export interface Sample {
  /** The ids of the pages that were drawn evenly. Only these say how common something is. */
  readonly randomIds: ReadonlySet<number>;
  /** How many current pages each of them stands for. */
  readonly weight: number;
}

interface PageChoice {
  /** The pages to ask for besides home. */
  readonly chosen: UrlSet;
  /** A few paths of each section, the largest section first. */
  readonly sections: readonly string[][];
  /** Set where some pages are left out. */
  readonly sample?: Sample;
}

/** Chooses among the pages that Googlebot may fetch, so that there are at most `maxPages` with home. */
export function choosePages(current: UrlSet, facts: SiteFacts, maxPages: number): PageChoice {
  const candidates = current.filter((path, id) => id !== HOME_ID && !facts.isBlocked(path));
  const drawFew = (urls: UrlSet): string[] => drawInOrder(urls, PAGES_FOR_EACH_SECTION).map(([path]) => path);
  const sections = findSections(candidates, facts).map(drawFew);
  const entries = Array.from(pagesByEntry(candidates, facts), drawFew);
  return { ...drawSample(candidates, [...entries, ...sections], maxPages - 1), sections };
}

/** The URLs with the lowest hashes. That choice is even, and mostly stays the same when pages are added. */
export function randomSample(urls: UrlSet, size: number): UrlSet {
  if (urls.size <= size) return urls;
  const ranks = Float64Array.from(urls.ids(), (id) => urls.hashOf(id));
  const firstLeftOut = ranks.sort()[size] as number;
  return urls.filterIds((id) => urls.hashOf(id) < firstLeftOut);
}

/** The paths and ids of a random sample, in an order whose start is a random sample too. */
export function drawInOrder(urls: UrlSet, size: number): [path: string, id: number][] {
  return [...randomSample(urls, size).entries()].sort(([a], [b]) => hashPath(a) - hashPath(b));
}

/** A section is a sitemap file, or a first path segment with ten pages or more. The largest is first. */
function findSections(pages: UrlSet, { sitemaps, baseUrl, isBlocked }: SiteFacts): UrlSet[] {
  const { origin, path: basePath } = baseUrl;
  const folders = [...pages.groupBy((path) => sectionOf(path, basePath)).values()];
  const files = sitemaps.files
    .flatMap((file) => urlsInFile(file).filter((urls) => urls.origin === origin))
    .map((urls) => urls.filter((path) => path !== basePath && isUnder(path, basePath) && !isBlocked(path)));
  return [...folders.filter(({ size }) => size >= MIN_SECTION_PAGES), ...files].sort((a, b) => b.size - a.size);
}

/** One lost page under any `must-crawl` entry is an error, so each entry is sampled as a section is. */
function pagesByEntry(pages: UrlSet, { policy }: SiteFacts): Iterable<UrlSet> {
  if (policy.entries.length === 0) return [];
  const entriesOf = entryFinder(policy, 'must-crawl', GOOGLEBOT);
  return pages.index((path, add) => entriesOf(path).forEach(add)).values();
}

/** At most `size` of the pages: most drawn evenly, and the rest so that each section is seen. */
function drawSample(pages: UrlSet, sections: readonly string[][], size: number): Omit<PageChoice, 'sections'> {
  if (pages.size <= size) return { chosen: pages };
  const maxForSections = Math.floor(size * MAX_SHARE_FOR_SECTIONS);
  const drawn = drawInOrder(pages, size);
  const drawnAnyway = new Set(drawn.slice(0, size - maxForSections).map(([path]) => path));
  // Every section gets its first page before any gets a second.
  const inTurns = Array.from({ length: PAGES_FOR_EACH_SECTION }, (_, turn) =>
    sections.flatMap((paths) => paths[turn] ?? []),
  );
  const chosen = new Set(unique(inTurns.flat().filter((path) => !drawnAnyway.has(path))).slice(0, maxForSections));

  const randomIds = new Set<number>();
  for (const [path, id] of drawn) {
    if (chosen.size === size) break;
    chosen.add(path);
    randomIds.add(id);
  }
  const urls = pages.filter((path) => chosen.has(path));
  return { chosen: urls, sample: { randomIds, weight: pages.size / Math.max(randomIds.size, 1) } };
}
