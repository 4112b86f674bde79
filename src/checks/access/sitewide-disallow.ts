import { formatAgents, pluralize, quote } from '../../common/format.js';
import { hasAgent, tokenOf } from '../../robots/agents.js';
import { at, type Draft, quoted } from '../draft.js';
import { type Facts, type RobotsFile, robotsFiles, servedOrigin } from '../facts.js';
import { allBlocks, type Block, blanketBlocks, listedUrls, sitewideBlocker } from '../verdicts.js';

const RECRAWL =
  ' Google keeps a robots.txt for about a day, so then ask for a recrawl in Search Console, under Settings, robots.txt.';

export function* sitewideDisallow(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    for (const blocks of blanketBlocks(facts, file, facts.policy.agents, sitewideBlocker)) {
      const [{ rule }] = blocks;
      const shutOut = blocks.map(({ agent }) => agent);
      const listed = allBlocks(facts, listedUrls(facts, file), shutOut).filter((block) => block.rule === rule);
      yield {
        location: at(file, rule.line),
        hits: [...listed, ...blocks],
        message: ({ agents, count }) =>
          `${quoted(rule.line)} shuts ${formatAgents(agents)} out of ${file.origin ? `all of ${quote(file.origin)}` : 'the whole site'}` +
          (count > 0 ? `, with ${pluralize(count, 'sitemap URL')}` : ''),
        fix: remedy(facts, blocks[0]) + (isLive(facts, file) ? RECRAWL : ''),
      };
    }
  }
}

function remedy({ policy }: Facts, { file, rule }: Block): string {
  const names = file.robots.groups.find((group) => group.rules.includes(rule))?.agents ?? [];
  const last = names.at(-1);
  if (last && names.length > 1 && !hasAgent(policy.agents, tokenOf(last.value))) {
    return (
      `The rule looks meant for ${quoted(last)}, but only a rule ends a group, so the crawlers above that line share it. ` +
      'End their group with `Allow: /`.'
    );
  }
  return file.origin
    ? "Take the rule out of that host's file, or make the host redirect to your origin."
    : 'Take the rule out. If it is meant for staging, build for production here, and check staging with `expect: blocked`.';
}

function isLive({ home, built }: Facts, file: RobotsFile): boolean {
  const from = servedOrigin(file);
  return from !== undefined && (from === home.origin || file.origin !== undefined || built !== undefined);
}
