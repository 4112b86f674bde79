import type { Sitemaps } from '../../checks/facts.js';
import { asFolder, commonPrefix, foldersOf, liesUnder } from '../../common/address.js';
import { groupBy, sum } from '../../common/collections.js';
import { isDevelopmentOrigin } from '../../common/origins.js';
import { statOf } from '../../site/v1/disk.js';
import type { Site } from '../../site/v1/site.js';
import type { Cohort } from '../../sitemap/cohort.js';

/**
 * The origin that most sitemap URLs use. A stray local one never wins over a public one, however
 * common, as that is the very mistake to report. Empty if nothing tells.
 */
export function assumeOrigin(
  { census, mentions }: Sitemaps,
  otherHosts: ReadonlySet<string>,
  named: ReadonlySet<string>,
): string {
  const declared = mentions.flatMap(({ by, address }) => (by === 'line' && address ? [address.origin] : []));
  const byUse = [...groupBy(census.withRole('page'), ({ origin }) => origin)]
    .map(([origin, cohorts]) => ({
      origin,
      score: sum(cohorts, ({ count }) => count) + (declared.includes(origin) ? 0.5 : 0),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ origin }) => origin);
  const origins = [...byUse, ...declared].filter(Boolean);
  const isLikely = (origin: string): boolean =>
    !otherHosts.has(origin) && (named.has(origin) || !isDevelopmentOrigin(origin));
  return origins.find(isLikely) ?? origins[0] ?? '';
}

export function allLieUnder({ census }: Sitemaps, base: string): boolean {
  return census.withRole('page').every(({ path }) => liesUnder(path, base));
}

/** A base path under which the folder holds a sitemap, or pages, that it does not hold without it. */
export function guessBase({ mentions, census }: Sitemaps, site: Site): string | undefined {
  const lost = mentions.find(({ file }) => file.isAbsent && !file.isElsewhere)?.address;
  const bySitemap = lost && foldersOf(lost.path).find((base) => statOf(site.under(base).file(lost).name)?.isFile());
  return bySitemap ?? baseOfPages(census.withRole('page'), site);
}

function baseOfPages(cohorts: readonly Cohort[], site: Site): string | undefined {
  if (cohorts.length === 0) return undefined;
  const shared = cohorts.map(({ prefix }) => prefix).reduce(commonPrefix);
  const bases = foldersOf(asFolder(shared));
  if (bases.length === 0) return undefined;
  const examples = cohorts.flatMap((cohort) => cohort.examples);
  // Any folder's index.html would pass for home, so home is no evidence.
  const found = (base: string): number => {
    const built = new Set(site.under(base).pagePaths().flat());
    return examples.filter((path) => asFolder(path) !== base && built.has(path)).length;
  };
  return found('/') > 0
    ? undefined
    : bases.find((base) => examples.every((path) => liesUnder(path, base)) && found(base) > 0);
}
