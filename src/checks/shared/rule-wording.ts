// What the checks of robots.txt share: how to name a line or a block, and how to remove a line.
import type { Analysis } from '../../analysis/analysis.js';
import { type Block, type CatchAllBlock, findBlocks, robotsFileFor } from '../../analysis/blocks.js';
import { GOOGLEBOT, type RobotsFile } from '../../collect/robots-file.js';
import type { Address } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { type Location, quote } from '../../common/format.js';
import { UrlSet } from '../../common/url-set.js';
import { entryFinder } from '../../policy/scope.js';
import { hasAgent, isSameAgent } from '../../robots/agents.js';
import { atLines } from '../../robots/edit.js';
import type { Line } from '../../robots/lines.js';
import type { Group, Robots } from '../../robots/robots.js';
import { type Occurrence, type RawFinding, type Suggestion, withMore } from '../check.js';

export function locationOf(file: RobotsFile, line?: Line): Location {
  return { file: file.name, line: line?.number };
}

export function quoteLine(line: Line): string {
  return quote(line.text);
}

/** The candidate's lines that are not blank. There are none if it is no robots.txt, as one finding says that already. */
export function writtenLines({ candidate }: Analysis): Line[] {
  return candidate.invalidFormat ? [] : candidate.robots.lines.filter(({ text }) => text !== '');
}

/** For a finding of all the lines that have one problem. `problem` follows the text of the first. */
export function aboutLine({ candidate }: Analysis, line: Line, problem: string): Omit<Occurrence, 'fix'> {
  return { line, location: locationOf(candidate, line), message: withMore('line', `${quoteLine(line)} ${problem}`) };
}

export const MAX_LINES_TO_PASTE = 30;

/** Removes lines. `then` holds any sentences that follow. */
export function removal({ groups }: Robots, lines: readonly Line[], then = ''): Suggestion {
  const replace = atLines(lines, []);
  // A group with no rule at all would run into the next one, and get its rules.
  const lastRules = groups.flatMap((group) =>
    group.lines.every(({ number }) => replace.has(number)) ? group.lines.slice(0, 1) : [],
  );
  for (const { number } of lastRules) replace.set(number, ['Disallow:']);
  return { edit: { replace }, advice: `${removalAdvice(lines, lastRules.length > 0)} ${then}`.trimEnd() };
}

function removalAdvice([first, second]: readonly Line[], emptiesGroup: boolean): string {
  if (second)
    return `Remove those lines${emptiesGroup ? ', and put `Disallow:` in a group that has no rule left' : ''}.`;
  const line = quote(first?.text ?? '');
  return emptiesGroup ? `Replace ${line} with an empty \`Disallow:\`.` : `Remove ${line}.`;
}

/** The line after which a new rule of the group goes. */
export function lastLineOf({ agents, lines }: Group): Line {
  return lines.at(-1) ?? agents.at(-1) ?? agents[0];
}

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
