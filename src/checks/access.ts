// Whether the site as a whole is open to search.
import type { Analysis } from '../analysis/analysis.js';
import { arbitraryPage, type Block, findBlocks, homeOf, robotsFiles, sitemapUrlsFor } from '../analysis/blocks.js';
import type { SitewideNoindex } from '../analysis/pages/noindex.js';
import { hasKnownRules } from '../collect/robots-file.js';
import { formatAgents, formatList, type Location, pluralize, quote } from '../common/format.js';
import { UrlSet } from '../common/url-set.js';
import { hasAgent, tokenOf } from '../robots/agents.js';
import { atLines } from '../robots/edit.js';
import type { Line } from '../robots/lines.js';
import type { EditRequest, Occurrences, RawFinding, Suggestion } from './check.js';
import { describeNoindex, onPlatforms, withCaveats } from './shared/page-wording.js';
import { platformOf } from './shared/platform-advice.js';
import { aboutBlock, catchAllFor, locationOf, quoteLine, removal } from './shared/rule-wording.js';

const RECRAWL =
  ' Google keeps a robots.txt for about a day, so then ask for a recrawl in Search Console, under Settings, robots.txt.';

export function* sitewideDisallow(analysis: Analysis): Occurrences {
  const { catchAllBlocks, listedBlocks, policy } = analysis;
  for (const catchAll of catchAllBlocks) {
    if (!catchAll.isSitewide || !policy.agents.includes(catchAll.agent)) continue;
    const site = catchAll.file.origin ? `all of ${quote(catchAll.file.origin)}` : 'the whole site';
    const effect = ({ agents, count }: RawFinding): string =>
      `shuts ${formatAgents(agents)} out of ${site}${count > 0 ? `, with ${pluralize(count, 'sitemap URL')}` : ''}`;
    const listed = listedBlocks.filter(({ agent, rule }) => agent === catchAll.agent && rule === catchAll.rule);
    for (const block of [...listed, catchAll])
      yield { ...aboutBlock(analysis, block, effect), causedBy: undefined, fix: () => openSite(block, analysis) };
  }
}

function openSite(block: Block, { baseUrl, isDeployed, policy }: Analysis): EditRequest {
  const { file, rule } = block;
  const { servedFrom } = file.response;
  const isLive = servedFrom !== undefined && (servedFrom === baseUrl.origin || file.origin !== undefined || isDeployed);
  const recrawl = isLive ? RECRAWL : '';
  const alternative = file.origin
    ? 'Or make that host redirect to your origin.'
    : 'If the rule is meant for staging, build for production here, and check staging with `expect: blocked`.';
  return {
    file,
    edits: [...splitGroup(block, policy.agents, recrawl), removal(file.robots, [rule.line], alternative + recrawl)],
    otherwise: `Replace the rule with rules for only the paths that must be blocked. ${alternative}${recrawl}`,
  };
}

/** For a group whose last names are of crawlers that are not checked. */
function splitGroup(block: Block, checked: readonly string[], recrawl: string): Suggestion[] {
  const names = namesOfGroup(block);
  const lastChecked = names.findLastIndex(({ value }) => hasAgent(checked, tokenOf(value)));
  const next = names[lastChecked + 1];
  if (lastChecked < 0 || !next) return [];
  const advice =
    `The rule looks meant for ${quoteLine(next)}, but only a rule ends a group, so the crawlers above that line share it. ` +
    `End their group with \`Allow: /\`.${recrawl}`;
  return [{ edit: { insertAfter: new Map([[next.number - 1, ['Allow: /']]]) }, advice }];
}

function namesOfGroup({ file, rule }: Block): readonly Line[] {
  return file.robots.groups.find((group) => group.rules.includes(rule))?.agents ?? [];
}

export function* homeBlocked(analysis: Analysis): Occurrences {
  const why = 'Crawlers find the rest of a site through its home page.';
  const homes = robotsFiles(analysis).map((file) => UrlSet.of(homeOf(analysis, file)));
  for (const block of findBlocks(analysis, homes, analysis.policy.agents)) {
    const { file, rule, agent } = block;
    // Home may have a rule of its own beside the one that blocks all else.
    const catchAll = catchAllFor(analysis, file, agent);
    const otherwise = `Narrow the rule, as far as the policy lets you. ${why}`;
    yield {
      ...aboutBlock(analysis, block, ({ agents }) => `blocks the home page for ${formatAgents(agents)}`),
      causedBy: catchAll && { id: 'sitewide-disallow', group: catchAll.rule },
      fix: { file, edits: [removal(file.robots, [rule.line], why)], otherwise },
    };
  }
}

const IF_MEANT = 'If the block is meant, set `bing-blocked: off` under `severity`.';

export function* bingBlocked(analysis: Analysis): Occurrences {
  const { candidate, policy } = analysis;
  const block = catchAllFor(analysis, candidate, 'Bingbot');
  if (!block?.isSitewide || hasAgent(policy.agents, 'Bingbot')) return;
  // The rule is not about Bing if a checked crawler obeys it too.
  if (policy.agents.some((agent) => catchAllFor(analysis, candidate, agent)?.rule === block.rule)) return;
  yield {
    ...aboutBlock(analysis, block, () => 'shuts Bingbot out of the whole site'),
    fix: { edits: [unblockBing(block)], otherwise: `Narrow the rule for Bingbot. ${IF_MEANT}` },
  };
}

/** If Bing has the group to itself, removing its name would give the rule to the group above. */
function unblockBing(block: Block): Suggestion {
  const names = namesOfGroup(block);
  const bingNames = names.filter(({ value }) => ['bingbot', 'msnbot'].includes(tokenOf(value)));
  const isShared = bingNames.length > 0 && bingNames.length < names.length;
  if (!isShared) return removal(block.file.robots, [block.rule.line], IF_MEANT);
  const advice = `Remove ${formatList(bingNames.map(quoteLine))}. ${IF_MEANT}`;
  return { edit: { replace: atLines(bingNames, []) }, advice };
}

export function* allowList(analysis: Analysis): Occurrences {
  const effect = ({ agents }: RawFinding): string =>
    `keeps ${formatAgents(agents)} out of every page that no Allow names`;
  const fix = 'Nothing, if that is meant. Each new section will need an Allow of its own.';
  for (const block of analysis.catchAllBlocks) {
    if (!block.isSitewide && analysis.policy.agents.includes(block.agent))
      yield { ...aboutBlock(analysis, block, effect), fix };
  }
}

export function* unexpectedlyOpen(analysis: Analysis): Occurrences {
  const { candidate, baseUrl, policy } = analysis;
  if (!hasKnownRules(candidate)) return;
  // GitHub Pages has no login, and no way to set a header.
  const hide =
    platformOf({}, analysis) === 'github-pages'
      ? 'Put `<meta name="robots" content="noindex">` in every page.'
      : 'Put this site behind a login, or send `X-Robots-Tag: noindex` with every page.';
  for (const agent of policy.agents) {
    const rules = candidate.robots.rulesFor(agent);
    const examples = [UrlSet.example(baseUrl), arbitraryPage(analysis, candidate, agent)];
    for (const known of [...sitemapUrlsFor(analysis, candidate), ...examples]) {
      const urls = known.filter((path) => !rules.blocker(path));
      if (urls.size === 0) continue;
      yield {
        agent,
        urls,
        location: locationOf(candidate, rules.winner(urls.first.path)?.line),
        message: ({ agents, count }) =>
          `The site should be blocked, but ${formatAgents(agents)} may crawl ${count > 0 ? pluralize(count, 'sitemap URL') : 'it'}`,
        fix: `${hide} Or serve a robots.txt at the root of its host that holds only \`User-agent: *\` and \`Disallow: /\`.`,
      };
    }
  }
}

export function* sitewideNoindex({ sitewideNoindex: found, previewNoindex, table }: Analysis): Occurrences {
  if (found) {
    const { urls, scope, noindex, page, isDoubtful } = found;
    const situation = scope === 'many' ? 'many-found-pages' : undefined;
    const what = `${describeNoindex(noindex)}${page.inBrowser ? ' that a script adds' : ''}`;
    const effect = `Google will drop ${scope === 'many' ? 'them' : 'the site'} from its index${onPlatforms(found)}`;
    const fix = noindex.source
      ? 'Remove the rule, or limit it to previews and staging.'
      : 'Remove it for production. It usually comes from an environment switch, or a setting that hides the site from search.';
    yield {
      urls,
      group: 'production',
      location: sourceOf(found),
      situation: isDoubtful ? 'doubtful' : situation,
      message: ({ count }) => `${whoSays(found, count, table.sample !== undefined)} ${what}, so ${effect}`,
      fix: withCaveats(found, fix),
    };
  } else if (previewNoindex) {
    yield {
      location: sourceOf(previewNoindex),
      situation: 'on-preview',
      message: 'This preview is served with a noindex header, as most hosts do for previews',
      fix: 'To be sure that production has no such header, check it after the deploy, with `matches`.',
    };
  }
}

function whoSays({ scope }: SitewideNoindex, count: number, isSample: boolean): string {
  return {
    home:
      count > 1
        ? `Home and ${pluralize(count - 1, isSample ? 'more sampled page' : 'more page')} say`
        : 'The home page says',
    other: 'Every page but home says',
    built: 'Every page that has a file says',
    many: `${pluralize(count, 'page')} that links lead to say`,
  }[scope];
}

function sourceOf({ noindex, page }: SitewideNoindex): Location | undefined {
  return noindex.source ?? (page.name === undefined ? undefined : { file: page.name });
}
