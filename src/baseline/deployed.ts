import { howFound, pagesInQuestion, toRecord } from '../analysis/pages/compare.js';
import { renderSample } from '../analysis/pages/render-sample.js';
import { judgePages, type PageTable } from '../analysis/pages/table.js';
import { type Baseline, type BaselineSite, movedTo } from '../collect/baseline.js';
import { collectFacts, type OpenSite } from '../collect/facts.js';
import { type Inputs, sitesAt } from '../collect/inputs.js';
import { collectPages } from '../collect/pages/collect.js';
import { withHome } from '../collect/pages/known.js';
import { randomSample } from '../collect/pages/sample.js';
import { hasKnownRules, type RobotsFile, readCandidate, requireRules } from '../collect/robots-file.js';
import { productionAddress } from '../collect/site-address.js';
import { formatBaseUrl } from '../common/address.js';
import { GateError } from '../common/error.js';
import { LIMITS } from '../common/limits.js';
import type { PageRecord } from '../common/outcome.js';
import type { UrlSet } from '../common/url-set.js';
import { NO_POLICY } from '../policy/policy.js';
import { findBuild, plainBuild } from '../site/discover/find-build.js';
import { openFolder } from '../site/folder/open-folder.js';
import { openRunningSite } from '../site/server/running.js';
import type { SiteSource } from '../site/site.js';

export const SKIP_ADVICE = ' To go on without it, set `baseline: none`.';

// Many healthy pages are short, and a few are enough to show that a template has lost their text.
const MAX_SHORT_PAGES = 50;

/** A baseline that is a whole site, in a folder or running. */
export interface DeployedBaseline {
  readonly baseline: Baseline;
  /** A running site is asked about its pages only once it is known which of them are in question. */
  readPagesInQuestion?(table: PageTable): Promise<Baseline>;
}

export async function fromFolder(given: string, candidate: OpenSite): Promise<DeployedBaseline> {
  const folder = given.replace(/(?<=[^:])\/+$/, '');
  const source = await openFolder((await findBuild(folder)) ?? plainBuild(folder), { ownConfigOnly: true });
  return fromSource(source, candidate);
}

export function fromRunningSite(url: string, candidate: OpenSite): Promise<DeployedBaseline> {
  return fromSource(openRunningSite(candidate.inputs.http, url), candidate);
}

/** The site at `origin`, or why it cannot be read. */
export async function fromProduction(candidate: OpenSite): Promise<DeployedBaseline | string> {
  const { baseUrl, http } = candidate.inputs;
  if (!baseUrl) {
    throw new GateError(
      "`baseline: production` needs production's address. Give it as `origin`, as one that was assumed is never contacted.",
    );
  }
  const inputs = inputsFor(openRunningSite(http, formatBaseUrl(baseUrl)), candidate);
  const [site] = await sitesAt(inputs);
  const home = await site.get(baseUrl, { purpose: 'page' });
  if (home.failure || home.status !== 200)
    return `its home page ${home.failure?.cause ?? `answered with status ${home.status}`}`;
  const robots = await readCandidate(inputs);
  if (!hasKnownRules(robots)) return `its robots.txt ${robots.problem?.cause ?? 'is a template'}`;
  return toBaseline(await collectFacts(inputs, robots), candidate, robots);
}

async function fromSource(source: SiteSource, candidate: OpenSite): Promise<DeployedBaseline> {
  const inputs = inputsFor(source, candidate);
  const robots = requireRules(await readCandidate(inputs), SKIP_ADVICE);
  const site = await collectFacts(inputs, robots);
  // The site may be moving to the `origin` that was given.
  const hasOtherAddress =
    inputs.baseUrl && site.facts.listedUrls.size === 0 && site.facts.sitemaps.references.length > 0;
  return toBaseline(
    hasOtherAddress ? await collectFacts({ ...inputs, baseUrl: undefined }, robots) : site,
    candidate,
    robots,
  );
}

function inputsFor(source: SiteSource, { inputs }: OpenSite): Inputs {
  return {
    ...inputs,
    source,
    policy: NO_POLICY,
    robots: undefined,
    sitemaps: inputs.sitemaps === 'none' ? 'none' : [],
    // `all` may be meant for a folder, where it costs nothing.
    maxPages: inputs.maxPages === Infinity ? undefined : inputs.maxPages,
    render: { ...inputs.render, withScreenshot: false },
    isRobotsOnly: false,
    isDeployed: true,
  };
}

/** A folder is judged whole, and so is a site whose pages are found by their links. Any other is asked later. */
async function toBaseline(site: OpenSite, candidate: OpenSite, robots: RobotsFile): Promise<DeployedBaseline> {
  const { facts, inputs, sites } = site;
  const judge = async (only?: UrlSet): Promise<PageTable> => {
    const pages = await collectPages(site, { isBaseline: true, only });
    return renderSample(site, pages, judgePages(facts, pages));
  };
  const withPages = (urls: UrlSet, records: BaselineSite['records'], table?: PageTable): Baseline => ({
    name: inputs.source.name,
    robots,
    site: {
      baseUrl: productionAddress(facts),
      kind: inputs.source.kind,
      cname: facts.cname?.origin,
      ...(table && howFound(table, facts)),
      urls: movedTo(candidate.facts.baseUrl, urls, facts.baseUrl.path),
      records,
    },
  });
  if (sites[0].canReadEveryPage || facts.sitemaps.entries === 0) {
    const table = await judge();
    const records = table.verdicts.map((verdict) => verdict && toRecord(verdict));
    return { baseline: withPages(table.known.current, records, table) };
  }

  const urls = withHome(facts.listedUrls, facts.baseUrl);
  const readPagesInQuestion = async (table: PageTable): Promise<Baseline> => {
    const { lost, short } = pagesInQuestion(table);
    const some = urls.withIdsOf([
      randomSample(
        urls.filterIds((id) => lost.has(id)),
        inputs.maxPages ?? LIMITS.sampledPages,
      ),
      randomSample(
        urls.filterIds((id) => short.has(id)),
        MAX_SHORT_PAGES,
      ),
    ]);
    const records: PageRecord[] = [];
    if (some.size === 0) return withPages(urls, records);
    const { known, verdicts } = await judge(some);
    const verdictsByPath = new Map(Array.from(known.current.entries(), ([path, id]) => [path, verdicts[id]]));
    for (const [path, id] of some.entries()) {
      const verdict = verdictsByPath.get(path);
      if (verdict) records[id] = toRecord(verdict);
    }
    return withPages(urls, records);
  };
  return { baseline: withPages(urls, []), readPagesInQuestion };
}
