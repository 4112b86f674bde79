import { type Address, isUrl } from '../../../common/address.js';
import type { BuildFiles } from '../../folder/build-files.js';
import { type Answer, MAYBE_RUN_TIME, NOT_FOUND, type Router } from '../../routing.js';
import type { ConfigRules, RuleMatcher } from './config-rules.js';
import type { ManifestRule, Rewrites, RoutesManifest } from './manifests.js';
import type { NextRoutes } from './pages.js';
import type { NextPaths } from './paths.js';

export interface ResolverParts {
  readonly manifest: RoutesManifest;
  readonly config: ConfigRules;
  readonly paths: NextPaths;
  readonly pages: NextRoutes;
  /** The files of `public` and `/_next/static`, without the base path. */
  readonly staticFiles: BuildFiles;
  /** Nothing but the routes of the manifest can serve a path. */
  readonly knowsEveryRoute: boolean;
}

/** Takes turns between the three lists of rewrites, and the files and routes. */
export function createResolver({
  manifest,
  config,
  paths,
  pages,
  staticFiles,
  knowsEveryRoute,
}: ResolverParts): Router {
  const rewrites: Rewrites = Array.isArray(manifest.rewrites)
    ? { afterFiles: manifest.rewrites }
    : (manifest.rewrites ?? {});
  const beforeFiles = config.compile(rewrites.beforeFiles);
  const afterFiles = config.compile(rewrites.afterFiles);
  const fallback = config.compile(rewrites.fallback);

  const fixed = (request: Address): Answer | undefined => {
    const page = paths.parse(request);
    const file = page?.isDefaultLocale && staticFiles.fileAt(page.route);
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
    const rewrite = (rules: RuleMatcher, lookUp?: typeof fixed): Answer | undefined => {
      for (let [match] = rules(request); match; [match] = rules(request, match.position + 1)) {
        lastRewrite = match.rule;
        if (isUrl(match.destination)) return MAYBE_RUN_TIME;
        request = { origin: request.origin, path: match.destination };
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
      (knowsEveryRoute && paths.parse(asked) ? NOT_FOUND : MAYBE_RUN_TIME);
    if (!lastRewrite) return answer;
    const source = config.locationOf(lastRewrite);
    return answer.type === 'run-time'
      ? { ...answer, isCertain: namesOnePath(lastRewrite), source }
      : { ...answer, source };
  };
}

function namesOnePath({ source = '' }: ManifestRule): boolean {
  return !/[:(]/.test(source.replace(/:nextInternalLocale\(.*?\)/, ''));
}
