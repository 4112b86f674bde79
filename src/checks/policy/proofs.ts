import { cached, take } from '../../common/collections.js';
import type { Entry } from '../../policy/policy.js';
import { scopeOf, splitByWaivers, waiversFor } from '../../policy/scope.js';
import { Budget } from '../../robots/budget.js';
import { NO_RULES } from '../../robots/file.js';
import { hasInnerStar, isExact, matches } from '../../robots/pattern.js';
import { contains, defaultVerdict, type PathSet, type PathVerdict, winningRules } from '../../robots/proof.js';
import type { Robots } from '../../robots/robots.js';
import type { Rule, RuleSet } from '../../robots/rule-set.js';
import { type Cohort, madeUp, single } from '../../sitemap/cohort.js';
import { type Facts, hasKnownRules } from '../facts.js';

/** URLs of an entry that a crawler gets the wrong verdict on, and the rule that gives it, if any. */
export interface Breach {
  readonly agent: string;
  readonly cohort: Cohort;
  readonly rule: Rule | undefined;
}

export interface Proof {
  readonly entry: Entry;
  readonly breaches: Breach[];
  /** Made-up URLs under a must-crawl pattern that only a wildcard rule blocks. */
  readonly gaps: Breach[];
  /** The crawlers for which the proof ran out of steps. */
  readonly undecided: string[];
}

// An entry is broken by one rule as by a thousand; the rest show once these are mended.
const MOST_RULES_SHOWN = 20;
const MOST_GAPS_SHOWN = 3;

const proofsByFacts = new WeakMap<Facts, Proof[]>();

/** Every entry's proof, made once for the checks and the report. None where the rules are unknown. */
export function proofsOf(facts: Facts): Proof[] {
  const { candidate, policy, expect } = facts;
  const entries = expect === 'crawlable' && hasKnownRules(candidate) ? policy.entries : [];
  return cached(proofsByFacts, facts, () => prove(facts, entries, candidate.robots));
}

export function prove(facts: Facts, entries: readonly Entry[], robots: Robots): Proof[] {
  const budget = new Budget();
  return entries.map((entry) => {
    const proof: Proof = { entry, breaches: [], gaps: [], undecided: [] };
    const obeyed = entry.list === 'must-block' && facts.isCandidateBuried ? NO_RULES.robots : robots;
    const known = facts.known.filter(({ path }) => matches(entry.pattern, path));
    for (const agent of entry.agents) {
      const isDecided = budget.attempt(() => proveFor(agent, obeyed.rulesFor(agent), known, proof, facts, budget));
      if (!isDecided) proof.undecided.push(agent);
    }
    return proof;
  });
}

function proveFor(
  agent: string,
  rules: RuleSet,
  known: readonly Cohort[],
  proof: Proof,
  facts: Facts,
  budget: Budget,
): void {
  const { entry, breaches, gaps } = proof;
  const mustCrawl = entry.list === 'must-crawl';
  const regions = scopeOf(entry, agent, facts.policy, budget);
  const real = known.filter(
    ({ path }) => !rules.blocker(path) !== mustCrawl && regions.some((region) => contains(region, path)),
  );
  for (const cohort of real) breaches.push({ agent, cohort, rule: rules.winner(cohort.path) });
  if (isExact(entry.pattern) && real.length > 0) return;

  const asBreach = ({ path, rule }: PathVerdict): Breach => {
    const address = { origin: facts.home.origin, path };
    return { agent, rule, cohort: isExact(entry.pattern) ? single(address) : madeUp(address) };
  };
  const waivers = waiversFor(facts.policy, mustCrawl ? 'must-crawl-blocked' : 'must-block-open', agent);
  for (const region of splitByWaivers(regions, waivers, budget)) {
    breaches.push(...take((mustCrawl ? blocksIn : leaksIn)(region, rules, budget), MOST_RULES_SHOWN).map(asBreach));
  }
  if (!mustCrawl || breaches.some((breach) => breach.agent === agent)) return;
  // With no aimed rule winning, any Disallow that does win is a wildcard.
  for (const region of regions) {
    gaps.push(...take(winningRules(region, rules, rules.disallows, budget), MOST_GAPS_SHOWN).map(asBreach));
  }
}

/** Open paths of a region. If it yields none, there are none. */
export function* leaksIn(region: PathSet, rules: RuleSet, budget: Budget): Generator<PathVerdict> {
  const anyPath = defaultVerdict(region, rules);
  if (anyPath.rule?.allow === false) yield* winningRules(region, rules, rules.allows, budget);
  else yield anyPath;
}

/** Blocked paths of a region: an arbitrary one, or those of rules that aim at a place in it. */
function* blocksIn(region: PathSet, rules: RuleSet, budget: Budget): Generator<PathVerdict> {
  const anyPath = defaultVerdict(region, rules);
  if (anyPath.rule?.allow === false) yield anyPath;
  else yield* winningRules(region, rules, aimedRules(rules), budget);
}

const aimedByRules = new WeakMap<RuleSet, Rule[]>();

function aimedRules(rules: RuleSet): Rule[] {
  return cached(aimedByRules, rules, () =>
    rules.disallows.filter(({ pattern }) => !hasInnerStar(pattern) && !pattern[0].includes('?')),
  );
}
