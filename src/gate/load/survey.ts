import type { RobotsFile, Sitemaps } from '../../checks/facts.js';
import { liesUnder } from '../../common/address.js';
import type { Policy } from '../../policy/policy.js';
import { isExact } from '../../robots/pattern.js';
import type { Site } from '../../site/v1/site.js';
import type { Census } from '../../sitemap/census.js';
import { sortedFingerprints } from '../../sitemap/fingerprints.js';
import type { ScanPlan } from '../../sitemap/scan.js';
import type { Settings } from '../settings.js';
import { allLieUnder, guessBase } from './assume.js';
import type { Deployed } from './baseline.js';
import { type FirstLeads, SitemapFinder } from './find-sitemaps.js';
import { patternsInPlay } from './plan.js';
import { readSitemaps } from './read-sitemaps.js';
import type { Sources } from './sources.js';

// Reports show a few, and fixes and the base path are worked out from them, whatever `max-urls` says.
const FEWEST_EXAMPLES = 20;

export interface Brief {
  readonly settings: Settings;
  readonly policy: Policy;
  readonly sources: Sources;
  readonly candidate: RobotsFile;
  /** Every robots.txt that will judge a URL. */
  readonly files: readonly RobotsFile[];
  readonly deployed: Deployed;
  readonly readsPages: boolean;
  readonly onProgress?: (text: string) => void;
}

export interface Survey {
  readonly base: string;
  /** The site as it is deployed under `base`. */
  readonly site: Site;
  readonly sitemaps: Sitemaps;
}

/** Reads the candidate's sitemaps. A base path that only they reveal costs a second reading. */
export async function surveySite(brief: Brief): Promise<Survey> {
  const { home, site } = brief.sources;
  if (home) return surveyUnder(home.path, brief);
  if (site.servedAt) return surveyServed(site.servedAt.path, brief);
  const atRoot = await surveyUnder('/', brief);
  const base = brief.sources.isMereFolder ? undefined : guessBase(atRoot.sitemaps, site);
  if (base === undefined) return atRoot;
  const survey = await surveyUnder(base, brief);
  return survey.sitemaps.census.pages > 0 && allLieUnder(survey.sitemaps, base) ? survey : atRoot;
}

/** The folder in a running site's URL is its base path, unless it is only a section of the host's site. */
async function surveyServed(folder: string, brief: Brief): Promise<Survey> {
  const survey = await surveyUnder(folder, brief);
  const { from, files } = survey.sitemaps;
  const hasOwnSitemap = files.length > 0 && allLieUnder(survey.sitemaps, folder);
  if (folder === '/' || from === 'none' || hasOwnSitemap) return survey;
  const whole = await surveyUnder('/', brief);
  return whole.sitemaps.census.withRole('page').some(({ path }) => liesUnder(path, folder)) ? whole : survey;
}

async function surveyUnder(base: string, brief: Brief): Promise<Survey> {
  const { sources, policy, deployed, readsPages, onProgress } = brief;
  const site = sources.site.under(base);
  const finder = new SitemapFinder(sources, site, base);
  const pages = site.servedAt ? [base, ...exactMustCrawl(policy)] : readsPages ? site.pagePaths().flat() : [];
  const plan: ScanPlan = {
    ...planFor(brief, base),
    watched: new Set(pages),
    takesSample: site.servedAt !== undefined,
    takesFingerprints: deployed.site !== undefined,
  };
  return { base, site, sitemaps: await readSitemaps(await firstLeads(finder, brief), finder, plan, onProgress) };
}

async function firstLeads(finder: SitemapFinder, { settings, sources, candidate }: Brief): Promise<FirstLeads> {
  if (settings.sitemap === 'none') return { from: 'none', leads: [] };
  if (settings.sitemap.length > 0) return finder.named();
  if (isSilent(sources, candidate)) return { from: 'none', leads: [] };
  const isHostWide = !sources.isOwnRobots || sources.site.servedAt !== undefined;
  return finder.declared(candidate, isHostWide);
}

/** The running site did not answer for its robots.txt, so waiting on its other files would only take longer. */
export function isSilent({ isOwnRobots }: Sources, { reply }: RobotsFile): boolean {
  return isOwnRobots && reply.status === 'failed' && reply.kind === 'no-answer';
}

export function exactMustCrawl({ entries }: Policy): string[] {
  return entries
    .filter(({ list, pattern }) => list === 'must-crawl' && isExact(pattern))
    .map(({ pattern }) => pattern[0]);
}

/** The baseline's sitemaps, with the URLs that the candidate lacks marked. Undefined unless both were read whole. */
export async function surveyBaseline(brief: Brief, { base, sitemaps }: Survey): Promise<Census | undefined> {
  const { site, file } = brief.deployed;
  if (!site || !file || !isWhole(sitemaps)) return undefined;
  const finder = new SitemapFinder(brief.sources, site.under(base), base);
  const plan = { ...planFor(brief, base), successor: sortedFingerprints(sitemaps.census.fingerprints) };
  const before = await readSitemaps(await finder.declared(file, site.servedAt !== undefined), finder, plan);
  return isWhole(before) ? before.census : undefined;
}

function isWhole({ census, mentions }: Sitemaps): boolean {
  return census.pages > 0 && !mentions.some(({ by, file }) => file.fatalError && (by === 'index' || !file.isAbsent));
}

function planFor({ files, policy, settings, sources }: Brief, base: string): ScanPlan {
  const mostExamples = Math.max(settings.maxUrls, FEWEST_EXAMPLES);
  return {
    patterns: patternsInPlay(files, policy, [base, sources.site.servedAt?.path ?? base]),
    mostExamples,
    watched: new Set(),
  };
}
