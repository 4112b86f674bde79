// The entry point of the bundle. Each stub in dist/ calls one of these, and loads only what that one needs.
export { runWorker } from './gate/threads/worker.js';
export * from './index.js';

export async function runCli(): Promise<void> {
  const { handleOutputErrors, main } = await import('./cli/main.js');
  handleOutputErrors();
  await main(process.argv.slice(2));
}

export async function runAction(): Promise<void> {
  await (await import('./action/main.js')).main();
}
