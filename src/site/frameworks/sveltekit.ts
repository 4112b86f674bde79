import { posix } from 'node:path';
import { findHostedServer, nodeCommand } from './commands.js';
import { type Framework, outputIn } from './framework.js';
import { exists, findScript } from './project-files.js';

export const sveltekit: Framework = {
  outputs: ['build', '.svelte-kit/cloudflare'],

  readBuild(folder, projectFolder) {
    if (exists(folder, 'handler.js') && exists(folder, 'client')) {
      return {
        folder,
        layers: ['prerendered', 'client'].map((name) => ({ folder: posix.join(folder, name) })),
        server: { startCommand: nodeCommand(posix.join(folder, 'index.js'), projectFolder) },
        hasCleanUrls: true,
      };
    }
    if (!exists(folder, '_app/version.json')) return undefined;
    return { ...outputIn(folder, findHostedServer(folder, projectFolder)), hasCleanUrls: true };
  },

  findGenerator: (name, projectFolder) => findScript(projectFolder, `src/routes/${name}/+server`),

  findMiddleware: (projectFolder) => [findScript(projectFolder, 'src/hooks.server')],

  previewCommand: (projectFolder) =>
    exists(projectFolder, '.svelte-kit/output/server') ? 'npx vite preview --port $PORT' : undefined,
};
