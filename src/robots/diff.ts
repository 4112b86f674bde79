import type { Budget } from './budget.js';
import { globText, specimen } from './pattern.js';
import { contenders, example, type Region, search, within } from './proof.js';
import type { Rule, RuleSet } from './rule-set.js';

/** What closes paths that one set of rules leaves open and another blocks. Swap them for what opens paths. */
export class Closures {
  private readonly addedDisallows: ReadonlySet<Rule>;
  private readonly keptDisallows: readonly Rule[];
  private readonly removedAllows: readonly Rule[];

  constructor(
    private readonly open: RuleSet,
    private readonly closed: RuleSet,
  ) {
    this.addedDisallows = new Set(lacking(closed.disallows, open.disallows));
    this.keptDisallows = closed.disallows.filter((rule) => !this.addedDisallows.has(rule));
    this.removedAllows = lacking(open.allows, closed.allows);
  }

  /** Two rules that both sets hold rank alike in both, so every change is the work of one of these. */
  get suspects(): Rule[] {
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
  closedBy(suspect: Rule, region: Region, budget: Budget): string | undefined {
    const isClosed = (path: string): boolean => this.causeOf(path) === suspect;
    const [own, other, rivals] = suspect.allow
      ? [this.open, this.closed, this.keptDisallows]
      : [this.closed, this.open, this.open.allows];
    for (const part of within(region, suspect.pattern, budget)) {
      const general = specimen(part.inside);
      if (own.winner(general) !== suspect) continue;
      if (isClosed(general)) return example(part, isClosed);
      for (const rival of contenders(part, other, rivals, budget)) {
        const path = search(part, rival.pattern, isClosed, budget);
        if (path !== undefined) return path;
      }
    }
    return undefined;
  }
}

function lacking(rules: readonly Rule[], others: readonly Rule[]): Rule[] {
  const identity = (rule: Rule): string => `${rule.rank} ${globText(rule.pattern)}`;
  const held = new Set(others.map(identity));
  return rules.filter((rule) => !held.has(identity(rule)));
}
