import { cached, groupBy, unique } from '../common/collections.js';
import type { UrlSet } from '../common/url-set.js';
import type { Line } from './lines.js';
import { globText, mostGeneralPath, type Pattern, rulePattern } from './pattern.js';
import { PatternSet } from './pattern-set.js';

export interface Rule {
  readonly allow: boolean;
  readonly pattern: Pattern;
  /** The pattern as a glob, which is the same for every way to write it. */
  readonly text: string;
  /** If two rules match, the higher rank wins. A longer rule ranks higher, and Allow wins a tie. */
  readonly rank: number;
  readonly line: Line;
}

// Trying a fix makes a new file out of mostly the same lines, so the rules of each line are kept.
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

/** The rules that one crawler obeys. */
export class RuleSet {
  /** The strongest rule comes first, so the first one that matches wins. */
  readonly rules: readonly Rule[];
  /** If several rules have the same pattern, only the strongest of them can win. */
  private readonly distinct: readonly Rule[];
  private index: PatternSet | undefined;
  private usable: Map<boolean, readonly Rule[]> | undefined;

  constructor(written: readonly Rule[]) {
    this.rules = written.toSorted((a, b) => b.rank - a.rank);
    this.distinct = unique(this.rules, ({ text }) => text);
  }

  get allows(): readonly Rule[] {
    return this.usableRules(true);
  }

  get disallows(): readonly Rule[] {
    return this.usableRules(false);
  }

  /** With `ignoresCase`, the rule that would win if letter case did not count. */
  winner(path: string, ignoresCase = false): Rule | undefined {
    this.index ??= new PatternSet(this.distinct.map(({ pattern }) => pattern));
    const first = this.index.firstMatching(path, ignoresCase);
    return first === undefined ? undefined : this.distinct[first];
  }

  /** The winning rule, if it is a Disallow. */
  blocker(path: string): Rule | undefined {
    const winner = this.winner(path);
    return winner?.allow ? undefined : winner;
  }

  /** The rules that can decide a request, in the order of the file. */
  private usableRules(allow: boolean): readonly Rule[] {
    const inOrder = (): Rule[] => this.distinct.filter(canMatchRequests).sort((a, b) => a.line.number - b.line.number);
    this.usable ??= groupBy(inOrder(), (rule) => rule.allow);
    return this.usable.get(allow) ?? [];
  }
}

// With fewer URLs than this, building the filter takes longer than it saves.
const MIN_URLS = 2000;

/**
 * Finds the URLs that some Disallow matches, in any letter case. Only these can be blocked, and they are
 * usually few. So one pass over a large site serves every crawler and every check.
 */
export class DisallowFilter {
  private readonly results = new WeakMap<UrlSet, UrlSet>();
  private patterns: PatternSet | undefined;

  constructor(private readonly disallows: readonly Rule[]) {}

  /** Keeps every URL that a Disallow matches. It may keep others too. */
  apply(urls: UrlSet): UrlSet {
    if (this.disallows.length === 0) return urls.empty();
    if (urls.size < MIN_URLS) return urls;
    return cached(this.results, urls, () => urls.filter((path) => this.matches(path)));
  }

  /** Whether `apply` keeps every URL of a pattern. */
  keepsAll(pattern: Pattern): boolean {
    return this.matches(mostGeneralPath(pattern));
  }

  private matches(path: string): boolean {
    this.patterns ??= new PatternSet(unique(this.disallows, ({ text }) => text).map(({ pattern }) => pattern));
    return this.patterns.firstMatching(path, true) !== undefined;
  }
}
