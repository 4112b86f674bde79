import { posix } from 'node:path';
import { commandPath, findHostedServer, nodeCommand, WRANGLER_DEV } from './commands.js';
import { type Framework, outputIn } from './framework.js';
import { exists, findScript, listFolder, readSource } from './project-files.js';

/** The modules that answer a path from the server, on a line of the config that is not a comment. */
const MODULES: Readonly<Record<string, RegExp>> = {
  'robots.txt': /^(?![ \t]*\/\/).*["'](@nuxtjs\/(robots|seo)|nuxt-simple-robots)["']/m,
  'sitemap.xml': /^(?![ \t]*\/\/).*["'](@nuxtjs\/(sitemap|seo)|nuxt-simple-sitemap)["']/m,
};

/** Nuxt builds with Nitro, so this also reads the builds of other frameworks that do. */
export const nuxt: Framework = {
  outputs: ['.output', 'dist'],

  readBuild(folder, projectFolder) {
    const files = posix.join(folder, 'public');
    if (exists(folder, 'nitro.json') && exists(files)) {
      const hasServer = exists(folder, 'server/index.mjs');
      return outputIn(files, hasServer ? { startCommand: startCommand(folder, projectFolder) } : undefined);
    }
    return exists(folder, '_nuxt') ? outputIn(folder, findHostedServer(folder, projectFolder)) : undefined;
  },

  findGenerator(name, projectFolder) {
    const route = findScript(projectFolder, `server/routes/${name}`, `server/routes/${name}.get`);
    const config = findScript(projectFolder, 'nuxt.config');
    return route ?? (MODULES[name]?.test(readSource(config)) ? config : undefined);
  },

  // The server also sets the headers of the config's `routeRules`.
  findMiddleware: (projectFolder) => [
    ...listFolder(projectFolder, 'server/middleware'),
    findScript(projectFolder, 'nuxt.config'),
  ],
};

function startCommand(folder: string, projectFolder: string): string | undefined {
  const entry = posix.join(folder, 'server/index.mjs');
  const preset = /"preset":\s*"([^"]*)"/.exec(readSource(posix.join(folder, 'nitro.json')))?.[1] ?? '';
  if (/^node.(server|cluster)$/.test(preset)) return nodeCommand(entry, projectFolder);
  if (!preset.startsWith('cloudflare')) return undefined;
  if (exists(folder, 'server/wrangler.json')) return WRANGLER_DEV;
  const [script, assets] = [entry, posix.join(folder, 'public')].map((path) => commandPath(path, projectFolder));
  return `${WRANGLER_DEV} ${script} --assets ${assets}`;
}
