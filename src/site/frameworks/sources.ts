import { posix } from 'node:path';
import type { Build, Output } from '../build.js';
import { exists } from '../disk.js';
import { findScript, isScript, listFolder, readCode, readSource } from '../project-files.js';
import type { Server } from '../site.js';
import { SVELTEKIT_OUTPUT } from './outputs.js';

export const STATIC_FOLDERS = ['public', 'static'];

const GENERATED_FILES = ['robots.txt', 'sitemap.xml', 'sitemap-index.xml', 'sitemap_index.xml'];
/** The folders whose files are routes, in Nuxt, SvelteKit, Astro and React Router. */
const ROUTE_FOLDERS = ['server/routes', 'src/routes', 'src/pages', 'app/routes'];
/** A folder that adds nothing to a route's path: a group such as `(seo)`, `[[lang]]`, or React Router's `_seo+`. */
const GROUP = /\/(\([^/]*\)|\[\[[^./]*\]\]|(?<=app\/routes\/.*)_[^/]*)$/;
/** The modules of Nuxt that answer a path from the server. */
const NUXT_MODULES: Readonly<Record<string, RegExp>> = {
  'robots.txt': /["'](@nuxtjs\/(robots|seo)|nuxt-simple-robots)["']/,
  'sitemap.xml': /["'](@nuxtjs\/(sitemap|seo)|nuxt-simple-sitemap)["']/,
};

/** Adds what the project's sources tell. They are the same whichever adapter wrote the output. */
export function withSources(output: Output, projectFolder: string): Build {
  const { folder, layers, server, router } = output;
  if (projectFolder === folder) return { ...output, projectFolder };
  const generatedFrom = new Map<string, string>();
  for (const name of GENERATED_FILES) {
    const file = findGenerator(name, projectFolder);
    if (file) generatedFrom.set(`/${name}`, file);
  }
  const isBuilt = (path: string): boolean => layers.some((layer) => exists(layer.folder, path));
  const staticFolders = STATIC_FOLDERS.map((name) => posix.join(projectFolder, name));
  return {
    ...output,
    projectFolder,
    server: server && describeServer(server, projectFolder),
    // A router knows from the build itself what it makes at run time.
    runTimePaths: server && !router ? [...generatedFrom.keys()].filter((path) => !isBuilt(path)) : [],
    staticFolders: staticFolders.filter((each) => each !== folder && exists(each)),
    generatedFrom,
  };
}

/** The source file that generates a file such as `robots.txt`. */
function findGenerator(name: string, project: string): string | undefined {
  return (
    findNextRoute(name, project) ??
    ROUTE_FOLDERS.map((folder) => findRouteFile(name, posix.join(project, folder))).find(Boolean) ??
    findConfiguredRoute(name, project)
  );
}

function findNextRoute(name: string, project: string): string | undefined {
  if (!exists(project, '.next') && !findScript(project, 'next.config')) return undefined;
  const paths = [`app/${posix.parse(name).name}`, `app/${name}/route`, `pages/${name}`];
  const copied = alsoInSrc(`app/${name}`).map((path) => posix.join(project, path));
  return findScript(project, ...paths.flatMap(alsoInSrc)) ?? copied.find((file) => exists(file));
}

function findRouteFile(name: string, folder: string): string | undefined {
  for (const path of listFolder(folder)) {
    const entry = posix.basename(path);
    const route = isScript(entry) ? posix.parse(entry).name : entry;
    const isNamed = route.replace(/\[\[.*?\]\]|[[\]]|\.get$/g, '') === name;
    if (isNamed && isScript(entry)) return path;
    const inside = isNamed ? findScript(path, '+server', 'route', 'index') : undefined;
    const found = inside ?? (GROUP.test(path) ? findRouteFile(name, path) : undefined);
    if (found) return found;
  }
  return undefined;
}

/** A module in the config of Nuxt, or a line in the routes of React Router. */
function findConfiguredRoute(name: string, project: string): string | undefined {
  const [nuxtConfig, routes] = [findScript(project, 'nuxt.config'), findScript(project, 'app/routes')];
  if (NUXT_MODULES[name]?.test(readCode(nuxtConfig))) return nuxtConfig;
  const paths = [...readCode(routes).matchAll(/\broute\(\s*["'`]\/?([^"'`]+)/g)].map(([, path]) => path);
  return paths.includes(name) ? routes : undefined;
}

function describeServer({ startCommand }: Server, project: string): Server {
  // These may set a header on the answers of Next.js, Astro, SvelteKit and Nuxt.
  const scripts = [...alsoInSrc('proxy'), ...alsoInSrc('middleware'), 'src/middleware/index', 'src/hooks.server'];
  const middleware = scripts.flatMap((path) => findScript(project, path) ?? []);
  middleware.push(...listFolder(project, 'server/middleware'));
  // SvelteKit can serve its build, whichever platform that is for.
  const preview = exists(project, SVELTEKIT_OUTPUT, 'server') ? 'npx vite preview --port $PORT' : undefined;
  return {
    startCommand: startCommand ?? preview,
    likelyBasePath: findBasePath(project),
    middleware: middleware[0],
    robotsTagMiddleware: middleware.find((file) => /x-robots-tag/i.test(readSource(file))),
  };
}

function findBasePath(project: string): string | undefined {
  const config = findScript(project, 'astro.config', 'react-router.config') ?? posix.join(project, 'angular.json');
  const [, path] = /\b(?:base|basename|baseHref)["']?\s*:\s*["'`]([\w./-]+)["'`]/.exec(readCode(config)) ?? [];
  return path && posix.join('/', path, '/');
}

function alsoInSrc(path: string): string[] {
  return [path, `src/${path}`];
}
