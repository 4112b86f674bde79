// ncc numbers its chunks, and has no option to name them. These names tell a reader what each one holds.
import { relative } from 'node:path';

const NUMBERED_FILE = 'return "" + chunkId + ".bundle.js";';

/** A file of ours is named by its path, as in `site-platforms-vercel`, and a package as in `npm-undici`. */
function nameOf(module) {
  const path = relative('src', (module.rootModule ?? module).resource).replaceAll('\\', '/');
  const [, npmPackage] = /.*node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(path) ?? [];
  return (npmPackage ? `npm-${npmPackage}` : path.replace(/(\/index)?\.ts$/, '')).replaceAll('/', '-');
}

/** The file name for each chunk's number. A chunk is named after the largest module that is imported from outside it. */
export function chunkFiles({ chunks, chunkGraph }) {
  const files = {};
  const taken = new Set();
  for (const chunk of [...chunks].filter((each) => !each.hasRuntime()).sort((a, b) => a.id - b.id)) {
    const roots = chunkGraph.getChunkRootModules(chunk).filter((each) => (each.rootModule ?? each).resource);
    const name = nameOf(roots.sort((a, b) => b.size() - a.size())[0]);
    let file = `${name}.js`;
    for (let count = 2; taken.has(file); count++) file = `${name}-${count}.js`;
    taken.add(file);
    files[chunk.id] = file;
  }
  return files;
}

/** Makes the main chunk load the others by their names. */
export function withChunkFiles(code, files) {
  if (!code.includes(NUMBERED_FILE)) throw new Error('ncc has changed the code that loads its chunks.');
  return code.replace(NUMBERED_FILE, `return ${JSON.stringify(files, undefined, 2)}[chunkId];`);
}
