import { posix, resolve } from 'node:path';
import { exists, pathWithin } from '../disk.js';
import { ignoreBadConfig, PlatformConfig } from '../platforms/config.js';
import { PLATFORM_CONFIG_FILES, PLATFORMS } from '../platforms/known-platforms.js';
import { listFolder, readCode, readJson } from '../project-files.js';

/** A folder that a platform's config deploys. */
export interface PublishedFolder {
  readonly folder: string;
  readonly configFile: string;
}

interface AngularWorkspace {
  readonly projects: Record<string, Partial<Record<'architect' | 'targets', { build?: AngularBuild }>> | null>;
}

interface AngularBuild {
  readonly options?: { readonly outputPath?: string | { readonly base?: string; readonly browser?: string } };
}

interface BuildTool {
  readonly configFile: RegExp;
  /** The names of the settings that move its output. */
  readonly settings: readonly string[];
  /** Its default outputs, where a folder of that name could also hold sources or a demo. */
  readonly outputs?: readonly string[];
}

const BUILD_TOOLS: readonly BuildTool[] = [
  { configFile: /^(astro|next|svelte|vite)\.config\./, settings: ['outDir', 'distDir', 'pages'] },
  { configFile: /^(hugo\.(toml|ya?ml|json)|config\.toml)$/, settings: ['publishDir'], outputs: ['public'] },
  { configFile: /^gatsby-config\./, settings: [], outputs: ['public'] },
  { configFile: /^_config\.ya?ml$/, settings: ['destination'], outputs: ['_site'] },
  { configFile: /^(\.eleventy|eleventy\.config)\./, settings: ['output'], outputs: ['_site'] },
  { configFile: /^mkdocs\.ya?ml$/, settings: ['site_dir'] },
];

/** A build may copy a package.json or a platform's config into its output, and `.next` always has a package.json. */
const OUTPUT_NAME = /^(dist|out|build|_site|\.next|\.output)$/;

/** The nearest folder at or above this one with a package.json or a platform's config, up to the working folder. */
export function findProjectFolder(folder: string): string {
  const isInside = pathWithin('.', folder) !== undefined;
  for (let each = folder; ; each = posix.join(each, '..')) {
    const isTop = pathWithin(each, '.') !== undefined || resolve(each) === resolve(each, '..');
    if (isTop) return isInside ? each : folder;
    const isOutput = OUTPUT_NAME.test(posix.basename(each));
    if (!isOutput && ['package.json', ...PLATFORM_CONFIG_FILES].some((name) => exists(each, name))) return each;
  }
}

/** A project holds sources, even if it has an index.html. */
export function isProject(folder: string): boolean {
  return exists(folder, 'package.json') || exists(folder, 'Gemfile') || findConfigs(folder).length > 0;
}

/** The folders that the project's build tools may write to. Config can be a program, so these are only hints. */
export function findConfiguredOutputs(projectFolder: string): string[] {
  return findConfigs(projectFolder)
    .flatMap(({ file, settings, outputs = [] }) => [...settings.flatMap((name) => valuesOf(name, file)), ...outputs])
    .map((path) => posix.join(projectFolder, path, '.'))
    .filter((folder) => folder !== projectFolder);
}

export async function findPublishedFolders(projectFolder: string): Promise<PublishedFolder[]> {
  const config = new PlatformConfig({ folder: projectFolder, projectFolder, layers: [] }, projectFolder);
  const published: PublishedFolder[] = [];
  for (const { configFiles = [], load } of Object.values(PLATFORMS)) {
    if (!config.find(...configFiles)) continue;
    const platforms = await (await load())(config, false).catch(ignoreBadConfig);
    for (const { path, configFile } of platforms.flatMap(({ outputFolder }) => outputFolder ?? [])) {
      published.push({ folder: posix.join(projectFolder, path.replaceAll('\\', '/'), '.'), configFile });
    }
  }
  return published;
}

export function findAngularOutputs(projectFolder: string): string[] {
  return Object.entries(readJson<AngularWorkspace>(projectFolder, 'angular.json').projects ?? {}).map(
    ([name, project]) => {
      const path = (project?.architect ?? project?.targets)?.build?.options?.outputPath ?? `dist/${name}`;
      return posix.join(
        projectFolder,
        typeof path === 'object' ? `${path.base}/${path.browser ?? 'browser'}` : `${path}`,
        '.',
      );
    },
  );
}

function findConfigs(folder: string): (BuildTool & { readonly file: string })[] {
  return listFolder(folder).flatMap((file) => {
    const tool = BUILD_TOOLS.find(({ configFile }) => configFile.test(posix.basename(file)));
    return tool ? { ...tool, file } : [];
  });
}

/** Each text in quotes after the setting on its line, or else the bare word that YAML allows. */
function valuesOf(setting: string, file: string): string[] {
  const rest = new RegExp(`^[^#\\n]*?\\b${setting}["']? *[:=] *(.*)`, 'im').exec(readCode(file))?.[1] ?? '';
  const quoted = [...rest.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([, text = '']) => text);
  return quoted.length > 0 ? quoted : (rest.match(/^[\w./-]+/) ?? []);
}
