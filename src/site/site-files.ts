import { posix } from 'node:path';
import { statOf } from './disk.js';
import { FileTree } from './file-tree.js';

const CRAWLER_FILE = /^(robots?\.txt|sitemap([-_]index)?\.xml|sitemap\.(xml\.gz|txt)|wp-sitemap\.xml)$/i;

export function hasSite(folder: string): boolean {
  return hasHomePage(folder) || hasCrawlerFile(folder);
}

/** It holds a robots.txt or a sitemap. */
export function hasCrawlerFile(folder: string): boolean {
  return holds(folder, 'robots.txt', CRAWLER_FILE);
}

export function hasHomePage(folder: string): boolean {
  return holds(folder, 'index.html', /^index\.html$/i);
}

/** A misnamed file counts too, so that the run goes on to report it. The usual name saves listing a large folder. */
function holds(folder: string, usualName: string, names: RegExp): boolean {
  return !!statOf(posix.join(folder, usualName)) || new FileTree(folder).topNames().some((name) => names.test(name));
}
