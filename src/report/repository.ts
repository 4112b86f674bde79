import type { Location } from '../common/location.js';
import type { Finding } from '../gate/report.js';
import { pathWithin, statOf } from '../site/disk.js';

/** The path from the top of the checkout, which is how GitHub names a file. Undefined for a file outside it. */
export function repositoryPath(file: string): string | undefined {
  return pathWithin(process.env.GITHUB_WORKSPACE || '.', file);
}

/** Undefined unless the location is a file in the checkout. */
export function inRepository(location: Location | undefined): Location | undefined {
  const file = location && statOf(location.file)?.isFile() ? repositoryPath(location.file) : undefined;
  return file === undefined ? undefined : { ...location, file };
}

/** Where GitHub should show a finding. The source comes first, because a built file is in no diff. */
export function fileToAnnotate({ source, location }: Finding): Location | undefined {
  return inRepository(source) ?? inRepository(location);
}
