import { posix } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { type Address, foldersOf, queryOf, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import type { Location } from '../../common/format.js';
import { pathWithin } from '../disk.js';
import { type Answer, MAYBE_RUN_TIME, NOT_FOUND } from '../routing.js';
import { encodePath } from './apache/apache-request.js';
import { parseHtaccess, type Section } from './apache/htaccess.js';
import { type ApacheFolder, type ApacheVisit, Pass } from './apache/pass.js';
import { ConfigError, type PlatformConfig, readConfigText } from './config.js';
import type { Platform, ServedBuild } from './platform.js';

/** Each URL passes the same few folders several times, but a large site has too many to keep them all. */
const MAX_FOLDERS_KEPT = 1000;

export async function readApache(config: PlatformConfig, isCertain: boolean): Promise<Platform[]> {
  const top = readTopFile(config);
  // Many templates ship one that sets only caching and compression.
  return isCertain || top?.hasRules ? [apacheWith(top, readHtaccess, serve)] : [];
}

/** For a site that is not known to be on Apache. It answers only in the folders whose .htaccess has rules. */
export function readApacheFolders(config: PlatformConfig, elsewhere: Platform): Platform {
  // Nothing shows that these files apply, so one that cannot be read does not stop the run.
  const unread: Location[] = [];
  const readIfValid = (file: string): Section | undefined => {
    try {
      return readHtaccess(file);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      unread.push(error.problem.location);
    }
  };
  const apache = apacheWith(readTopFile(config), readIfValid, (visit) => {
    const folders = foldersOf(`${withoutQuery(visit.address.path)}/`);
    const hasRules = folders.some((folder) => visit.folderAt(decode(folder))?.htaccess?.hasRules);
    return hasRules ? serve(visit) : elsewhere.route(visit.address, visit.build);
  });
  return { ...apache, rules: [...(apache.rules ?? []), { size: 0, leftOut: () => unread }] };
}

function readHtaccess(file: string): Section {
  return parseHtaccess(readConfigText(file));
}

function apacheWith(
  top: Section | undefined,
  readInner: (file: string) => Section | undefined,
  answer: typeof serve,
): Platform {
  const innerFiles = new Map<string, Section | undefined>();
  const read = (file: string): Section | undefined => cached(innerFiles, file, () => readInner(file));
  const findFolder = (path: string, build: ServedBuild): ApacheFolder | undefined => {
    const encoded = encodePath(path);
    if (build.rootPath.startsWith(encoded)) return { path, htaccess: encoded === build.rootPath ? top : undefined };
    if (!build.hasFolder(encoded)) return undefined;
    const found = build.fileAt(`${encoded}.htaccess`);
    return { path, htaccess: found && !found.failure ? read(found.file) : undefined };
  };
  const folders = new Map<string, ApacheFolder | undefined>();
  const leftOut = new Map<string, Set<Location>>();
  const visitOf = (address: Address, build: ServedBuild): ApacheVisit => ({
    address,
    build,
    leaveOut: (source) => cached(leftOut, address.origin, () => new Set()).add(source),
    folderAt(path) {
      if (folders.size >= MAX_FOLDERS_KEPT) folders.clear();
      return cached(folders, `${build.rootPath} ${path}`, () => findFolder(path, build));
    },
  });
  return {
    rules: [{ size: 0, leftOut: (origin) => [...(leftOut.get(origin) ?? [])] }],
    knowsBasePath: true,
    hasUnseenRedirects: true,
    // A site that keeps rules for its missing paths in this file would keep the fall-back of an app there too.
    assumesAppFallback: !top?.rewrite?.rules.length && !top?.settings.has('errordocument 404'),
    route: (request, build) => answer(visitOf(request, build)),
  };
}

/** Answers a visit as Apache 2.4 does, with any framework or server of the build behind it. */
function serve(visit: ApacheVisit): Answer {
  const { address, build } = visit;
  if (/%2F/i.test(withoutQuery(address.path))) return NOT_FOUND;
  const [path, query] = [decode(withoutQuery(address.path)), queryOf(address.path).slice(1)];
  const first = new Pass(visit, path, query);
  const answer = first.answer();
  const isLost = answer.type === 'status' || (answer.type === 'redirect' && answer.source);
  if (answer === MAYBE_RUN_TIME || (isLost && visit.isInDoubt)) return first.withHeaders(MAYBE_RUN_TIME);
  const isByRule = answer.type === 'file' ? answer.source : !isMiss(answer);
  if (isByRule) return first.withErrorDocument(answer);
  // Many servers have MultiViews on in their own config, so that `/a` finds a.html.
  const found = isMiss(answer) ? new Pass({ ...visit, hasMultiViews: true }, path, query).answer() : answer;
  const served = build.search(address, () => (isMiss(found) ? undefined : found)) ?? build.notFound(address);
  if (served === NOT_FOUND) return first.withErrorDocument(answer);
  return served === found ? found : first.withHeaders(served);
}

/** No file has the path, and no rule has answered it. */
function isMiss(answer: Answer): boolean {
  return answer === NOT_FOUND || 'lacksIndex' in answer;
}

/** A file beside the sources may be copied into the build later, unless it sends requests into the build's folder. */
function readTopFile(config: PlatformConfig): Section | undefined {
  const text = config.read('.htaccess');
  if (!text) return undefined;
  const section = parseHtaccess(text);
  const folder = pathWithin(posix.dirname(text.file), config.build.folder);
  const leadsIntoBuild = folder && section.rewrite?.rules.some(({ target }) => `/${target}`.includes(`/${folder}/`));
  return leadsIntoBuild ? undefined : section;
}
