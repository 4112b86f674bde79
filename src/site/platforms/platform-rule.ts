import { type Address, isUrl, requestPath, withoutQuery } from '../../common/address.js';
import { escapeRegex } from '../../common/format.js';
import { type Answer, type ConfigHeader, type HeaderName, type Router, redirectTo } from '../routing.js';
import { type Condition, compileConditions } from '../rules/conditions.js';
import { compileRegex, fillPlaceholders } from '../rules/regex.js';
import { type ConfigRule, RuleList, type RuleMatch } from '../rules/rule-list.js';

/** Which requests a rule takes, and what it does with them. Each platform but Apache translates its config into these. */
export type PlatformRule = ConfigRule & RuleAction;

export interface RuleAction extends Partial<ConfigRule> {
  /** A status from 400 on refuses the request, and one from 300 on redirects it. Otherwise the rule is a rewrite. */
  readonly status?: number;
  /** Without it, the request keeps its path. */
  readonly to?: string;
  /** It sends the request to a function. */
  readonly isRunTime?: boolean;
  readonly headers?: readonly ConfigHeader[];
  /** It takes away what earlier rules set for these headers. */
  readonly removedHeaders?: readonly HeaderName[];
}

/** The answer of a rule that matched. `search` answers for the target of a rewrite. */
export function applyRule(
  { rule, captures }: Omit<RuleMatch<RuleAction>, 'position'>,
  request: Address,
  search: Router,
): Answer {
  const { status = 200, source } = rule;
  if (status >= 400) return { type: 'status', status, source };
  const to = rule.to === undefined ? request.path : fillPlaceholders(rule.to, captures) || '/';
  if (status >= 300) return redirectTo(to, status, request, source);
  if (rule.isRunTime || isUrl(to)) return runTimeBy(rule, request);
  return { ...search({ origin: request.origin, path: requestPath(to) }), source };
}

/** A rule sends the request to a function or a proxy. */
export function runTimeBy(rule: RuleAction, request: Address): Answer {
  return { type: 'run-time', isCertain: !isCatchAll(rule, request), source: rule.source };
}

/** Whether the rule also takes a longer path, and so does not name this very one. */
export function isCatchAll({ regex }: RuleAction, request: Address): boolean {
  return regex?.exec(`${withoutQuery(request.path)}x`) !== undefined;
}

/** The headers of each rule that matched, less those that a later one removes. `fill` puts in what the rule captured. */
export function headersByRule(matches: readonly RuleMatch<PlatformRule>[], fill = fillPlaceholders): ConfigHeader[][] {
  let byRule: ConfigHeader[][] = [];
  for (const { rule, captures } of matches) {
    const { headers = [], removedHeaders: removed = [] } = rule;
    if (removed.length > 0) byRule = byRule.map((earlier) => earlier.filter(({ name }) => !removed.includes(name)));
    byRule.push(headers.map((header) => ({ ...header, value: fill(header.value, captures) })));
  }
  return byRule;
}

/** The regular expression for a pattern of `_headers` or `_redirects`: `*` spans anything, and `:name` one segment. */
export function patternSource(pattern: string, segment = '[^/]+'): string {
  const names = new Set<string>();
  return pattern.replace(/(\*+)|:([A-Za-z]\w*)|[^*:]+/g, (text, star?: string, placeholder?: string) => {
    const name = star ? 'splat' : placeholder;
    if (!name) return escapeRegex(text);
    const label = names.has(name) ? ':' : `<${name}>`;
    names.add(name);
    return `(?${label}${star ? '.*' : segment})`;
  });
}

/** As Netlify reads it: a closing slash makes no difference, and `/docs/*` takes `/docs` too. */
export function looseSource(pattern: string): string {
  if (pattern.endsWith('/*')) return `${patternSource(pattern.slice(0, -2).replaceAll('*', ':any'))}(?:/(?<splat>.*))?`;
  return `${patternSource(pattern.replace(/\/$/, ''))}/?`;
}

/** A pattern may be a full URL, which adds conditions on the origin to those in `has`. */
export function compileUrlPattern(pattern: string, toSource = patternSource, has: Condition[] = []): ConfigRule {
  const [, scheme = '', host = '', written = ''] = /^(?:(https?):\/\/([^/]*))?(.*)$/is.exec(pattern) ?? [];
  const ofOrigin = [
    { type: 'header', key: 'x-forwarded-proto', value: scheme.toLowerCase() },
    { type: 'host', value: patternSource(host.toLowerCase(), '[^.]+').replace('?<splat>', '') },
  ];
  // In `https://example.com*`, the star goes on into the path.
  const path = !written && host.endsWith('*') ? '/*' : requestPath(written);
  return {
    regex: compileRegex(toSource(path)),
    conditions: compileConditions({ has: host ? [...ofOrigin, ...has] : has }),
  };
}

/** Rules that only match paths, as `looseSource` reads them. */
export function pathRules(patterns: readonly string[]): RuleList<ConfigRule> {
  return new RuleList(patterns.map((pattern) => ({ regex: compileRegex(looseSource(requestPath(pattern))) })));
}
