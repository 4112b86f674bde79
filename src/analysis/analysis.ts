import type { Collected } from '../collect/collect.js';
import { hasKnownRules, type RobotsFile } from '../collect/robots.js';
import { urlsOf } from '../collect/sitemaps/sitemaps.js';
import { UrlSet } from '../common/url-set.js';
import type { Policy } from '../policy/policy.js';
import { uniqueAgents } from '../robots/agents.js';
import { type Block, type CatchAllBlock, findBlocks, findCatchAllBlocks, listedUrls } from './blocks.js';
import { analyzeOrigins, type OriginAnalysis } from './origins.js';
import { analyzePages, type PageAnalysis } from './pages/pages.js';
import { type Proof, prove, toClaims } from './proofs.js';
import { agentsToCompare, compareRules, type RuleChanges } from './rule-changes.js';

/** All that checks read: what was collected, and what follows from it. Each part is computed once, here. */
export interface Analysis extends Collected, OriginAnalysis, PageAnalysis {
  /** The real URLs that the candidate decides for: those in sitemaps, and the other pages that were read. */
  readonly knownUrls: readonly UrlSet[];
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

export function analyze(collected: Collected): Analysis {
  const { candidate, policy, baseUrl, sitemaps, baseline, removed, expectedRobots, inputs } = collected;
  const pages = analyzePages(collected);
  const unlisted = pages.readPages.flatMap(({ id, url }) => (id === undefined ? [url.path] : []));
  const knownUrls = [...listedUrls(collected, candidate), new UrlSet(baseUrl.origin, unlisted)];
  const isComparable = inputs.expect === 'crawlable' && hasKnownRules(candidate);
  const compareWithBaseline = (before: RobotsFile): RuleChanges =>
    compareRules(before, candidate, {
      policy,
      origin: baseUrl.origin,
      agents: agentsToCompare(policy, before, candidate),
      // Many generators leave a URL out of the sitemap once it is blocked.
      knownUrls: removed ? [...knownUrls, removed] : knownUrls,
      findingIds: ['newly-blocked', 'newly-allowed'],
    });
  return {
    ...collected,
    ...analyzeOrigins(collected),
    ...pages,
    knownUrls,
    listedBlocks: findBlocks(collected, urlsOf(sitemaps), policy.agents),
    catchAllBlocks: findCatchAllBlocks(collected, uniqueAgents([...policy.agents, 'Bingbot'])),
    proofs: isComparable ? prove(collected, toClaims(policy.entries, knownUrls), candidate.robots) : [],
    baselineChanges: isComparable && baseline?.robots ? compareWithBaseline(baseline.robots) : undefined,
    servedChanges:
      isComparable && expectedRobots
        ? compareWithExpected(expectedRobots, candidate, policy, baseUrl.origin, knownUrls)
        : undefined,
  };
}

export function compareWithExpected(
  expected: RobotsFile,
  served: RobotsFile,
  policy: Policy,
  origin: string,
  knownUrls: readonly UrlSet[] = [],
): RuleChanges {
  return compareRules(expected, served, {
    policy,
    origin,
    agents: policy.agents,
    knownUrls,
    findingIds: ['served-differs'],
  });
}
