import { posix } from 'node:path';
import { exists } from '../../disk.js';
import { findScript, listFolder, readCode, readSource } from '../../project-files.js';
import { commandPath, findHostedServer, nodeCommand, WRANGLER_DEV } from '../commands.js';
import { type Framework, type Output, outputIn } from '../framework.js';
import { findRouteFile } from '../route-files.js';

const OUTPUTS = ['.output', 'dist'];

/** The modules that answer a path from the server. */
const MODULES: Readonly<Record<string, RegExp>> = {
  'robots.txt': /["'](@nuxtjs\/(robots|seo)|nuxt-simple-robots)["']/,
  'sitemap.xml': /["'](@nuxtjs\/(sitemap|seo)|nuxt-simple-sitemap)["']/,
};

/** Nuxt builds with Nitro, so this also reads the builds of other frameworks that do. */
export const nuxt: Framework = {
  outputs: OUTPUTS,

  async readBuild(folder, projectFolder) {
    const files = posix.join(folder, 'public');
    if (exists(folder, 'nitro.json') && exists(files)) {
      const hasServer = exists(folder, 'server/index.mjs');
      return { ...(hasServer ? await readServerBuild(folder, projectFolder) : outputIn(files)), otherFolders: OUTPUTS };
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
  const route = findRouteFile(posix.join(projectFolder, 'server/routes'), name);
  const config = findScript(projectFolder, 'nuxt.config');
  return route ?? (MODULES[name]?.test(readCode(config)) ? config : undefined);
}
