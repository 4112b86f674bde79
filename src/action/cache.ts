import { type ChildProcess, spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import * as core from '@actions/core';
import { messageOf } from '../common/error.js';
import { pluralize, quote } from '../common/format.js';
import { bundledFile } from '../common/project.js';
import { toPlainText } from '../report/message.js';
import { makeTempFolder } from './workflow.js';

type Operation = 'find' | 'restore' | 'save';
/** Each request is one key, or the prefixes of one search. */
type Requests = readonly (readonly string[])[];
/** The key of an entry, or null if there is none. */
type CacheAnswer = string | null;

const FILE_NAME = 'snapshot.gz';
const NOT_RESTORED = 'No snapshot was restored.';
/** How @actions/cache reports a failure. A plain miss prints none of these. */
const FAILURE_LINE = /^(?:::(?:warning|error)::|(?=Failed to |Cache \w+ skipped))(.+)/;
const ANSWERS_MARK = 'Answers: ';

/** Keeps snapshots in the Actions cache. It never throws, and all its failures cost one log line. */
export class SnapshotCache {
  private hasLoggedFailure = false;
  private client?: CacheProcess;

  constructor(private readonly timeoutSeconds: number) {}

  /** The cache's library is slow to load, so it can start while the gate reads the sitemaps. */
  startEarly(): void {
    void this.attempt(NOT_RESTORED, async () => {});
  }

  /**
   * Each search is a list of prefixes, the best first, and gives the key of the newest entry that has one.
   * The cache tries all prefixes in the run's own branch before it looks in another.
   * Gives undefined if the cache could not be searched.
   */
  find(searches: Requests): Promise<CacheAnswer[] | undefined> {
    return this.attempt(NOT_RESTORED, (client) => client.ask('find', searches));
  }

  /** Gives the snapshot's file, which lasts until the next `save`. */
  restore(key: string): Promise<string | undefined> {
    return this.attempt(NOT_RESTORED, async (client) => {
      const [restored] = await client.ask('restore', [[key]]);
      return restored ? client.file : undefined;
    });
  }

  /** Saves one snapshot under each of the keys. They must be new, because an entry cannot be overwritten. */
  async save(keys: readonly string[], write: (file: string) => Promise<void>): Promise<void> {
    const requests = keys.map((key) => [key]);
    await this.attempt('The snapshot was not saved.', async (client) => {
      await rm(client.file, { force: true });
      await write(client.file);
      await client.ask('save', requests);
    });
  }

  private async attempt<T>(failure: string, work: (client: CacheProcess) => Promise<T>): Promise<T | undefined> {
    const { ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL } = process.env;
    try {
      if (!ACTIONS_RESULTS_URL && !ACTIONS_CACHE_URL) throw new Error('This runner has no cache.');
      this.client ??= new CacheProcess(this.timeoutSeconds);
      return await work(this.client);
    } catch (error) {
      if (!this.hasLoggedFailure) core.info(toPlainText(`${failure} ${messageOf(error)}`));
      this.hasLoggedFailure = true;
      return undefined;
    }
  }
}

/** @actions/cache writes annotations and cannot be cancelled, so it runs in a child process. */
class CacheProcess {
  /** Where a snapshot is restored to, and saved from. */
  readonly file: string;
  private readonly child: ChildProcess;
  private readonly output: Socket;
  private readonly lines: AsyncIterator<string>;

  constructor(private readonly timeoutSeconds: number) {
    const folder = makeTempFolder();
    // With the folder as its workspace, an entry holds no path of this runner and unpacks outside the checkout.
    // The paths are relative because the library gives them to tar unquoted, and the full path may have a space.
    const env = { ...process.env, GITHUB_WORKSPACE: `../${basename(folder)}`, RUNNER_TEMP: '..' };
    const script = fileURLToPath(bundledFile('cache.js'));
    const child = spawn(process.execPath, [script, FILE_NAME], { cwd: folder, env, stdio: ['pipe', 'pipe', 'ignore'] });
    // `ask` reports a child that has ended, so these errors add nothing.
    for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
    // The child keeps the Action alive only while it owes an answer. It ends by itself when its input closes.
    this.output = child.stdout as Socket;
    for (const handle of [child, child.stdin as Socket, this.output]) handle.unref();
    this.file = join(folder, FILE_NAME);
    this.child = child;
    this.lines = createInterface(this.output)[Symbol.asyncIterator]();
  }

  async ask(operation: Operation, requests: Requests): Promise<CacheAnswer[]> {
    const timer = setTimeout(() => this.child.kill(), this.timeoutSeconds * 1000);
    this.child.stdin?.write(`${JSON.stringify([operation, requests])}\n`);
    this.output.ref();
    try {
      return await this.readAnswers();
    } finally {
      clearTimeout(timer);
      this.output.unref();
    }
  }

  private async readAnswers(): Promise<CacheAnswer[]> {
    let failure: string | undefined;
    for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
      // A key is long, and would push the cause out of the quotation.
      failure ??= FAILURE_LINE.exec(line.value)?.[1]?.replace(/ with key [\w-]+/, '');
      if (!line.value.startsWith(ANSWERS_MARK)) continue;
      const answers: CacheAnswer[] = JSON.parse(line.value.slice(ANSWERS_MARK.length));
      if (failure && answers.includes(null)) throw new Error(`The cache said: ${quote(failure)}`);
      return answers;
    }
    if (this.child.killed) throw new Error(`The cache did not answer in ${pluralize(this.timeoutSeconds, 'second')}.`);
    throw new Error('The process that uses the cache ended early.');
  }
}

/** The other end of `CacheProcess`. It prints a line of answers for each line of requests. */
export async function main([file = '']: readonly string[]): Promise<void> {
  const { restoreCache, saveCache } = await import('@actions/cache');
  async function answer(operation: Operation, keys: string[]): Promise<CacheAnswer> {
    const [key = ''] = keys;
    try {
      if (operation === 'save') return (await saveCache([file], key)) === -1 ? null : key;
      return (await restoreCache([file], key, keys, { lookupOnly: operation === 'find' })) ?? null;
    } catch (error) {
      core.warning(messageOf(error));
      return null;
    }
  }
  for await (const line of createInterface(process.stdin)) {
    const [operation, requests]: [Operation, string[][]] = JSON.parse(line);
    const answers = await Promise.all(requests.map((keys) => answer(operation, keys)));
    core.info(ANSWERS_MARK + JSON.stringify(answers));
  }
}
