import { restoreCache, saveCache } from '@actions/cache';

/**
 * The child process behind `SnapshotCache`. It exits with 0 only if the file was restored or saved.
 * To restore, `key` is a prefix, and the newest entry that has it wins.
 */
export async function main([operation, file = '', key = '']: readonly string[]): Promise<void> {
  const succeeded =
    operation === 'save'
      ? (await saveCache([file], key)) !== -1
      : (await restoreCache([file], key, [key])) !== undefined;
  process.exitCode = succeeded ? 0 : 1;
}
