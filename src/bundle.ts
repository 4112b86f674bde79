// The entry of the one build. Each stub in dist/ calls one of these, and loads only what that needs.
export { runWorker } from './gate/threads/worker.js';
export * from './index.js';

export const runCli = async (): Promise<void> => (await import('./cli/main.js')).main();
export const runAction = async (): Promise<void> => (await import('./action/main.js')).main();
