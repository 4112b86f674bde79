import { renderSample } from '../analysis/pages/render-sample.js';
import { judgePages, verdictOf } from '../analysis/pages/table.js';
import type { PageVerdict } from '../analysis/pages/verdict.js';
import { collectFacts, type OpenSite, type SiteFacts } from '../collect/facts.js';
import { collectPages } from '../collect/pages/collect.js';
import { HOME_ID } from '../collect/pages/known.js';
import { randomSample } from '../collect/pages/sample.js';
import { type RobotsFile, readCandidate, requireRules } from '../collect/robots-file.js';
import { findSitemapWith } from '../collect/sitemaps/sitemaps.js';
import { isUrl, maskUrl, parseAddress, requestPath } from '../common/address.js';
import { unique } from '../common/collections.js';
import { GateError } from '../common/error.js';
import { type Location, quote } from '../common/format.js';
import { UrlSet } from '../common/url-set.js';
import type { Redirect } from '../http/response.js';
import { NO_POLICY } from '../policy/policy.js';
import { fileError } from '../site/disk.js';
import type { Site } from '../site/site.js';
import { locateSite } from './locate.js';
import { withInputs } from './open.js';
import { loadPolicy } from './policy-file.js';
import { secretsOf } from './scrub.js';
import type { Settings } from './settings.js';

// A running site is asked for this many of its listed pages too, to see whether they all lead to one.
const LISTED_PAGES_TO_COMPARE = 20;

/** Why some URLs are in search or not. */
export interface Explanation {
  /** The robots.txt that decides for them. */
  readonly file: RobotsFile;
  /** By path, with a trace for each platform. There is none where there is only a robots.txt. */
  readonly pages: ReadonlyMap<string, readonly PageTrace[]>;
  readonly secrets: readonly string[];
}

/** What Googlebot meets when it asks for a URL. */
export interface PageTrace {
  readonly path: string;
  readonly facts: SiteFacts;
  readonly platform?: string;
  readonly redirects: readonly Redirect[];
  readonly verdict: PageVerdict;
  /** Why it was not rendered, if it needs to be. */
  readonly notRendered?: string;
  /** The sitemap that lists it. */
  readonly sitemap?: Location;
}

export async function explain(urls: readonly string[], settings: Settings): Promise<Explanation> {
  const paths = unique(urls.map(toRequestPath));
  const location = await locateSite(settings);
  const hasSite = settings.robots === undefined || (settings.site ?? settings.start) !== undefined;
  const policy = hasSite ? await loadPolicy(settings.policy, location.projectFolder) : NO_POLICY;

  return withInputs(settings, location, policy, async (inputs) => {
    const own = requireRobotsTxt(await readCandidate(inputs));
    const site = hasSite ? await collectFacts(inputs, own) : undefined;
    const pages = new Map(paths.map((path) => [path, [] as PageTrace[]]));
    if (site) for await (const trace of tracePages(site, paths)) pages.get(trace.path)?.push(trace);
    // Under a base path, the site's own robots.txt does nothing.
    const file = [...pages.values()].flat()[0]?.facts.candidate ?? own;
    return { file, pages, secrets: secretsOf(settings, policy) };
  });
}

function requireRobotsTxt(file: RobotsFile): RobotsFile {
  const { name, invalidFormat } = requireRules(file);
  if (!invalidFormat) return file;
  const cause = `is ${invalidFormat === 'html' ? 'a web page' : 'UTF-16'}, not a robots.txt`;
  throw fileError(name, { cause, fix: 'Give a UTF-8 text file as `robots`.' });
}

/** Judges the paths as `check` would: among the listed pages, as an outcome can depend on what the others do. */
async function* tracePages(site: OpenSite, paths: readonly string[]): AsyncGenerator<PageTrace> {
  const { facts, sites } = site;
  const { baseUrl, listedUrls, sitemaps } = facts;
  const listed = sites[0].canReadEveryPage ? listedUrls : randomSample(listedUrls, LISTED_PAGES_TO_COMPARE);
  const only = new UrlSet(baseUrl.origin, [...paths, ...listed]);
  const pages = await collectPages(
    { ...site, inputs: { ...site.inputs, maxPages: Infinity } },
    { only, isBaseline: true },
  );
  const idOf = (path: string): number => {
    const asked = pages.asked.filter((each) => each === path);
    // Only home can be known in another spelling.
    return asked.size > 0 ? asked.idAt(0) : HOME_ID;
  };
  const ids = paths.map(idOf);
  const toRender = pages.asked.filterIds((id) => id === HOME_ID || ids.includes(id));

  for (const [platformIndex, answers] of pages.answers.entries()) {
    const served = sites[platformIndex] as Site;
    const own = { ...pages, answers: [answers] };
    const table = await renderSample({ ...site, sites: [served] }, own, { ...judgePages(facts, own), asked: toRender });
    for (const [index, path] of paths.entries()) {
      const url = { origin: baseUrl.origin, path };
      const verdict = verdictOf(table, facts, path, ids[index] as number);
      // The table keeps only the two ends of a chain of redirects.
      const response = verdict.page?.redirect && (await served.get(url, { purpose: 'page', isApp: table.isApp }));
      yield {
        path,
        facts,
        platform: served.platform,
        redirects: response?.redirects ?? [],
        verdict,
        notRendered: table.notRendered,
        sitemap: findSitemapWith(sitemaps, url) ?? (verdict.landedAt && findSitemapWith(sitemaps, verdict.landedAt)),
      };
    }
  }
}

function toRequestPath(url: string): string {
  const path = isUrl(url) ? parseAddress(url)?.path : url.startsWith('/') ? requestPath(url) : undefined;
  if (path === undefined)
    throw new GateError(`${quote(maskUrl(url))} is neither a URL nor a path. Start it with \`https://\` or \`/\`.`);
  return path;
}
