import { foldersOf, withoutQuery } from '../../common/address.js';
import type { PlatformConfig } from './config.js';
import { RULE_FILES, readDeployedConfig } from './deployed-config.js';
import type { Platform, PlatformReader } from './platform.js';

export const FUNCTION_FOLDERS = ['functions', 'netlify/functions'];

const FILES_ONLY: Platform = {
  assumesAppFallback: true,
  route: (request, build) => build.search(request) ?? build.notFound(request),
};

/** How a site is served if nothing names its platform. */
export async function readUnknown(config: PlatformConfig): Promise<Platform> {
  if (!config.find(...RULE_FILES, ...FUNCTION_FOLDERS)) return FILES_ONLY;
  const load = async (): Promise<PlatformReader> => (await import('./rule-files.js')).readRuleFiles;
  const [platform] = await readDeployedConfig({ readsRuleFiles: true, load }, config, true);
  return platform as Platform;
}

/**
 * Any folder may hold an .htaccess, and it is slow to list them all. So only the folders of each path that is asked
 * for are looked at, and Apache's rules are loaded when one has such a file.
 */
export function withInnerHtaccess(unknown: Platform, config: PlatformConfig): Platform {
  const rules = [...(unknown.rules ?? [])];
  let current = unknown;
  let loading: Promise<void> | undefined;
  const loadApache = async (): Promise<void> => {
    current = (await import('./apache.js')).readApacheFolders(config, unknown);
    rules.push(...(current.rules ?? []));
  };
  return {
    ...unknown,
    rules,
    prepare(path, files) {
      const hasHtaccess = (folder: string): unknown => files.fileAt(`${folder}.htaccess`);
      if (!loading && foldersOf(`${withoutQuery(path)}/`).some(hasHtaccess)) loading = loadApache();
      return loading;
    },
    route: (request, build) => current.route(request, build),
  };
}
