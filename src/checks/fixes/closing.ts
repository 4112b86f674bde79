import { take, unique } from '../../common/collections.js';
import { formatList, quote } from '../../common/format.js';
import type { Entry } from '../../policy/policy.js';
import { Budget } from '../../robots/budget.js';
import { EVERY_PATH, type Pattern, ruleText } from '../../robots/pattern.js';
import { restrictTo } from '../../robots/proof.js';
import type { Group, Robots } from '../../robots/robots.js';
import type { Rule } from '../../robots/rule-set.js';
import type { Facts } from '../facts.js';
import { prove } from '../policy/proofs.js';
import { listedUrls } from '../verdicts.js';
import type { Mender } from './mender.js';
import { type Remedy, removal, sentence } from './remedy.js';

const MOST_DISALLOWS = 3;

/** For a must-block entry that `opener`, or the lack of any rule, leaves open. */
export function closingFix(mender: Mender, entry: Entry, opener: Rule | undefined, agents: readonly string[]): string {
  const { facts } = mender;
  const remedies = opener
    ? [outranking(entry, opener), removal(facts.candidate.robots, opener)]
    : [blocking(facts.candidate.robots, entry, agents)];
  const holds = (edited: Robots): boolean =>
    prove(facts, [{ ...entry, agents }], edited).every(
      ({ breaches, undecided }) =>
        undecided.length === 0 && breaches.every(({ rule }) => rule && rule.line !== opener?.line),
    );
  const remedy = mender.first(facts.candidate, remedies, holds);
  if (!remedy)
    return "Add a Disallow that is longer than any Allow there, or list what may stay open under the entry's `except`.";
  const unlist = blocksListedUrls(facts, remedy.edited, agents)
    ? ' That also blocks sitemap URLs: take them out of the sitemap, or narrow the entry instead.'
    : '';
  return sentence(remedy) + unlist;
}

/** Disallows for just the paths that the entry and the Allow share. */
function outranking(entry: Entry, opener: Rule): Remedy {
  const budget = new Budget();
  let shared: Pattern[] = [];
  budget.attempt(() => {
    const parts = take(restrictTo({ include: entry.pattern, exclude: [] }, opener.pattern, budget), MOST_DISALLOWS);
    shared = parts.map(({ include }) => include);
  });
  const add = unique(shared.map((pattern) => `Disallow: ${ruleText(pattern)}`));
  return {
    edit: { after: [opener.line.number], add },
    reach: shared,
    advice: `add ${formatList(add.map(quote))} under that Allow`,
  };
}

/** The entry as rules, in each crawler's group or in a new one. */
function blocking(robots: Robots, entry: Entry, agents: readonly string[]): Remedy {
  const rules = [
    `Disallow: ${ruleText(entry.pattern)}`,
    ...entry.except.map((pattern) => `Allow: ${ruleText(pattern)}`),
  ];
  // A rule for some crawlers must not go into a group that others obey.
  const groupOf = (agent: string): Group | undefined => {
    const { token, groups } = robots.groupsFor(agent);
    return entry.hasOwnAgents && token !== agent.toLowerCase() ? undefined : groups[0];
  };
  const groups = unique(agents.flatMap((agent) => groupOf(agent) ?? []));
  const groupless = agents.filter((agent) => !groupOf(agent));
  const names = groupless.includes('*') && !entry.hasOwnAgents ? ['*'] : groupless;
  const newGroup = names.length > 0 ? [...names.map((name) => `User-agent: ${name}`), ...rules] : [];

  const headings = groups.map((group) => quote(group.agents[0].text));
  const steps = [
    ...(groups.length > 0 ? [`add ${formatList(rules.map(quote))} to the group of ${formatList(headings)}`] : []),
    ...(newGroup.length > 0 ? [`add a group of ${formatList(newGroup.map(quote))}`] : []),
  ];
  const after = groups.map((group) => (group.lines.at(-1) ?? group.agents.at(-1) ?? group.agents[0]).number);
  // A crawler that gets a group of its own drops every rule that it had.
  const reach = newGroup.length > 0 ? [EVERY_PATH] : [entry.pattern, ...entry.except];
  return { edit: { after, add: rules, append: newGroup }, reach, advice: steps.join(', and ') };
}

function blocksListedUrls(facts: Facts, after: Robots, agents: readonly string[]): boolean {
  const before = facts.candidate.robots;

  const checked = agents.filter((agent) => facts.policy.agents.includes(agent));
  return listedUrls(facts, facts.candidate).some(({ path }) =>
    checked.some((agent) => after.rulesFor(agent).blocker(path) && !before.rulesFor(agent).blocker(path)),
  );
}
