import { type Address, queryOf, withoutQuery } from '../../../common/address.js';
import { cached } from '../../../common/collections.js';
import type { Location } from '../../../common/format.js';
import { readSource } from '../../project-files.js';
import { type ConfigHeader, headerNameOf, pickHeaders, type RuleSummary } from '../../routing.js';
import { compileConditions } from '../../rules/conditions.js';
import { type Captures, compileRegex } from '../../rules/regex.js';
import { RuleList } from '../../rules/rule-list.js';
import type { ManifestRule, RoutesManifest } from './next-manifests.js';

export interface NextMatch {
  readonly rule: ManifestRule;
  readonly source: Location;
  readonly position: number;
  /** With the request's values in place of its parameters, and with its query. */
  readonly destination: string;
  readonly headers: readonly ConfigHeader[];
}

/** The rules of a list that apply to a request, from a position on. */
export type RuleMatcher = (request: Address, from?: number) => NextMatch[];

/** Each `:name` and each bare `(…)` of a source is one group of its expression. The rest is matched only to skip it. */
const SOURCE_TOKEN = /\\.|\(\?:?|:(?<name>\w+)\(?|(?<unnamed>\()/g;

/** The rules of next.config, as the build recorded them. */
export class NextRules {
  readonly lists: RuleSummary[] = [];
  private readonly locations = new Map<ManifestRule, Location>();
  /** In lower case, with no spaces and one kind of quote. */
  private readonly configLines: readonly string[];

  constructor(
    private readonly file: string,
    private readonly manifest: RoutesManifest,
  ) {
    const config = file.endsWith('.json') ? '' : readSource(file);
    this.configLines = config.toLowerCase().replace(/['`]/g, '"').replaceAll(' ', '').split('\n');
  }

  compile(rules: readonly ManifestRule[] = []): RuleMatcher {
    const list = new RuleList(
      rules.map((rule) => ({
        rule,
        regex: compileRegex(rule.regex, { ignoreCase: !this.manifest.caseSensitive }),
        source: { file: this.file },
        conditions: compileConditions(rule),
      })),
    );
    this.lists.push(list);
    return (request, from) =>
      list.matches(request, from).map(({ rule: { rule }, captures, position }) => {
        const source = cached(this.locations, rule, () => this.locate(rule));
        const fill = (template: string): string => fillParameters(template, rule, captures);
        const destination = withQueryOf(request.path, fill(rule.destination ?? '').replace(/^(?=[?#]|$)/, '/'));
        const headers = (rule.headers ?? []).flatMap(({ key, value }) => pickHeaders({ [key]: fill(value) }, source));
        return { rule, source, position, destination, headers };
      });
  }

  /** The source of a rule, without the base path and the locale that the build put before it. */
  asWritten({ source = '' }: ManifestRule): string {
    return source.replace(this.manifest.basePath ?? '', '').replace(/^\/:nextInternalLocale\(.*?\)/, '') || '/';
  }

  /** The config is a program, so a line is given only where just one line spells out the rule. */
  private locate(rule: ManifestRule): Location {
    const setsRobotsTag = rule.headers?.some(({ key }) => headerNameOf(key) === 'x-robots-tag');
    const headerLine = setsRobotsTag ? this.findLine('x-robots-tag') : undefined;
    return { file: this.file, line: headerLine ?? this.findLine(`source:"${this.asWritten(rule)}"`) };
  }

  private findLine(text: string): number | undefined {
    const hasText = (line: string): boolean => line.includes(text.toLowerCase());
    const index = this.configLines.findIndex(hasText);
    return index >= 0 && index === this.configLines.findLastIndex(hasText) ? index + 1 : undefined;
  }
}

/** The captures hold the groups of the rule's expression by their numbers, and those of its conditions by their names. */
function fillParameters(template: string, { source = '' }: ManifestRule, captures: Captures): string {
  if (!template.includes(':')) return template;
  const names = [...source.matchAll(SOURCE_TOKEN)].flatMap(({ groups }) => groups?.name ?? groups?.unnamed ?? []);
  const values = new Map([
    ...names.map((name, index) => [name, captures[index + 1]] as const),
    ...Object.entries(captures).filter(([name]) => !/^\d/.test(name)),
  ]);
  return template.replace(/(\/?):(\w+)(?:\([^)]*\))?[*+]?/g, (whole, slash: string, name: string) => {
    if (!values.has(name)) return whole;
    return values.get(name) ? slash + values.get(name) : '';
  });
}

/** The query of a request goes on to the destination, whose own values win. */
function withQueryOf(path: string, destination: string): string {
  if (!queryOf(path)) return destination;
  const target = destination.replace(/#.*/s, '');
  const query = new URLSearchParams(queryOf(path));
  for (const [key, value] of new URLSearchParams(queryOf(target))) query.set(key, value);
  return `${withoutQuery(target)}?${query}`;
}
