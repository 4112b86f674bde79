import { setImmediate as nextTurn } from 'node:timers/promises';
import { Scheduler } from '../../src/http/scheduler.js';

/**
 * Runs `work` on a clock that jumps over each wait before a retry. Sockets and time-outs keep real time,
 * so the servers can be real ones.
 */
export async function withoutRetryWaits(work) {
  const { sleep } = Scheduler.prototype;
  const realNow = performance.now.bind(performance);
  let skippedMs = 0;
  performance.now = () => realNow() + skippedMs;
  Scheduler.prototype.sleep = async (ms) => {
    const end = performance.now() + ms;
    await nextTurn();
    skippedMs += Math.max(end - performance.now(), 0);
  };
  try {
    return await work();
  } finally {
    Scheduler.prototype.sleep = sleep;
    delete performance.now;
  }
}
