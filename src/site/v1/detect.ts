import { posix } from 'node:path';
import { GateError } from '../../common/error.js';
import { formatList, quote } from '../../common/format.js';
import { notThere, statOf } from './disk.js';
import { FileTree } from './file-tree.js';
import { FolderSite } from './folder.js';
import { plainLayout } from './layout.js';
import { isNextBuild, nextLayout } from './next.js';
import { type Site, USUAL_SITEMAPS } from './site.js';

const BUILD_OUTPUTS = ['dist', 'out', 'build', '_site', 'site', '.output/public', '.vitepress/dist', '.next'];
const SOURCE_FOLDERS = ['public', 'static', '.'];

export function holdsSite(folder: string): boolean {
  const isSiteFile = (name: string): boolean =>
    /^(robots?\.txt|index\.html)$/i.test(name) || USUAL_SITEMAPS.includes(name);
  return isNextBuild(folder) || new FileTree(folder).topNames().some(isSiteFile);
}

export function findSiteFolder(): string | undefined {
  const found = BUILD_OUTPUTS.filter(holdsSite);
  // A static export leaves `.next` behind as well.
  const builds = found.includes('out') ? found.filter((folder) => folder !== '.next') : found;
  if (builds.length > 1) {
    throw new GateError(`${formatList(builds.map(quote))} each hold a site. Give the one that you deploy as \`site\`.`);
  }
  return builds[0] ?? SOURCE_FOLDERS.find(holdsSite);
}

export function openFolder(path: string, namedBy: string): Site {
  const stats = statOf(path);
  if (!stats) throw notThere(path, namedBy);
  if (!stats.isDirectory()) {
    throw new GateError(
      `${quote(path)} is a file, and ${namedBy} takes a folder or URL. Give a file as \`robots\` or \`sitemap\`.`,
    );
  }
  const folder = posix.normalize(path).replace(/(?<=[^:])\/$/, '');
  return new FolderSite(folder, isNextBuild(folder) ? nextLayout(folder) : plainLayout(folder));
}
