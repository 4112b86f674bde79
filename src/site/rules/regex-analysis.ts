import type { AST } from '@eslint-community/regexpp';

/** About as many steps as RegExp takes in a second. */
const MAX_STEPS = 1e9;

/** How `/:path*` is usually compiled. The slashes fix each turn of this loop, so it is no worse than `.*`. */
const SEGMENTS = /^\(\?:(\\?\/(\(\?:)?\[\^\\?\/(#\\?\?)?\]\+\??\)?|\[\^\\?\/\]\+\\?\/)\)$/;

/** In a text of n characters, a pattern has at most `choices * n ** loops` ways to try. */
interface Ways {
  readonly choices: number;
  readonly loops: number;
}

const FEW_CHOICES = 10;
const ONE_WAY: Ways = { choices: 1, loops: 0 };
const ONE_LOOP: Ways = { choices: 1, loops: 1 };
const UNBOUNDED: Ways = { choices: Number.POSITIVE_INFINITY, loops: 0 };

/** Pieces of text that every match of a pattern holds. */
export function literalsOf([only, ...others]: readonly AST.Alternative[]): string[] {
  if (!only || others.length > 0) return [];
  const literals = [''];
  for (const element of only.elements) {
    if (element.type === 'Character') literals[literals.length - 1] += String.fromCharCode(element.value);
    else if (element.type === 'Group' || element.type === 'CapturingGroup') {
      literals.push(...literalsOf(element.alternatives), '');
    } else literals.push('');
  }
  return literals.filter(Boolean);
}

/** The length of the longest text on which a pattern is sure to end within a second. */
export function maxQuickLength(alternatives: readonly AST.Alternative[], isSearch: boolean): number {
  const isAnchored = !isSearch || alternatives.every(({ raw }) => raw.startsWith('^'));
  const { choices, loops } = inSequence(isAnchored ? ONE_WAY : ONE_LOOP, waysOfAny(alternatives));
  // Loops share the text, which divides their ways by `loops!`. Each way then takes up to one step for each character.
  let steps = MAX_STEPS / choices;
  for (let count = 2; count <= Math.min(loops, 20); count++) steps *= count;
  return steps ** (1 / (loops + 1)) - loops - 1;
}

function inSequence(a: Ways, b: Ways): Ways {
  return { choices: a.choices * b.choices, loops: a.loops + b.loops };
}

function waysOfAny(alternatives: readonly AST.Alternative[]): Ways {
  return alternatives
    .map(({ elements }) => elements.map(waysOf).reduce(inSequence, ONE_WAY))
    .reduce((a, b) => ({ choices: a.choices + b.choices, loops: Math.max(a.loops, b.loops) }));
}

function waysOf(node: AST.Element): Ways {
  if (node.type === 'Quantifier') {
    const inner = waysOf(node.element);
    if (node.max <= 1) return { ...inner, choices: inner.choices + 1 };
    if (SEGMENTS.test(node.element.raw)) return ONE_LOOP;
    if (inner.choices > 1 || inner.loops > 0 || node.min > 100) return UNBOUNDED;
    return node.max - node.min < FEW_CHOICES ? { choices: node.max - node.min + 1, loops: 0 } : ONE_LOOP;
  }
  if (!('alternatives' in node)) return node.type === 'Backreference' ? ONE_LOOP : ONE_WAY;
  const inner = waysOfAny(node.alternatives);
  if (node.type !== 'Assertion') return inner;
  // A lookaround is never entered again to try another way, so a small one counts as one step.
  if (inner.loops === 0 && inner.choices <= FEW_CHOICES) return ONE_WAY;
  return node.kind === 'lookahead' ? inner : UNBOUNDED;
}
