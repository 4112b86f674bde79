import { groupBy, take } from '../../common/collections.js';
import { andOthers, crawlers, quote } from '../../common/words.js';
import { isSameAgent } from '../../robots/agents.js';
import { Budget } from '../../robots/budget.js';
import { covers, EVERY_PATH } from '../../robots/pattern.js';
import { EVERYWHERE, search } from '../../robots/proof.js';
import type { Rule } from '../../robots/rule-set.js';
import { madeUp } from '../../sitemap/cohort.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { leaksIn, regionsOf } from '../policy/proofs.js';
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

  const dropped: { rule: Rule; path: string }[] = [];
  const budget = new Budget();
  for (const rule of general.disallows) {
    // An Allow that names the path is a choice; only silence or `Allow: /` drops a rule.
    const isDropped = (path: string): boolean => {
      const winner = own.winner(path);
      return general.winner(path) === rule && (!winner || (winner.allow && covers(winner.pattern, EVERY_PATH)));
    };
    budget.attempt(() => {
      const path = search(EVERYWHERE, rule.pattern, isDropped, budget);
      if (path !== undefined) dropped.push({ rule, path });
    });
  }
  if (!dropped[0]) return;
  yield {
    location: at(candidate, candidate.robots.groupsFor(GOOGLEBOT).groups[0]?.agents[0]),
    hits: dropped.map(({ path }) => ({ agent: GOOGLEBOT, cohort: madeUp({ origin: home.origin, path }) })),
    count: dropped.length,
    message: `Googlebot does not obey ${quoted(dropped[0].rule.line)}${andOthers(dropped.length, 'rule')}, ${WHY}`,
    fix: "Repeat those rules in Googlebot's group, or take the group out.",
  };
}

/** Checked crawlers get an error for this, so here it is all the other named ones. */
function* droppedFromPolicy(facts: Facts): Iterable<Draft> {
  const { candidate, home, policy } = facts;
  const { robots } = candidate;
  const entries = policy.entries.filter(({ list, hasOwnAgents }) => list === 'must-block' && !hasOwnAgents);
  if (entries.length === 0 || facts.isCandidateBuried) return;
  const others = robots.namedAgents.filter((agent) => !policy.agents.some((each) => isSameAgent(each, agent)));

  const budget = new Budget();
  const leaks = [...groupBy(others, (agent) => robots.rulesFor(agent))].flatMap(([rules, agents]) => {
    const found: { agent: string; written: string; path: string }[] = [];
    budget.attempt(() => {
      for (const entry of entries) {
        const [leak] = regionsOf(entry, '*', policy, budget).flatMap((region) =>
          take(leaksIn(region, rules, budget), 1),
        );
        if (!leak || !robots.rulesFor('*').blocker(leak.path)) continue;
        found.push(...agents.map((agent) => ({ agent, written: entry.written, path: leak.path })));
        return;
      }
    });
    return found;
  });
  const [first] = leaks;
  if (!first) return;
  yield {
    location: at(candidate, robots.groupsFor(first.agent).groups[0]?.agents[0]),
    hits: leaks.map(({ agent, path }) => ({ agent, cohort: madeUp({ origin: home.origin, path }) })),
    count: leaks.length,
    entry: first.written,
    message: ({ agents }) =>
      `${crawlers(agents)} may crawl what must be blocked, such as ${quote(first.written)}, ${WHY}`,
    fix: 'Repeat the rules of the `*` group in each of those groups.',
  };
}
