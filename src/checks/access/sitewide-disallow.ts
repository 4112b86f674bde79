import type { Analysis } from '../../analysis/analysis.js';
import type { Block } from '../../analysis/blocks.js';
import type { RobotsFile } from '../../collect/robots.js';
import { formatAgents, pluralize, quote } from '../../common/format.js';
import { hasAgent, tokenOf } from '../../robots/agents.js';
import { defineCheck } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';

const RECRAWL =
  ' Google keeps a robots.txt for about a day, so then ask for a recrawl in Search Console, under Settings, robots.txt.';

export const sitewideDisallow = defineCheck({
  title: 'The whole site is blocked',
  severity: 'error',
  find: ({ catchAllBlocks, listedBlocks, policy }) =>
    catchAllBlocks
      .filter(({ agent, isSitewide }) => isSitewide && policy.agents.includes(agent))
      .flatMap((block) => [
        ...listedBlocks.filter(({ agent, rule }) => agent === block.agent && rule === block.rule),
        block,
      ])
      .map((block) => ({ ...block, group: block.rule, location: locationOf(block.file, block.rule.line) })),
  describe({ first, agents, count }, analysis) {
    const { file, rule } = first;
    const site = file.origin ? `all of ${quote(file.origin)}` : 'the whole site';
    const urls = count > 0 ? `, with ${pluralize(count, 'sitemap URL')}` : '';
    return {
      message: `${quoteLine(rule.line)} shuts ${formatAgents(agents)} out of ${site}${urls}`,
      fix: fixFor(first, analysis) + (isLive(file, analysis) ? RECRAWL : ''),
    };
  },
});

function fixFor({ file, rule }: Block, { policy }: Analysis): string {
  const names = file.robots.groups.find((group) => group.rules.includes(rule))?.agents ?? [];
  const last = names.at(-1);
  if (last && names.length > 1 && !hasAgent(policy.agents, tokenOf(last.value))) {
    return (
      `The rule looks meant for ${quoteLine(last)}, but only a rule ends a group, so the crawlers above that line share it. ` +
      'End their group with `Allow: /`.'
    );
  }
  return file.origin
    ? "Remove the rule from that host's file, or make the host redirect to your origin."
    : 'Remove the rule. If it is meant for staging, build for production here, and check staging with `expect: blocked`.';
}

function isLive({ response: { servedFrom }, origin }: RobotsFile, { baseUrl, inputs }: Analysis): boolean {
  return servedFrom !== undefined && (servedFrom === baseUrl.origin || origin !== undefined || inputs.isDeployed);
}
