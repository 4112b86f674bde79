import { posix } from 'node:path';
import { unique } from '../../common/collections.js';
import { GateError } from '../../common/error.js';
import { formatList, quote } from '../../common/format.js';
import { type Build, type Output, outputIn } from '../build.js';
import { exists, realPath, statOf } from '../disk.js';
import { askFrameworks, SVELTEKIT_CLOUDFLARE, SVELTEKIT_OUTPUT } from '../frameworks/outputs.js';
import { STATIC_FOLDERS, withSources } from '../frameworks/sources.js';
import { findScript, listFolder } from '../project-files.js';
import type { ConfigProblem } from '../site.js';
import {
  findAngularOutputs,
  findConfiguredOutputs,
  findProjectFolder,
  findPublishedFolders,
  isProject,
  type PublishedFolder,
} from './project-config.js';
import { hasCrawlerFile, hasHomePage, hasSite, hasSitemap } from './site-files.js';

const USUAL_OUTPUTS = [
  ...['.vercel/output', '.next', 'out', '.output', 'dist', 'build', SVELTEKIT_CLOUDFLARE],
  ...['_site', 'site', '.output/public', '.vitepress/dist'],
];
/** The manual of a project that has no other site. */
const DOCS_OUTPUTS = ['docs/.vitepress/dist', 'docs/.vuepress/dist'];
const SEARCH_DEPTH = 2;

/**
 * The build in the build folder or project folder that the user named, or else in the working folder.
 * Throws if there are two and nothing tells which is deployed, or if only projects further down are built.
 */
export async function findBuild(site?: string): Promise<Build | undefined> {
  const folder = site ?? '.';
  const isNamedSite = site !== undefined && hasSite(site) && !isProject(site);
  const output = (await readFrameworkOutput(folder)) ?? (isNamedSite ? outputIn(folder) : await searchProject(folder));
  if (output) return withSources(output, findProjectFolder(output.folder));
  const apps = await findBuiltApps(folder);
  if (apps.length === 0) return undefined;
  const names = formatList(apps.map(quote));
  throw new GateError(
    `No site is built in ${quote(folder)} itself, but there is a build in ${names}. Give the project that you deploy as \`site\`.`,
  );
}

/** The folder as it is, whatever wrote it. */
export function plainBuild(folder: string): Build {
  return { ...outputIn(folder), projectFolder: findProjectFolder(folder) };
}

/** The output that a project deploys. Throws if nothing tells which of several it is. */
async function searchProject(folder: string): Promise<Output | undefined> {
  const published = await findPublishedFolders(folder);
  const sources = [...foldersIn(folder, STATIC_FOLDERS), folder];
  const built = preferVercelOutput(await findBuilt(folder, sources));
  // An adapter for Vercel makes its output from the folder that the config names.
  if (built[0] && isVercelOutput(built[0])) return built[0];
  const deployed = await readOutputs(published.map((each) => each.folder));
  const ofAngular = await readOutputs(findAngularOutputs(folder));

  // A folder with no home page never beats one that has a home page and a sitemap.
  const layersWithPages = [...deployed, ...ofAngular, ...built].filter(hasPages).flatMap(({ layers }) => layers);
  const hasWholeSite = [...layersWithPages.map((each) => each.folder), ...sources.filter(isWholeSite)].some(hasSitemap);
  const mayWin = (output: Output): boolean => !hasWholeSite || hasPages(output);
  const best = [deployed, ofAngular, built].find((outputs) => outputs.some(mayWin));
  if (best) return chooseOne(best.filter(mayWin), built);

  const lastResorts = [
    ...foldersIn(folder, [SVELTEKIT_OUTPUT]),
    ...sources.filter(hasCrawlerFile),
    ...foldersIn(folder, DOCS_OUTPUTS),
    ...sources,
  ];
  const output = (await readOutputs(lastResorts)).find(mayWin);
  const unbuilt = published.filter((each) => !hasSite(each.folder));
  return output && { ...output, problems: unbuilt.map((each) => notBuiltProblem(each, output)) };
}

/** Of several outputs, those that the search itself found come first. Throws if that leaves more than one. */
function chooseOne(outputs: readonly Output[], built: readonly Output[]): Output | undefined {
  const alsoBuilt = outputs.filter((output) => built.map(realFolderOf).includes(realFolderOf(output)));
  const chosen = alsoBuilt.length > 0 ? alsoBuilt : outputs;
  if (chosen.length === 1) return chosen[0];
  const names = formatList(chosen.map((output) => quote(output.folder)));
  throw new GateError(`${names} each hold a site. Give the one that you deploy as \`site\`.`);
}

/** The projects of a monorepo that have a build. */
async function findBuiltApps(top: string): Promise<string[]> {
  const apps: string[] = [];
  for (const folder of subfoldersOf(top).flatMap((each) => (isProject(each) ? each : subfoldersOf(each)))) {
    if (isProject(folder) && (await findBuilt(folder, [])).some(hasPages)) apps.push(folder);
  }
  return apps;
}

/** Looks in the usual outputs, then where the config of a build tool points, and then below the usual outputs. */
async function findBuilt(folder: string, sources: readonly string[]): Promise<Output[]> {
  const usual = foldersIn(folder, USUAL_OUTPUTS);
  const found = await readOutputs(usual, readUsualOutput);
  // A project may also hold demos and reports, which have no robots.txt or sitemap of their own.
  const forCrawlers = found.filter(
    ({ server, layers }) => server || layers.some((each) => hasCrawlerFile(each.folder)),
  );
  const configured = forCrawlers.length > 0 ? [] : (await readOutputs(findConfiguredOutputs(folder))).filter(hasPages);
  if (configured.length > 0) return configured;
  const outputs = isWholeSite(folder) ? forCrawlers : found;
  if (outputs.length > 0) return outputs;
  const below = await readBelow(usual, SEARCH_DEPTH);
  return sources.some(isWholeSite) ? below.filter((output) => output.server || isWholeSite(output.folder)) : below;
}

/** An adapter for Vercel leaves the framework's own output behind. */
function preferVercelOutput(outputs: Output[]): Output[] {
  const vercel = outputs.find(isVercelOutput);
  if (!vercel) return outputs;
  // For Next.js, `vercel build` moves the prerendered pages into functions, so `.next` shows more of the site.
  const hidesPages = vercel.server && !hasHomePage(`${vercel.folder}/static`);
  return [(hidesPages && outputs.find(({ folder }) => folder.endsWith('.next'))) || vercel];
}

function isVercelOutput({ folder }: Output): boolean {
  return folder.endsWith('.vercel/output');
}

function notBuiltProblem({ folder, configFile }: PublishedFolder, checked: Output): ConfigProblem {
  return {
    location: { file: configFile },
    message: `${quote(configFile)} deploys ${quote(folder)}, which holds no site, so ${quote(checked.folder)} was checked instead`,
    fix: 'Build the site before this check, or give the folder to check as `site`.',
  };
}

function hasPages({ server, layers }: Output): boolean {
  return server !== undefined || layers.some(({ folder }) => hasHomePage(folder));
}

/** A folder named `site` may be a project of its own, with its build inside it. */
function readUsualOutput(folder: string): Promise<Output | undefined> {
  return posix.basename(folder) === 'site' && isProject(folder) ? searchProject(folder) : readOutput(folder);
}

async function readBelow(folders: readonly string[], depth: number): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const folder of depth > 0 ? folders.flatMap(subfoldersOf) : []) {
    // Nx copies a whole Next.js project into its output.
    const output = await readOutput(exists(folder, '.next') ? posix.join(folder, '.next') : folder);
    outputs.push(...(output ? [output] : await readBelow([folder], depth - 1)));
  }
  return outputs;
}

function subfoldersOf(folder: string): string[] {
  const isSkipped = (path: string): boolean => /^(\.[^.]|node_modules$)/.test(posix.basename(path));
  return isSkipped(folder) ? [] : listFolder(folder).filter((path) => !isSkipped(path) && isFolder(path));
}

/** Vite keeps the source of its home page at the top of the project, so that folder is not a whole site. */
function isWholeSite(folder: string): boolean {
  return hasHomePage(folder) && hasCrawlerFile(folder) && !findScript(folder, 'vite.config');
}

function foldersIn(folder: string, names: readonly string[]): string[] {
  return names.map((name) => posix.join(folder, name)).filter(isFolder);
}

function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** The site in a folder, whatever wrote it. */
async function readOutput(folder: string): Promise<Output | undefined> {
  return (await readFrameworkOutput(folder)) ?? (hasSite(folder) ? outputIn(folder) : undefined);
}

/** Two paths to one folder give one output. */
async function readOutputs(folders: readonly string[], read = readOutput): Promise<Output[]> {
  const outputs = (await Promise.all(unique(folders).map(read))).filter((output) => output !== undefined);
  return unique(outputs, realFolderOf);
}

function realFolderOf({ folder }: Output): string {
  return realPath(folder);
}

/** A framework's output, given its folder or the folder of public files in it, such as `dist/client`. */
async function readFrameworkOutput(folder: string): Promise<Output | undefined> {
  const parent = posix.dirname(folder);
  const project = findProjectFolder(parent);
  const whole = parent === project ? undefined : await askFrameworks(parent, project);
  if (whole?.layers.some((layer) => layer.folder === folder)) return whole;
  return askFrameworks(folder, findProjectFolder(folder));
}
