import { posix, resolve } from 'node:path';
import type { PlatformName } from '../../policy/policy.js';
import type { Build } from '../build.js';
import { foldersOfBuild } from '../discover/site-files.js';
import { exists, realPath } from '../disk.js';
import { listFolder, readPackage, readSource } from '../project-files.js';
import type { DeployStep } from './config.js';

interface Deployer {
  readonly platform: PlatformName;
  readonly pattern: RegExp;
  /** The folder that it deploys if it is given none. Without this, it is given a project, and finds the build itself. */
  readonly defaultFolder?: string;
}

interface Workflow extends WorkflowScope {
  readonly on: string | string[] | Record<string, unknown>;
  readonly jobs: Record<string, WorkflowScope & { readonly steps?: readonly WorkflowStep[] }>;
}

interface WorkflowScope {
  readonly defaults?: { readonly run?: WorkflowStep };
}

type WorkflowStep = Partial<Record<'uses' | 'run' | 'working-directory', string>> & { readonly with?: object };

const DEPLOYERS: readonly Deployer[] = [
  { platform: 'github-pages', pattern: /^actions\/upload-pages-artifact@/, defaultFolder: '_site' },
  // Another platform may serve a branch of another name.
  {
    platform: 'github-pages',
    pattern: /^\S+\/(actions-gh-pages|github-pages-deploy-action|ghaction-github-pages)@(?!.*branch (?!gh-pages))/i,
    defaultFolder: 'public',
  },
  {
    platform: 'github-pages',
    pattern: /^withastro\/action@|\bmkdocs gh-deploy\b|\bgh-pages (?!.*(-b|--branch) )(.* )?(-d|--dist) /,
  },
  { platform: 'vercel', pattern: /\bvercel\b.* --prod/ },
  { platform: 'netlify', pattern: /\bnetlify\b(?=.*deploy|@).* (--prod|-p\b)/ },
  { platform: 'cloudflare-pages', pattern: /^cloudflare\/pages-action@|\bwrangler\b.* pages (deploy|publish)\b/ },
  {
    platform: 'cloudflare-workers',
    pattern: /^cloudflare\/wrangler-action@(?!.* --command )|\bwrangler\b(?!.* pages ).* deploy\b/,
  },
  {
    platform: 'firebase',
    pattern: /\/action-hosting-deploy@.* --channelId live\b|\bfirebase\S* deploy(?! --only[ =](?!.*hosting))/,
  },
  { platform: 'azure', pattern: /^azure\/static-web-apps-deploy@(?!.* --action close)/i },
];
/** The YAML parser is slow to load, so only a workflow with one of these is parsed. */
const MAY_DEPLOY =
  /-pages|pages-|gh-deploy|vercel|netlify|wrangler|firebase|-hosting-|-web-apps-|withastro|-directory/i;
const FOLDER_OPTION =
  / (?:-d|--(?:path|dir|dist|directory|folder|publish[-_]dir|build_dir|output_location)|pages (?:deploy|publish))[ =]["']?([^\s"'-][^\s"']*)/i;
const PROJECT_OPTION = / --(?:cwd|working-?directory|app_location|entryPoint)[ =]["']?([^\s"'-][^\s"']*)/i;

// Neither of these makes a path name another build.
const KNOWN_EXPRESSION = /\$\{\{\s*(github\.workspace|steps\.[\w-]+\.outputs\.base_path)\s*\}\}/g;

export async function findDeploySteps(build: Build): Promise<DeployStep[]> {
  const top = findRepositoryTop();
  const steps: DeployStep[] = [];
  for (const file of listFolder(top, '.github/workflows').filter((each) => /\.ya?ml$/.test(each))) {
    const source = readSource(file);
    if (!MAY_DEPLOY.test(withScripts(source, top))) continue;
    // GitHub does not run a workflow that is not valid, so such a file deploys nothing.
    for (const { text, folder } of await readCommands(source, top).catch(() => [])) {
      const deployer = DEPLOYERS.find(({ pattern }) => pattern.test(text));
      if (deployer && deploysBuild(deployer, text, folder, build))
        steps.push({ platform: deployer.platform, file, text });
    }
  }
  return steps;
}

/** Gives the working folder if it is in no repository. */
function findRepositoryTop(): string {
  for (let folder = '.'; resolve(folder) !== resolve(folder, '..'); folder = posix.join(folder, '..')) {
    if (exists(folder, '.git') || exists(folder, '.github')) return folder;
  }
  return '.';
}

/** The actions and shell commands of a workflow, each with the folder that it runs in. */
async function readCommands(source: string, top: string): Promise<{ text: string; folder: string }[]> {
  const { parse } = await import('yaml');
  const { on, jobs, defaults: outerDefaults }: Workflow = parse(source, { logLevel: 'error' });
  const events = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
  // A workflow that runs only for pull requests deploys previews.
  if (events.every((event) => event.startsWith('pull_request'))) return [];
  return Object.values(jobs).flatMap(({ defaults = outerDefaults, steps = [] }) =>
    steps.flatMap((step) => {
      const inputs = Object.entries(step.with ?? {}).map(([name, value]) => `--${name} ${value}`);
      if (step.uses) return { text: [step.uses, ...inputs].join(' ').replaceAll('\n', ' '), folder: top };
      const folder = posix.join(top, String(step['working-directory'] ?? defaults?.run?.['working-directory'] ?? '.'));
      const commands = withScripts(String(step.run).replace(/\\\r?\n/g, ' '), folder).split(/\n|&&|;/);
      return commands.filter((text) => !/^\s*(#|echo )/.test(text)).map((text) => ({ text, folder }));
    }),
  );
}

/** Puts the scripts of package.json in place of the commands that run them. */
function withScripts(text: string, folder: string): string {
  const { scripts } = readPackage(folder);
  return text.replace(/\b(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/g, (command, name) => scripts?.[name] ?? command);
}

function deploysBuild({ defaultFolder }: Deployer, text: string, folder: string, build: Build): boolean {
  const [project = '.', output = defaultFolder ?? '.'] = [PROJECT_OPTION, FOLDER_OPTION].map(
    (option) => option.exec(text.replace(KNOWN_EXPRESSION, '/'))?.[1],
  );
  const deployed = realPath(posix.join(folder, project, output));
  return foldersOfBuild(build).includes(deployed) || (!defaultFolder && deployed === realPath(build.projectFolder));
}
