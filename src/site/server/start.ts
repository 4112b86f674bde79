import { posix } from 'node:path';
import getPort from 'get-port';
import { type Address, maskUrl } from '../../common/address.js';
import { withTimeout } from '../../common/async.js';
import { GateError } from '../../common/error.js';
import { pluralize, quote } from '../../common/format.js';
import { isPrivateHost } from '../../common/origins.js';
import type { Response } from '../../http/response.js';
import type { HttpSession } from '../../http/session.js';
import type { Build } from '../build.js';
import { readPackage } from '../project-files.js';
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
const FIX_SILENCE =
  'Make it listen on the port in `PORT`, or give its address as `site`. If it needs more time, raise `wait`.';

/** Commands that start a framework's development server. */
const DEV_SERVERS = [
  /\b(next|nuxt|nuxi|vite|svelte-kit|astro|react-router|remix|vinxi|vitepress)(@\S+|\.[cm]?js)? (vite:)?dev( |$)/,
  /\b(gatsby develop|(vite|ng|vue-cli-service|hugo|jekyll) server?|(react-scripts|docusaurus) start|eleventy --serve)( |$)/,
  // These three do so when they get no subcommand.
  /^((\S+=\S*|npx|pnpm|yarn|bunx?|exec|env|cross-env|--\S*) )*(\S*\/)?(next|nuxt|vite)( -(?!.* (build|preview|start)\b).*)?$/,
];
const RUNS_SCRIPT = /(?:^| )(?:npm|pnpm|yarn|bun|turbo|node --run)(?: run| run-script| -\S+)* (\S+)(.*)/;
const NAMES_FOLDER = /(?:^cd| --prefix| -C| --dir| --cwd)[ =](\S+)/;
const NAMES_WORKSPACE = / (?:-w|--workspace|workspace|-F|--filter)[ =](\S+)/;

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
    if (hasEnded) throw startError(await server.ended, FIX_EXIT, log);
  };
  try {
    const last = await waitForHome(poll, server, waitSeconds);
    if (last && isReady(last)) log.forgetErrors();
    // A server that keeps answering with an error is up, and the checks will report that error.
    if (last?.status && !server.hasEnded) return { url, errorLines, stop };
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

function startError(cause: string, fix: string, log: ServerLog): GateError {
  const lines = log.lastLines().map(quote);
  const output = lines.length > 0 ? ['Its last output was:', ...lines].join('\n') : 'It printed nothing.';
  return new GateError(`The \`start\` command ${cause}. ${fix} ${output}`);
}

/** Throws if the command would run a development server, which ignores the build and may overwrite it. */
function refuseDevServer(command: string, folder: string, build: Build): void {
  const dev = commandsRunBy(command, folder, build).find((each) => DEV_SERVERS.some((pattern) => pattern.test(each)));
  if (dev === undefined || build.layers.length === 0 || build.folder === build.projectFolder) return;
  // Before a build, a folder of source files is taken for the site. Only Gatsby and Hugo build into `public`.
  if (/(^|\/)(public|static)$/.test(build.folder) && !build.server && !/gatsby|hugo/.test(dev)) return;
  const right = build.server?.startCommand ? quote(build.server.startCommand) : 'the command that serves the build';
  const fix = build.server ? `Set \`start\` to ${right}.` : 'Remove `start`, as this build needs no server.';
  throw new GateError(
    `The \`start\` command was not run, because ${quote(dev)} is a development server. It does not serve the ` +
      `build in ${quote(build.folder)}, and may overwrite it. ${fix}`,
  );
}

/** The commands in a command line, with each package script replaced by the commands in it. */
function commandsRunBy(line: string, startFolder: string, build: Build, seen = new Set<string>()): string[] {
  let folder = startFolder;
  return splitCommands(line).flatMap((command) => {
    const project = projectOf(command, folder, build);
    if (command.startsWith('cd ')) folder = project;
    const [, name = '', rest] = RUNS_SCRIPT.exec(command.replace(NAMES_FOLDER, '').replace(NAMES_WORKSPACE, '')) ?? [];
    const script = readPackage(project).scripts?.[name];
    if (typeof script !== 'string' || seen.has(`${project} ${name}`)) return command;
    seen.add(`${project} ${name}`);
    return commandsRunBy(script + rest?.replace(/^ --(?= )/, ''), project, build, seen);
  });
}

/** A quoted phrase counts as a command, as it is one for `concurrently` and `sh -c`. */
function splitCommands(line: string): string[] {
  return line
    .replace(/\becho [^&|;\n]*/g, '')
    .replace(/(["'])([^\s"']*)\1/g, '$2')
    .replace(/\b(npm|pnpm|yarn|bun):/g, ';$1 run ')
    .replace(/\b(?:run-[sp]|npm-run-all)( [^&|;\n]*)/g, (_, names) => names.replaceAll(' ', ';npm run '))
    .split(/[&|;()"'\n]/)
    .map((command) => command.trim().replace(/\s+/g, ' '));
}

/** The folder whose scripts a command runs. Of a monorepo's workspaces, only that of the build is known. */
function projectOf(command: string, folder: string, { projectFolder }: Build): string {
  const workspace = NAMES_WORKSPACE.exec(command)?.[1];
  if (workspace === undefined) {
    return /\bturbo /.test(command) ? projectFolder : posix.join(folder, NAMES_FOLDER.exec(command)?.[1] ?? '');
  }
  const names = [readPackage(projectFolder).name, posix.basename(projectFolder), projectFolder];
  return names.includes(posix.normalize(workspace)) ? projectFolder : posix.join(folder, workspace);
}
