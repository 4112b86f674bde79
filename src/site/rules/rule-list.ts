import { type Address, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import type { Location } from '../../common/format.js';
import { LiteralIndex } from '../../common/literal-index.js';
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

/** The rules of a config file, in their order. */
export class RuleList<Rule extends ConfigRule> implements RuleSummary {
  readonly size: number;
  private readonly indexesByOrigin = new Map<string, LiteralIndex>();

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
  private indexFor(origin: string): LiteralIndex {
    const literalsOf = ({ regex, conditions }: Rule): string[] | undefined =>
      conditions?.mayHold(origin) === false ? undefined : regex?.literals.concat(conditions?.literals ?? []);
    return new LiteralIndex(this.rules.map(literalsOf));
  }
}
