import * as v from 'valibot';
import { type Address, queryOf, requestPath, resolveAddress, withoutQuery } from '../../common/address.js';
import {
  type Answer,
  type ConfigHeader,
  lastHeaders,
  MAYBE_RUN_TIME,
  NOT_FOUND,
  pickHeaders,
  withHeaders,
} from '../routing.js';
import { admitsGooglebot } from '../rules/ip-ranges.js';
import { compileRegex, escapeRegex, type Regex } from '../rules/regex.js';
import { type ConfigRule, RuleList } from '../rules/rule-list.js';
import type { PlatformConfig } from './config.js';
import { listOf, locationOf, parseConfig, table, text } from './config-document.js';
import type { FileSearch, Platform, ServedBuild } from './platform.js';
import { applyRule, type PlatformRule } from './platform-rule.js';

const ACTION = v.object({
  rewrite: text,
  redirect: text,
  statusCode: v.optional(v.pipe(v.union([v.number(), v.string()]), v.transform(Number))),
});
const ROUTE = v.object({
  ...ACTION.entries,
  route: v.string(),
  methods: v.optional(v.array(v.string()), ['GET']),
  allowedRoles: listOf(v.string()),
  headers: table,
});
const SCHEMA = v.object({
  globalHeaders: table,
  routes: listOf(ROUTE),
  navigationFallback: v.optional(v.object({ rewrite: v.string(), exclude: listOf(v.string()) })),
  responseOverrides: v.optional(v.record(v.string(), ACTION), {}),
  trailingSlash: text,
  networking: v.optional(v.object({ allowedIpRanges: listOf(v.string()) }), { allowedIpRanges: [] }),
});

const API = /^\/(data-)?api(\/|$)/;
const LOGIN = /^\/\.auth\//;

export async function readAzure(config: PlatformConfig): Promise<Platform[]> {
  const settings = await parseConfig(config.read('staticwebapp.config.json'), SCHEMA);
  const { navigationFallback: fallback, responseOverrides: overrides, networking } = settings;
  const globalHeaders = headersIn(settings.globalHeaders);
  const routes = new RuleList(settings.routes.flatMap(compileRoute));
  const excluded = new RuleList(fallback?.exclude.map((pattern) => ({ regex: compilePattern(pattern) })) ?? []);
  const ranges = locationOf(networking.allowedIpRanges);
  const isAdmitted = admits(networking.allowedIpRanges);

  const route: Platform['route'] = (request, build) => {
    const searchTarget = (target: Address): Answer | undefined =>
      API.test(target.path) ? MAYBE_RUN_TIME : build.search(target, (path) => findFile(path, build)?.answer);
    // A redirect does not pass the query on.
    const apply = (rule: PlatformRule, onMiss = (_: Address): Answer => NOT_FOUND): Answer => {
      const plain = { ...request, path: withoutQuery(request.path) };
      return applyRule({ rule, captures: {} }, plain, (target) => searchTarget(target) ?? onMiss(target));
    };
    const notFound = (target: Address): Answer => {
      if (API.test(target.path)) return MAYBE_RUN_TIME;
      return !fallback || matchesOf(excluded, target).length > 0 ? build.notFound(target) : apply(toRule(fallback));
    };
    const serve = (rule: PlatformRule | undefined): Answer => {
      if (LOGIN.test(request.path)) return { type: 'status', status: 401 };
      // The fall-back also answers for a rewrite to a file that is not there.
      if (rule?.status) return apply(rule, fallback && notFound);
      return build.search(request, fileSearch(build, settings.trailingSlash)) ?? notFound(request);
    };

    if (isAdmitted === false) return { type: 'status', status: 403, source: ranges };
    const rule = matchesOf(routes, request).find((each) => !redirectsToItself(each, request));
    const answer = serve(rule);
    // A route's header replaces the global one, and an empty value removes it.
    if (answer.type === 'file') return withHeaders(answer, lastHeaders([globalHeaders, rule?.headers ?? []]));
    // An override keeps the status of the error, unless it names another.
    const override = answer.type === 'status' ? overrides[answer.status] : undefined;
    const changesStatus = override?.redirect ? !LOGIN.test(override.redirect) : override?.statusCode;
    return override && changesStatus && toRule(override).status ? apply(toRule(override)) : answer;
  };
  return [{ route, rules: [routes, { size: 0, leftOut: () => (isAdmitted === undefined ? [ranges] : []) }] }];
}

function compileRoute(route: v.InferOutput<typeof ROUTE>): PlatformRule[] {
  const { methods, allowedRoles } = route;
  if (!methods.some((method) => /^get$/i.test(method))) return [];
  const rule = { ...toRule(route), regex: compilePattern(route.route), headers: headersIn(route.headers) };
  return [allowedRoles.length > 0 && !allowedRoles.includes('anonymous') ? { ...rule, status: 401 } : rule];
}

/** The rule has no status if it only sets headers or lets everyone in. */
function toRule(action: v.InferOutput<typeof ACTION>): PlatformRule {
  const { redirect, rewrite, statusCode = 0 } = action;
  const rule = { regex: undefined, source: locationOf(action) };
  if (statusCode >= 400) return { ...rule, status: statusCode };
  if (LOGIN.test(redirect ?? rewrite ?? '')) return { ...rule, status: 401 };
  if (!redirect) return rewrite ? { ...rule, status: 200, to: requestPath(rewrite) } : rule;
  const to = /^(\/|\w+:)/.test(redirect) ? redirect : `/${redirect}`;
  return { ...rule, status: statusCode >= 300 ? statusCode : 302, to };
}

function headersIn(headers: Record<string, unknown>): ConfigHeader[] {
  return Object.entries(headers).flatMap(([key, value]) =>
    pickHeaders({ [key]: value ?? '' }, locationOf(headers, key)),
  );
}

/** A path with no dot is also matched with `/index.html` added. */
function matchesOf<Rule extends ConfigRule>(rules: RuleList<Rule>, request: Address): Rule[] {
  const path = withoutQuery(request.path);
  const asIndex = path.includes('.')
    ? []
    : rules.matches({ ...request, path: `${path.replace(/\/$/, '')}/index.html` });
  return [...rules.matches(request), ...asIndex].sort((a, b) => a.position - b.position).map(({ rule }) => rule);
}

/** A service tag, such as AzureFrontDoor.Backend, names a CDN in front of the site. */
function admits(ranges: readonly string[]): boolean | undefined {
  const answers = ranges.map((range) => !/^\d|:/.test(range) || admitsGooglebot(range));
  return ranges.length === 0 || answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

function redirectsToItself({ to, status }: PlatformRule, request: Address): boolean {
  const target = to && status !== 200 ? resolveAddress(to, { ...request, path: '/' }) : undefined;
  return target?.origin === request.origin && target.path === request.path;
}

function findFile(path: string, build: ServedBuild): { readonly answer: Answer; readonly path: string } | undefined {
  const stem = path.replace(/\/$/, '');
  for (const each of [path, `${stem}/index.html`, `${stem}.html`]) {
    const answer = build.fileAt(each);
    if (answer) return { answer, path: each };
  }
  return undefined;
}

/** Without `trailingSlash`, each spelling of a page is served, and only `/a/` for a.html redirects. */
function fileSearch(build: ServedBuild, trailingSlash: string | undefined): FileSearch {
  return (path, request) => {
    const found = findFile(path, build);
    const [, stem, index] = /^(.*?)(\/index)?\.html$/.exec(found?.path ?? '') ?? [];
    if (stem === undefined) return found?.answer;
    const hasSlash = trailingSlash === 'always' || (trailingSlash !== 'never' && index);
    const proper = hasSlash || stem === '' ? `${stem}/` : stem;
    const redirects = trailingSlash ? path !== proper : path === `${proper}/`;
    return redirects ? { type: 'redirect', status: 301, location: proper + queryOf(request.path) } : found?.answer;
  };
}

/** A star spans anything, and `{a,b}` is either. */
function compilePattern(pattern: string): Regex | undefined {
  const source = requestPath(pattern).replace(/\*+|\{([^}]*)\}|[^*{]+|\{/g, (token, choices?: string) => {
    if (choices === undefined) return token.startsWith('*') ? '.*' : escapeRegex(token);
    return `(?:${escapeRegex(choices).replace(/,(%20)*/g, '|')})`;
  });
  return compileRegex(source);
}
