import { JOBS, type Job, type PlanOf } from './jobs.js';

/** A helper thread of a `Crew`. It says when it is ready, then answers each message in turn. */
export async function runWorker<J extends Job>(): Promise<void> {
  const { parentPort, workerData } = await import('node:worker_threads');
  const { job, plan }: { job: J; plan: PlanOf<J> } = workerData;
  const work = await JOBS[job](plan);
  parentPort?.on('message', (bytes: Uint8Array) => parentPort?.postMessage(work(bytes)));
  parentPort?.postMessage(undefined);
}
