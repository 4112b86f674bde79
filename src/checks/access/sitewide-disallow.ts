import type { Analysis } from '../../analysis/analysis.js';
import type { Block } from '../../analysis/blocks.js';
import type { RobotsFile } from '../../collect/robots.js';
import { formatAgents, pluralize, quote } from '../../common/format.js';
import { hasAgent, tokenOf } from '../../robots/agents.js';
import { defineCheck, type EditRequest, type Suggestion } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';
import { removal } from '../shared/suggestions.js';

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
      fix: fixFor(first, analysis),
    };
  },
});

function fixFor(block: Block, analysis: Analysis): EditRequest {
  const { file, rule } = block;
  const recrawl = isLive(file, analysis) ? RECRAWL : '';
  const alternative = file.origin
    ? 'Or make that host redirect to your origin.'
    : 'If the rule is meant for staging, build for production here, and check staging with `expect: blocked`.';
  return {
    type: 'edit',
    file,
    suggestions: [...splitGroup(block, analysis, recrawl), removal(file.robots, [rule.line], alternative + recrawl)],
    otherwise: `Replace the rule with rules for only the paths that must be blocked. ${alternative}${recrawl}`,
  };
}

/** For a group whose last names are of crawlers that are not checked. */
function splitGroup({ file, rule }: Block, { policy }: Analysis, recrawl: string): Suggestion[] {
  const names = file.robots.groups.find((group) => group.rules.includes(rule))?.agents ?? [];
  const lastChecked = names.findLastIndex(({ value }) => hasAgent(policy.agents, tokenOf(value)));
  const next = names[lastChecked + 1];
  if (lastChecked < 0 || !next) return [];
  const advice =
    `The rule looks meant for ${quoteLine(next)}, but only a rule ends a group, so the crawlers above that line share it. ` +
    `End their group with \`Allow: /\`.${recrawl}`;
  return [{ edit: { insertAfter: new Map([[next.number - 1, ['Allow: /']]]) }, advice }];
}

function isLive({ response: { servedFrom }, origin }: RobotsFile, { baseUrl, inputs }: Analysis): boolean {
  return servedFrom !== undefined && (servedFrom === baseUrl.origin || origin !== undefined || inputs.isDeployed);
}
