import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as core from '@actions/core';
import { messageOf } from '../common/error.js';
import { pluralize, quote } from '../common/format.js';
import { bundledFile } from '../common/project.js';
import { toPlainText } from '../report/message.js';
import { makeTempFolder } from './temp-folder.js';

const FILE_NAME = 'snapshot.gz';
/** How @actions/cache reports a failure. A plain miss prints none of these. */
const FAILURE_LINE = /^(?:::(?:warning|error)::|(?=Failed to |Cache \w+ skipped|\w*Error: ))(.+)/m;

/**
 * Keeps the snapshots of one site in the Actions cache. It never throws, and all its failures cost one log line.
 * @actions/cache writes annotations and cannot be cancelled, so it runs in a child process.
 */
export class SnapshotCache {
  private hasLoggedFailure = false;
  private isUnavailable = false;

  constructor(
    private readonly siteKey: string,
    private readonly timeoutSeconds: number,
  ) {}

  /** Gives the file of the newest snapshot that this run may see. */
  restore(): Promise<string | undefined> {
    return this.attempt('No snapshot was restored.', async (folder) =>
      (await this.runProcess('restore', folder, '')) ? join(folder, FILE_NAME) : undefined,
    );
  }

  /** An entry cannot be overwritten, so each one gets a new key. */
  async save(write: (file: string) => Promise<void>): Promise<void> {
    await this.attempt('The snapshot was not saved.', async (folder) => {
      await write(join(folder, FILE_NAME));
      await this.runProcess('save', folder, randomUUID());
    });
  }

  private async attempt<T>(failure: string, work: (folder: string) => Promise<T>): Promise<T | undefined> {
    const { ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL } = process.env;
    if (this.isUnavailable) return undefined;
    try {
      if (!ACTIONS_RESULTS_URL && !ACTIONS_CACHE_URL) throw new Error('This runner has no cache.');
      return await work(makeTempFolder());
    } catch (error) {
      if (!this.hasLoggedFailure) core.info(toPlainText(`${failure} ${messageOf(error)}`));
      this.hasLoggedFailure = true;
      return undefined;
    }
  }

  /** Resolves to false if there is no entry to restore. */
  private runProcess(operation: 'restore' | 'save', folder: string, keySuffix: string): Promise<boolean> {
    const script = fileURLToPath(bundledFile('cache.js'));
    const args = [script, operation, FILE_NAME, `robots-gate-${this.siteKey}-${keySuffix}`];
    // With the folder as its workspace, an entry holds no path of this runner and unpacks outside the checkout.
    // The paths are relative because the library gives them to tar unquoted, and the full path may have a space.
    const env = { ...process.env, GITHUB_WORKSPACE: `../${basename(folder)}`, RUNNER_TEMP: '..' };
    const timeout = Math.ceil(this.timeoutSeconds * 1000);
    return new Promise((resolve, reject) => {
      execFile(process.execPath, args, { cwd: folder, env, timeout }, (error, stdout, stderr) => {
        const failure = FAILURE_LINE.exec(`${stdout}\n${stderr}`)?.[1];
        this.isUnavailable = error?.killed === true;
        if (this.isUnavailable)
          reject(new Error(`The cache did not answer in ${pluralize(this.timeoutSeconds, 'second')}.`));
        else if (error && failure) reject(new Error(`The cache said: ${quote(failure)}`));
        else resolve(!error);
      });
    });
  }
}
