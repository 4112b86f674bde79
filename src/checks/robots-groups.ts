import type { Analysis } from '../analysis/analysis.js';
import { allowedPathsIn } from '../analysis/proofs.js';
import { GOOGLEBOT } from '../collect/robots-file.js';
import { groupBy, take, unique } from '../common/collections.js';
import { andMore, formatAgents, quote } from '../common/format.js';
import { UrlSet } from '../common/url-set.js';
import { scopeOf } from '../policy/scope.js';
import { hasAgent, tokenOf } from '../robots/agents.js';
import { atLines, type Edit } from '../robots/edit.js';
import type { Line } from '../robots/lines.js';
import { covers, EVERY_PATH, overlaps } from '../robots/pattern.js';
import { ALL_PATHS, Budget, findPath } from '../robots/proof.js';
import type { Robots } from '../robots/robots.js';
import { type Rule, rulesOf } from '../robots/rule-set.js';
import type { EditRequest, OccurrenceFacts, Occurrences, Suggestion } from './check.js';
import {
  aboutLine,
  catchAllFor,
  lastLineOf,
  locationOf,
  MAX_LINES_TO_PASTE,
  quoteLine,
} from './shared/rule-wording.js';

// Lists of unwanted bots are often spaced out on purpose, so a blank line alone counts only after these.
const SEARCH_ENGINES = ['*', 'googlebot', 'bingbot'];

export function* groupMerged(analysis: Analysis): Occurrences {
  const { groups, lines } = analysis.candidate.robots;
  const merged = groups
    .filter(({ rules }) => rules.length > 0)
    .flatMap(({ agents }) => agents.slice(1).map((next, index) => ({ line: agents[index] as Line, next })))
    .filter(({ line, next }) => lines.slice(line.number, next.number - 1).some((each) => looksLikeEnd(each, line)));
  const edit = { insertAfter: new Map(merged.map(({ next }) => [next.number - 1, ['Allow: /']])) };
  const fix = {
    edits: [{ edit, advice: 'If those rules are not meant for it, end the first group with `Allow: /`.' }],
    otherwise: 'If the crawlers are meant to share those rules, put their User-agent lines next to each other.',
  };
  for (const { line, next } of merged) {
    const problem = `also gets the rules under ${quoteLine(next)}, as to Google only an Allow or Disallow ends a group`;
    yield { ...aboutLine(analysis, line, problem), fix };
  }
}

function looksLikeEnd({ kind }: Line, agent: Line): boolean {
  return kind === 'blank' ? SEARCH_ENGINES.includes(tokenOf(agent.value)) : kind === 'unknown' || kind === 'sitemap';
}

const WHY = 'as a crawler with a group of its own ignores the `*` group';

export function* groupDropsRules(analysis: Analysis): Occurrences {
  const { robots } = analysis.candidate;
  const toFix = (agents: readonly string[], disallows: readonly Rule[]): EditRequest => ({
    edits: [repeatRules(robots, agents, disallows)],
    correction: 'Repeating the rules',
    otherwise: 'Name each path that is open on purpose in an Allow of that group.',
  });
  for (const [{ line }, path] of droppedByGooglebot(analysis)) {
    yield {
      ...openPath(analysis, GOOGLEBOT, path),
      line,
      group: GOOGLEBOT,
      message: ({ lines }) => `Googlebot does not obey ${quoteLine(line)}${andMore(lines.length, 'rule')}, ${WHY}`,
      fix: ({ agents, lines }) => toFix(agents, lines.flatMap(rulesOf)),
    };
  }
  for (const facts of droppedFromPolicy(analysis)) {
    const example = quote(facts.entry ?? '');
    yield {
      ...facts,
      message: ({ agents }) => `${formatAgents(agents)} may crawl what must be blocked, such as ${example}, ${WHY}`,
      fix: ({ agents }) => toFix(agents, robots.rulesFor('*').disallows),
    };
  }
}

/** Copies Disallows of the `*` group, and the Allows that are exceptions to them, to the groups of these crawlers. */
function repeatRules(robots: Robots, agents: readonly string[], disallows: readonly Rule[]): Suggestion {
  const { allows } = robots.rulesFor('*');
  const groups = unique(agents.flatMap((agent) => robots.groupsFor(agent).groups.slice(0, 1)));
  const where = `to the ${groups.length > 1 ? 'groups' : 'group'} of ${formatAgents(agents)}`;
  const textsOf = (rules: readonly Rule[]): string[] => unique(rules.map(({ line }) => line.text));
  const adding = (lines: readonly string[]): Edit => ({ insertAfter: atLines(groups.map(lastLineOf), lines) });
  if (disallows.length + allows.length > MAX_LINES_TO_PASTE) {
    const advice = `Copy those rules of the \`*\` group, and its Allows, ${where}.`;
    return { edit: adding(textsOf([...disallows, ...allows])), advice };
  }
  const exceptions = allows.filter((allow) =>
    disallows.some(({ rank, pattern }) => rank < allow.rank && overlaps(pattern, allow.pattern)),
  );
  const paste = textsOf([...disallows, ...exceptions]);
  return { edit: adding(paste), advice: `Add ${paste.length > 1 ? 'these lines' : 'this line'} ${where}:`, paste };
}

/** Googlebot needs scripts and styles to render a page, so it is right to leave them open to it. */
const PAGE_RESOURCE = /^\/_(app|astro|next|nuxt)\b|\.(css|m?js)\b/;

/** Each Disallow of the `*` group that Googlebot does not obey, with a path that is open because of that. */
function droppedByGooglebot(analysis: Analysis): [Rule, string][] {
  const { candidate } = analysis;
  const general = candidate.robots.rulesFor('*');
  const own = candidate.robots.rulesFor(GOOGLEBOT);
  // Letting only Google in is no mistake.
  if (own === general || catchAllFor(analysis, candidate, '*')) return [];

  const dropped: [Rule, string][] = [];
  const budget = new Budget();
  for (const rule of general.disallows) {
    // An Allow that names the path is a choice. Only `Allow: /`, or no rule at all, drops a rule.
    const isDropped = (path: string): boolean => {
      const winner = own.winner(path);
      return general.winner(path) === rule && (!winner || (winner.allow && covers(winner.pattern, EVERY_PATH)));
    };
    budget.attempt(() => {
      const path = findPath(ALL_PATHS, rule.pattern, isDropped, budget);
      if (path !== undefined && !PAGE_RESOURCE.test(path)) dropped.push([rule, path]);
    });
  }
  return dropped;
}

/** Checked crawlers get an error for this, so here it is all the other named ones. */
function droppedFromPolicy(analysis: Analysis): OccurrenceFacts[] {
  const { candidate, policy } = analysis;
  const { robots } = candidate;
  const entries = policy.entries.filter(({ list, hasOwnAgents }) => list === 'must-block' && !hasOwnAgents);
  if (entries.length === 0) return [];
  const others = robots.namedAgents.filter((agent) => !hasAgent(policy.agents, agent));

  const dropped: OccurrenceFacts[] = [];
  const budget = new Budget();
  for (const [rules, agents] of groupBy(others, (agent) => robots.rulesFor(agent))) {
    budget.attempt(() => {
      for (const entry of entries) {
        const [open] = scopeOf(entry, '*', policy, budget).flatMap((paths) =>
          take(allowedPathsIn(paths, rules, budget), 1),
        );
        if (!open || !robots.rulesFor('*').blocker(open.path)) continue;
        for (const agent of agents) dropped.push({ ...openPath(analysis, agent, open.path), entry: entry.written });
        return;
      }
    });
  }
  return dropped;
}

function openPath({ candidate, baseUrl }: Analysis, agent: string, path: string): OccurrenceFacts {
  const heading = candidate.robots.groupsFor(agent).groups[0]?.agents[0];
  return { agent, urls: UrlSet.example({ ...baseUrl, path }), location: locationOf(candidate, heading) };
}
