import getPort from 'get-port';
import { type Address, maskUrl } from '../../common/address.js';
import { withTimeout } from '../../common/async.js';
import { GateError } from '../../common/error.js';
import { pluralize, quote } from '../../common/format.js';
import { isPrivateHost } from '../../common/origins.js';
import type { Response } from '../../http/response.js';
import type { HttpSession } from '../../http/session.js';
import type { Build } from '../build.js';
import { refuseDevServer } from './dev-server.js';
import { openRunningSite } from './running.js';
import { type ServerLog, ServerProcess } from './server-process.js';

export interface StartOptions {
  readonly command: string;
  readonly folder: string;
  /** Where the server will listen. The default is a free port on this machine. */
  readonly url?: string;
  /** Production's address, where the user gave it. A virtual host may answer for no other. */
  readonly baseUrl?: Address;
  /** The production build, which the command must leave alone. */
  readonly build?: Build;
  /** The user's `wait`. Without it, the gate decides how long to wait. */
  readonly waitSeconds?: number;
}

export interface StartedServer {
  readonly url: string;
  /** The few most telling lines that it printed while it was being asked. They are its own text, so quote them. */
  errorLines(): string[];
  /** Ends the server. Rejects if it had already exited, as its answers then say nothing of the site. */
  stop(): Promise<void>;
}

/** The step's inputs, the runner's tokens, and the files through which a step can change later steps. */
const RUNNER_VARIABLE = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/i;
/** No answer, or that of a proxy whose server is not up. */
const NO_SERVER_STATUSES = [0, 502, 503, 504];
const DEFAULT_WAIT_SECONDS = 60;
/** A server that answers 500 for this long, and prints nothing new, is not just warming up. */
const QUIET_FAILURE_MS = 15_000;
const POLL_MS = 100;
const ANSWERED_POLL_MS = 300;

const FIX_EXIT = 'It must serve the built site and stay in the foreground, with no `&` or daemon option.';
const FIX_CRASH = 'Fix that, so that it serves the built site.';
const FIX_SILENCE =
  'Make it listen on the port in `PORT`, or give its address as `site`. If it needs more time, raise `wait`.';

/** Runs the user's command, and resolves once its server answers. */
export async function startServer(options: StartOptions, http: HttpSession): Promise<StartedServer> {
  const { command, folder, build, waitSeconds, url = `http://localhost:${await getPort()}/` } = options;
  if (build) refuseDevServer(command, folder, build);
  const address = http.register(url);
  if (isPrivateHost(address.hostname)) http.bypassProxy(url);
  const poll = await homePoller(http, url, options.baseUrl);
  if (options.url && !NO_SERVER_STATUSES.includes((await poll()).status)) {
    throw new GateError(
      `${quote(maskUrl(url))} answers before \`start\` has run, so another server would be checked. ` +
        'Stop that server, or remove `start`.',
    );
  }

  const server = new ServerProcess(command, folder, environmentFor(address));
  const { log } = server;
  let linesBeforeStop: string[] | undefined;
  const errorLines = (): string[] => linesBeforeStop ?? log.errorLines();
  const stop = async (): Promise<void> => {
    // A shell or package manager reports its own end as an error.
    linesBeforeStop = errorLines();
    const { hasEnded } = server;
    await server.stop();
    if (hasEnded) throw endError(await server.ended, log);
  };
  try {
    const last = await waitForHome(poll, server, waitSeconds);
    if (last && isReady(last)) log.forgetErrors();
    // A server that keeps answering with an error is up, and the checks will report that error.
    if (last?.status && !server.hasEnded) return { url: siteUrl(url, last, options), errorLines, stop };
    const lastTry = last?.failure ? `: it ${last.failure.cause}` : '';
    const cause = `gave no answer at ${quote(maskUrl(url))} in ${pluralize(waitSeconds ?? DEFAULT_WAIT_SECONDS, 'second')}${lastTry}`;
    throw startError(cause, FIX_SILENCE, log);
  } catch (error) {
    await stop();
    throw error;
  }
}

async function homePoller(http: HttpSession, url: string, given?: Address): Promise<() => Promise<Response>> {
  const source = openRunningSite(http, url);
  const baseUrl = given ?? { origin: '', path: source.servedAt?.path ?? '/' };
  const [site] = await source.deployedAt({ baseUrl, isGiven: given !== undefined });
  return () => site.get(baseUrl, { purpose: 'script', isPoll: true });
}

/** Asks for home until the server is ready, has ended or is out of time. Gives the last response, if there was one. */
export async function waitForHome(
  poll: () => Promise<Response>,
  server: Pick<ServerProcess, 'ended' | 'hasEnded' | 'log'>,
  waitSeconds: number | undefined,
): Promise<Response | undefined> {
  const deadline = performance.now() + (waitSeconds ?? DEFAULT_WAIT_SECONDS) * 1000;
  const exit = server.ended.then(() => undefined);
  let last: Response | undefined;
  let failingSince: number | undefined;
  while (!server.hasEnded && performance.now() < deadline) {
    last = (await withTimeout(deadline - performance.now(), Promise.race([poll(), exit]))) ?? last;
    if (last && isReady(last)) break;
    if (last?.status === 500 && waitSeconds === undefined) {
      // A server that is still at work prints its progress. One that is broken is silent, or repeats itself.
      failingSince ??= performance.now();
      if (performance.now() - Math.max(failingSince, server.log.lastNewsAt) > QUIET_FAILURE_MS) break;
    }
    await withTimeout(last?.status ? ANSWERED_POLL_MS : POLL_MS, exit);
  }
  return last;
}

/** A server with a base path has no page at `/`. The user's own address or origin always wins over this guess. */
function siteUrl(url: string, home: Response, { build, url: givenUrl, baseUrl }: StartOptions): string {
  const basePath = build?.server?.likelyBasePath;
  return basePath && home.status === 404 && !givenUrl && !baseUrl ? new URL(basePath, url).href : url;
}

function isReady({ status }: Response): boolean {
  return status !== 500 && !NO_SERVER_STATUSES.includes(status);
}

function environmentFor({ hostname, port, protocol }: URL): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !RUNNER_VARIABLE.test(name));
  // Many servers listen on HOST or HOSTNAME. A container sets the second to a name that is not loopback.
  const host = isPrivateHost(hostname) ? hostname.replace(/^\[|\]$/g, '') : 'localhost';
  const defaultPort = protocol === 'https:' ? '443' : '80';
  return { ...Object.fromEntries(inherited), PORT: port || defaultPort, HOST: host, HOSTNAME: host };
}

/** A command that ends with no error has most likely left its server in the background. */
function endError(end: string, log: ServerLog): GateError {
  if (end === 'exited with code 0') return startError(end, FIX_EXIT, log);
  const cause = log.cause();
  return startError(cause ? `${end}, after it printed ${quote(cause)}` : end, FIX_CRASH, log);
}

function startError(cause: string, fix: string, log: ServerLog): GateError {
  const lines = log.lastLines().map(quote);
  const output = lines.length > 0 ? ['Its last output was:', ...lines].join('\n') : 'It printed nothing.';
  return new GateError(`The \`start\` command ${cause}. ${fix} ${output}`);
}
