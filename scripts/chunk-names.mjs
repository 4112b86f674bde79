// ncc numbers its chunks, and has no option to name them. These names tell a reader what each one holds.
import { relative } from 'node:path';

const NUMBERED_FILE = 'return "" + chunkId + ".bundle.js";';
// Every run starts in this file, so its chunk holds most of the gate.
const START_OF_A_RUN = 'shell-run-and-save';

/** A file of ours is named by its path, as in `site-platforms-vercel`, and a package as in `npm-undici`. */
function nameOf(module) {
  const path = relative('src', (module.rootModule ?? module).resource).replaceAll('\\', '/');
  const [, npmPackage] = /.*node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(path) ?? [];
  return (npmPackage ? `npm-${npmPackage}` : path.replace(/(\/index)?\.ts$/, '')).replaceAll('/', '-');
}

/** A chunk that one `import()` loads is named after that import. One that several share is named after its largest part. */
function mainModuleOf(chunk, { chunkGraph, moduleGraph }) {
  const [group] = chunk.groupsIterable;
  if (!chunk.chunkReason) return moduleGraph.getResolvedModule(group.getBlocks()[0].dependencies[0]);
  const roots = chunkGraph.getChunkRootModules(chunk).filter((each) => (each.rootModule ?? each).resource);
  return roots.sort((a, b) => b.size() - a.size())[0];
}

/** The file name for each chunk's number. */
export function chunkFiles(compilation) {
  const files = {};
  const taken = new Set();
  for (const chunk of [...compilation.chunks].filter((each) => !each.hasRuntime()).sort((a, b) => a.id - b.id)) {
    const name = nameOf(mainModuleOf(chunk, compilation)).replace(START_OF_A_RUN, 'gate');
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
