import { exists } from '../disk.js';
import { type Framework, outputIn } from './framework.js';

export const gatsby: Framework = {
  outputs: [],

  readBuild(folder, projectFolder) {
    if (!exists(folder, 'page-data/app-data.json')) return undefined;
    // This is written only for a site with pages that are deferred, or rendered on each request.
    const hasServer = exists(projectFolder, '.cache/page-ssr/index.js');
    return outputIn(folder, hasServer ? { startCommand: 'npx gatsby serve --port $PORT' } : undefined);
  },
};
