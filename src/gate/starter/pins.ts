import type { Analysis } from '../../analysis/analysis.js';
import { ALWAYS_CHECKED } from '../../robots/agents.js';
import { Budget } from '../../robots/budget.js';
import { hasInnerStar, mostGeneralPath, overlaps, type Pattern, ruleText } from '../../robots/pattern.js';
import { ALL_PATHS, type PathSet, restrictTo, winningRules } from '../../robots/proof.js';
import { type Rule, RuleSet } from '../../robots/rule-set.js';

/** A policy entry, for one crawler, that holds today and breaks when a rule is dropped. */
export interface Pin {
  readonly agent: string;
  readonly pattern: Pattern;
  readonly except: readonly string[];
}

/** Each Disallow that does something. One that the gate reports is a likely mistake, and is not pinned. */
export function closedTo(agent: string, analysis: Analysis): Pin[] {
  const rules = analysis.candidate.robots.rulesFor(agent);
  const mistakes = ALWAYS_CHECKED.includes(agent) ? harmfulRules(agent, analysis) : new Set();
  return pinEach(
    rules.disallows.filter((rule) => !mistakes.has(rule)),
    (rule, part, budget) =>
      rules.winner(mostGeneralPath(part.include)) === rule ? pin(agent, part, rules, rules.allows, budget) : undefined,
  );
}

/** Home, and for each Allow some URLs that would be blocked without it. */
export function openTo(agent: string, { candidate, baseUrl }: Analysis): Pin[] {
  const rules = candidate.robots.rulesFor(agent);
  const blockers = new RuleSet(rules.disallows);
  const pins = pinEach(rules.allows, (rule, part, budget) => {
    for (const region of plainestFirst(part, rules, budget)) {
      const path = mostGeneralPath(region.include);
      if (rules.winner(path) === rule && blockers.winner(path))
        return pin(agent, region, rules, rules.disallows, budget);
    }
    return undefined;
  });
  return ALWAYS_CHECKED.includes(agent) ? [{ agent, pattern: [baseUrl.path], except: [] }, ...pins] : pins;
}

function harmfulRules(agent: string, analysis: Analysis): Set<Rule | undefined> {
  const { candidate, baseUrl, references, listedBlocks, catchAllBlocks } = analysis;
  const needed = [baseUrl, ...references.flatMap(({ address }) => address ?? [])];
  const blocks = [...listedBlocks, ...catchAllBlocks.filter(({ isSitewide }) => isSitewide)];
  const rules = candidate.robots.rulesFor(agent);
  return new Set([
    ...blocks.map((block) => (block.agent === agent ? block.rule : undefined)),
    ...needed.map(({ path }) => rules.blocker(path)),
  ]);
}

/** The one file that an Allow names, then all that it matches, then what it shares with each Disallow. */
function* plainestFirst(part: PathSet, rules: RuleSet, budget: Budget): Generator<PathSet> {
  const [start] = part.include;
  if (!hasInnerStar(part.include) && /\.\w+$/.test(start)) yield { include: [start], exclude: [] };
  yield part;
  for (const { pattern } of rules.disallows)
    if (overlaps(pattern, part.include)) yield* restrictTo(part, pattern, budget);
}

/** A region, less the rules of the other kind that win in it. */
function pin(agent: string, region: PathSet, rules: RuleSet, others: readonly Rule[], budget: Budget): Pin {
  const except = [...winningRules(region, rules, others, budget)].flatMap(({ rule }) =>
    rule ? ruleText(rule.pattern) : [],
  );
  return { agent, pattern: region.include, except };
}

/** A rule whose proof runs past the budget is left out, as its entry could not be proved either. */
function pinEach(rules: readonly Rule[], make: (rule: Rule, part: PathSet, budget: Budget) => Pin | undefined): Pin[] {
  const budget = new Budget();
  const pins: Pin[] = [];
  for (const rule of rules) {
    budget.attempt(() => {
      for (const part of restrictTo(ALL_PATHS, rule.pattern, budget)) {
        const made = make(rule, part, budget);
        if (made) pins.push(made);
      }
    });
  }
  return pins;
}
