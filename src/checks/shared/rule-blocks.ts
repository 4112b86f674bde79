import type { Analysis } from '../../analysis/analysis.js';
import { type Block, type CatchAllBlock, findBlocks, robotsFileFor } from '../../analysis/blocks.js';
import { GOOGLEBOT, type RobotsFile } from '../../collect/robots-file.js';
import type { Address } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { UrlSet } from '../../common/url-set.js';
import { entryFinder } from '../../policy/scope.js';
import { hasAgent, isSameAgent } from '../../robots/agents.js';
import type { Occurrence, RawFinding } from '../check.js';
import { locationOf, quoteLine } from './rule-lines.js';

/**
 * One finding for each rule, on that rule's line. It is folded into `sitewide-disallow` where that is the same rule.
 * @param effect follows the rule in the message
 */
export function aboutBlock(analysis: Analysis, block: Block, effect: (finding: RawFinding) => string): Occurrence {
  const { file, rule, agent, urls } = block;
  // A crawler that is not checked has no sitewide finding, so its blocks fold into that of any crawler.
  const isSitewide = !hasAgent(analysis.policy.agents, agent) || catchAllFor(analysis, file, agent)?.isSitewide;
  return {
    agent,
    urls,
    group: rule,
    location: locationOf(file, rule.line),
    causedBy: isSitewide ? { id: 'sitewide-disallow', group: rule } : undefined,
    message: (finding) => `${quoteLine(rule.line)} ${effect(finding)}`,
    fix: { unblock: block },
  };
}

/** The blocks of some paths on the site. */
export function blocksOfPaths(
  analysis: Analysis,
  paths: Iterable<string>,
  agents: readonly string[] = [GOOGLEBOT],
): Block[] {
  return findBlocks(analysis, [new UrlSet(analysis.baseUrl.origin, unique(paths))], agents);
}

export function catchAllFor({ catchAllBlocks }: Analysis, file: RobotsFile, agent: string): CatchAllBlock | undefined {
  return catchAllBlocks.find((block) => block.file === file && isSameAgent(block.agent, agent));
}

export function isCrawlable(analysis: Analysis, { origin, path }: Address): boolean {
  return !robotsFileFor(analysis, origin)?.robots.rulesFor(GOOGLEBOT).blocker(path);
}

/** Gives a test for the paths that the policy asks to block, so that blocking them is no mistake. */
export function meantToBeBlocked({ policy }: Analysis): (path: string) => boolean {
  const entriesOf = entryFinder(policy, 'must-block', GOOGLEBOT);
  return (path) => entriesOf(path).length > 0;
}
