// The entry point of the bundle. Each stub in dist/ calls one of these, and loads only what that one needs.
import { limitHeapGrowth } from './shell/heap.js';
import { handleOutputErrors } from './shell/streams.js';

export { runWorker } from './collect/workers/worker.js';
export * from './index.js';

export async function runCli(): Promise<void> {
  handleOutputErrors();
  limitHeapGrowth();
  await (await import('./cli/main.js')).main(process.argv.slice(2));
}

export async function runAction(): Promise<void> {
  handleOutputErrors();
  limitHeapGrowth();
  await (await import('./action/main.js')).main();
}

export async function runCacheProcess(): Promise<void> {
  await (await import('./action/cache-process.js')).main(process.argv.slice(2));
}
