import type { Baseline } from '../collect/baseline.js';
import type { SiteFacts } from '../collect/facts.js';
import { HOME_ID } from '../collect/pages/known.js';
import { hasKnownRules, type RobotsFile } from '../collect/robots-file.js';
import { urlsOf } from '../collect/sitemaps/sitemaps.js';
import { pageKey } from '../common/address.js';
import { UrlSet } from '../common/url-set.js';
import { wantsLogin } from '../http/response.js';
import type { Policy } from '../policy/policy.js';
import { uniqueAgents } from '../robots/agents.js';
import { type Block, type CatchAllBlock, findBlocks, findCatchAllBlocks, sitemapUrlsFor } from './blocks.js';
import { findPageChanges, type PageDiff } from './pages/changes.js';
import { type ComparedTable, compareTable } from './pages/compare.js';
import { findSitewideNoindex, type SitewideNoindex } from './pages/noindex.js';
import { type Outcomes, sumUpPages } from './pages/outcomes.js';
import type { PageTable } from './pages/table.js';
import { type Proof, prove, toClaims } from './proofs.js';
import { agentsToCompare, compareRules, type RuleChanges } from './rule-changes.js';
import { analyzeOrigins, type OriginAnalysis } from './site-origin.js';

/** What a run compares the site with, and what it knows of how the site was built and served. */
export interface RunFacts {
  readonly baseline?: Baseline;
  /** The file given as `matches`. */
  readonly expectedRobots?: RobotsFile;
  /** The build may be for the address of a preview, as that of a pull request often is. */
  readonly mayBeForPreview?: boolean;
  /** The site was built without its secrets, so its scripts may fail where production's do not. */
  readonly mayLackSecrets?: boolean;
  /** The most telling lines that a started server printed. */
  readonly serverLog?: readonly string[];
}

/** All that checks read. It is plain data, and each part is computed once, here. */
export interface Analysis extends SiteFacts, RunFacts, OriginAnalysis {
  readonly table: ComparedTable;
  readonly outcomes: Outcomes;
  /** Set where the baseline is a whole site. */
  readonly pageChanges?: PageDiff;
  readonly sitewideNoindex?: SitewideNoindex;
  readonly previewNoindex?: SitewideNoindex;
  /** The site should be blocked, and a login or a noindex keeps all of it out of search. */
  readonly isHiddenFromSearch: boolean;
  /** The real URLs that the candidate decides for: those in sitemaps, and the other pages that were read. */
  readonly realUrls: readonly UrlSet[];
  /** The sitemap URLs that a checked crawler may not fetch. */
  readonly listedBlocks: readonly Block[];
  /** For the checked crawlers and Bingbot. */
  readonly catchAllBlocks: readonly CatchAllBlock[];
  /** One for each policy entry, or none where the rules are not known. */
  readonly proofs: readonly Proof[];
  /** The candidate against the baseline's robots.txt. */
  readonly baselineChanges?: RuleChanges;
  /** The candidate against the file given as `matches`. */
  readonly servedChanges?: RuleChanges;
}

export function analyze(facts: SiteFacts, judged: PageTable, run: RunFacts): Analysis {
  const { candidate, policy, baseUrl, sitemaps, expect } = facts;
  const { baseline, expectedRobots } = run;
  const table = compareTable(judged, baseline?.site, run.mayLackSecrets);
  const listedBlocks = findBlocks(facts, urlsOf(sitemaps), policy.agents);
  const outcomes = sumUpPages(facts, table, listedBlocks);
  const sitewideNoindex = findSitewideNoindex(facts, table, outcomes, 'noindex');
  const realUrls = [...sitemapUrlsFor(facts, candidate), unlistedUrls(table)];
  const isComparable = expect === 'crawlable' && hasKnownRules(candidate);
  return {
    ...facts,
    ...run,
    ...analyzeOrigins(facts, baseline?.site),
    table,
    outcomes,
    pageChanges: baseline?.site && findPageChanges(facts, table, baseline.site, !run.mayBeForPreview),
    sitewideNoindex,
    previewNoindex: findSitewideNoindex(facts, table, outcomes, 'previewNoindex'),
    isHiddenFromSearch: expect === 'blocked' && isHidden(table, outcomes, sitewideNoindex),
    realUrls,
    listedBlocks,
    catchAllBlocks: findCatchAllBlocks(facts, uniqueAgents([...policy.agents, 'Bingbot'])),
    proofs: isComparable ? prove(facts, toClaims(policy.entries, realUrls), candidate.robots) : [],
    baselineChanges:
      isComparable && baseline?.robots && !facts.ignoredRobots
        ? compareWithBaseline(baseline.robots, facts, withFormerPages(realUrls, table))
        : undefined,
    servedChanges:
      isComparable && expectedRobots
        ? compareWithExpected(expectedRobots, candidate, policy, baseUrl.origin, realUrls)
        : undefined,
  };
}

function unlistedUrls({ readPages, known }: PageTable): UrlSet {
  const isListed = (id: number | undefined): boolean => id !== undefined && known.currentKind === 'listed';
  return new UrlSet(
    known.all.origin,
    readPages.flatMap(({ id, url }) => (isListed(id) ? [] : [url.path])),
  );
}

/** Many generators leave a URL out of the sitemap once it is blocked. Its file may still be among the known URLs. */
function withFormerPages(realUrls: readonly UrlSet[], table: PageTable): UrlSet[] {
  const { former } = table.known;
  if (former.size === 0) return [...realUrls];
  const keys = new Set(Array.from(unlistedUrls(table), pageKey));
  return [...realUrls, keys.size > 0 ? former.filter((path) => !keys.has(pageKey(path))) : former];
}

/** Home wants a login or says noindex on every platform, and no other page may be in search. */
function isHidden({ verdicts }: PageTable, { counts }: Outcomes, noindex: SitewideNoindex | undefined): boolean {
  if (wantsLogin(verdicts[HOME_ID]?.page)) return counts.indexable === 0;
  const isHomeHidden = noindex?.scope === 'home' && !noindex.platforms;
  return isHomeHidden && counts.indexable + counts.empty + counts['not-canonical'] === 0;
}

function compareWithBaseline(before: RobotsFile, facts: SiteFacts, realUrls: readonly UrlSet[]): RuleChanges {
  const { candidate, policy, baseUrl } = facts;
  return compareRules(before, candidate, {
    policy,
    origin: baseUrl.origin,
    agents: agentsToCompare(policy, before, candidate),
    realUrls,
    findingIds: ['newly-blocked', 'newly-allowed'],
  });
}

export function compareWithExpected(
  expected: RobotsFile,
  served: RobotsFile,
  policy: Policy,
  origin: string,
  realUrls: readonly UrlSet[] = [],
): RuleChanges {
  return compareRules(expected, served, {
    policy,
    origin,
    agents: policy.agents,
    realUrls,
    findingIds: ['served-differs'],
  });
}
