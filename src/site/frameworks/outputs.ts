import { posix } from 'node:path';
import { type Output, outputIn } from '../build.js';
import { hasHomePage, hasSite } from '../discover/site-files.js';
import { exists } from '../disk.js';
import { findScript, hasDependency, isScript, listFolder, readCode, readJson, readSource } from '../project-files.js';
import { commandPath, findHostedServer, nodeCommand, npmStart, WRANGLER_DEV } from './start-commands.js';

/** Gives the build in `folder` if one framework wrote it. This runs on every start, so it must say no quickly. */
type OutputReader = (folder: string, project: string) => Output | undefined | Promise<Output | undefined>;

const READERS: readonly OutputReader[] = [
  readVercelOutput,
  readNext,
  readNuxt,
  readSvelteKit,
  readAstro,
  readReactRouter,
  readAngular,
  readGatsby,
  readClientAndServer,
];

export const SVELTEKIT_CLOUDFLARE = '.svelte-kit/cloudflare';
/** Each adapter reads this. The default adapter writes nothing else, unless it runs on a platform that it knows. */
export const SVELTEKIT_OUTPUT = '.svelte-kit/output';
const SVELTEKIT_MARK = '_app/version.json';
const MAX_BASE_PATH_DEPTH = 3;

/** The first framework that knows a folder reads it. */
export async function askFrameworks(folder: string, project: string): Promise<Output | undefined> {
  for (const read of READERS) {
    const output = await read(folder, project);
    if (output) return output;
  }
  return undefined;
}

/** What any framework's Vercel adapter writes, and `vercel build`. The platform reads its config.json. */
function readVercelOutput(folder: string): Output | undefined {
  if (posix.basename(folder) !== 'output' || !exists(folder, 'config.json')) return undefined;
  const server = listFolder(folder, 'functions').length > 0 ? {} : undefined;
  if (!server && !exists(folder, 'static')) return undefined;
  return { folder, layers: [{ folder: posix.join(folder, 'static') }], server };
}

async function readNext(folder: string): Promise<Output | undefined> {
  const asExport = (files: string): Output => ({ ...outputIn(files), otherFolders: ['.next'], hasCleanUrls: true });
  if (!exists(folder, 'routes-manifest.json') || exists(folder, 'index.html')) {
    return exists(folder, '_next') && hasSite(folder) ? asExport(folder) : undefined;
  }
  const exported = findNextExport(folder);
  return exported ? asExport(exported) : (await import('./next/next-server.js')).readNextServer(folder);
}

/** An export leaves `.next` behind as well, which looks like a server build. This finds the folder to use instead. */
function findNextExport(folder: string): string | undefined {
  const project = posix.dirname(folder);
  const { outDirectory } = readJson<{ outDirectory: string }>(folder, 'export-detail.json');
  if (!outDirectory && exists(folder, 'required-server-files.json')) return undefined;
  // The recorded path is absolute, and the project may have been moved since.
  const names = String(outDirectory ?? 'out')
    .split(/[\\/]+/)
    .filter(Boolean);
  return names.map((_, start) => posix.join(project, ...names.slice(start))).find(hasSite);
}

/** Nuxt builds with Nitro, so this also reads the builds of other frameworks that do. */
async function readNuxt(folder: string, project: string): Promise<Output | undefined> {
  if (exists(folder, 'nitro.json') && exists(folder, 'public')) {
    const { readNitro } = await import('./nitro.js');
    return { ...readNitro(folder, project), otherFolders: ['.output', 'dist'] };
  }
  return exists(folder, '_nuxt') ? outputIn(folder, findHostedServer(folder, project)) : undefined;
}

function readSvelteKit(folder: string, project: string): Output | undefined {
  const layered = (names: readonly string[], basePath = '/'): Output => {
    const layers = names.map((name) => ({ folder: posix.join(folder, name, basePath, '.') }));
    return { folder, layers, basePath, rootPath: basePath, hasCleanUrls: true };
  };
  if (exists(folder, 'handler.js') && exists(folder, 'client')) {
    const server = { startCommand: nodeCommand(posix.join(folder, 'index.js'), project) };
    return { ...layered(['prerendered', 'client'], findSvelteKitBase(posix.join(folder, 'client'))), server };
  }
  if (folder.endsWith(SVELTEKIT_OUTPUT) && exists(folder, 'client')) {
    const output = layered(['prerendered/pages', 'prerendered/dependencies', 'client']);
    return { ...output, server: {}, otherFolders: ['build', SVELTEKIT_CLOUDFLARE] };
  }
  const basePath = findSvelteKitBase(folder, folder.endsWith(SVELTEKIT_CLOUDFLARE) ? MAX_BASE_PATH_DEPTH : 0);
  return basePath ? { ...layered(['.'], basePath), server: findHostedServer(folder, project) } : undefined;
}

/** The adapters that have a server put the files in folders that spell the base path. */
function findSvelteKitBase(folder: string, depth = MAX_BASE_PATH_DEPTH): string | undefined {
  if (exists(folder, SVELTEKIT_MARK)) return '/';
  for (const inner of depth > 0 ? listFolder(folder) : []) {
    const rest = findSvelteKitBase(inner, depth - 1);
    if (rest) return `/${posix.basename(inner)}${rest}`;
  }
  return undefined;
}

function readAstro(folder: string, project: string): Output | undefined {
  const config = findScript(project, 'astro.config');
  if (!config) return undefined;
  const [files, entry] = [posix.join(folder, 'client'), posix.join(folder, 'server/entry.mjs')];
  if (!exists(entry)) {
    // A site with no static file leaves nothing in the folder to know it by.
    const server = posix.basename(folder) === 'dist' ? findHostedServer(folder, project) : undefined;
    return server && outputIn(folder, server);
  }
  if (exists(folder, 'server/wrangler.json')) return outputIn(files, { startCommand: WRANGLER_DEV });
  // In the Node adapter's other mode, the entry is only a handler for a server of the project's own.
  const isStandalone = /["']standalone["']/.test(readCode(config));
  return outputIn(files, { startCommand: isStandalone ? nodeCommand(entry, project) : npmStart(project) });
}

function readReactRouter(folder: string, project: string): Output | undefined {
  const [files, entry] = [posix.join(folder, 'client'), posix.join(folder, 'server/index.js')];
  if (!exists(files) || !findScript(project, 'react-router.config')) return undefined;
  if (exists(folder, 'server/wrangler.json')) return outputIn(files, { startCommand: WRANGLER_DEV });
  // A build with `ssr: false` may leave behind the server that prerendered its pages.
  if (!exists(folder, 'server') || /^(const|var) ssr = false;/m.test(readSource(entry))) return outputIn(files);
  // Where the server's package is not installed, npx would download another one by the command's name.
  const canServe = hasDependency(project, '@react-router/serve') && exists(entry);
  const serve = canServe ? `npx react-router-serve ${commandPath(entry, project)}` : undefined;
  return outputIn(files, { startCommand: npmStart(project) ?? serve });
}

function readAngular(folder: string, project: string): Output | undefined {
  const [files, entry] = [posix.join(folder, 'browser'), posix.join(folder, 'server/server.mjs')];
  if (!exists(files) || hasHomePage(folder)) return undefined;
  if (exists(entry)) return outputIn(files, { startCommand: nodeCommand(entry, project) });
  const isApp = ['index.html', 'index.csr.html'].some((name) => exists(files, name));
  // An app in several languages has a folder for each, and no page at the top.
  const isAngular = exists(folder, '3rdpartylicenses.txt') || (isApp && exists(project, 'angular.json'));
  return isAngular ? outputIn(files) : undefined;
}

function readGatsby(folder: string, project: string): Output | undefined {
  if (!exists(folder, 'page-data/app-data.json')) return undefined;
  // This is written only for a site with pages that are deferred, or rendered on each request.
  const hasServer = exists(project, '.cache/page-ssr/index.js');
  return outputIn(folder, hasServer ? { startCommand: 'npx gatsby serve --port $PORT' } : undefined);
}

/** Any other framework that writes a `client` folder beside a `server` folder, as most that build with Vite do. */
function readClientAndServer(folder: string, project: string): Output | undefined {
  const files = posix.join(folder, 'client');
  // Many projects keep their sources in two folders of these names.
  if (!exists(files) || folder === project || exists(files, 'package.json')) return undefined;
  // A static site may have two sections of these names.
  if (hasHomePage(folder)) return undefined;
  return listFolder(folder, 'server').some(isScript) ? outputIn(files, { startCommand: npmStart(project) }) : undefined;
}
