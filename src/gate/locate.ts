import { posix } from 'node:path';
import { isUrl } from '../common/address.js';
import { GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import type { Build } from '../site/build.js';
import { findBuild, plainBuild } from '../site/discover/find-build.js';
import { findProjectFolder } from '../site/discover/project-config.js';
import { notFoundError, statOf } from '../site/disk.js';
import type { Settings } from './settings.js';

/** Where the site is: in a build, or at a URL. With `start`, the build only tells the host's config and the base path. */
export interface SiteLocation {
  readonly build?: Build;
  readonly url?: string;
  /** Where the policy is looked for, and where `start` runs. */
  readonly projectFolder: string;
}

export async function locateSite({ site, robots, sitemap, start }: Settings): Promise<SiteLocation> {
  const location = site ?? (start === undefined ? siteBeside(robots, sitemap) : undefined) ?? '.';
  if (start !== undefined) return locateStarted(location);
  if (isUrl(location)) return { url: location, projectFolder: '.' };
  const isBesideRobots = site === undefined && robots !== undefined && !isUrl(robots);
  if (isBesideRobots && !statOf(robots)) throw notFoundError(robots, '`robots`');
  const folder = existingFolder(location, '`site`');
  const build =
    (isBesideRobots ? undefined : await findBuild(site === undefined ? undefined : folder)) ??
    (robots === undefined ? undefined : plainBuild(folder));
  if (!build) throw noSiteError(site);
  return { build, projectFolder: build.projectFolder };
}

/** A server may need no build, and it knows itself which of two builds to serve. */
async function locateStarted(location: string): Promise<SiteLocation> {
  const folder = isUrl(location) ? '.' : existingFolder(location, '`site`');
  const projectFolder = findProjectFolder(folder);
  const found = await findBuild(folder === '.' ? undefined : folder).catch((error) => {
    if (!(error instanceof GateError)) throw error;
  });
  const build = found ?? { folder, projectFolder, layers: [] };
  return { build, url: isUrl(location) ? location : undefined, projectFolder };
}

/** Throws unless the path is a folder. Gives it in its shortest form. */
function existingFolder(path: string, option: string): string {
  const stats = statOf(path);
  if (!stats) throw notFoundError(path, option);
  if (!stats.isDirectory()) {
    throw new GateError(
      `${quote(path)} is a file, and ${option} takes a folder or URL. Give a file as \`robots\` or \`sitemap\`.`,
    );
  }
  return posix.normalize(path).replace(/(?<=[^:])\/$/, '');
}

/** A robots.txt URL also names the site, unless a sitemap is given as a local file. */
function siteBeside(robots: string | undefined, sitemaps: Settings['sitemap']): string | undefined {
  if (robots === undefined) return undefined;
  if (!isUrl(robots)) return posix.dirname(robots);
  const url = new URL(robots);
  url.pathname = '/';
  return sitemaps === 'none' || sitemaps.every(isUrl) ? url.href : undefined;
}

function noSiteError(given: string | undefined): GateError {
  const where = given === undefined ? 'this folder' : quote(given);
  return new GateError(
    `No site was found in ${where}: no build, robots.txt, sitemap or index.html. Build the site first, and give its ` +
      'folder or URL as `site`. If a server makes the pages, give its command as `start`.',
  );
}
