import { posix } from 'node:path';
import { shellQuote } from '../../common/format.js';
import { exists, pathWithin } from '../disk.js';
import { listFolder, readSource } from '../project-files.js';

export const WRANGLER_DEV = 'npx wrangler dev --port $PORT';

/** A path as one word of a command that runs in the project folder. */
export function commandPath(path: string, projectFolder: string): string {
  const relative = pathWithin(projectFolder, path) ?? path;
  return /^[\w@./-]+$/.test(relative) ? relative : shellQuote(relative);
}

export function nodeCommand(entry: string, projectFolder: string): string {
  return `node ${commandPath(entry, projectFolder)}`;
}

function pagesCommand(folder: string, projectFolder: string): string {
  return `npx wrangler pages dev ${commandPath(folder, projectFolder)} --port $PORT`;
}

/** `npm start`, unless that may run a development server, which would not serve the build. */
export function npmStart(projectFolder: string): string | undefined {
  const script = /"start"\s*:\s*"((?:[^"\\]|\\.)*)"/.exec(readSource(posix.join(projectFolder, 'package.json')))?.[1];
  const servesBuild = script && /\b(node|react-router-serve|remix-serve) /.test(script) && !/\bdev/.test(script);
  return servesBuild ? 'npm start' : undefined;
}

/** The server that an adapter for Cloudflare Pages or Netlify adds to a folder of static files. */
export function findHostedServer(folder: string, projectFolder: string): { startCommand?: string } | undefined {
  if (exists(folder, '_worker.js')) {
    // Only the config of a Worker names its script.
    const configs = listFolder(projectFolder).filter((file) => posix.basename(file).startsWith('wrangler.'));
    const isWorker = configs.some((file) => /\bmain"?\s*[:=]/.test(readSource(file)));
    return { startCommand: isWorker ? WRANGLER_DEV : pagesCommand(folder, projectFolder) };
  }
  const functions = ['functions-internal', 'v1/functions'].flatMap((name) =>
    listFolder(projectFolder, '.netlify', name),
  );
  return functions.some((file) => !posix.basename(file).startsWith('.')) ? {} : undefined;
}
