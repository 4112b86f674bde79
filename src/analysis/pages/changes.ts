import type { BaselinePages } from '../../collect/baseline.js';
import type { Collected } from '../../collect/collect.js';
import { subtractPages } from '../../collect/pages/listed.js';
import { cached } from '../../common/collections.js';
import { UrlSet } from '../../common/url-set.js';
import { judgeOnEveryHost } from './every-host.js';
import type { Outcomes } from './outcomes.js';
import type { PageVerdict } from './verdict.js';

/** Pages that the baseline had, and that now lead nowhere. */
export interface DroppedPages {
  readonly urls: UrlSet;
  /** The verdict on the first of these pages. */
  readonly verdict: PageVerdict;
  /** Each has a new URL, known by a title that is unique on both sides. */
  readonly hasMoved: boolean;
}

/** What the deploy does to the list of pages. */
export interface PageDiff {
  /** The baseline's pages that were neither lost nor blocked. */
  readonly baselineTotal: number;
  readonly added: UrlSet;
  readonly redirected: UrlSet;
  readonly dropped: readonly DroppedPages[];
  /** The new path of each page that has moved. */
  readonly newPaths: ReadonlyMap<string, string>;
  /** The pages that left the sitemap, and are neither dropped nor redirected. */
  readonly noLongerListed: UrlSet;
  /** How many removed pages each one that was asked for stands for. It is 1 unless they are a sample. */
  readonly weight: number;
}

type RemovalKind = 'redirected' | 'unlisted' | Omit<DroppedPages, 'urls'>;

export function findPageChanges(collected: Collected, outcomes: Outcomes): PageDiff | undefined {
  const { baseline, removed, pages, baseUrl } = collected;
  const before = baseline?.pages;
  if (!before || !removed) return undefined;
  const answers = pages.byHost[0]?.removed ?? [];
  const asked = removed.filter((_, id) => answers[id]);
  const wasInSearch = (id: number): boolean => !before.records[id]?.isLost && before.records[id]?.outcome !== 'blocked';
  const newPathOf = asked.size > 0 ? pairByTitle(collected, before) : undefined;
  const newPaths = new Map<string, string>();
  const droppedKinds = new Map<string, RemovalKind>();

  const removalKindOf = (path: string, id: number): RemovalKind => {
    const judged = judgeOnEveryHost(outcomes.judges, (judge) => judge.judge(path, judge.responses.pages.removed[id]));
    const verdict = judged.partialLoss ?? judged.verdict;
    if (verdict.outcome === 'redirected' && !verdict.isLost) return 'redirected';
    if (!isDropped(verdict) || !wasInSearch(id)) return 'unlisted';
    const newPath = newPathOf?.(id);
    if (newPath !== undefined) newPaths.set(path, newPath);
    const key = `${verdict.outcome} ${newPath !== undefined} ${verdict.onlyOnHosts}`;
    return cached(droppedKinds, key, () => ({ verdict, hasMoved: newPath !== undefined }));
  };
  const byKind = asked.groupBy(removalKindOf);
  const none = new UrlSet(baseUrl.origin, []);
  return {
    baselineTotal: before.urls.filter((_, id) => wasInSearch(id)).size,
    added: subtractPages(pages.listed, before.urls),
    redirected: byKind.get('redirected') ?? none,
    dropped: [...byKind].flatMap(([kind, urls]) => (typeof kind === 'object' ? [{ ...kind, urls }] : [])),
    newPaths,
    noLongerListed: asked.size > 0 ? (byKind.get('unlisted') ?? none) : removed,
    weight: asked.size > 0 ? removed.size / asked.size : 1,
  };
}

/** A 410 says that the page was removed on purpose. */
function isDropped({ outcome, isLost, page, reason }: PageVerdict): boolean {
  return (
    (outcome === 'missing' && page?.status !== 410) ||
    (outcome === 'redirected' && isLost) ||
    reason === 'redirect-loop'
  );
}

/** Gives the candidate's path for a page of the baseline, where each side has just one page with that title. */
function pairByTitle({ pages }: Collected, { urls, records }: BaselinePages): (id: number) => string | undefined {
  const byTitle = (set: UrlSet, titleOf: (id: number) => string | undefined): Map<string, number | undefined> => {
    const ids = new Map<string, number | undefined>();
    for (const [, id] of set.entries()) {
      const title = titleOf(id);
      if (title) ids.set(title, ids.has(title) ? undefined : id);
    }
    return ids;
  };
  const oldIds = byTitle(urls, (id) => records[id]?.title);
  const newIds = byTitle(pages.listed, (id) => pages.byHost[0]?.listed[id]?.html?.title);
  return (id) => {
    const title = records[id]?.title ?? '';
    const newId = oldIds.get(title) === id ? newIds.get(title) : undefined;
    return newId === undefined ? undefined : pages.listed.pathAt(newId);
  };
}
