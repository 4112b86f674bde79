import { formatAgents } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, quoted } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';
import { allBlocks, type Block, blanketBlocker, homeOf, perRule } from '../verdicts.js';

export function* homeBlocked(facts: Facts): Iterable<Draft> {
  const homes = robotsFiles(facts).map((file) => single(homeOf(facts, file)));
  const blocks = allBlocks(facts, homes, facts.policy.agents).filter((block) => isHomeAlone(facts, block));
  yield* perRule(blocks, ({ rule }) => ({
    message: ({ agents }) => `${quoted(rule.line)} blocks the home page for ${formatAgents(agents)}`,
    fix: 'Take the rule out. Crawlers find the rest of a site through its home page.',
  }));
}

export function isHomeAlone(facts: Facts, { file, agent, cohort }: Block): boolean {
  return cohort.path === homeOf(facts, file).path && !blanketBlocker(facts, file, agent);
}
