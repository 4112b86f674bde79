import { posix } from 'node:path';
import { GateError } from '../../common/error.js';
import { quote } from '../../common/format.js';
import type { Build } from '../build.js';
import { readPackage } from '../project-files.js';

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

/** Throws if the command would run a development server, which ignores the build and may overwrite it. */
export function refuseDevServer(command: string, folder: string, build: Build): void {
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
