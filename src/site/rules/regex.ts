import { RegExpParser } from '@eslint-community/regexpp';
import { Compiler, literalsOf } from './compiler.js';
import { matchSteps } from './match-steps.js';

/** What each group took, by its number and by its name. */
export type Captures = Readonly<Record<string, string | undefined>>;

/** A regular expression from a config file. It matches a whole text, and cannot backtrack for ever as a RegExp can. */
export interface Regex {
  exec(text: string): Captures | undefined;
  /** Pieces of text that every match holds, apart from letter case. */
  readonly literals: readonly string[];
}

// No host takes a URL this long. A chain of rules that each repeat a capture would grow one without end.
const MAX_TARGET_LENGTH = 16_384;

const parser = new RegExpParser();

/** Undefined if the source is invalid, too large, or has a back-reference or a lookbehind of no fixed length. */
export function compileRegex(source: string, { ignoreCase = false } = {}): Regex | undefined {
  try {
    // PCRE and RE2 have their own spelling for a group's name and for the flag.
    const plain = source.replaceAll('(?P<', '(?<').replace(/^(\^?)\(\?i\)/, '$1');
    const { alternatives } = parser.parsePattern(plain);
    const compiler = new Compiler(ignoreCase || /^\^?\(\?i\)/.test(source));
    const start = compiler.choice(alternatives, compiler.native('$', 0, undefined));
    const groups = compiler.groups();
    const { ignoresCase } = compiler;
    return {
      literals: literalsOf(alternatives),
      exec(text) {
        const marks = matchSteps(start, ignoresCase ? text.toLowerCase() : text);
        if (!marks) return undefined;
        const captures: Record<string, string | undefined> = {};
        for (const { key, from, to } of groups) {
          captures[key] = marks.has(to) ? text.slice(marks.get(from), marks.get(to)) : undefined;
        }
        return captures;
      },
    };
  } catch {
    return undefined;
  }
}

/** A source that matches each text in which `source` finds a match. */
export function searchSource(source: string): string {
  const flag = /^\^?\(\?i\)/.test(source) ? '(?i)' : '';
  return `${flag}.*?(?:${source.replace('(?i)', '')}).*`;
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Replaces `$1` and `$name`, or `:name` for a host that writes that. */
export function fillTemplate(template: string, captures: Captures, sign: '$' | ':' = '$'): string {
  if (!template.includes(sign)) return template;
  const filled = template.replace(sign === '$' ? /\$(\d+|\w+)/g : /:(\w+)/g, (whole, name: string) =>
    Object.hasOwn(captures, name) ? (captures[name] ?? '') : whole,
  );
  return filled.slice(0, MAX_TARGET_LENGTH);
}
