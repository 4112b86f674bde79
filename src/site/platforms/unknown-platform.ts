import { type Address, asFolder, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { type Answer, RUN_TIME } from '../routing.js';
import type { PlatformConfig } from './config.js';
import { RULE_FILES, readDeployedConfig } from './deployed-config.js';
import type { FileLookup, Platform, PlatformReader, ServedBuild } from './platform.js';

export const FUNCTION_FOLDERS = ['functions', 'netlify/functions'];

/** No site keeps its pages more than 32 folders deep. */
const FIRST_SEGMENTS = /^(\/[^/?]+){1,32}/;
/** Most pages share the folders above them, so each of those is looked at once. */
const answersByFolder = new WeakMap<FileLookup, Map<string, boolean>>();

const FILES_ONLY: Platform = {
  assumesAppFallback: true,
  route: (request, build) => searchWithPhp(request, build) ?? build.notFound(request),
};

/** A server runs a PHP file, also as the index of its folder, so what it answers is not known. */
function searchWithPhp(request: Address, build: ServedBuild): Answer | undefined {
  const found = build.search(request) ?? build.fileAt(`${asFolder(withoutQuery(request.path))}index.php`);
  return found?.type === 'file' && found.file.endsWith('.php') ? RUN_TIME : found;
}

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
      if (!loading && hasHtaccess(FIRST_SEGMENTS.exec(path)?.[0] ?? '', files)) loading = loadApache();
      return loading;
    },
    route: (request, build) => current.route(request, build),
  };
}

/** Whether a folder below the top has an .htaccess, or one above it does. The path has no closing slash. */
function hasHtaccess(folder: string, files: FileLookup): boolean {
  if (folder === '') return false;
  const above = folder.slice(0, folder.lastIndexOf('/'));
  const answers = cached(answersByFolder, files, () => new Map());
  return files.fileAt(`${folder}/.htaccess`) !== undefined || cached(answers, above, () => hasHtaccess(above, files));
}
