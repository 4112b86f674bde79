import { posix } from 'node:path';
import { isUrl } from '../../../common/address.js';
import { GateError } from '../../../common/error.js';
import type { Layer, Output } from '../../build.js';
import { BuildFiles } from '../../folder/build-files.js';
import { findScript, listFolder } from '../../project-files.js';
import { type Answer, headerNameOf, lastHeaders, MAYBE_RUN_TIME, type Router } from '../../routing.js';
import { npmStart } from '../start-commands.js';
import { damagedError, type RoutesManifest, readManifest, readMiddlewareMatchers } from './next-manifests.js';
import { NextRoutes } from './next-routes.js';
import { type NextMatch, NextRules, type RuleMatcher } from './next-rules.js';

/** Reads `.next`, as written for `next start`, for `output: 'standalone'` or for an adapter. */
export function readNextServer(folder: string): Output {
  try {
    return readManifests(folder);
  } catch (error) {
    // A manifest of the wrong shape fails where it is first used.
    throw error instanceof GateError ? error : damagedError(folder, error);
  }
}

function readManifests(folder: string): Output {
  const project = posix.dirname(folder);
  const manifestFile = posix.join(folder, 'routes-manifest.json');
  const manifest = readManifest<RoutesManifest>(manifestFile);
  const rules = new NextRules(findScript(project, 'next.config') ?? manifestFile, manifest);
  const prerendered = prerenderedLayers(folder);
  const statics = [
    { folder: posix.join(project, 'public') },
    { folder: posix.join(folder, 'static'), mountPath: '/_next/static/' },
  ];
  // The pages of the default locale are also served without it.
  const { i18n, basePath = '', dynamicRoutes } = manifest;
  const defaultLocale = i18n ? [{ folder: posix.join(folder, 'server/pages', i18n.defaultLocale) }] : [];
  // A server of the project's own may answer paths that Next.js never sees.
  const ownServer = findScript(project, 'server', 'server/index', 'src/server') && npmStart(project);
  const routes = new NextRoutes(folder, manifest, {
    pages: new BuildFiles({ folder, layers: prerendered.map((layer) => ({ suffix: '.html', ...layer })) }),
    statics: new BuildFiles({ folder, layers: statics }),
    hasOthers: !dynamicRoutes || Boolean(ownServer),
  });
  return {
    folder,
    layers: [...prerendered, ...defaultLocale, ...statics],
    basePath: `${basePath}/`,
    server: { startCommand: ownServer ?? 'npx next start' },
    router: createRouter(manifest, rules, routes, rules.compile(readMiddlewareMatchers(folder))),
    hasCleanUrls: true,
    rules: rules.lists,
  };
}

/** With an adapter, each route keeps its files in a folder of its own. */
function prerenderedLayers(folder: string): Layer[] {
  const cached = (kind: string): string[] => listFolder(folder, 'server/route-cache', kind).map((path) => `${path}/$`);
  const app = posix.join(folder, 'server/app');
  const bodies = [app, ...cached('APP_ROUTE')];
  const pages = [app, posix.join(folder, 'server/pages'), ...cached('APP_PAGE'), ...cached('PAGES')];
  return [...bodies.map((each) => ({ folder: each, suffix: '.body' })), ...pages.map((each) => ({ folder: each }))];
}

/** Answers in the order of `next start`: headers, redirects, middleware, and then rewrites and files. */
function createRouter(manifest: RoutesManifest, rules: NextRules, routes: NextRoutes, middleware: RuleMatcher): Router {
  const { redirects = [], headers = [] } = manifest;
  const slashRedirects = rules.compile(redirects.filter(({ internal }) => internal));
  const ownRedirects = rules.compile(redirects.filter(({ internal }) => !internal));
  const headerRules = rules.compile(headers.filter((rule) => rule.headers?.some(({ key }) => headerNameOf(key))));
  const resolve = createResolver(manifest, rules, routes);

  return (asked) => {
    const tidied = asked.path.replace(/^[^?]*/, (path) => path.replace(/[\\/]+/g, '/'));
    if (tidied !== asked.path) return { type: 'redirect', status: 308, location: tidied };
    const request = routes.paths.withLocale(asked);
    const redirect = slashRedirects(routes.paths.withoutDefaultLocale(asked))[0] ?? ownRedirects(request)[0];
    if (redirect) {
      const { rule, destination: location, source } = redirect;
      return { type: 'redirect', status: rule.statusCode ?? 307, location, source };
    }
    const answer = resolve(request);
    // Middleware may rewrite or redirect a path that no route serves.
    if (answer.type === 'status' && middleware(request).length > 0) return MAYBE_RUN_TIME;
    // Of two rules for one header, Next.js serves the last.
    const byRule = [answer, ...headerRules(request)].map((each) => each.headers ?? []);
    return { ...answer, headers: lastHeaders(byRule) };
  };
}

/** Takes turns between the three lists of rewrites, and the files and routes. */
function createResolver({ rewrites = [] }: RoutesManifest, rules: NextRules, routes: NextRoutes): Router {
  const lists = Array.isArray(rewrites) ? { afterFiles: rewrites } : rewrites;
  const beforeFiles = rules.compile(lists.beforeFiles);
  const afterFiles = rules.compile(lists.afterFiles);
  const fallback = rules.compile(lists.fallback);

  return (asked) => {
    let request = asked;
    let last: NextMatch | undefined;
    /** Each rule sees the path that the one before it left. */
    const rewrite = (matcher: RuleMatcher): Answer | undefined => {
      for (let [match] = matcher(request); match; [match] = matcher(request, match.position + 1)) {
        last = match;
        if (isUrl(match.destination)) return MAYBE_RUN_TIME;
        request = { origin: request.origin, path: match.destination };
        const answer = matcher === beforeFiles ? undefined : routes.find(request);
        if (answer) return answer;
      }
      return undefined;
    };
    const answer =
      rewrite(beforeFiles) ??
      routes.findFixed(request) ??
      rewrite(afterFiles) ??
      routes.find(request) ??
      rewrite(fallback) ??
      routes.notFound(asked);
    if (!last) return answer;
    const { rule, source } = last;
    const namesOnePath = !/[:(]/.test(rules.asWritten(rule));
    return answer.type === 'run-time' ? { ...answer, isCertain: namesOnePath, source } : { ...answer, source };
  };
}
