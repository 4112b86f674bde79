import { type Address, isUrl, queryOf, withoutQuery } from '../../../common/address.js';
import type { Found } from '../../file-tree.js';
import type { HeaderValue } from '../../response.js';
import type { Answer, Router } from '../../routing.js';
import type { ConfigRules, Match, RuleList } from './config-rules.js';
import type { ManifestRule, Rewrites, RoutesManifest } from './manifests.js';
import type { Pages } from './pages.js';
import type { Paths } from './paths.js';

export interface RouterParts {
  readonly manifest: RoutesManifest;
  readonly config: ConfigRules;
  readonly paths: Paths;
  readonly pages: Pages;
  /** The matchers of the project's middleware. */
  readonly middleware: readonly ManifestRule[];
  /** A file of `public` or `/_next/static`, by its path below the base path. */
  readonly findStaticFile: (path: string) => Found | undefined;
  /** Nothing but the routes of the manifest can serve a path. */
  readonly knowsEveryRoute: boolean;
}

const MAYBE_RUN_TIME: Answer = { type: 'run-time', isCertain: false };

/** Answers in the order of `next start`: headers, redirects, middleware, and then rewrites and files in turns. */
export function createRouter(parts: RouterParts): Router {
  const { manifest, config, paths } = parts;
  const { redirects = [], headers = [] } = manifest;
  const slashRedirects = config.compile(redirects.filter(({ internal }) => internal));
  const ownRedirects = config.compile(redirects.filter(({ internal }) => !internal));
  const headerRules = config.compile(headers.filter((rule) => robotsTagOf(rule) !== undefined));
  const middleware = config.compile(parts.middleware);
  const resolve = createResolver(parts);

  // Of two rules for one header, Next.js serves the last.
  const robotsTags = (request: Address): HeaderValue[] | undefined => {
    const rule = [...allMatches(headerRules, request)].at(-1)?.rule;
    return rule && [{ value: robotsTagOf(rule) ?? '', source: config.locationOf(rule) }];
  };

  return (asked) => {
    const tidied = asked.path.replace(/^[^?]*/, (path) => path.replace(/[\\/]+/g, '/'));
    if (tidied !== asked.path) return { type: 'redirect', status: 308, location: tidied };
    const request = paths.withLocale(asked);
    const redirect = slashRedirects(paths.withoutDefaultLocale(asked)) ?? ownRedirects(request);
    if (redirect) {
      const { rule, destination } = redirect;
      const location = withQueryOf(asked.path, destination);
      return { type: 'redirect', status: rule.statusCode ?? 307, location, source: config.locationOf(rule) };
    }
    const answer = resolve(request);
    // Middleware may rewrite or redirect a path that no route serves.
    if (answer.type === 'status' && middleware(request)) return MAYBE_RUN_TIME;
    return { ...answer, robotsTags: robotsTags(request) ?? answer.robotsTags };
  };
}

function createResolver({ manifest, config, paths, pages, findStaticFile, knowsEveryRoute }: RouterParts): Router {
  const rewrites: Rewrites = Array.isArray(manifest.rewrites)
    ? { afterFiles: manifest.rewrites }
    : (manifest.rewrites ?? {});
  const beforeFiles = config.compile(rewrites.beforeFiles);
  const afterFiles = config.compile(rewrites.afterFiles);
  const fallback = config.compile(rewrites.fallback);

  const fixed = (request: Address): Answer | undefined => {
    const page = paths.parse(request);
    const file = page?.isDefaultLocale && findStaticFile(page.route);
    return file ? { type: 'file', ...file } : page && pages.fixed(page);
  };
  const fixedOrDynamic = (request: Address): Answer | undefined => {
    const page = paths.parse(request);
    return fixed(request) ?? (page && pages.dynamic(page));
  };

  return (asked) => {
    let request = asked;
    let lastRewrite: ManifestRule | undefined;
    /** Each rule sees the path that the one before it left. */
    const rewrite = (rules: RuleList, lookUp?: typeof fixed): Answer | undefined => {
      for (let match = rules(request); match; match = rules(request, match.position + 1)) {
        lastRewrite = match.rule;
        if (isUrl(match.destination)) return MAYBE_RUN_TIME;
        request = { origin: request.origin, path: withQueryOf(request.path, match.destination) };
        const answer = lookUp?.(request);
        if (answer) return answer;
      }
      return undefined;
    };
    const answer =
      rewrite(beforeFiles) ??
      fixed(request) ??
      rewrite(afterFiles, fixedOrDynamic) ??
      fixedOrDynamic(request) ??
      rewrite(fallback, fixedOrDynamic) ??
      // Another app may serve what lies outside the base path.
      (knowsEveryRoute && paths.parse(asked) ? { type: 'status', status: 404 } : MAYBE_RUN_TIME);
    if (!lastRewrite) return answer;
    const source = config.locationOf(lastRewrite);
    return answer.type === 'run-time'
      ? { ...answer, isCertain: namesOnePath(lastRewrite), source }
      : { ...answer, source };
  };
}

function* allMatches(rules: RuleList, request: Address): Generator<Match> {
  for (let match = rules(request); match; match = rules(request, match.position + 1)) yield match;
}

function robotsTagOf({ headers }: ManifestRule): string | undefined {
  return headers?.findLast(({ key }) => key.toLowerCase() === 'x-robots-tag')?.value;
}

function namesOnePath({ source = '' }: ManifestRule): boolean {
  return !/[:(]/.test(source.replace(/:nextInternalLocale\(.*?\)/, ''));
}

/** The query of a request goes on to the destination, whose own values win. */
function withQueryOf(path: string, destination: string): string {
  if (!queryOf(path)) return destination;
  const target = destination.replace(/#.*/s, '');
  const query = new URLSearchParams(queryOf(path));
  for (const [key, value] of new URLSearchParams(queryOf(target))) query.set(key, value);
  return `${withoutQuery(target)}?${query}`;
}
