import { unique } from '../common/collections.js';
import type { Line } from './lines.js';
import { globText, type Pattern, rulePattern } from './pattern.js';
import { PatternSet } from './pattern-set.js';

export interface Rule {
  readonly allow: boolean;
  readonly pattern: Pattern;
  /** Of two rules that match, the higher rank wins: the longer, and Allow on a tie. */
  readonly rank: number;
  readonly line: Line;
}

/** No rule for an empty value, and two for `Allow: /folder/index.html`, which also opens `/folder/`. */
export function rulesOf(line: Line): Rule[] {
  const allow = line.kind === 'allow';
  const rule = (text: string): Rule => ({
    allow,
    pattern: rulePattern(text),
    rank: text.length * 2 + Number(allow),
    line,
  });
  const { escaped } = line;
  if (escaped === '') return [];
  const slash = escaped.lastIndexOf('/');
  const opensFolder = allow && escaped.startsWith('/index.htm', slash);
  return opensFolder ? [rule(escaped), rule(`${escaped.slice(0, slash)}/$`)] : [rule(escaped)];
}

/** Requests start with a slash and hold no space or control character. */
export function canMatchRequests({ pattern }: Rule): boolean {
  return /^[/*][!-~]*$/.test(globText(pattern));
}

/** The rules that one crawler obeys, compiled once. */
export class RuleSet {
  /** Strongest first, so the first match wins. Of rules with one pattern, only the strongest is kept. */
  readonly rules: readonly Rule[];
  readonly allows: readonly Rule[];
  readonly disallows: readonly Rule[];
  private readonly patterns: PatternSet;

  constructor(readonly written: readonly Rule[]) {
    const ranked = written.toSorted((a, b) => b.rank - a.rank);
    this.rules = unique(ranked, (rule) => globText(rule.pattern));
    const usable = this.rules.filter(canMatchRequests).sort((a, b) => a.line.number - b.line.number);
    this.allows = usable.filter((rule) => rule.allow);
    this.disallows = usable.filter((rule) => !rule.allow);
    this.patterns = new PatternSet(this.rules.map((rule) => rule.pattern));
  }

  winner(path: string): Rule | undefined {
    const [first] = this.patterns.matching(path);
    return first === undefined ? undefined : this.rules[first];
  }

  /** The winning rule, if it is a Disallow. */
  blocker(path: string): Rule | undefined {
    const winner = this.winner(path);
    return winner?.allow ? undefined : winner;
  }
}
