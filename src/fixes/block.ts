// Edits that block what a must-block entry names.
import type { Analysis } from '../analysis/analysis.js';
import { sitemapUrlsFor } from '../analysis/blocks.js';
import { prove } from '../analysis/proofs.js';
import type { BlockRequest, RawFinding, Suggestion } from '../checks/check.js';
import { lastLineOf, MAX_LINES_TO_PASTE, removal } from '../checks/shared/rule-wording.js';
import { groupBy, take, unique } from '../common/collections.js';
import { capitalize, formatList, quote } from '../common/format.js';
import type { UrlSet } from '../common/url-set.js';
import type { Entry, Policy } from '../policy/policy.js';
import { isSharedWithOthers } from '../policy/scope.js';
import { hasAgent, nameOf } from '../robots/agents.js';
import { atLines } from '../robots/edit.js';
import { covers, type Pattern, ruleText } from '../robots/pattern.js';
import { Budget, restrictTo } from '../robots/proof.js';
import type { Robots } from '../robots/robots.js';
import { canMatchRequests, type Rule } from '../robots/rule-set.js';
import { type FixVerifier, formatSuggestion } from './verifier.js';

const MAX_DISALLOWS = 3;
const NO_EDIT =
  "Block it in a group that only those crawlers obey, or list what may stay open under the entry's `except`.";
const UNLIST = 'Blocking it also blocks sitemap URLs: remove them from the sitemap, or narrow the entry instead.';

/** For a must-block entry that an Allow, or the lack of any rule, leaves open. */
export function blockFix({ block: entry, allow }: BlockRequest, { agents }: RawFinding, verifier: FixVerifier): string {
  const { analysis } = verifier;
  const { candidate } = analysis;
  const suggest = (): Suggestion[] => {
    const isShared = agents.some((agent) => isSharedWithOthers(candidate.robots, agent, entry));
    return [
      ...(allow && !isShared ? changeAllow(analysis, entry, allow, agents) : []),
      addEntry(analysis, entry, agents),
    ];
  };
  const knownUrls = (): readonly UrlSet[] => analysis.proofs.find((proof) => proof.entry === entry)?.realUrls ?? [];
  // Another Allow may still leave a part open. That one has a finding of its own.
  const holds = (edited: Robots): boolean =>
    prove(analysis, [{ entry: { ...entry, agents }, realUrls: knownUrls() }], edited).every(
      ({ violations, undecided }) =>
        undecided.length === 0 && violations.every(({ rule }) => rule && rule.line.text !== allow?.line.text),
    );
  const { fix } = verifier.tryInOrder(candidate, suggest, holds);
  if (!fix) return NO_EDIT;
  const needsUnlisting = knownUrls().length > 0 && blocksListedUrls(analysis, fix.edited, agents);
  return (needsUnlisting ? `${UNLIST} ` : '') + formatSuggestion(fix);
}

function changeAllow(analysis: Analysis, entry: Entry, allow: Rule, agents: readonly string[]): Suggestion[] {
  const rules = entryAsRules(analysis.policy, entry, agents);
  const advice = `Replace ${quote(allow.line.text)} with ${listAll(rules)}.`;
  const replacement = { edit: { replace: atLines([allow.line], rules) }, advice };
  const others = [outrankAllow(entry, allow), removal(analysis.candidate.robots, [allow.line])];
  return covers(entry.pattern, allow.pattern) ? [...others, replacement] : others;
}

/** Disallows for just the paths that the entry and the Allow share. */
function outrankAllow(entry: Entry, allow: Rule): Suggestion {
  const budget = new Budget();
  let shared: Pattern[] = [];
  budget.attempt(() => {
    const parts = take(restrictTo({ include: entry.pattern, exclude: [] }, allow.pattern, budget), MAX_DISALLOWS);
    shared = parts.map(({ include }) => include);
  });
  const lines = unique(shared.map((pattern) => `Disallow: ${ruleText(pattern)}`));
  return { edit: { insertAfter: atLines([allow.line], lines) }, advice: `Add ${listAll(lines)} under that Allow.` };
}

function blocksListedUrls(analysis: Analysis, after: Robots, agents: readonly string[]): boolean {
  const before = analysis.candidate.robots;
  const checked = agents.filter((agent) => hasAgent(analysis.policy.agents, agent));
  return checked.some((agent) =>
    sitemapUrlsFor(analysis, analysis.candidate).some((urls) =>
      urls.some((path) => after.rulesFor(agent).blocker(path) && !before.rulesFor(agent).blocker(path)),
    ),
  );
}

/** A must-block entry as lines of robots.txt. */
function entryAsRules({ precedence }: Policy, entry: Entry, agents: readonly string[]): string[] {
  const mustCrawl = precedence
    .overriding(entry)
    .filter((other) => agents.some((agent) => hasAgent(other.agents, agent)));
  const open = [...entry.except, ...mustCrawl.map(({ pattern }) => pattern)];
  return [`Disallow: ${ruleText(entry.pattern)}`, ...unique(open.map((pattern) => `Allow: ${ruleText(pattern)}`))];
}

/** Adds the entry's rules to each crawler's group, or to a new group if that would affect other crawlers. */
function addEntry({ candidate: { robots }, policy }: Analysis, entry: Entry, agents: readonly string[]): Suggestion {
  const rules = entryAsRules(policy, entry, agents);
  const groupsOf = (agent: string) => robots.groupsFor(agent).groups;
  const needsGroup = (agent: string): boolean =>
    groupsOf(agent).length === 0 || isSharedWithOthers(robots, agent, entry);
  const moving = agents.filter(needsGroup);
  const groups = unique(agents.flatMap((agent) => (needsGroup(agent) ? [] : groupsOf(agent).slice(0, 1))));
  const oldNames = unique(moving.flatMap(groupsOf))
    .filter((group) => group.agents.some(({ value }) => !hasAgent(moving, nameOf(value))))
    .flatMap((group) => group.agents.filter(({ value }) => hasAgent(moving, nameOf(value))));

  const names = moving.includes('*') && !entry.hasOwnAgents ? ['*'] : moving;
  const { lines, paste, copyAdvice } = newGroups(robots, entry, names, rules);
  const { after, place } = placeForGroup(robots);
  const insertAfter = atLines(groups.map(lastLineOf), rules);
  insertAfter.set(after, [...(insertAfter.get(after) ?? []), ...lines]);

  const headings = groups.map((group) => group.agents[0].text);
  const steps = [
    groups.length > 0 && `add ${listAll(rules)} to the group of ${listAll(headings)}`,
    oldNames.length > 0 && `remove ${listAll(oldNames.map(({ text }) => text))}`,
    paste.length > 0 && `add these lines ${place}${copyAdvice}`,
  ];
  return {
    edit: { insertAfter, replace: atLines(oldNames, []) },
    advice: capitalize(steps.filter(Boolean).join(', and ')) + (paste.length > 0 ? ':' : '.'),
    paste,
  };
}

/** A crawler that gets a group of its own drops every rule that it had, so the group repeats those that still matter. */
function newGroups(robots: Robots, entry: Entry, names: readonly string[], rules: readonly string[]) {
  const keptRules = (name: string): string[] => {
    const obeyed = robots.groupsFor(name).groups.flatMap((group) => group.rules.filter(canMatchRequests));
    const kept = obeyed.filter(({ allow, pattern }) => !covers(entry.pattern, pattern) || (!allow && rules.length > 1));
    return unique(kept.map(({ line }) => line.text));
  };
  const sameRules = [...groupBy(names, (name) => keptRules(name).join('\n')).values()];
  const write = (repeat: (name: string) => string[]): string[] =>
    sameRules.flatMap((some) => [...some.map((name) => `User-agent: ${name}`), ...rules, ...repeat(some[0])]);
  const lines = write(keptRules);
  const isShort = lines.length <= MAX_LINES_TO_PASTE + names.length + rules.length;
  return {
    lines,
    paste: isShort ? lines : write(() => []),
    copyAdvice: isShort ? '' : ', followed by the rules that those crawlers obey today for other paths',
  };
}

/** At the end, unless the last group has no rule and so would run into the new one. */
function placeForGroup({ groups, lines }: Robots): { after: number; place: string } {
  const last = groups.at(-1);
  if (!last || last.lines.length > 0) return { after: lines.length, place: 'at the end of robots.txt' };
  const [heading] = last.agents;
  return { after: heading.number - 1, place: `above line ${heading.number}` };
}

function listAll(lines: readonly string[]): string {
  return formatList(unique(lines).map(quote), 'and', Infinity);
}
