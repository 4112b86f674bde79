import * as v from 'valibot';
import { type Address, isUrl, queryOf, requestPath } from '../../common/address.js';
import type { Location } from '../../common/format.js';
import {
  type Answer,
  findHeader,
  kindestHeaders,
  MAYBE_RUN_TIME,
  pickHeaders,
  redirectTo,
  withHeaders,
} from '../routing.js';
import { compileConditions } from '../rules/conditions.js';
import { compileRegex, fillGroups } from '../rules/regex.js';
import { RuleList, type RuleMatch } from '../rules/rule-list.js';
import { flag, listOf, text } from './config-document.js';
import type { ServedBuild } from './platform.js';
import { headersByRule, type PlatformRule, runTimeBy } from './platform-rule.js';

const CONDITION = v.object({
  type: v.string(),
  key: text,
  value: v.optional(v.union([v.string(), v.record(v.string(), v.unknown())])),
});
export const CONDITIONS = { has: listOf(CONDITION), missing: listOf(CONDITION) };

/** A route of the Build Output API, which all of vercel.json compiles to. */
export const ROUTE = v.object({
  ...CONDITIONS,
  handle: text,
  src: text,
  dest: text,
  status: v.optional(v.number()),
  // Other names for those three. A destination that is no text is a service.
  source: text,
  destination: v.optional(v.unknown()),
  statusCode: v.optional(v.number()),
  headers: v.optional(v.record(v.string(), v.string()), {}),
  methods: v.optional(v.array(v.string())),
  continue: flag,
  check: flag,
  caseSensitive: flag,
  middlewarePath: text,
  mitigate: v.optional(v.object({ action: text })),
  transforms: listOf(
    v.object({ type: text, op: text, target: v.object({ key: v.unknown() }), args: v.optional(v.unknown(), '') }),
  ),
});

export type VercelRoute = v.InferOutput<typeof ROUTE> & { readonly location?: Location };

type RouteRule = PlatformRule & Pick<VercelRoute, 'continue' | 'check' | 'middlewarePath'>;

/** The build is searched after each of these. */
const SEARCH_PHASES = ['start', 'filesystem', 'rewrite', 'resource', 'miss'] as const;
const PHASES = [...SEARCH_PHASES, 'hit'] as const;

type Phases = Record<(typeof PHASES)[number], RuleList<RouteRule>>;

/** Each list of routes starts in the first phase, and a `handle` opens another. */
export function compileRoutes(lists: readonly (readonly VercelRoute[])[]): Phases {
  const rules = new Map<string, RouteRule[]>(PHASES.map((phase) => [phase, []]));
  for (const routes of lists) {
    let phase = 'start';
    for (const route of routes) {
      if (route.handle) phase = route.handle;
      else if (route.methods?.some((method) => /^get$/i.test(method)) ?? true)
        rules.get(phase)?.push(...compileRoute(route, phase));
    }
  }
  return Object.fromEntries([...rules].map(([phase, list]) => [phase, new RuleList(list)])) as Phases;
}

function compileRoute(route: VercelRoute, phase: string): RouteRule[] {
  const { destination, location: source, middlewarePath } = route;
  const transformed = route.transforms
    .filter(({ type }) => type === 'response.headers')
    .flatMap(({ op, target, args }) => pickHeaders({ [String(target.key)]: op === 'delete' ? '' : args }, source));
  const headers = [...pickHeaders(route.headers, source), ...transformed];
  // A crawler cannot solve a challenge, so that refuses it as `deny` does.
  const refusal = /^(deny|challenge)$/.test(route.mitigate?.action ?? '') ? 403 : undefined;
  const status = refusal ?? route.status ?? route.statusCode ?? 200;
  const location = status >= 300 ? findHeader(route.headers, 'location') : undefined;
  const to = location || (route.dest ?? (typeof destination === 'string' ? destination : undefined));
  if (route.continue && !(to || status >= 400 || headers.length > 0 || middlewarePath)) return [];
  // The default is not confirmed. It is kind to match few paths before the files are searched, and many after a miss.
  const ignoreCase = !(route.caseSensitive ?? (phase === 'start' || phase === 'hit'));
  const rule = {
    ...route,
    regex: compileRegex(route.src ?? route.source ?? '', { ignoreCase }),
    conditions: compileConditions(route),
    // A redirect with no Location header is no redirect.
    status: location || status >= 400 ? status : 200,
    isRunTime: typeof destination === 'object' || isUrl(to ?? ''),
  };
  return [{ ...rule, to, headers, source }];
}

// Frameworks rewrite a request a few times. The gate gives up on a chain of rules that is far longer.
const MAX_REWRITES = 50;

/** Runs the phases in order. A route may add a header, rewrite the path, answer, or end its phase. */
export function routeRequest(
  phases: Phases,
  request: Address,
  build: Pick<ServedBuild, 'search' | 'notFound'>,
): Answer {
  const applied: RuleMatch<RouteRule>[] = [];
  let target = request;
  let rewrittenBy: RouteRule | undefined;
  let rewriteCount = 0;

  const search = (): Answer | undefined => {
    const found = build.search(target);
    if (!found || !rewrittenBy) return found;
    return found.type === 'run-time'
      ? { ...found, ...runTimeBy(rewrittenBy, request) }
      : { ...found, source: rewrittenBy.source };
  };

  const runPhase = (rules: RuleList<RouteRule>, from = 0): Answer | undefined => {
    for (const match of rules.eachMatch(target, from)) {
      const { rule, captures, position } = match;
      const { status = 200, source } = rule;
      const to = fillGroups(rule.to ?? '', captures);
      applied.push(match);
      if (status >= 400) return { type: 'status', status, source };
      if (status >= 300) return redirectTo(to, status, request, source);
      if (rule.isRunTime) return runTimeBy(rule, request);
      if (rule.to) {
        if (++rewriteCount > MAX_REWRITES) return MAYBE_RUN_TIME;
        const path = requestPath(to);
        target = { origin: request.origin, path: path.includes('?') ? path : path + queryOf(request.path) };
        rewrittenBy = rule;
        if (rule.check || rule.continue) return (rule.check ? search() : undefined) ?? runPhase(rules, position + 1);
      }
      if (!rule.continue) break;
    }
    return undefined;
  };

  let answer: Answer | undefined;
  let searched: Address | undefined;
  for (const phase of SEARCH_PHASES) {
    answer = runPhase(phases[phase]) ?? (searched === target ? undefined : search());
    searched = target;
    if (answer) break;
  }
  const headers = kindestHeaders(headersByRule(applied.concat(answer ? phases.hit.matches(target) : []), fillGroups));
  answer ??= build.notFound(request);
  // Middleware may answer, or rewrite to a page that is there.
  const mayBeServed = answer.type === 'status' && applied.some(({ rule }) => rule.middlewarePath !== undefined);
  return withHeaders(mayBeServed ? MAYBE_RUN_TIME : answer, headers);
}
