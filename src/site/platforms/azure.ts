import * as v from 'valibot';
import { type Address, queryOf, requestPath, resolveAddress, withoutQuery } from '../../common/address.js';
import { escapeRegex } from '../../common/format.js';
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
import { compileRegex, type Regex } from '../rules/regex.js';
import { type ConfigRule, RuleList } from '../rules/rule-list.js';
import type { PlatformConfig } from './config.js';
import { listOf, locationOf, parseConfig, table, text } from './config-document.js';
import type { FileSearch, Platform, ServedBuild } from './platform.js';
import { applyRule, type PlatformRule, type RuleAction } from './platform-rule.js';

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
  const { navigationFallback, responseOverrides, trailingSlash, networking } = settings;
  const globalHeaders = headersIn(settings.globalHeaders);
  const routes = new RuleList(settings.routes.flatMap(compileRoute));
  const fallback = navigationFallback && toAction(navigationFallback);
  const excluded = new RuleList(navigationFallback?.exclude.map((path) => ({ regex: compilePattern(path) })) ?? []);
  const ranges = locationOf(networking.allowedIpRanges);
  const isAdmitted = admits(networking.allowedIpRanges);

  const notFound = (request: Address, build: ServedBuild): Answer => {
    if (API.test(request.path)) return MAYBE_RUN_TIME;
    const fallsBack = fallback && matchesOf(excluded, request).length === 0;
    return fallsBack ? act(fallback, request, build) : build.notFound(request);
  };

  const serve = (rule: RuleAction | undefined, request: Address, build: ServedBuild): Answer => {
    if (LOGIN.test(request.path)) return { type: 'status', status: 401 };
    // The fall-back also answers for a rewrite to a file that is not there.
    if (rule?.status) return act(rule, request, build, fallback && notFound);
    return build.search(request, fileSearch(build, trailingSlash)) ?? notFound(request, build);
  };

  const route: Platform['route'] = (request, build) => {
    if (isAdmitted === false) return { type: 'status', status: 403, source: ranges };
    const rule = matchesOf(routes, request).find((each) => !redirectsToItself(each, request));
    const answer = serve(rule, request, build);
    // A route's header replaces the global one, and an empty value removes it.
    if (answer.type === 'file') return withHeaders(answer, lastHeaders([globalHeaders, rule?.headers ?? []]));
    // An override keeps the status of the error, unless it names another.
    const override = answer.type === 'status' ? responseOverrides[answer.status] : undefined;
    if (!override || !(override.redirect || override.statusCode) || LOGIN.test(override.redirect ?? '')) return answer;
    const action = toAction(override);
    return action.status ? act(action, request, build) : answer;
  };
  return [{ route, rules: [routes, { size: 0, leftOut: () => (isAdmitted === undefined ? [ranges] : []) }] }];
}

/** A redirect does not pass the query on. `onMiss` answers for a rewrite that finds no file. */
function act(rule: RuleAction, { origin, path }: Address, build: ServedBuild, onMiss?: Platform['route']): Answer {
  return applyRule({ rule, captures: {} }, { origin, path: withoutQuery(path) }, (target) => {
    if (API.test(target.path)) return MAYBE_RUN_TIME;
    return build.search(target, (each) => findFile(each, build)?.answer) ?? onMiss?.(target, build) ?? NOT_FOUND;
  });
}

function compileRoute(route: v.InferOutput<typeof ROUTE>): PlatformRule[] {
  const { methods, allowedRoles } = route;
  if (!methods.some((method) => /^get$/i.test(method))) return [];
  const rule = { ...toAction(route), regex: compilePattern(route.route), headers: headersIn(route.headers) };
  return [allowedRoles.length > 0 && !allowedRoles.includes('anonymous') ? { ...rule, status: 401 } : rule];
}

/** The action has no status if its route only sets headers or lets everyone in. */
function toAction(written: v.InferOutput<typeof ACTION>): RuleAction {
  const { redirect, rewrite, statusCode = 0 } = written;
  const source = locationOf(written);
  if (statusCode >= 400) return { status: statusCode, source };
  if (LOGIN.test(redirect ?? rewrite ?? '')) return { status: 401, source };
  if (!redirect) return rewrite ? { status: 200, to: requestPath(rewrite), source } : { source };
  const to = /^(\/|\w+:)/.test(redirect) ? redirect : `/${redirect}`;
  return { status: statusCode >= 300 ? statusCode : 302, to, source };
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
