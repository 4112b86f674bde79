import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { bundledFile } from '../common/project.js';
import type { Markup } from '../html/markup.js';
import type { Failure } from '../http/response.js';
import type { ParseRequest } from './pages/parse-pages.js';
import type { SitemapScan } from './sitemaps/scan.js';

interface Jobs {
  sitemap: { input: Uint8Array; output: SitemapScan };
  pages: { input: ParseRequest[]; output: (Markup | Failure)[] };
}

export type Job = keyof Jobs;
export type InputOf<J extends Job> = Jobs[J]['input'];
export type OutputOf<J extends Job> = Jobs[J]['output'];
export type JobFunction<J extends Job> = (input: InputOf<J>) => OutputOf<J>;

/** The work that any thread can do. Each job's code is loaded when it is first needed. */
export const JOBS: { [J in Job]: () => Promise<JobFunction<J>> } = {
  sitemap: async () => (await import('./sitemaps/scan.js')).scanSitemap,
  pages: async () => (await import('./pages/parse-pages.js')).parsePages,
};

// On less input, a worker costs more than it saves: it must start, and V8 compiles its code anew on the same cores.
const MIN_BYTES_FOR_WORKERS = { sitemap: 32 * 2 ** 20, pages: 10 * 2 ** 20 };
// Each worker has a heap of its own, so memory limits their number.
const MAX_WORKERS = 2;
// A worker needs this many tasks in its queue to stay busy while the main thread does something else.
const TASKS_AHEAD = { sitemap: 8, pages: 4 };

interface Task<J extends Job> {
  /** The input is made only when its turn comes, so that a long queue takes no memory. */
  getInput(): InputOf<J>;
  resolve(output: OutputOf<J>): void;
  reject(error: unknown): void;
}

interface Thread<J extends Job> {
  readonly worker: Worker;
  readonly tasks: Task<J>[];
  isReady: boolean;
}

/** Does one job on many inputs: on the main thread, and also on worker threads once there is much to do. */
export class WorkerPool<J extends Job> {
  private readonly queue: Task<J>[] = [];
  private threads: Thread<J>[] | undefined;
  private work: Promise<JobFunction<J>> | undefined;
  private expectedBytes = 0;
  private needsWorkers = false;
  private isDraining = false;
  private isClosed = false;

  constructor(private readonly job: J) {}

  /** Tells of an input that is coming, and of how many there are like it, so that workers start early or not at all. */
  expect(bytes: number, count = 1): void {
    this.expectedBytes += bytes;
    this.needsWorkers ||= Math.max(this.expectedBytes, bytes * count) > MIN_BYTES_FOR_WORKERS[this.job];
  }

  run(getInput: () => InputOf<J>): Promise<OutputOf<J>> {
    return new Promise((resolve, reject) => {
      this.queue.push({ getInput, resolve, reject });
      void this.drainQueue();
    });
  }

  close(): void {
    this.isClosed = true;
    for (const { worker } of this.threads ?? []) void worker.terminate();
  }

  private async drainQueue(): Promise<void> {
    if (this.isDraining) return;
    this.isDraining = true;
    while (this.queue.length > 0) {
      // Each task takes one turn of the event loop, so that the workers' answers are read in between.
      await nextTurn();
      if (this.needsWorkers && this.queue.length > 1) this.threads ??= await this.startWorkers();
      this.feedWorkers();
      const { getInput, resolve, reject } = this.queue.shift() as Task<J>;
      this.work ??= JOBS[this.job]();
      await this.work.then((work) => work(getInput())).then(resolve, reject);
    }
    this.isDraining = false;
  }

  private feedWorkers(): void {
    for (const { worker, tasks } of this.threads?.filter(({ isReady }) => isReady) ?? []) {
      while (this.queue.length > 1 && tasks.length < TASKS_AHEAD[this.job]) {
        const task = this.queue.shift() as Task<J>;
        tasks.push(task);
        worker.postMessage(task.getInput());
      }
    }
  }

  private async startWorkers(): Promise<Thread<J>[]> {
    const [{ availableParallelism }, { Worker }] = await Promise.all([
      import('node:os'),
      import('node:worker_threads'),
    ]);
    const script = bundledFile('worker.js');
    const options = { workerData: this.job, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 12 } };
    // Nothing would stop a worker that starts after the pool is closed.
    const length = this.isClosed ? 0 : Math.min(availableParallelism() - 1, MAX_WORKERS);
    return Array.from({ length }, () => this.attach(new Worker(script, options)));
  }

  private attach(worker: Worker): Thread<J> {
    const thread: Thread<J> = { worker, tasks: [], isReady: false };
    worker.on('message', (output: OutputOf<J>) => {
      if (thread.isReady) thread.tasks.shift()?.resolve(output);
      thread.isReady = true;
    });
    // A worker is only for speed. The main thread takes its tasks back, and meets any real error itself.
    worker.on('error', () => {
      thread.isReady = false;
      this.queue.push(...thread.tasks.splice(0));
      void this.drainQueue();
    });
    return thread;
  }
}

/** A thread of a `WorkerPool`. Its first message says that it is ready. It then answers each message in turn. */
export async function runWorker<J extends Job>(): Promise<void> {
  const { parentPort, workerData } = await import('node:worker_threads');
  const work = await JOBS[workerData as J]();
  parentPort?.on('message', (input: InputOf<J>) => parentPort?.postMessage(work(input)));
  parentPort?.postMessage(undefined);
}
