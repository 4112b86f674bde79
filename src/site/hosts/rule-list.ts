import { type Address, queryOf, withoutQuery } from '../../common/address.js';
import type { Location } from '../../common/location.js';
import type { Answer } from '../routing.js';
import type { Conditions } from '../rules/conditions.js';
import type { Regex } from '../rules/regex.js';
import { RuleIndex, type RuleMatch } from '../rules/rule-index.js';
import type { RuleSet } from './host.js';

export interface Rule {
  /** Undefined for a pattern that cannot be evaluated. */
  readonly regex: Regex | undefined;
  readonly conditions?: Conditions;
  readonly source?: Location;
}

/** The rules of a config file, in their order. */
export class RuleList<R extends Rule> implements RuleSet {
  readonly size: number;
  private readonly index: RuleIndex<R & { regex: Regex }>;
  private readonly doubtful: readonly R[];

  constructor(rules: readonly R[]) {
    this.size = rules.length;
    this.index = new RuleIndex(rules.filter((rule): rule is R & { regex: Regex } => rule.regex !== undefined));
    this.doubtful = rules.filter(({ regex, conditions }) => !regex || conditions?.canEvaluate('') === false);
  }

  /** The rules that apply to Googlebot's request, from the position `from` on. */
  matches(request: Address, from = 0): RuleMatch<R>[] {
    if (this.size === 0) return [];
    return this.index.matches(withoutQuery(request.path), from).flatMap((match) => {
      if (!match.rule.conditions) return match;
      const captures = match.rule.conditions.evaluate(request);
      return captures ? { ...match, captures: { ...match.captures, ...captures } } : [];
    });
  }

  leftOut(origin: string): Location[] {
    return this.doubtful.flatMap(({ regex, conditions, source }) =>
      source && !(regex && conditions?.canEvaluate(origin)) ? source : [],
    );
  }
}

/** Hosts pass the query on, unless the target has its own. */
export function redirectTo(target: string, status: number, request: Address, source?: Location): Answer {
  const location = target.includes('?') ? target : target.replace(/#.*/s, '') + queryOf(request.path);
  return { type: 'redirect', status, location, source };
}

/** A rule sends the request to a function or a proxy. If it takes a longer path too, it is a catch-all. */
export function runTimeBy({ regex, source }: Rule, request: Address): Answer {
  return { type: 'run-time', isCertain: !regex?.exec(`${withoutQuery(request.path)}x`), source };
}
