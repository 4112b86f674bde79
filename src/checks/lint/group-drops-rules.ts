import { groupBy, take } from '../../common/collections.js';
import { andMore, formatAgents, quote } from '../../common/format.js';
import type { Location } from '../../common/location.js';
import { scopeOf } from '../../policy/scope.js';
import { hasAgent } from '../../robots/agents.js';
import { Budget } from '../../robots/budget.js';
import { covers, EVERY_PATH } from '../../robots/pattern.js';
import { ALL_PATHS, findPath } from '../../robots/proof.js';
import type { Rule } from '../../robots/rule-set.js';
import { madeUp } from '../../sitemap/cohort.js';
import { about, at, type Draft, type Hit, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { leaksIn } from '../policy/proofs.js';
import { blanketBlocker, GOOGLEBOT } from '../verdicts.js';

const WHY = 'as a crawler with a group of its own ignores the `*` group';

export function* groupDropsRules(facts: Facts): Iterable<Draft> {
  yield* droppedByGooglebot(facts);
  yield* droppedFromPolicy(facts);
}

function* droppedByGooglebot(facts: Facts): Iterable<Draft> {
  const { candidate, home } = facts;
  const general = candidate.robots.rulesFor('*');
  const own = candidate.robots.rulesFor(GOOGLEBOT);
  // Letting Google alone in is no slip.
  if (own === general || blanketBlocker(facts, candidate, '*')) return;

  const dropped: (Hit & { rule: Rule })[] = [];
  const budget = new Budget();
  for (const rule of general.disallows) {
    // An Allow that names the path is a choice; only silence or `Allow: /` drops a rule.
    const isDropped = (path: string): boolean => {
      const winner = own.winner(path);
      return general.winner(path) === rule && (!winner || (winner.allow && covers(winner.pattern, EVERY_PATH)));
    };
    budget.attempt(() => {
      const path = findPath(ALL_PATHS, rule.pattern, isDropped, budget);
      if (path !== undefined) dropped.push({ rule, agent: GOOGLEBOT, cohort: madeUp({ ...home, path }) });
    });
  }
  yield* about(dropped, ({ rule }, all) => ({
    location: headOf(facts, GOOGLEBOT),
    count: all.length,
    message: `Googlebot does not obey ${quoted(rule.line)}${andMore(all.length, 'rule')}, ${WHY}`,
    fix: "Repeat those rules in Googlebot's group, or take the group out.",
  }));
}

/** Checked crawlers get an error for this, so here it is all the other named ones. */
function* droppedFromPolicy(facts: Facts): Iterable<Draft> {
  const { candidate, home, policy } = facts;
  const { robots } = candidate;
  const entries = policy.entries.filter(({ list, hasOwnAgents }) => list === 'must-block' && !hasOwnAgents);
  if (entries.length === 0 || facts.isCandidateBuried) return;
  const others = robots.namedAgents.filter((agent) => !hasAgent(policy.agents, agent));

  const budget = new Budget();
  const leaks: (Hit & { agent: string; entry: string })[] = [];
  for (const [rules, agents] of groupBy(others, (agent) => robots.rulesFor(agent))) {
    budget.attempt(() => {
      for (const entry of entries) {
        const [leak] = scopeOf(entry, '*', policy, budget).flatMap((region) => take(leaksIn(region, rules, budget), 1));
        if (!leak || !robots.rulesFor('*').blocker(leak.path)) continue;
        const cohort = madeUp({ ...home, path: leak.path });
        for (const agent of agents) leaks.push({ agent, cohort, entry: entry.written });
        return;
      }
    });
  }
  yield* about(leaks, ({ agent, entry }, all) => ({
    location: headOf(facts, agent),
    count: all.length,
    entry,
    message: ({ agents }) => `${formatAgents(agents)} may crawl what must be blocked, such as ${quote(entry)}, ${WHY}`,
    fix: 'Repeat the rules of the `*` group in each of those groups.',
  }));
}

function headOf({ candidate }: Facts, agent: string): Location {
  return at(candidate, candidate.robots.groupsFor(agent).groups[0]?.agents[0]);
}
