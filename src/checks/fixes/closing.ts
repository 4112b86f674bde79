import { take, unique } from '../../common/collections.js';
import { listed, quote } from '../../common/words.js';
import type { Entry } from '../../policy/policy.js';
import { Budget } from '../../robots/budget.js';
import { applyEdit } from '../../robots/edit.js';
import { EVERY_PATH, type Pattern, ruleText } from '../../robots/pattern.js';
import { within } from '../../robots/proof.js';
import type { Robots } from '../../robots/robots.js';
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
    ? [outranking(entry, opener), removal(opener)]
    : [blocking(facts.candidate.robots, entry, agents)];
  const holds = (edited: Robots): boolean =>
    prove(facts, [{ ...entry, agents }], edited).every(
      ({ breaches, undecided }) =>
        undecided.length === 0 && breaches.every(({ rule }) => rule && rule.line !== opener?.line),
    );
  const remedy = mender.first(facts.candidate, remedies, holds);
  if (!remedy)
    return "Add a Disallow that is longer than any Allow there, or list what may stay open under the entry's `except`.";
  const unlist = blocksListedUrls(facts, remedy, agents)
    ? ' That also blocks sitemap URLs: take them out of the sitemap, or narrow the entry instead.'
    : '';
  return sentence(remedy) + unlist;
}

/** Disallows for just the paths that the entry and the Allow share. */
function outranking(entry: Entry, opener: Rule): Remedy {
  const budget = new Budget();
  let shared: Pattern[] = [];
  budget.attempt(() => {
    const parts = take(within({ inside: entry.pattern, outside: [] }, opener.pattern, budget), MOST_DISALLOWS);
    shared = parts.map(({ inside }) => inside);
  });
  const add = unique(shared.map((pattern) => `Disallow: ${ruleText(pattern)}`));
  return {
    edit: { after: [opener.line.number], add },
    reach: shared,
    advice: `add ${listed(add.map(quote))} under that Allow`,
  };
}

function blocking(robots: Robots, entry: Entry, agents: readonly string[]): Remedy {
  const reach = [entry.pattern, ...entry.except];
  const rules = [
    `Disallow: ${ruleText(entry.pattern)}`,
    ...entry.except.map((pattern) => `Allow: ${ruleText(pattern)}`),
  ];
  const found = agents.map((agent) => ({ agent, ...robots.groupsFor(agent) }));
  // A rule for some crawlers must not go into a group that others obey.
  const homeless = found.filter(({ agent, token }) => !token || (entry.hasOwnAgents && token !== agent.toLowerCase()));
  const housed = unique(found.filter((each) => !homeless.includes(each)).flatMap(({ groups }) => groups.slice(0, 1)));
  const names =
    homeless.some(({ agent }) => agent === '*') && !entry.hasOwnAgents ? ['*'] : homeless.map(({ agent }) => agent);
  const group = names.length > 0 ? [...names.map((name) => `User-agent: ${name}`), ...rules] : [];

  const steps = [
    ...(housed.length > 0
      ? [`add ${listed(rules.map(quote))} under ${listed(housed.map(({ agents }) => quote(agents[0].text)))}`]
      : []),
    ...(group.length > 0 ? [`add a group of ${listed(group.map(quote))}`] : []),
  ];
  const after = housed.map(({ agents, lines }) => (lines.at(-1) ?? agents.at(-1) ?? agents[0]).number);
  // A crawler that gets a group of its own drops every rule that it had.
  return {
    edit: { after, add: rules, append: group },
    reach: group.length > 0 ? [EVERY_PATH] : reach,
    advice: steps.join(', and '),
  };
}

function blocksListedUrls(facts: Facts, { edit }: Remedy, agents: readonly string[]): boolean {
  const before = facts.candidate.robots;
  const after = applyEdit(before, edit);
  const checked = agents.filter((agent) => facts.policy.agents.includes(agent));
  return listedUrls(facts, facts.candidate).some(({ path }) =>
    checked.some((agent) => after.rulesFor(agent).blocker(path) && !before.rulesFor(agent).blocker(path)),
  );
}
