import * as v from 'valibot';
import { type Address, queryOf, requestPath, withoutQuery } from '../../common/address.js';
import { groupBy, type NonEmpty } from '../../common/collections.js';
import { namesOf, stemOf } from '../paths.js';
import { findScript } from '../project-files.js';
import { type Answer, MAYBE_RUN_TIME, redirectTo, withHeaders } from '../routing.js';
import { RuleList } from '../rules/rule-list.js';
import { linesOf, type PlatformConfig, WRANGLER_FILES } from './config.js';
import { listOf, locationOf, parseConfig, text } from './config-document.js';
import { middlewareProblems, readPagesFunctions } from './functions.js';
import type { FileSearch, Platform, ServedBuild } from './platform.js';
import {
  applyRule,
  compileUrlPattern,
  headersByRule,
  type PlatformRule,
  pathRules,
  runTimeBy,
} from './platform-rule.js';
import { compileHeaderBlocks, type HeaderBlock, parseHeadersFile, splitRedirectsFile } from './rule-files.js';

const SLASH_MODES = ['auto-trailing-slash', 'force-trailing-slash', 'drop-trailing-slash', 'none'] as const;
const WORKER = {
  main: text,
  build: v.optional(v.object({ command: text })),
  assets: v.optional(
    v.object({
      directory: text,
      html_handling: v.optional(v.picklist(SLASH_MODES)),
      not_found_handling: text,
      run_worker_first: v.optional(v.union([v.boolean(), v.array(v.string())])),
    }),
  ),
};
const WRANGLER = v.object({
  ...WORKER,
  pages_build_output_dir: text,
  env: v.optional(v.object({ production: v.optional(v.object(WORKER)) })),
});
const ROUTES = v.object({ include: listOf(v.string()), exclude: listOf(v.string()) });

/** Answers for `target`, which is the request or what a rule rewrote it to. */
type AssetSearch = (target: Address, request: Address, build: ServedBuild) => Answer;

// Cloudflare drops the rules past its limits, and deploys the rest.
const MAX_STATIC_REDIRECTS = 2000;
const MAX_DYNAMIC_REDIRECTS = 100;
const MAX_HEADER_BLOCKS = 100;
const MAX_HEADER_LINE_LENGTH = 2000;
const STATUSES = [200, 301, 302, 303, 307, 308];

export async function readCloudflarePages(config: PlatformConfig, isCertain: boolean): Promise<Platform[]> {
  const { file, pages_build_output_dir: directory, assets } = await readWrangler(config);
  const [routesFile, hasWorker] = [config.read('_routes.json'), config.find('_worker.js') !== undefined];
  // Adapters write those two files for a Worker too.
  if (!isCertain && !directory && (assets || !(routesFile || hasWorker))) return [];
  const { include, exclude } = await parseConfig(routesFile, ROUTES);
  const isIncluded = compilePathFilter(routesFile ? include : ['/*'], exclude);
  const functions = hasWorker ? undefined : readPagesFunctions(config);
  const search: AssetSearch = (target, request, build) => {
    const found = build.search(target, searchPagesProject(build));
    if (found) return found;
    const match = isIncluded(request) && functions?.matches(request)[0];
    if (match) return runTimeBy(match.rule, request);
    if (hasWorker && isIncluded(request)) return MAYBE_RUN_TIME;
    // A site with no 404 page is taken for a single-page app.
    return build.notFound(request, !build.fileAt('/404.html'));
  };
  // A repeated pattern replaces the earlier block.
  const blocks = readHeaderBlocks(config).flatMap((samePattern) => samePattern.slice(-1));
  const platform: Platform = {
    ...serveAssets(readRedirects(config, true), blocks, search),
    outputFolder: directory ? { path: directory, configFile: file } : undefined,
    problems: middlewareProblems(config, [findScript(config.projectFolder, 'functions/_middleware')]),
    hidesOrigin: (origin) => /\.[^.]+\.pages\.dev$/.test(origin),
  };
  return [platform];
}

export async function readCloudflareWorkers(config: PlatformConfig, isCertain: boolean): Promise<Platform[]> {
  const { file, assets, main, build } = await readWrangler(config);
  if (!assets && !isCertain) return [];
  const { directory, html_handling: mode = 'auto-trailing-slash', run_worker_first: first } = assets ?? {};
  // With a list of paths, the Worker gets only those. Otherwise it gets each request that no file answers.
  const paths = Array.isArray(first) ? first : ['/*'];
  const reachesWorker = compilePathFilter(
    paths.filter((path) => !path.startsWith('!')),
    paths.filter((path) => path.startsWith('!')).map((path) => path.slice(1)),
  );
  const isApp = assets?.not_found_handling === 'single-page-application';
  const search: AssetSearch = (target, request, files) => {
    const found =
      files.search(target, mode === 'none' ? files.fileAt : searchAssets(files, mode, 307)) ??
      (main && reachesWorker(request) ? MAYBE_RUN_TIME : files.notFound(request, isApp));
    // It serves a file only at a path that is escaped its own way, and redirects there.
    const path = withoutQuery(target.path);
    return found.type === 'file' && escapePath(path) !== path ? redirectTo(escapePath(path), 307, request) : found;
  };
  const blocks = readHeaderBlocks(config).map(mergeBlocks);
  blocks.sort((a, b) => (a.pattern < b.pattern ? -1 : 1));
  const platform = serveAssets(readRedirects(config, mode !== 'none'), blocks, search);
  const outputFolder = directory ? { path: directory, configFile: file } : undefined;
  return [{ ...platform, outputFolder, buildCommand: build?.command }];
}

async function readWrangler(config: PlatformConfig): Promise<v.InferOutput<typeof WRANGLER> & { file: string }> {
  const wrangler = await parseConfig(config.read(...WRANGLER_FILES), WRANGLER);
  return { ...wrangler, ...wrangler.env?.production, file: locationOf(wrangler).file };
}

/** Redirects come before files, and headers go by the path that was asked for. */
function serveAssets(redirects: RuleList<PlatformRule>, blocks: readonly HeaderBlock[], search: AssetSearch): Platform {
  const headers = compileHeaderBlocks(blocks);
  return {
    rules: [redirects, headers],
    reservedPath: '/cdn-cgi/',
    route(request, build) {
      const [match] = redirects.matches(request);
      const serve = ({ origin, path }: Address): Answer =>
        search({ origin, path: withoutQuery(path) + queryOf(request.path) }, request, build);
      const answer = match ? applyRule(match, request, serve) : serve(request);
      return answer.type === 'file' ? withHeaders(answer, headersByRule(headers.matches(request)).flat()) : answer;
    },
  };
}

/** Each page has one path, and its other spellings redirect there. */
function searchAssets(build: ServedBuild, mode: (typeof SLASH_MODES)[number], status: number): FileSearch {
  const search: FileSearch = (path, request) => {
    const exact = build.fileAt(path);
    if (exact && !path.endsWith('.html')) return exact;
    if (path.endsWith('.htm')) return undefined;
    const stem = stemOf(path);
    const files = [`${stem}.html`, `${stem}/index.html`];
    for (const file of path.startsWith(`${stem}/`) ? files.reverse() : files) {
      const found = file.startsWith('/') ? build.fileAt(file) : undefined;
      if (!found) continue;
      const hasSlash = mode === 'auto-trailing-slash' ? file.startsWith(`${stem}/`) : mode === 'force-trailing-slash';
      const proper = hasSlash || stem === '' ? `${stem}/` : stem;
      if (proper === path) return found;
      // Where `a.html` and `a/index.html` have the same path, one of them is served only by its own name.
      const winner = search(proper, request);
      if (winner?.type === 'file' && winner.file === found.file) return redirectTo(escapePath(proper), status, request);
      if (file === path) return found;
    }
    return undefined;
  };
  return search;
}

function searchPagesProject(build: ServedBuild): FileSearch {
  const search = searchAssets(build, 'auto-trailing-slash', 308);
  return (path, request) => {
    // Unlike a Worker, Pages looks for no other page if a name with `.html` has no file, and it always strips `index`.
    if (path.endsWith('.html')) return build.fileAt(path) && search(path, request);
    const isIndex = path.endsWith('/index') && !build.fileAt(path);
    return isIndex ? redirectTo(escapePath(`${stemOf(path)}/`), 308, request) : search(path, request);
  };
}

function escapePath(path: string): string {
  return /[^\w./-]/.test(path) ? `/${namesOf(path).map(encodeURIComponent).join('/')}` : path;
}

/** The rules of `_redirects` that Cloudflare keeps. `stripsIndex` says that `/index.html` redirects to `/`. */
function readRedirects(config: PlatformConfig, stripsIndex: boolean): RuleList<PlatformRule> {
  const rules = new Map<string, PlatformRule>();
  let [staticCount, dynamicCount] = [0, 0];
  for (const { fields, source } of splitRedirectsFile(config.read('_redirects'))) {
    const [written = '', to = '', code = '302'] = fields;
    if (fields.length > 3 || written.startsWith('https://')) continue;
    const from = requestPath(written.replace(/\?.*/, ''));
    // Each rule after the first dynamic one counts as dynamic.
    if (dynamicCount > 0 || /\*|:[A-Za-z]/.test(from)) dynamicCount++;
    else if (++staticCount > MAX_STATIC_REDIRECTS) continue;
    if (dynamicCount > MAX_DYNAMIC_REDIRECTS) break;
    const status = Number(code);
    const isValid = STATUSES.includes(status) && /^(\/|https:\/\/)/.test(to);
    const wouldLoop =
      /^(\/.*)?\/index(\.html)?$/.test(to) && (from.endsWith('/*') || (stripsIndex && from.endsWith('/')));
    if (isValid && !wouldLoop && !rules.has(from)) rules.set(from, { ...compileUrlPattern(from), to, status, source });
  }
  // A proxy is dropped last, so it still hides a later rule for its path.
  return new RuleList([...rules.values()].filter(({ to, status }) => status !== 200 || to?.startsWith('/')));
}

/** The blocks of `_headers` that Cloudflare keeps, in one list for each pattern. */
function readHeaderBlocks(config: PlatformConfig): NonEmpty<HeaderBlock>[] {
  const isValid = ({ pattern, hasLines }: HeaderBlock): boolean =>
    hasLines === true && /^(\/|https:\/\/)[^*]*\*?[^*]*$/.test(pattern);
  const lines = linesOf(config.read('_headers')).filter(({ text }) => text.length <= MAX_HEADER_LINE_LENGTH);
  // A bare `*` starts no block, so the lines below it join the block above.
  const blocks = parseHeadersFile(lines, /^(\/|\w+:\/\/)/)
    .filter(isValid)
    .slice(0, MAX_HEADER_BLOCKS);
  return [...groupBy(blocks, ({ pattern }) => pattern).values()];
}

function mergeBlocks(blocks: NonEmpty<HeaderBlock>): HeaderBlock {
  return {
    ...blocks[0],
    headers: blocks.flatMap(({ headers }) => headers),
    removedHeaders: blocks.flatMap(({ removedHeaders }) => removedHeaders),
  };
}

/** Whether `include` takes a request's path, and `exclude` does not. */
function compilePathFilter(include: readonly string[], exclude: readonly string[]): (request: Address) => boolean {
  const [included, excluded] = [pathRules(include), pathRules(exclude)];
  return (request) => included.matches(request).length > 0 && excluded.matches(request).length === 0;
}
