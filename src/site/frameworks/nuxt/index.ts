import { posix } from 'node:path';
import { commandPath, findHostedServer, nodeCommand, WRANGLER_DEV } from '../commands.js';
import { type Framework, type Output, outputIn } from '../framework.js';
import { exists, findScript, listFolder, readSource } from '../project-files.js';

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
      return exists(folder, 'server/index.mjs') ? readServerBuild(folder, projectFolder) : outputIn(files);
    }
    return exists(folder, '_nuxt') ? outputIn(folder, findHostedServer(folder, projectFolder)) : undefined;
  },

  findGenerator,

  findMiddleware: (projectFolder) => listFolder(projectFolder, 'server/middleware'),
};

async function readServerBuild(folder: string, projectFolder: string): Promise<Output> {
  const [entry, files] = [posix.join(folder, 'server/index.mjs'), posix.join(folder, 'public')];
  const preset = /"preset":\s*"([^"]*)"/.exec(readSource(posix.join(folder, 'nitro.json')))?.[1] ?? '';
  if (preset.startsWith('cloudflare')) {
    const paths = `${commandPath(entry, projectFolder)} --assets ${commandPath(files, projectFolder)}`;
    return outputIn(files, {
      startCommand: exists(folder, 'server/wrangler.json') ? WRANGLER_DEV : `${WRANGLER_DEV} ${paths}`,
    });
  }
  if (!/^node.(server|cluster)$/.test(preset)) return outputIn(files, {});
  const { routeRulesRouter } = await import('./route-rules.js');
  const isGenerated = (path: string): boolean =>
    /^\/[\w-]+\.(txt|xml)$/.test(path) && !!findGenerator(path.slice(1), projectFolder);
  return {
    ...outputIn(files, { startCommand: nodeCommand(entry, projectFolder) }),
    router: routeRulesRouter(folder, projectFolder, isGenerated),
  };
}

function findGenerator(name: string, projectFolder: string): string | undefined {
  const route = findScript(projectFolder, `server/routes/${name}`, `server/routes/${name}.get`);
  const config = findScript(projectFolder, 'nuxt.config');
  return route ?? (MODULES[name]?.test(readSource(config)) ? config : undefined);
}
