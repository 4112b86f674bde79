import type { Analysis } from '../../analysis/analysis.js';
import { foldersOf } from '../../common/address.js';
import { groupBy, unique } from '../../common/collections.js';
import type { UrlSet } from '../../common/url-set.js';
import { sharedFolder } from '../../policy/cover.js';
import { hasAgent } from '../../robots/agents.js';
import { covers, globText } from '../../robots/pattern.js';
import type { LeveledFinding } from '../apply-policy.js';

const MAX_SINGLE_PATHS = 10;
const MAX_PATHS_OF_A_FINDING = 1000;
// The text of an invalid sitemap entry may be anything.
const VALID_PATH = /^\/[^\s#]*$/;

export interface WaiverDraft {
  readonly id: string;
  readonly path: readonly string[];
  readonly agents?: readonly string[];
  readonly reason: string;
}

/** The narrowest waivers for these errors. An error that is about home or the whole site gets none. */
export function draftWaivers(errors: readonly LeveledFinding[], analysis: Analysis, today: string): WaiverDraft[] {
  const drafts = errors
    .filter((error) => isAboutSomeUrls(error, analysis))
    .map((error) => {
      const isForAll =
        error.agents.length === 0 || analysis.policy.agents.every((each) => hasAgent(error.agents, each));
      return { id: error.id, agents: isForAll ? undefined : error.agents, paths: pathsFor(error, analysis) };
    })
    .filter(({ paths }) => paths.length <= MAX_PATHS_OF_A_FINDING);
  return [...groupBy(drafts, ({ id, agents }) => `${id} ${agents}`).values()].map((same) => ({
    id: same[0].id,
    path: unique(same.flatMap(({ paths }) => paths)),
    agents: same[0].agents,
    reason: `Already so on ${today}, when the gate was added`,
  }));
}

function isAboutSomeUrls({ id, urls }: LeveledFinding, { baseUrl, sitemaps, sites }: Analysis): boolean {
  if (/^(sitewide|home)-|^pages-unchecked$/.test(id) || urls.length === 0) return false;
  // With no other sitemap, nothing would be left to check. A server may still make the file.
  if (id === 'sitemap-unreadable' && (sites[0].files?.server || sitemaps.files.every(({ problem }) => problem)))
    return false;
  return (
    urls.every(({ isExample }) => !isExample) &&
    urls.every((set) =>
      set.every((path) => {
        const isHome = set.origin === baseUrl.origin && path === baseUrl.path;
        return !isHome && VALID_PATH.test(path);
      }),
    )
  );
}

function pathsFor({ urls, count, first }: LeveledFinding, analysis: Analysis): string[] {
  const { baseUrl } = analysis;
  const withOrigin = ({ origin }: UrlSet, paths: readonly string[]): string[] =>
    paths.map((path) => (origin === baseUrl.origin ? path : origin + path));
  if (count <= MAX_SINGLE_PATHS) return urls.flatMap((set) => withOrigin(set, [...set].map(exactPath)));
  const paths = urls.flatMap((set) => withOrigin(set, foldersAndPaths(set, analysis)));
  // A rule such as `/*?sort=` blocks URLs all over the site, so its own pattern describes them best.
  const rule = analysis.listedBlocks.find((block) => block.rule === first.group)?.rule;
  const isByRule = rule && paths.length > MAX_SINGLE_PATHS && !covers(rule.pattern, [baseUrl.path, '']);
  return isByRule ? urls.flatMap((set) => withOrigin(set, [globText(rule.pattern)])) : paths;
}

/** Names a folder only if the finding has every known URL in it, so that a page that is fine today stays checked. */
function foldersAndPaths(urls: UrlSet, { knownUrls, baseUrl }: Analysis): string[] {
  const own = new Set(urls);
  const mixedFolders = new Set(foldersOf(baseUrl.path));
  for (const known of knownUrls.filter(({ origin }) => origin === urls.origin)) {
    for (const path of known) if (!own.has(path)) for (const folder of foldersOf(path)) mixedFolders.add(folder);
  }
  const byFolder = urls.groupBy((path) => foldersOf(path).find((folder) => !mixedFolders.has(folder)) ?? null);
  return [...byFolder].flatMap(([folder, some]) =>
    folder === null || some.size === 1 ? [...some].map(exactPath) : `${exactPath(sharedFolder([some]))}*`,
  );
}

/** A policy drops a closing `$`, and cannot hold a backslash. */
function exactPath(path: string): string {
  return path.replace(/\$$/, '$$$$').replaceAll('\\', '*');
}
