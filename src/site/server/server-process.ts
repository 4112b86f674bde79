import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import pidtree from 'pidtree';
import { MASK } from '../../common/address.js';
import { withTimeout } from '../../common/async.js';
import { messageOf } from '../../common/error.js';
import { quote } from '../../common/format.js';
import { PLAIN_BACKTICK, scrubText, secretsInEnvironment } from '../../http/credentials.js';

const IS_WINDOWS = process.platform === 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 3000;
const MAX_LINE_LENGTH = 4096;
const LAST_LINES = 20;
const ERROR_LINES = 5;
const MAX_KINDS = 1000;

const ERROR =
  /error|exception|fatal|fail|panic|refused|denied|cannot|could not|unable|not (found|defined|exist)|ENOENT|ECONN/i;
const EXCEPTION = /^\W*[\w.]*(Error|Exception)( \[\w+\])?: /;
/** Stack frames, the code and fields shown with them, and an access log. None of them names a cause. */
const NOISE =
  /^\s+(at |File "|from |\w+: ['[{\d])|^\s{4}|^Traceback |^\P{L}*$|^#\d+ |\b(GET|HEAD) \S+ (HTTP\S+ )?\d{3}\b/u;
/** A server may also print secrets that it read from a file, which only their surroundings show. */
const SECRET_VALUE =
  /(:\/\/[^\s/:@]*:)[^\s/]+(?=@)|(\b(?:Bearer|Basic) )[\w.+/=-]{12,}|((?:password|secret|token|[_-]key|apikey)["']?(?:=| ?[:=] ?(?=["'])|: (?=\S*\d))["']?)[^\s"'&,;]{4,}/gi;

/** A shell command and every process that it starts. None of them outlives this process. */
export class ServerProcess {
  /** Resolves when the command has ended, with words such as "exited with code 1". */
  readonly ended: Promise<string>;
  hasEnded = false;
  readonly log = new ServerLog();

  private readonly child: ChildProcess;
  private readonly watchdog?: ChildProcess;
  /** Resolves when no process holds the output open any more. */
  private readonly closed: Promise<unknown>;
  private stopping?: Promise<void>;

  constructor(command: string, cwd: string, env: NodeJS.ProcessEnv) {
    // `detached` makes it a process group. Input stays open, as some servers exit when it ends.
    const child = spawn(IS_WINDOWS ? forCmd(command, env) : command, {
      cwd,
      env,
      shell: true,
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    this.child = child;
    this.closed = new Promise((resolve) => child.on('close', resolve));
    this.ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(`could not be run (${quote(messageOf(error))})`));
      child.on('exit', (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    }).finally(() => {
      this.hasEnded = true;
    });
    readLines(child.stdout, (line) => this.log.add(line, false));
    readLines(child.stderr, (line) => this.log.add(line, true));
    if (child.pid && !IS_WINDOWS) this.watchdog = startWatchdog(child.pid);
    for (const signal of SIGNALS) process.on(signal, this.onSignal);
  }

  stop(): Promise<void> {
    this.stopping ??= this.endAll();
    return this.stopping;
  }

  private async endAll(): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.child;
    if (pid) {
      // The group holds processes whose parent has gone, and the tree holds those that left the group.
      const tree = await pidtree(pid, { root: true }).catch(() => (this.hasEnded ? [] : [pid]));
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        // Children go first, so that their parents collect them. A container may have nothing else that would.
        for (const each of tree.toReversed()) await endProcess(each, signal);
        if (!IS_WINDOWS) sendSignal(-pid, signal);
        await withTimeout(GRACE_MS, this.closed);
      }
    }
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
    this.watchdog?.kill('SIGKILL');
    for (const signal of SIGNALS) process.off(signal, this.onSignal);
  }

  /** Once the tree has ended, the signal does what it would have done without this listener. */
  private readonly onSignal = async (signal: NodeJS.Signals): Promise<void> => {
    await this.stop();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
}

/** What a started server prints. It keeps little, however much that is, and gives out no secret. */
export class ServerLog {
  /** When the server last printed a line that was not a repeat. */
  lastNewsAt = 0;
  private readonly last: string[] = [];
  /** One line of each kind, and how likely it is to name the cause of an error. */
  private readonly kinds = new Map<string, { readonly line: string; readonly rank: number }>();

  add(printed: string, isStderr: boolean): void {
    const line = stripVTControlCharacters(printed).trimEnd();
    if (line === '') return;
    if (this.last.push(line) > LAST_LINES) this.last.shift();
    // Lines that differ only in a time, an id or a URL's path are of one kind.
    const kind = line.replace(/(?<!\S)\/\S*|(?<![\w-])[\w-]*\d[\w-]*/g, '');
    if (NOISE.test(line) || this.kinds.has(kind)) return;
    this.lastNewsAt = performance.now();
    const rank = (ERROR.test(line) ? 2 : 0) + (isStderr ? 1 : 0);
    if (this.kinds.size < (rank < 2 ? MAX_KINDS : 2 * MAX_KINDS)) this.kinds.set(kind, { line, rank });
  }

  /** Leaves all that was printed so far out of `errorLines`. */
  forgetErrors(): void {
    this.kinds.clear();
  }

  lastLines(): string[] {
    return this.masked(this.last);
  }

  /** The line that most likely says why the server ended: its last exception, or else its first error. */
  cause(): string | undefined {
    const lines = [...this.kinds.values()].map(({ line }) => line.trim());
    const cause = lines.findLast((line) => EXCEPTION.test(line)) ?? lines.find((line) => ERROR.test(line));
    return cause && this.masked([cause])[0];
  }

  /** The lines that most likely name the cause of an error, in the order in which they were printed. */
  errorLines(): string[] {
    const all = [...this.kinds.values()];
    const best = all.toSorted((a, b) => b.rank - a.rank).slice(0, ERROR_LINES);
    // Plain output is shown only if there is nothing better.
    const telling = best.some(({ rank }) => rank > 0) ? best.filter(({ rank }) => rank > 0) : best;
    return this.masked(all.filter((each) => telling.includes(each)).map(({ line }) => line));
  }

  private masked(lines: readonly string[]): string[] {
    const secrets = secretsInEnvironment(process.env);
    return lines.map((line) =>
      scrubText(line, secrets).replace(SECRET_VALUE, `$1$2$3${MASK}`).replaceAll('`', PLAIN_BACKTICK),
    );
  }
}

/** cmd.exe knows neither `$NAME` nor single quotes. With them rewritten, one command works on every system. */
export function forCmd(command: string, env: NodeJS.ProcessEnv): string {
  const withVariables = (text: string): string =>
    text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (written, bare, braced) =>
      (bare ?? braced) in env ? `%${bare ?? braced}%` : written,
    );
  return command.replace(/(?<=^|[\s=])'([^'"]*)'|"[^"]*"|\$\{?\w+\}?/g, (text, singleQuoted) =>
    singleQuoted === undefined ? withVariables(text) : `"${singleQuoted}"`,
  );
}

/** `readline` would keep all of a line that never ends. */
function readLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text) => {
    const lines = (unfinished + text).split(/[\r\n]/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
  stream.on('end', () => onLine(unfinished));
}

/** The watchdog ends the group once its own input closes. That happens even if this process dies by SIGKILL. */
function startWatchdog(group: number): ChildProcess {
  const script = `read line; kill -9 -${group}`;
  const watchdog = spawn(script, { shell: true, detached: true, env: {}, stdio: ['pipe', 'ignore', 'ignore'] });
  return watchdog.on('error', () => {});
}

/** Sends the signal, and waits a moment for the process to end. */
async function endProcess(pid: number, signal: NodeJS.Signals): Promise<void> {
  sendSignal(pid, signal);
  for (let checks = 0; checks < 10 && sendSignal(pid, 0); checks++) await sleep(10);
}

/** False if the process has already ended. Signal 0 only tests for that. */
function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
