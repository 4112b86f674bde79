import type { AST } from '@eslint-community/regexpp';
import { cached } from '../../common/collections.js';
import { LIMITS } from '../../common/limits.js';
import type { Step } from './match-steps.js';

const nativeRegexes = new Map<string, RegExp>();

/** Turns a parsed expression into steps. Each method returns the first step of a node, given the step after the node. */
export class Compiler {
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
    const isLoop = max === Number.POSITIVE_INFINITY;
    // Most catch-alls end in `.*`, which then has only one way to match.
    if (element.raw === '.' && min === 0 && isLoop && leadsToEnd(next)) return { type: 'rest', next };
    let start = next;
    for (let count = isLoop ? 1 : max - min; count > 0; count--) {
      const fork: Step = { type: 'fork', first: next, second: next, visits: [] };
      fork[greedy ? 'first' : 'second'] = this.node(element, isLoop ? fork : start);
      start = fork;
    }
    for (let count = min; count > 0; count--) start = this.node(element, start);
    return start;
  }
}

function leadsToEnd(step: Step): boolean {
  if (step?.type === 'mark') return leadsToEnd(step.next);
  return step?.type === 'test' && step.regex.source === '$';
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

/** The pieces of text that every match holds. */
export function literalsOf([only, ...others]: readonly AST.Alternative[]): string[] {
  if (!only || others.length > 0) return [];
  return joinCharacters(only.elements).flatMap((part) => {
    if (typeof part === 'string') return [part];
    return part.type === 'Group' || part.type === 'CapturingGroup' ? literalsOf(part.alternatives) : [];
  });
}
