import type { Analysis } from '../../analysis/analysis.js';
import { type Block, type CatchAllBlock, findBlocks, robotsFileFor } from '../../analysis/blocks.js';
import { GOOGLEBOT, type RobotsFile } from '../../collect/robots.js';
import type { Address } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { UrlSet } from '../../common/url-set.js';
import { hasAgent } from '../../robots/agents.js';
import { matches } from '../../robots/pattern.js';
import type { Occurrence } from '../check.js';
import { locationOf } from './lines.js';

export type BlockOccurrence = Block & Occurrence;

/** One finding for each rule, on that rule's line. It is folded into `sitewide-disallow` where that is the same rule. */
export function toOccurrence(analysis: Analysis, block: Block): BlockOccurrence {
  const { file, rule, agent } = block;
  // A crawler that is not checked gets no sitewide finding of its own, so that of any other stands for it.
  const isSitewide = !hasAgent(analysis.policy.agents, agent) || catchAllFor(analysis, file, agent)?.isSitewide;
  const cause = isSitewide ? { id: 'sitewide-disallow', group: rule } : undefined;
  return { ...block, group: rule, location: locationOf(file, rule.line), cause };
}

export function blocksOf(analysis: Analysis, urls: readonly UrlSet[], agents: readonly string[]): BlockOccurrence[] {
  return findBlocks(analysis, urls, agents).map((block) => toOccurrence(analysis, block));
}

/** The blocks of some paths on the site. */
export function blocksOfPaths(
  analysis: Analysis,
  paths: Iterable<string>,
  agents: readonly string[],
): BlockOccurrence[] {
  return blocksOf(analysis, [new UrlSet(analysis.baseUrl.origin, unique(paths))], agents);
}

export function catchAllFor({ catchAllBlocks }: Analysis, file: RobotsFile, agent: string): CatchAllBlock | undefined {
  return catchAllBlocks.find((block) => block.file === file && block.agent.toLowerCase() === agent.toLowerCase());
}

export function isCrawlable(analysis: Analysis, { origin, path }: Address): boolean {
  return !robotsFileFor(analysis, origin)?.robots.rulesFor(GOOGLEBOT).blocker(path);
}

/** The policy says that it must be blocked, so that is no mistake. */
export function isMeantToBeBlocked({ policy }: Analysis, { path }: Address): boolean {
  return policy.entries.some(
    ({ list, pattern, agents }) => list === 'must-block' && agents.includes(GOOGLEBOT) && matches(pattern, path),
  );
}
