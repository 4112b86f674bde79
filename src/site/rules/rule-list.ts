import { type Address, withoutQuery } from '../../common/address.js';
import { cached, increment } from '../../common/collections.js';
import type { Location } from '../../common/format.js';
import type { RuleSummary } from '../routing.js';
import { type Conditions, queryText } from './conditions.js';
import type { Captures, Regex } from './regex.js';

export interface ConfigRule {
  /** Undefined for a pattern that cannot be evaluated. */
  readonly regex: Regex | undefined;
  readonly conditions?: Conditions;
  readonly source?: Location;
}

export interface RuleMatch<Rule> {
  readonly rule: Rule;
  readonly captures: Captures;
  /** The rule's place in the list. */
  readonly position: number;
}

const KEY_LENGTH = 4;
const BITS_PER_CHARACTER = 7;
const KEY_MASK = 2 ** (KEY_LENGTH * BITS_PER_CHARACTER) - 1;

/** The rules of a config file, in their order. */
export class RuleList<Rule extends ConfigRule> implements RuleSummary {
  readonly size: number;
  private readonly indexesByOrigin = new Map<string, RuleIndex>();

  constructor(private readonly rules: readonly Rule[]) {
    this.size = rules.length;
  }

  /** The rules that apply to Googlebot's request, from the position `from` on. */
  matches(request: Address, from = 0): RuleMatch<Rule>[] {
    return this.size === 0 ? [] : [...this.eachMatch(request, from)];
  }

  /** The same, for a caller that may stop early. */
  *eachMatch(request: Address, from = 0): Generator<RuleMatch<Rule>> {
    const path = withoutQuery(request.path);
    const index = cached(this.indexesByOrigin, request.origin, () => this.indexFor(request.origin));
    for (const position of index.candidates(path + queryText(request.path))) {
      const rule = this.rules[position] as Rule;
      const ofPath = position >= from && rule.regex?.exec(path);
      const ofConditions = ofPath && (rule.conditions ? rule.conditions.evaluate(request) : {});
      if (ofConditions) yield { rule, position, captures: Object.assign(ofPath, ofConditions) };
    }
  }

  leftOut(origin: string): Location[] {
    return this.rules
      .filter(({ regex, conditions }) => !regex || regex.isTooSlow || conditions?.canEvaluate(origin) === false)
      .flatMap(({ source }) => source ?? []);
  }

  /** A site may have a rule for each of many domains, so those for other origins are dropped once. */
  private indexFor(origin: string): RuleIndex {
    const literalsOf = ({ regex, conditions }: Rule): string[] | undefined =>
      conditions?.mayHold(origin) === false ? undefined : regex?.literals.concat(conditions?.literals ?? []);
    return new RuleIndex(this.rules.map(literalsOf));
  }
}

/**
 * Finds the rules that may match a text without trying them all. Each rule is filed under four characters that its
 * matches must hold: those that the fewest other rules share.
 */
export class RuleIndex {
  private readonly positionsByKey = new Map<number, number[]>();
  private readonly unfiled: number[] = [];

  /** @param literalsByRule the pieces of text that each rule needs, or undefined for a rule that never matches */
  constructor(literalsByRule: readonly (readonly string[] | undefined)[]) {
    const keysByRule = literalsByRule.map((literals) => literals?.flatMap(keysOf));
    const counts = new Map<number, number>();
    const countOf = (key: number): number => counts.get(key) ?? 0;
    for (const keys of keysByRule) for (const key of keys ?? []) increment(counts, key);
    for (const [position, keys] of keysByRule.entries()) {
      if (keys?.length === 0) {
        this.unfiled.push(position);
      } else if (keys) {
        const rarest = keys.reduce((best, key) => (countOf(key) < countOf(best) ? key : best));
        cached(this.positionsByKey, rarest, () => []).push(position);
      }
    }
  }

  /** The positions of the rules whose literals the text may hold, in order. */
  candidates(text: string): readonly number[] {
    if (this.positionsByKey.size === 0) return this.unfiled;
    let positions = this.unfiled;
    for (const key of keysOf(text)) {
      const filed = this.positionsByKey.get(key);
      if (filed) positions = positions.concat(filed);
    }
    return positions === this.unfiled ? positions : [...new Set(positions)].sort((a, b) => a - b);
  }
}

/** Each run of four characters as a small number, whatever its letter case. */
function keysOf(text: string): number[] {
  const lowerCased = text.toLowerCase();
  const keys: number[] = [];
  for (let at = 0, key = 0; at < lowerCased.length; at++) {
    key = ((key << BITS_PER_CHARACTER) | (lowerCased.charCodeAt(at) & 0x7f)) & KEY_MASK;
    if (at >= KEY_LENGTH - 1) keys.push(key);
  }
  return keys;
}
