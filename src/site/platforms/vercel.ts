import { posix } from 'node:path';
import { withoutQuery } from '../../common/address.js';
import { quote } from '../../common/format.js';
import { exists } from '../disk.js';
import { findScript, hasDependency, readCode } from '../project-files.js';
import { MAYBE_RUN_TIME, NOT_FOUND } from '../routing.js';
import type { ConfigProblem } from '../site.js';
import { type PlatformConfig, VERCEL_FILES, VERCEL_SCRIPTS } from './config.js';
import { middlewareProblems } from './functions.js';
import { type FileSearch, indexAt, type Platform, type ServedBuild } from './platform.js';
import { readBulkRedirects } from './vercel-bulk-redirects.js';
import { readBuildOutput } from './vercel-output.js';
import { compileRoutes, routeRequest } from './vercel-routes.js';

/** The presets that send each path with no file to the home page, and the package by which Vercel picks each. */
const FALLBACK_PRESETS = {
  angular: '@angular/cli',
  'create-react-app': 'react-scripts',
  dojo: '@dojo/framework',
  ember: 'ember-cli',
  'ionic-angular': '@ionic/angular',
  'ionic-react': '@ionic/react',
  nuxtjs: 'nuxt',
  polymer: 'polymer-cli',
  preact: 'preact-cli',
  sanity: 'sanity',
  stencil: '@stencil/core',
  svelte: 'sirv-cli',
  umijs: 'umi',
  vue: '@vue/cli-service',
};
/** On Vercel's own machines, these write routes that a build made elsewhere does not show. */
const ADAPTED_PACKAGES = ['next', 'gatsby', 'nuxt', '@sveltejs/kit', '@react-router/dev', '@remix-run/dev'];
/** The presets of these have no fall-back. */
const PLAIN_PACKAGES = ['vite', 'parcel', 'astro'];

export async function readVercel(config: PlatformConfig, isCertain: boolean): Promise<Platform[]> {
  const { build, projectFolder } = config;
  const file = config.read(...VERCEL_FILES);
  const script = findConfigScript(config);
  const output = await readBuildOutput(build);
  if (!file && !script && !output && !isCertain) return [];
  const project = file && (await (await import('./vercel-config.js')).readVercelConfig(file));
  const { outputDirectory, buildCommand, framework, bulkRedirectsPath, proxy, builds = [], cleanUrls } = project ?? {};
  const beside = (path: string): string => posix.join(posix.dirname(file?.file ?? ''), path);
  const bulkRedirects = bulkRedirectsPath ? await readBulkRedirects(beside(bulkRedirectsPath)) : undefined;
  // A deploy puts the project's routes before those of the build.
  const phases = compileRoutes([project?.routes ?? [], output?.routes ?? []]);

  const hasApi = !output && exists(projectFolder, 'api');
  const ownMiddleware = proxy?.entrypoint ? beside(proxy.entrypoint) : findScript(projectFolder, 'middleware');
  const middleware = output || build.router ? undefined : ownMiddleware;
  const bulkProblems = bulkRedirects?.problems ?? [];
  const hasUnseenRules = Boolean(script || middleware) || builds.length + bulkProblems.length > 0;
  const isAdapted = framework !== null && (build.hasCleanUrls || hasDependency(projectFolder, ...ADAPTED_PACKAGES));
  const hasBuildSettings = outputDirectory || framework || buildCommand || builds.length > 0;
  const searchIn = (files: ServedBuild): FileSearch => {
    if (output) return (path) => output.search(path, files);
    return isAdapted || hasUnseenRules ? files.anySpelling : searchStatic(files, cleanUrls);
  };
  const platform: Platform = {
    outputFolder: file && outputDirectory && !output ? { path: outputDirectory, configFile: file.file } : undefined,
    buildCommand: buildCommand ?? undefined,
    pagePaths: output?.pagePaths,
    rules: Object.values(phases),
    problems: [...scriptProblems(script), ...bulkProblems, ...middlewareProblems(config, [middleware])],
    reservedPath: '/_vercel/',
    assumesAppFallback: !output && (isAdapted || mayHaveFallback(framework, projectFolder)),
    hasUnseenRules,
    route: (request, files) =>
      bulkRedirects?.find(request) ??
      routeRequest(phases, request, {
        search: (target) =>
          files.search(target, searchIn(files)) ??
          (hasApi && /^\/api(\/|$)/.test(withoutQuery(target.path)) ? MAYBE_RUN_TIME : undefined),
        notFound: (target) => files.notFound(target),
      }),
  };
  return !hasBuildSettings && hasStrayPublicFolder(config) ? withPublicFolder(platform, config) : [platform];
}

/** `vercel build` runs the script, and puts its routes in the output. A site may also have a `vercel.js` of its own. */
function findConfigScript(config: PlatformConfig): string | undefined {
  const script = exists(config.build.folder, 'builds.json') ? undefined : config.find(...VERCEL_SCRIPTS);
  return /\bexport\b|\bmodule\.exports\b/.test(readCode(script)) ? script : undefined;
}

function scriptProblems(file: string | undefined): ConfigProblem[] {
  if (!file) return [];
  const message = `${quote(file)} is a program and was not run, so its headers, redirects and rewrites were not checked`;
  const fix = 'Build with `vercel build`, which writes them to `.vercel/output`, or move them to `vercel.json`.';
  return [{ location: { file }, message, fix }];
}

function hasStrayPublicFolder({ build, projectFolder }: PlatformConfig): boolean {
  const isSiteAtTop = build.folder === projectFolder && !exists(projectFolder, 'package.json');
  return isSiteAtTop && exists(projectFolder, 'public') && !exists(projectFolder, 'public/index.html');
}

/** With no build, Vercel deploys `public` if it exists. The dashboard may name the top, so each folder is a site. */
function withPublicFolder(atTop: Platform, config: PlatformConfig): Platform[] {
  const location = { file: config.find(...VERCEL_FILES) ?? posix.join(config.projectFolder, 'public') };
  const message = 'Vercel will serve `public`, which has no home page, unless its dashboard names another folder';
  const problem = { location, message, fix: 'In `vercel.json`, set `outputDirectory` to `.`.' };
  const route: Platform['route'] = ({ origin, path }, build) =>
    build.search({ origin, path: `/public${path}` }) ?? { ...NOT_FOUND, source: location };
  return [
    { ...atTop, problems: [...(atTop.problems ?? []), problem] },
    { target: 'public', route },
  ];
}

/** A preset that was chosen in the dashboard cannot be seen. So only a known preset rules a fall-back out. */
function mayHaveFallback(framework: string | null | undefined, projectFolder: string): boolean {
  if (framework !== undefined) return Object.hasOwn(FALLBACK_PRESETS, framework ?? '');
  const hasPlainPreset = hasDependency(projectFolder, ...PLAIN_PACKAGES);
  return !hasPlainPreset || hasDependency(projectFolder, ...Object.values(FALLBACK_PRESETS));
}

/** With `cleanUrls`, `a.html` is deployed as `a` and only as that. Without it, `/a` does not find `a.html`. */
function searchStatic(build: ServedBuild, cleanUrls = false): FileSearch {
  return (path) => {
    if (cleanUrls && path.endsWith('.html')) return undefined;
    const flat = cleanUrls ? build.fileAt(`${path.replace(/\/$/, '')}.html`) : undefined;
    return build.fileAt(path) ?? flat ?? indexAt(build, path);
  };
}
