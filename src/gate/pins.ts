import type { Facts } from '../checks/facts.js';
import { sitewideBlocker } from '../checks/verdicts.js';
import { unique } from '../common/collections.js';
import { ALWAYS_CHECKED } from '../robots/agents.js';
import { Budget } from '../robots/budget.js';
import { overlaps, type Pattern, ruleText } from '../robots/pattern.js';
import { EVERYWHERE, type Region, search, winners, within } from '../robots/proof.js';
import { type Rule, RuleSet } from '../robots/rule-set.js';

/** A policy entry, for one crawler, that holds today and breaks when a rule is dropped. */
export interface Pin {
  readonly agent: string;
  readonly pattern: Pattern;
  readonly except: readonly string[];
}

/** Each Disallow that does something, less the Allows that win in it. */
export function closedTo(agent: string, facts: Facts): Pin[] {
  const rules = facts.candidate.robots.rulesFor(agent);
  // A block of the whole site is what the gate is there to stop, so it is never pinned.
  const sitewide = ALWAYS_CHECKED.includes(agent) ? sitewideBlocker(facts, facts.candidate, agent) : undefined;
  return forEachPart(
    rules.disallows.filter((rule) => rule !== sitewide),
    (rule, part, budget) => {
      if (search(part, part.inside, (path) => rules.winner(path) === rule, budget) === undefined) return [];
      const openers = [...winners(part, rules, rules.allows, budget)].flatMap((opener) => opener.rule ?? []);
      return [{ agent, pattern: part.inside, except: openers.map(({ pattern }) => ruleText(pattern)) }];
    },
  );
}

/** Home, and for each Allow a URL that would be blocked without it. */
export function openTo(agent: string, { candidate, home }: Facts): Pin[] {
  const rules = candidate.robots.rulesFor(agent);
  const blockers = new RuleSet(rules.disallows);
  const paths = forEachPart(rules.allows, (rule, part, budget) => {
    const needsRule = (path: string): boolean => rules.winner(path) === rule && blockers.winner(path) !== undefined;
    for (const { pattern } of rules.disallows.filter((each) => overlaps(each.pattern, part.inside))) {
      const path = search(part, pattern, needsRule, budget);
      if (path !== undefined) return [path];
    }
    return [];
  });
  const isChecked = ALWAYS_CHECKED.includes(agent);
  return unique([...(isChecked ? [home.path] : []), ...paths]).map((path) => ({ agent, pattern: [path], except: [] }));
}

/** A rule whose proof runs past the budget is left out, as its entry could not be proved either. */
function forEachPart<T>(rules: readonly Rule[], work: (rule: Rule, part: Region, budget: Budget) => T[]): T[] {
  const budget = new Budget();
  const results: T[] = [];
  for (const rule of rules) {
    budget.attempt(() =>
      results.push(...[...within(EVERYWHERE, rule.pattern, budget)].flatMap((part) => work(rule, part, budget))),
    );
  }
  return results;
}
