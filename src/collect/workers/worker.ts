import { type InputOf, JOBS, type Job } from './jobs.js';

/** A thread of a `WorkerPool`. Its first message says that it is ready. It then answers each message in turn. */
export async function runWorker<J extends Job>(): Promise<void> {
  const { parentPort, workerData } = await import('node:worker_threads');
  const work = await JOBS[workerData as J]();
  parentPort?.on('message', (input: InputOf<J>) => parentPort?.postMessage(work(input)));
  parentPort?.postMessage(undefined);
}
