import { posix } from 'node:path';
import type { Build } from '../build.js';
import { exists, realPath } from '../disk.js';
import { listFolder } from '../project-files.js';
import { DEFAULT_SITEMAPS } from '../site.js';

const CRAWLER_FILES = ['robots.txt', 'robot.txt', ...DEFAULT_SITEMAPS];

export function hasSite(folder: string): boolean {
  return hasHomePage(folder) || hasCrawlerFile(folder);
}

/** It holds a robots.txt or a sitemap. */
export function hasCrawlerFile(folder: string): boolean {
  return hasFile(folder, 'robots.txt', CRAWLER_FILES);
}

export function hasSitemap(folder: string): boolean {
  return DEFAULT_SITEMAPS.some((name) => exists(folder, name));
}

/** The real paths of the folders that a config may name if it deploys this build. */
export function foldersOfBuild({ folder, layers, projectFolder, otherFolders = [] }: Build): string[] {
  const others = otherFolders.map((name) => posix.join(projectFolder, name)).filter((each) => !hasSite(each));
  return [folder, ...layers.map((layer) => layer.folder), ...others].map(realPath);
}

export function hasHomePage(folder: string): boolean {
  return hasFile(folder, 'index.html');
}

/** A misnamed file counts too, so that the run goes on to report it. The usual name saves listing a large folder. */
function hasFile(folder: string, usualName: string, names = [usualName]): boolean {
  return (
    exists(folder, usualName) || listFolder(folder).some((file) => names.includes(posix.basename(file).toLowerCase()))
  );
}
