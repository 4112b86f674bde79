import type { Problem } from '../../common/error.js';
import type { Chrome } from './chrome.js';

/** The one Chrome of a run. Most sites have no app, so it is loaded and started only when a page needs it. */
export class BrowserSession {
  private chrome?: Promise<Chrome | Problem>;

  start(): Promise<Chrome | Problem> {
    this.chrome ??= import('./chrome.js').then(({ startChrome }) => startChrome());
    return this.chrome;
  }

  async close(): Promise<void> {
    const chrome = await this.chrome;
    if (chrome && 'close' in chrome) await chrome.close();
  }
}
