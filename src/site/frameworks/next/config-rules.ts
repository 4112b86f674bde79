import { posix } from 'node:path';
import { type Address, withoutQuery } from '../../../common/address.js';
import { cached } from '../../../common/collections.js';
import { pluralize, quote } from '../../../common/format.js';
import type { Location } from '../../../common/location.js';
import { readSource } from '../../project-files.js';
import { type Conditions, compileConditions } from '../../rules/conditions.js';
import { compileRegex, type Regex } from '../../rules/regex.js';
import { RuleIndex } from '../../rules/rule-index.js';
import { fillDestination, withQueryOf } from './destination.js';
import type { ManifestRule } from './manifests.js';

interface Match {
  readonly rule: ManifestRule;
  readonly position: number;
  /** With the request's values in place of its parameters, and with its query. */
  readonly destination: string;
}

/** The rules of a list that apply to a request, from a position on. */
export type RuleMatcher = (request: Address, from?: number) => Match[];

interface CompiledRule {
  readonly rule: ManifestRule;
  readonly regex: Regex;
  readonly conditions: Conditions;
}

const ANY_ORIGIN = 'https://origin.invalid';

/** The rules of next.config, as the build recorded them. */
export class ConfigRules {
  private readonly locations = new Map<ManifestRule, Location>();
  private configLines: readonly string[] | undefined;
  private leftOut = 0;

  constructor(
    private readonly file: string,
    private readonly basePath: string,
    private readonly ignoreCase: boolean,
  ) {}

  get notes(): string[] {
    const rules = pluralize(this.leftOut, 'rule');
    return this.leftOut > 0
      ? [`${quote(this.file)} has ${rules} that cannot be evaluated, which the gate left out.`]
      : [];
  }

  compile(rules: readonly ManifestRule[] = []): RuleMatcher {
    const compiled = rules.flatMap((rule): CompiledRule[] => {
      const regex = compileRegex(rule.regex, { ignoreCase: this.ignoreCase });
      const conditions = compileConditions(rule);
      return regex && conditions.canEvaluate(ANY_ORIGIN) ? [{ rule, regex, conditions }] : [];
    });
    this.leftOut += rules.length - compiled.length;
    const index = new RuleIndex(compiled);
    return (request, from) =>
      index.matches(withoutQuery(request.path), from).flatMap(({ rule: { rule, conditions }, captures, position }) => {
        const conditionCaptures = conditions.evaluate(request);
        return conditionCaptures
          ? {
              rule,
              position,
              destination: withQueryOf(request.path, fillDestination(rule, captures, conditionCaptures)),
            }
          : [];
      });
  }

  /** The config is a program, so a line is given only where just one line spells out the rule. */
  locationOf(rule: ManifestRule): Location {
    return cached(this.locations, rule, () => {
      const written = (rule.source ?? '').replace(this.basePath, '').replace(/^\/:nextInternalLocale\(.*?\)/, '');
      const headerLine = rule.headers && this.findLine('x-robots-tag');
      return { file: this.file, line: headerLine ?? this.findLine(`source:"${written || '/'}"`) };
    });
  }

  private findLine(text: string): number | undefined {
    const config = (): string => (posix.extname(this.file) === '.json' ? '' : readSource(this.file));
    this.configLines ??= config().toLowerCase().replace(/['`]/g, '"').replaceAll(' ', '').split('\n');
    const hasText = (line: string): boolean => line.includes(text.toLowerCase());
    const index = this.configLines.findIndex(hasText);
    return index >= 0 && index === this.configLines.findLastIndex(hasText) ? index + 1 : undefined;
  }
}
