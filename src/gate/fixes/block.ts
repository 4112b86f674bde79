import type { Analysis } from '../../analysis/analysis.js';
import { listedUrls } from '../../analysis/blocks.js';
import { prove } from '../../analysis/proofs.js';
import type { BlockRequest, RawFinding } from '../../checks/check.js';
import { take, unique } from '../../common/collections.js';
import { formatList, quote } from '../../common/format.js';
import type { Entry } from '../../policy/policy.js';
import { Budget } from '../../robots/budget.js';
import { EVERY_PATH, type Pattern, ruleText } from '../../robots/pattern.js';
import { restrictTo } from '../../robots/proof.js';
import type { Group, Robots } from '../../robots/robots.js';
import type { Rule } from '../../robots/rule-set.js';
import { type FixCandidate, removeRule, toSentence } from './candidate.js';
import type { FixVerifier } from './verifier.js';

const MAX_DISALLOWS = 3;

/** For a must-block entry that an Allow, or the lack of any rule, leaves open. */
export function blockFix({ entry, rule: allow }: BlockRequest, { agents }: RawFinding, verifier: FixVerifier): string {
  const { analysis } = verifier;
  const { robots } = analysis.candidate;
  const candidates = allow
    ? [outrankAllow(entry, allow), removeRule(robots, allow)]
    : [addRules(robots, entry, agents)];
  const knownUrls = analysis.proofs.find((proof) => proof.entry === entry)?.knownUrls ?? [];
  const holds = (edited: Robots): boolean =>
    prove(analysis, [{ entry: { ...entry, agents }, knownUrls }], edited).every(
      ({ violations, undecided }) =>
        undecided.length === 0 && violations.every(({ rule }) => rule && rule.line !== allow?.line),
    );
  const fix = verifier.firstWorkingFix(analysis.candidate, candidates, holds);
  if (!fix) return "Block it for those crawlers, or list what may stay open under the entry's `except`.";
  const unlist = blocksListedUrls(analysis, fix.edited, agents)
    ? ' That also blocks sitemap URLs: remove them from the sitemap, or narrow the entry instead.'
    : '';
  return toSentence(fix) + unlist;
}

/** Disallows for just the paths that the entry and the Allow share. */
function outrankAllow(entry: Entry, allow: Rule): FixCandidate {
  const budget = new Budget();
  let shared: Pattern[] = [];
  budget.attempt(() => {
    const parts = take(restrictTo({ include: entry.pattern, exclude: [] }, allow.pattern, budget), MAX_DISALLOWS);
    shared = parts.map(({ include }) => include);
  });
  const add = unique(shared.map((pattern) => `Disallow: ${ruleText(pattern)}`));
  return {
    edit: { after: [allow.line.number], add },
    affectedPatterns: shared,
    advice: `add ${formatList(add.map(quote))} under that Allow`,
  };
}

/** The entry as rules, in each crawler's group or in a new one. */
function addRules(robots: Robots, entry: Entry, agents: readonly string[]): FixCandidate {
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
  const withoutGroup = agents.filter((agent) => !groupOf(agent));
  const names = withoutGroup.includes('*') && !entry.hasOwnAgents ? ['*'] : withoutGroup;
  const newGroup = names.length > 0 ? [...names.map((name) => `User-agent: ${name}`), ...rules] : [];

  const headings = groups.map((group) => quote(group.agents[0].text));
  const steps = [
    ...(groups.length > 0 ? [`add ${formatList(rules.map(quote))} to the group of ${formatList(headings)}`] : []),
    ...(newGroup.length > 0 ? [`add a group of ${formatList(newGroup.map(quote))}`] : []),
  ];
  const after = groups.map((group) => (group.lines.at(-1) ?? group.agents.at(-1) ?? group.agents[0]).number);
  // A crawler that gets a group of its own drops every rule that it had.
  const affectedPatterns = newGroup.length > 0 ? [EVERY_PATH] : [entry.pattern, ...entry.except];
  return { edit: { after, add: rules, append: newGroup }, affectedPatterns, advice: steps.join(', and ') };
}

function blocksListedUrls(analysis: Analysis, after: Robots, agents: readonly string[]): boolean {
  const before = analysis.candidate.robots;
  const checked = agents.filter((agent) => analysis.policy.agents.includes(agent));
  return listedUrls(analysis, analysis.candidate).some((urls) =>
    urls.some((path) =>
      checked.some((agent) => after.rulesFor(agent).blocker(path) && !before.rulesFor(agent).blocker(path)),
    ),
  );
}
