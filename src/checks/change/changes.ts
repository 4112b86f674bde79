import { cached, groupBy, type NonEmpty, unique } from '../../common/collections.js';
import { splitByWaivers, waiversFor } from '../../policy/scope.js';
import { uniqueAgents } from '../../robots/agents.js';
import { Budget } from '../../robots/budget.js';
import { RuleSetDiff } from '../../robots/diff.js';
import type { Line } from '../../robots/lines.js';
import { ALL_PATHS } from '../../robots/proof.js';
import type { Rule } from '../../robots/rule-set.js';
import { type Cohort, madeUp } from '../../sitemap/cohort.js';
import { type Facts, hasKnownRules, type RobotsFile } from '../facts.js';

/** URLs whose verdict for a crawler differs between two files, and the rule that only one of them has. */
export interface Change {
  readonly agent: string;
  readonly cohort: Cohort;
  readonly cause: Rule;
}

const comparisonsByFacts = new WeakMap<Facts, { baseline?: Comparison; built?: Comparison }>();

/** Made once, for the several checks that read them. */
export function comparisonsOf(facts: Facts): { baseline?: Comparison; built?: Comparison } {
  return cached(comparisonsByFacts, facts, () => {
    const { candidate, baseline, built, policy } = facts;
    if (!hasKnownRules(candidate)) return {};
    return {
      built: built && new Comparison(facts, built, policy.agents, 'served-differs', 'served-differs'),
      baseline:
        baseline &&
        new Comparison(facts, baseline.file, crawlersOfNote(facts, baseline.file), 'newly-blocked', 'newly-allowed'),
    };
  });
}

/** The candidate against another file, by meaning. */
class Comparison {
  /** What only the candidate blocks, by the line that is the cause. */
  readonly blocked: NonEmpty<Change>[];
  readonly allowed: NonEmpty<Change>[];
  isDecided = true;
  private readonly budget = new Budget();

  /** The two ids are those whose waivers apply. */
  constructor(
    private readonly facts: Facts,
    readonly other: RobotsFile,
    private readonly agents: readonly string[],
    blockedId: string,
    allowedId: string,
  ) {
    this.blocked = this.closures(other, facts.candidate, blockedId);
    this.allowed = this.closures(facts.candidate, other, allowedId);
  }

  private closures(open: RobotsFile, closed: RobotsFile, id: string): NonEmpty<Change>[] {
    const changes: Change[] = [];
    for (const [from, some] of groupBy(this.agents, (agent) => open.robots.rulesFor(agent))) {
      for (const [to, agents] of groupBy(some, (agent) => closed.robots.rulesFor(agent))) {
        for (const change of this.moved(new RuleSetDiff(from, to), agents, id)) {
          for (const agent of agents) changes.push({ ...change, agent });
        }
      }
    }
    return [...groupBy(changes, ({ cause }) => cause.line).values()];
  }

  private moved(closures: RuleSetDiff, agents: readonly string[], id: string): Omit<Change, 'agent'>[] {
    const { facts, budget } = this;
    const moved = facts.known.flatMap((cohort) => {
      const cause = closures.causeOf(cohort.path);
      return cause ? [{ cohort, cause }] : [];
    });
    const waivers = unique(agents.flatMap((agent) => waiversFor(facts.policy, id, agent)));
    for (const cause of closures.changedRules) {
      const isWhole = budget.attempt(() => {
        for (const region of splitByWaivers([ALL_PATHS], waivers, budget)) {
          const path = closures.findBlockedExample(cause, region, budget);
          if (path !== undefined) moved.push({ cause, cohort: madeUp({ origin: facts.home.origin, path }) });
        }
      });
      this.isDecided &&= isWhole;
    }
    return moved;
  }
}

// Each crawler with rules of its own is a diff of its own, and some files name thousands.
const MOST_NAMED_CRAWLERS = 100;

/** The checked crawlers, and the named ones whose rules are not written alike in both files. */
function crawlersOfNote({ candidate, policy }: Facts, other: RobotsFile): string[] {
  const written = ({ robots }: RobotsFile, agent: string): readonly Line[] =>
    robots.groupsFor(agent).groups.flatMap(({ lines }) => lines);
  const differs = (agent: string): boolean => {
    const [now, before] = [written(candidate, agent), written(other, agent)];
    return now.length !== before.length || now.some(({ text }, index) => text !== before[index]?.text);
  };
  const named = [...candidate.robots.namedAgents, ...other.robots.namedAgents].filter(differs);
  const all = uniqueAgents([...policy.agents, ...named]);
  return all.slice(0, policy.agents.length + MOST_NAMED_CRAWLERS);
}
