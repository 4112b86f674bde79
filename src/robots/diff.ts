import { groupBy } from '../common/collections.js';
import type { Budget } from './budget.js';
import { globText, mostGeneralPath } from './pattern.js';
import { examplePath, findPath, type PathSet, restrictTo, rulesThatCanWin } from './proof.js';
import type { Rule, RuleSet } from './rule-set.js';

/** What closes paths that one set of rules leaves open and another blocks. Swap them for what opens paths. */
export class RuleSetDiff {
  private readonly addedDisallows: ReadonlySet<Rule>;
  private readonly keptDisallows: readonly Rule[];
  private readonly removedAllows: readonly Rule[];
  private readonly keptAllows: readonly Rule[];

  constructor(
    private readonly open: RuleSet,
    private readonly closed: RuleSet,
  ) {
    const [added, keptDisallows] = partition(closed.disallows, open.disallows);
    this.addedDisallows = new Set(added);
    this.keptDisallows = keptDisallows;
    [this.removedAllows, this.keptAllows] = partition(open.allows, closed.allows);
  }

  /** Two rules that both sets hold rank alike in both, so every change is the work of one of these. */
  get changedRules(): Rule[] {
    return [...this.addedDisallows, ...this.removedAllows];
  }

  /** The added Disallow or removed Allow that closes a path, if it was closed. */
  causeOf(path: string): Rule | undefined {
    const blocker = this.closed.blocker(path);
    if (!blocker) return undefined;
    const before = this.open.winner(path);
    if (before && !before.allow) return undefined;
    return this.addedDisallows.has(blocker) ? blocker : before;
  }

  /** A path in the region that `suspect` closes, or undefined if there is none at all. */
  findBlockedExample(suspect: Rule, region: PathSet, budget: Budget): string | undefined {
    const isClosed = (path: string): boolean => this.causeOf(path) === suspect;
    const [own, other] = suspect.allow ? [this.open, this.closed] : [this.closed, this.open];
    for (const part of restrictTo(region, suspect.pattern, budget)) {
      const general = mostGeneralPath(part.include);
      if (own.winner(general) !== suspect) continue;
      if (isClosed(general)) return examplePath(part, isClosed);
      for (const rival of rulesThatCanWin(part, other, this.opposingRules(suspect), budget)) {
        const path = findPath(part, rival.pattern, isClosed, budget);
        if (path !== undefined) return path;
      }
    }
    return undefined;
  }

  /** What could give the opposite verdict in the other set. A rule that both hold has to lose to the suspect. */
  private opposingRules(suspect: Rule): Rule[] {
    const isWeaker = (rule: Rule): boolean => rule.rank < suspect.rank;
    return suspect.allow
      ? this.keptDisallows.filter(isWeaker)
      : [...this.removedAllows, ...this.keptAllows.filter(isWeaker)];
  }
}

function partition(rules: readonly Rule[], others: readonly Rule[]): [own: Rule[], shared: Rule[]] {
  const identity = (rule: Rule): string => `${rule.rank} ${globText(rule.pattern)}`;
  const held = new Set(others.map(identity));
  const byShared = groupBy(rules, (rule) => held.has(identity(rule)));
  return [byShared.get(false) ?? [], byShared.get(true) ?? []];
}
