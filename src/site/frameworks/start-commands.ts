import { posix } from 'node:path';
import { shellQuote } from '../../common/format.js';
import { exists, pathWithin } from '../disk.js';
import { listFolder, readPackage, readSource } from '../project-files.js';
import type { Server } from '../site.js';

export const WRANGLER_DEV = 'npx wrangler dev --port $PORT';

/** A path as one word of a command that runs in the project folder. */
export function commandPath(path: string, project: string): string {
  const relative = pathWithin(project, path) ?? path;
  if (/^[\w@./-]+$/.test(relative)) return relative;
  // cmd.exe knows only double quotes. In those, other shells would still act on a few characters.
  return /["$`\\!%]/.test(relative) ? shellQuote(relative) : `"${relative}"`;
}

export function nodeCommand(entry: string, project: string): string {
  return `node ${commandPath(entry, project)}`;
}

/** `npm start`, unless that may run a development server, which would not serve the build. */
export function npmStart(project: string): string | undefined {
  const script = readPackage(project).scripts?.start;
  const servesBuild = script && /\b(node|react-router-serve|remix-serve) /.test(script) && !/\bdev/.test(script);
  return servesBuild ? 'npm start' : undefined;
}

/** The server that an adapter for Cloudflare Pages or Netlify adds to a folder of static files. */
export function findHostedServer(folder: string, project: string): Server | undefined {
  if (exists(folder, '_worker.js')) {
    // Only the config of a Worker names its script.
    const configs = listFolder(project).filter((file) => posix.basename(file).startsWith('wrangler.'));
    if (configs.some((file) => /\bmain"?\s*[:=]/.test(readSource(file)))) return { startCommand: WRANGLER_DEV };
    return { startCommand: `npx wrangler pages dev ${commandPath(folder, project)} --port $PORT` };
  }
  const functions = ['functions-internal', 'v1/functions'].flatMap((name) => listFolder(project, '.netlify', name));
  return functions.some((file) => !posix.basename(file).startsWith('.')) ? {} : undefined;
}
