import { cached, groupBy, unique } from '../common/collections.js';
import type { Line } from './lines.js';
import { globText, matches, type Pattern, rulePattern } from './pattern.js';
import { PatternSet } from './pattern-set.js';

export interface Rule {
  readonly allow: boolean;
  readonly pattern: Pattern;
  /** The pattern as a glob, which is the same for every way to write it. */
  readonly text: string;
  /** Of two rules that match, the higher rank wins: the longer, and Allow on a tie. */
  readonly rank: number;
  readonly line: Line;
}

// Each edit that is tried makes a new file of mostly the same lines.
const rulesByLine = new WeakMap<Line, readonly Rule[]>();

export function rulesOf(line: Line): readonly Rule[] {
  return cached(rulesByLine, line, () => parseRules(line));
}

/** An empty value gives no rule. `Allow: /folder/index.html` gives two, as it also allows `/folder/`. */
function parseRules(line: Line): Rule[] {
  const allow = line.kind === 'allow';
  const rule = (written: string): Rule => {
    const pattern = rulePattern(written);
    return { allow, pattern, text: globText(pattern), rank: written.length * 2 + Number(allow), line };
  };
  const { escaped } = line;
  if (escaped === '') return [];
  const slash = escaped.lastIndexOf('/');
  const opensFolder = allow && escaped.startsWith('/index.htm', slash);
  return opensFolder ? [rule(escaped), rule(`${escaped.slice(0, slash)}/$`)] : [rule(escaped)];
}

/** Requests start with a slash and hold no space or control character. */
export function canMatchRequests({ text }: Rule): boolean {
  return /^[/*][!-~]*$/.test(text);
}

// Most sets are used only a few times, such as to try a fix. Building an index would cost them more than it saves.
const LOOKUPS_BEFORE_INDEXING = 32;

interface RuleIndex {
  readonly rules: readonly Rule[];
  readonly patterns: PatternSet;
}

/** The rules that one crawler obeys. */
export class RuleSet {
  /** Strongest first, so the first match wins. */
  readonly rules: readonly Rule[];
  private lookups = 0;
  private index: RuleIndex | undefined;
  private usable: Map<boolean, readonly Rule[]> | undefined;

  constructor(written: readonly Rule[]) {
    this.rules = written.toSorted((a, b) => b.rank - a.rank);
  }

  get allows(): readonly Rule[] {
    return this.usableRules(true);
  }

  get disallows(): readonly Rule[] {
    return this.usableRules(false);
  }

  winner(path: string): Rule | undefined {
    if (!this.index && ++this.lookups <= LOOKUPS_BEFORE_INDEXING) return this.winnerWithoutIndex(path);
    this.index ??= this.buildIndex();
    const first = this.index.patterns.firstMatching(path);
    return first === undefined ? undefined : this.index.rules[first];
  }

  /** The winning rule, if it is a Disallow. */
  blocker(path: string): Rule | undefined {
    const winner = this.winner(path);
    return winner?.allow ? undefined : winner;
  }

  private winnerWithoutIndex(path: string): Rule | undefined {
    return this.rules.find(({ pattern }) => matches(pattern, path));
  }

  private buildIndex(): RuleIndex {
    const rules = this.distinct();
    return { rules, patterns: new PatternSet(rules.map(({ pattern }) => pattern)) };
  }

  /** The rules that can decide a request, in the order of the file. */
  private usableRules(allow: boolean): readonly Rule[] {
    const inOrder = (): Rule[] =>
      this.distinct()
        .filter(canMatchRequests)
        .sort((a, b) => a.line.number - b.line.number);
    this.usable ??= groupBy(inOrder(), (rule) => rule.allow);
    return this.usable.get(allow) ?? [];
  }

  /** Of rules with one pattern, only the strongest can win. */
  private distinct(): Rule[] {
    return unique(this.rules, ({ text }) => text);
  }
}
