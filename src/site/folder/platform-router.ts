import { type Address, isUnder, queryOf, withoutQuery } from '../../common/address.js';
import { wantsLogin } from '../../http/response.js';
import type { FileSearch, Platform, ServedBuild } from '../platforms/platform.js';
import { type Answer, type FileAnswer, MAYBE_RUN_TIME, NOT_FOUND, type Router, RUN_TIME } from '../routing.js';
import type { BuildFiles } from './build-files.js';

/**
 * Under a base path, rules may name a whole path, or a path from the top of the folder: that depends on how the
 * site is put there. Whole paths come first. The others can add a header, or answer where nothing else does.
 */
export function platformRouter(files: BuildFiles, platform: Platform, isApp: boolean): Router {
  const { rootPath } = files;
  const build = serveBuild(files, platform, isApp);
  if (rootPath === '/' || platform.knowsBasePath) return (request) => platform.route(request, build);
  const buildAtTop = serveBuild(files.under('/'), platform, isApp);
  return (request) => {
    const whole = platform.route(request, build);
    if (!platform.rules?.some((list) => list.size > 0)) return whole;
    const path = files.fromTop(withoutQuery(request.path)) + queryOf(request.path);
    const own = platform.route({ origin: request.origin, path }, buildAtTop);
    if ((isMiss(whole) || isLogin(own)) && own.source) return underRoot(own, rootPath);
    return own.headers?.length && !whole.headers?.length ? { ...whole, headers: own.headers } : whole;
  };
}

function underRoot(answer: Answer, rootPath: string): Answer {
  if (answer.type !== 'redirect' || !isPath(answer.location) || isUnder(answer.location, rootPath)) return answer;
  return { ...answer, location: rootPath + answer.location.slice(1) };
}

/** Puts the framework's router, its server and the fall-back of an app behind the few calls that a platform makes. */
function serveBuild(files: BuildFiles, platform: Platform, isApp: boolean): ServedBuild {
  const { router, runTimePaths = [], server } = files.build;
  const anySpelling = (path: string): FileAnswer | undefined => files.fileAtAnySpelling(path);
  return {
    rootPath: files.rootPath,
    hasFolder: (path) => files.hasFolder(path),
    fileAt: (path) => files.fileAt(path),
    anySpelling,
    search(request: Address, searchFiles: FileSearch = anySpelling) {
      const { reservedPath } = platform;
      if (reservedPath && request.path.startsWith(reservedPath))
        return anySpelling(withoutQuery(request.path)) ?? RUN_TIME;
      if (router) {
        const answer = router(request);
        return isMiss(answer) ? undefined : answer;
      }
      const path = withoutQuery(request.path);
      const isRunTime = runTimePaths.includes(files.fromTop(path));
      return searchFiles(path, request) ?? (isRunTime ? RUN_TIME : undefined);
    },
    notFound(request, fallsBackToHome = isApp && platform.assumesAppFallback) {
      const answer = router?.(request);
      if (answer && answer.type !== 'status') return answer;
      if (platform.hasUnseenRules || (server && !answer)) return MAYBE_RUN_TIME;
      return answer ?? (fallsBackToHome ? anySpelling(files.rootPath) : undefined) ?? NOT_FOUND;
    },
  };
}

/** No file and no rule has the path, so a platform's later rules get their turn. */
function isMiss(answer: Answer): boolean {
  if (answer.source) return false;
  return answer.type === 'run-time' ? !answer.isCertain : answer.type === 'status' && answer.status === 404;
}

export function isLogin(answer: Answer): boolean {
  return answer.type === 'status' && wantsLogin(answer);
}

export function isPath(location: string | undefined): location is `/${string}` {
  return /^\/(?![/\\])/.test(location ?? '');
}
