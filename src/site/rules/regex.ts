import { createContext, Script } from 'node:vm';
import { RegExpParser } from '@eslint-community/regexpp';
import { literalsOf, maxQuickLength } from './regex-analysis.js';

/** What each group took, by its number and by its name. */
export type Captures = Readonly<Record<string, string | undefined>>;

interface RegexOptions {
  readonly ignoreCase?: boolean;
  /** It may match any part of a text. Otherwise it must match the whole text. */
  readonly isSearch?: boolean;
}

// No platform takes a URL this long. A chain of rules that each repeat a capture would grow one without end.
export const MAX_TARGET_LENGTH = 16_384;

/** How long one match may take, and also how long all slow matches of one pattern may take together. */
const LIMIT_MS = 1000;
const MIN_LIMIT_MS = 100;
/** A usual match takes a hundredth of this. Only the time above it counts as slow. */
const FREE_MS_PER_MATCH = 0.1;

/** RegExp can ignore case only in a whole pattern, so this counts for all of it, wherever it stands. */
const IGNORE_CASE = /\(\?i[:)]/;
/** What PCRE and RE2 spell in another way than RegExp. */
const SPELLINGS: Readonly<Record<string, string>> = {
  '(?P<': '(?<',
  '(?i)': '',
  '(?i:': '(?:',
  '\\A': '^',
  '\\z': '$',
  '\\Z': '$',
  '[:alnum:]': 'a-zA-Z\\d',
  '[:alpha:]': 'a-zA-Z',
  '[:digit:]': '\\d',
  '[:lower:]': 'a-z',
  '[:space:]': '\\s',
  '[:upper:]': 'A-Z',
};
/** RegExp would take these for plain characters. */
const UNSUPPORTED = /^(\\[GhHKpPQRX]|\[:)/;

const parser = new RegExpParser();
let timer: { readonly script: Script; readonly context: { task?: () => unknown } } | undefined;
/** Counts from the last config that was read, so that one run does not shorten the limit of the next. */
let givenUpCount = 0;

/** Undefined if the source is invalid, or uses a feature that RegExp lacks. */
export function compileRegex(source: string, options: RegexOptions = {}): Regex | undefined {
  try {
    const plain = source.replace(/\\.|\(\?(?:P<|i[:)])|\[:[a-z]+:\]/g, respell);
    return new Regex(plain, { ...options, ignoreCase: options.ignoreCase || IGNORE_CASE.test(source) });
  } catch {
    return undefined;
  }
}

function respell(token: string): string {
  const spelling = SPELLINGS[token] ?? token;
  if (UNSUPPORTED.test(spelling)) throw new SyntaxError(`RegExp has no ${token}.`);
  return spelling;
}

/**
 * A pattern from a config file, which cannot hang the run. Node can stop a match only from another thread, which costs
 * a hundred times as much as a usual match. So that is done only where the pattern and the text allow very many steps.
 */
export class Regex {
  /** Pieces of text that every match holds, apart from letter case. */
  readonly literals: readonly string[];
  /** It ran out of time on some text, and matches nothing from then on. */
  isTooSlow = false;
  private slowMs = 0;
  private readonly regExp: RegExp;
  private readonly maxQuickLength: number;

  constructor(source: string, { ignoreCase, isSearch = false }: RegexOptions) {
    const { alternatives } = parser.parsePattern(source);
    this.regExp = new RegExp(isSearch ? source : `^(?:${source})$`, ignoreCase ? 'is' : 's');
    this.literals = literalsOf(alternatives);
    this.maxQuickLength = maxQuickLength(alternatives, isSearch);
    givenUpCount = 0;
  }

  exec(text: string): Captures | undefined {
    if (this.isTooSlow) return undefined;
    // Each pattern that is given up shortens the limit, so that a file full of them ends soon too.
    const limitMs = Math.max(MIN_LIMIT_MS, LIMIT_MS >> Math.min(givenUpCount, 10));
    try {
      const match = text.length <= this.maxQuickLength ? this.measure(text) : within(limitMs, () => this.measure(text));
      if (this.slowMs <= limitMs)
        return match ? { ...match.groups, ...Object.fromEntries(match.entries()) } : undefined;
    } catch {
      // The time ran out, or the pattern is too large for RegExp.
    }
    this.isTooSlow = true;
    givenUpCount++;
    return undefined;
  }

  private measure(text: string): RegExpExecArray | null {
    const start = performance.now();
    const match = this.regExp.exec(text);
    this.slowMs = Math.max(0, this.slowMs + performance.now() - start - FREE_MS_PER_MATCH);
    return match;
  }
}

function within<T>(timeout: number, task: () => T): T {
  timer ??= { script: new Script('task()'), context: createContext({}) };
  timer.context.task = task;
  return timer.script.runInContext(timer.context, { timeout });
}

/** Replaces `$1` and `$name`. */
export function fillGroups(template: string, captures: Captures): string {
  const fill = (whole: string, name: string): string =>
    Object.hasOwn(captures, name) ? (captures[name] ?? '') : whole;
  return template.replace(/\$(\d+|\w+)/g, fill).slice(0, MAX_TARGET_LENGTH);
}

/** Replaces `:name`. A `:name*` that took nothing drops its slash too. */
export function fillPlaceholders(template: string, captures: Captures): string {
  const fill = (whole: string, slash: string, name: string, repeat: string): string => {
    if (!Object.hasOwn(captures, name)) return whole;
    return repeat && !captures[name] ? '' : slash + (captures[name] ?? '');
  };
  return template.replace(/(\/?):(\w+)([*+]?)/g, fill).slice(0, MAX_TARGET_LENGTH);
}
