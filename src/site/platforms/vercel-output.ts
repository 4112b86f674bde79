import { posix } from 'node:path';
import * as v from 'valibot';
import { cached } from '../../common/collections.js';
import type { Build } from '../build.js';
import { FileTree } from '../file-tree.js';
import { isHtmlFile, namesOf, pathFor, stemOf } from '../paths.js';
import { type Answer, findHeader, pickHeaders, RUN_TIME } from '../routing.js';
import { readConfigText } from './config.js';
import { listOf, locationOf, parseConfig, text } from './config-document.js';
import type { ServedBuild } from './platform.js';
import { ROUTE, type VercelRoute } from './vercel-routes.js';

const CONFIG = v.object({
  routes: listOf(ROUTE),
  overrides: v.nullish(v.record(v.string(), v.object({ path: text })), {}),
});
const PRERENDER = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    fallback: v.union([v.string(), v.object({ fsPath: v.string() })]),
    initialStatus: v.optional(v.number(), 200),
    initialHeaders: v.optional(v.record(v.string(), v.string()), {}),
    // With this, the file is only a shell that a function completes.
    chain: v.optional(v.never()),
  }),
);
const PRERENDER_CONFIG = /\.prerender-config\.json$/;

interface BuildOutput {
  readonly routes: readonly VercelRoute[];
  /** The paths of the prerendered pages. */
  pagePaths(): string[];
  /** The static file, prerendered page or function at a path. */
  search(path: string, build: ServedBuild): Answer | undefined;
}

/** Reads `.vercel/output`. Undefined for any other build. */
export async function readBuildOutput({ folder, layers }: Build): Promise<BuildOutput | undefined> {
  const configFile = new FileTree(folder).find(['config.json'])?.file;
  if (!configFile || !layers.some((layer) => layer.folder === posix.join(folder, 'static'))) return undefined;
  const { routes, overrides } = await parseConfig(readConfigText(configFile), CONFIG);
  const keyOf = (path: string): string => namesOf(stemOf(path)).join('/');
  const renamed = new Map(
    Object.entries(overrides).flatMap(([file, { path }]) =>
      path === undefined ? [] : [[keyOf(posix.join('/', path)), `/${pathFor(file.split('/'))}`] as const],
    ),
  );
  const functions = new FileTree(posix.join(folder, 'functions'));
  const prerendered = new Map<string, Answer>();

  const searchFunctions = (path: string): Answer | undefined => {
    const stem = path.replace(/\/$/, '') || '/index';
    const prerender = functions.find(namesOf(`${stem}.prerender-config.json`));
    // The page of a route such as `/blog/[slug]` is a placeholder.
    if (prerender && !prerender.failure && !stem.includes('[')) {
      return cached(prerendered, prerender.file, () => readPrerender(prerender.file, namesOf(stem), functions));
    }
    return prerender || functions.hasFolder(namesOf(`${stem}.func`)) ? RUN_TIME : undefined;
  };

  return {
    routes: routes.map((route) => ({ ...route, location: locationOf(route) })),
    pagePaths: () =>
      Array.from(functions.files(PRERENDER_CONFIG), (names) => `/${pathFor(names)}`.replace(PRERENDER_CONFIG, ''))
        .filter((path) => {
          const answer = searchFunctions(path);
          return answer?.type === 'file' && isHtmlFile(answer.file);
        })
        .map((path) => stemOf(path) || '/'),
    search(path, build) {
      const file = renamed.get(keyOf(path));
      return (file ? build.fileAt(file) : undefined) ?? build.anySpelling(path) ?? searchFunctions(path);
    },
  };
}

function readPrerender(file: string, names: readonly string[], functions: FileTree): Answer {
  const result = v.safeParse(PRERENDER, readConfigText(file).text);
  if (!result.success) return RUN_TIME;
  const { fallback, initialStatus: status, initialHeaders } = result.output;
  const source = { file };
  if (status >= 400) return { type: 'status', status, source };
  if (status >= 300) return { type: 'redirect', status, location: findHeader(initialHeaders, 'location'), source };
  const found = functions.find(
    names.with(-1, posix.basename(typeof fallback === 'string' ? fallback : fallback.fsPath)),
  );
  return found ? { ...found, headers: pickHeaders(initialHeaders, source) } : RUN_TIME;
}
