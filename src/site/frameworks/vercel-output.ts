import { posix } from 'node:path';
import { exists } from '../disk.js';
import { listFolder } from '../project-files.js';
import type { Framework } from './framework.js';

/** What any framework's Vercel adapter writes, and `vercel build`. The host reads its config.json. */
export const vercelOutput: Framework = {
  outputs: ['.vercel/output'],

  readBuild(folder) {
    if (posix.basename(folder) !== 'output' || !exists(folder, 'config.json')) return undefined;
    const server = listFolder(folder, 'functions').length > 0 ? {} : undefined;
    if (!server && !exists(folder, 'static')) return undefined;
    return { folder, layers: [{ folder: posix.join(folder, 'static') }], server };
  },
};
