import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { cached } from '../../common/collections.js';
import { LIMITS } from '../../common/limits.js';
import { matchSteps, type Step } from './match-steps.js';

/** What each group took, by its number and by its name. */
export type Captures = Readonly<Record<string, string | undefined>>;

/** A regular expression from a config file. It matches a whole text, and cannot backtrack for ever as a RegExp can. */
export interface Regex {
  exec(text: string): Captures | undefined;
  /** Pieces of text that every match holds, apart from letter case. */
  readonly literals: readonly string[];
}

const parser = new RegExpParser();
const nativeRegexes = new Map<string, RegExp>();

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
  return template.replace(sign === '$' ? /\$(\d+|\w+)/g : /:(\w+)/g, (whole, name: string) =>
    Object.hasOwn(captures, name) ? (captures[name] ?? '') : whole,
  );
}

/** Each method returns the first step of a node, given the step that follows the node. */
class Compiler {
  private readonly groupsByStart = new Map<number, AST.CapturingGroup>();
  private size = 0;

  constructor(readonly ignoresCase: boolean) {}

  /** The number and the name of each group, with the marks at its two ends. */
  groups(): { key: string; from: number; to: number }[] {
    return [...this.groupsByStart.values()]
      .sort((a, b) => a.start - b.start)
      .flatMap(({ name, start, end }, index) => {
        const numbered = { key: `${index + 1}`, from: start, to: end - 1 };
        return name ? [numbered, { ...numbered, key: name }] : [numbered];
      });
  }

  choice(alternatives: readonly AST.Alternative[], next: Step): Step {
    return alternatives
      .map(({ elements }) => joinCharacters(elements).reduceRight((after: Step, each) => this.node(each, after), next))
      .reduceRight((second, first) => ({ type: 'fork', first, second, visits: [] }));
  }

  /** Only for what cannot backtrack: one character, or a position. */
  native(source: string, length: number, next: Step): Step {
    const flags = this.ignoresCase ? 'iy' : 'y';
    return {
      type: 'test',
      regex: cached(nativeRegexes, `${flags} ${source}`, () => new RegExp(source, flags)),
      length,
      next,
    };
  }

  private node(node: AST.Element | string, next: Step): Step {
    if (++this.size > LIMITS.regexParts) throw new RangeError('The expression is too large.');
    if (typeof node === 'string') return { type: 'text', text: this.ignoresCase ? node.toLowerCase() : node, next };
    switch (node.type) {
      case 'Character':
        return this.node(String.fromCharCode(node.value), next);
      case 'Group':
        return this.choice(node.alternatives, next);
      case 'CapturingGroup': {
        this.groupsByStart.set(node.start, node);
        const inside = this.choice(node.alternatives, { type: 'mark', id: node.end - 1, next });
        return { type: 'mark', id: node.start, next: inside };
      }
      case 'Quantifier':
        return this.repeat(node, next);
      case 'Assertion':
        if (node.kind === 'lookahead') {
          return {
            type: 'look',
            inside: this.choice(node.alternatives, undefined),
            negate: node.negate,
            results: [],
            next,
          };
        }
        if (!/[(*+?{]/.test(node.raw.slice(2))) return this.native(node.raw, 0, next);
        throw new RangeError('A lookbehind must have a fixed length.');
      case 'Backreference':
        throw new RangeError('A back-reference cannot be matched in bounded time.');
      default:
        return this.native(node.raw, 1, next);
    }
  }

  private repeat({ element, min, max, greedy }: AST.Quantifier, next: Step): Step {
    let start = next;
    const isLoop = max === Number.POSITIVE_INFINITY;
    for (let count = isLoop ? 1 : max - min; count > 0; count--) {
      const fork: Step = { type: 'fork', first: next, second: next, visits: [] };
      fork[greedy ? 'first' : 'second'] = this.node(element, isLoop ? fork : start);
      start = fork;
    }
    for (let count = min; count > 0; count--) start = this.node(element, start);
    return start;
  }
}

function joinCharacters(elements: readonly AST.Element[]): (AST.Element | string)[] {
  const parts: (AST.Element | number[])[] = [];
  for (const element of elements) {
    const last = parts.at(-1);
    if (element.type !== 'Character') parts.push(element);
    else if (Array.isArray(last)) last.push(element.value);
    else parts.push([element.value]);
  }
  return parts.map((part) => (Array.isArray(part) ? String.fromCharCode(...part) : part));
}

function literalsOf([only, ...others]: readonly AST.Alternative[]): string[] {
  if (!only || others.length > 0) return [];
  return joinCharacters(only.elements).flatMap((part) => {
    if (typeof part === 'string') return [part];
    return part.type === 'Group' || part.type === 'CapturingGroup' ? literalsOf(part.alternatives) : [];
  });
}
