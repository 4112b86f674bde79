import type { Location } from '../common/location.js';
import { statOf } from '../site/v1/disk.js';
import { pathWithin } from '../site/v1/file-tree.js';

/** A path from the top of the checkout, which is how GitHub names files. Undefined outside it. */
export function repositoryPath(file: string): string | undefined {
  return pathWithin(process.env.GITHUB_WORKSPACE || '.', file);
}

/** Undefined unless the location is a file of the checkout. */
export function inRepository(location: Location | undefined): Location | undefined {
  const file = location && statOf(location.file)?.isFile() ? repositoryPath(location.file) : undefined;
  return file === undefined ? undefined : { ...location, file };
}
