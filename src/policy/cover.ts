import { commonPrefix, sectionOf, withoutQuery } from '../common/address.js';
import { sum } from '../common/collections.js';
import type { UrlSet } from '../common/url-set.js';

const MAX_PATHS = 10;

/** Paths and patterns for a waiver that covers these URLs: each URL where they are few, and else their folders. */
export function coveringPaths(sets: readonly UrlSet[], basePath: string): string[] {
  if (sum(sets, ({ size }) => size) <= MAX_PATHS) return sets.flatMap((urls) => [...urls]);
  const paths = new Set<string>();
  for (const urls of sets) {
    for (const [section, some] of urls.groupBy((path) => sectionOf(path, basePath))) {
      const isListedOneByOne = some.size === 1 || (section === basePath && some.size <= MAX_PATHS);
      for (const path of isListedOneByOne ? some : [`${sharedFolder([some])}*`]) paths.add(path);
    }
  }
  return [...paths];
}

/** The deepest folder that holds all the URLs. */
export function sharedFolder(sets: readonly UrlSet[]): string {
  let prefix = sets[0]?.first.path ?? '';
  for (const urls of sets) for (const path of urls) prefix = commonPrefix(prefix, path);
  return withoutQuery(prefix).replace(/[^/]*$/, '');
}
