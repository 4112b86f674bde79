import type { Report } from './report.js';

/** Reads files as they are in an earlier commit. */
export interface History {
  /** Names the commit in reports. */
  readonly name: string;
  /** Gives undefined if the commit does not have the file. */
  read(file: string): Promise<Uint8Array | undefined>;
}

/** Callbacks that the CLI or the Action passes in. */
export interface Hooks {
  /** Where to find the old robots.txt if there is neither a `baseline` nor a usable snapshot. */
  readonly history?: History;
  onProgress?(text: string): void;
  /**
   * Gives the file of the last deploy's snapshot, if there is one.
   * Called only where no `baseline` was given and `expect` is `crawlable`.
   */
  restoreSnapshot?(): Promise<string | undefined>;
  /** Called after the run, unless `baseline` is `none`. `write` writes this run's snapshot to a file. */
  saveSnapshot?(report: Report, write: (file: string) => Promise<void>): Promise<void>;
}
