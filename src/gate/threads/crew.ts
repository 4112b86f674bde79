import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { sum } from '../../common/collections.js';
import { JOBS, type Job, type PlanOf, type ResultOf } from './jobs.js';

// A thread takes as long to start and warm up as this one takes over so many bytes.
const WORTH_A_THREAD_BYTES = 10 * 2 ** 20;
// Each has a heap of its own, which is what bounds their number.
const MOST_HELPERS = 2;
// Enough to keep a helper busy while this thread works through a task of its own.
const BACKLOG_BYTES = 2 ** 19;

interface Task<R> {
  readonly parts: readonly Uint8Array[];
  readonly size: number;
  resolve(result: R): void;
  reject(error: unknown): void;
}

interface Helper<R> {
  readonly worker: Worker;
  readonly tasks: Task<R>[];
  isReady: boolean;
}

/** Does one job on many inputs: on this thread, and on helper threads too once the input is large. */
export class Crew<J extends Job> {
  private readonly queue: Task<ResultOf<J>>[] = [];
  private helpers: Helper<ResultOf<J>>[] | undefined;
  private bytesSeen = 0;
  private isWorking = false;
  private isDismissed = false;
  private work: Promise<(bytes: Uint8Array) => ResultOf<J>> | undefined;

  private constructor(
    private readonly job: J,
    private readonly plan: PlanOf<J>,
  ) {}

  static async working<J extends Job, T>(job: J, plan: PlanOf<J>, use: (crew: Crew<J>) => Promise<T>): Promise<T> {
    const crew = new Crew(job, plan);
    try {
      return await use(crew);
    } finally {
      crew.isDismissed = true;
      for (const { worker } of crew.helpers ?? []) void worker.terminate();
    }
  }

  /** The input is the parts joined. */
  run(parts: readonly Uint8Array[]): Promise<ResultOf<J>> {
    return new Promise((resolve, reject) => {
      const size = sum(parts, (part) => part.length);
      this.bytesSeen += size;
      this.queue.push({ parts, size, resolve, reject });
      void this.workOff();
    });
  }

  private async workOff(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.queue.length > 0) {
      // One task to a turn of the event loop, so that helpers' answers get in between.
      await nextTurn();
      if (this.bytesSeen > WORTH_A_THREAD_BYTES && this.queue.length > 1) this.helpers ??= await this.hire();
      this.delegate();
      const { parts, resolve, reject } = this.queue.shift() as Task<ResultOf<J>>;
      this.work ??= JOBS[this.job](this.plan);
      await this.work.then((work) => work(joined(parts))).then(resolve, reject);
    }
    this.isWorking = false;
  }

  private delegate(): void {
    for (const { worker, tasks } of this.helpers?.filter(({ isReady }) => isReady) ?? []) {
      while (this.queue.length > 1 && sum(tasks, ({ size }) => size) < BACKLOG_BYTES) {
        const task = this.queue.shift() as Task<ResultOf<J>>;
        tasks.push(task);
        worker.postMessage(Buffer.concat(task.parts));
      }
    }
  }

  private async hire(): Promise<Helper<ResultOf<J>>[]> {
    const [{ availableParallelism }, { Worker }] = await Promise.all([
      import('node:os'),
      import('node:worker_threads'),
    ]);
    // Not `new URL('…', import.meta.url)`, which the bundler would take for a file to copy.
    const script = new URL(import.meta.url.replace(/[^/]*$/, 'worker.js'));
    const options = {
      workerData: { job: this.job, plan: this.plan },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    };
    // A run that has just failed would never stop them.
    const length = this.isDismissed ? 0 : Math.min(availableParallelism() - 1, MOST_HELPERS);
    return Array.from({ length }, () => this.enlist(new Worker(script, options)));
  }

  private enlist(worker: Worker): Helper<ResultOf<J>> {
    const helper: Helper<ResultOf<J>> = { worker, tasks: [], isReady: false };
    worker.on('message', (result: ResultOf<J>) => {
      if (helper.isReady) helper.tasks.shift()?.resolve(result);
      helper.isReady = true;
    });
    // A helper is only for speed. This thread takes its work back, and meets any real fault itself.
    worker.on('error', () => {
      helper.isReady = false;
      this.queue.push(...helper.tasks.splice(0));
      void this.workOff();
    });
    return helper;
  }
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  return parts.length === 1 ? (parts[0] as Uint8Array) : Buffer.concat(parts);
}
