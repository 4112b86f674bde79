import { type BaselineSite, wasInSearch } from '../../collect/baseline.js';
import type { SiteFacts } from '../../collect/facts.js';
import { HOME_ID } from '../../collect/pages/known.js';
import { pageKey } from '../../common/address.js';
import { cached, groupBy, increment } from '../../common/collections.js';
import type { PageRecord } from '../../common/outcome.js';
import type { UrlSet } from '../../common/url-set.js';
import { type ComparedTable, hadFile, titleOf } from './compare.js';
import { doubtfulDropTest, listPageTest } from './doubt.js';
import type { PageTable } from './table.js';
import { type PageVerdict, reportedVerdict } from './verdict.js';

// A title that this many dropped pages share is that of the whole site.
const MIN_PAGES_OF_A_COMMON_TITLE = 10;

/** What the deploy does to the list of pages. */
export interface PageDiff {
  /** How many pages were in search in the baseline. */
  readonly baselineTotal: number;
  /** The current pages that the baseline did not have, at this URL or another. */
  readonly added: UrlSet;
  readonly redirected: UrlSet;
  readonly dropped: readonly DroppedPages[];
  /** The new path of each dropped page that has moved. */
  readonly newPaths: ReadonlyMap<string, string>;
  /** The former pages that are neither dropped nor redirected, and are not listed in another spelling. */
  readonly noLongerListed: UrlSet;
}

/** Pages of the baseline that now lead nowhere, for one kind of cause. They are former pages, or have lost their file. */
export interface DroppedPages {
  readonly urls: UrlSet;
  /** The verdict on the first of these pages. */
  readonly verdict: PageVerdict;
  /** Each has a new URL: another spelling, or one with a title that is unique on both sides. */
  readonly hasMoved: boolean;
  readonly isListPage: boolean;
  /** Each has the title of a page that stays. */
  readonly isTwin: boolean;
  readonly isDoubtful: boolean;
}

export function findPageChanges(
  facts: SiteFacts,
  table: ComparedTable,
  baseline: BaselineSite,
  goesLive: boolean,
): PageDiff {
  const { known, verdicts, before } = table;
  const isRead = verdicts.length > 0;
  const former = known.former.filterIds((id) => wasInSearch(before(id)) && (!isRead || verdicts[id]));
  const respelled = findRespelled(table, former);
  const lossOf = (id: number): PageVerdict | undefined => {
    const verdict = verdicts[id] && reportedVerdict(verdicts[id]);
    // If the new spelling is lost too, the page is reported there.
    const isReported = verdicts[respelled.get(id) ?? -1]?.isLost;
    return verdict && !isReported && isDropped(verdict, before(id), baseline) ? verdict : undefined;
  };
  const hasLostFile = (id: number): boolean => verdicts[id]?.outcome === 'unchecked' && lossOf(id) !== undefined;
  const dropped = known.all.withIdsOf([former.filterIds(lossOf), table.asked.filterIds(hasLostFile)]);
  const kept = former.filterIds((id) => !lossOf(id) && !respelled.has(id));
  const redirected = kept.filterIds((id) => verdicts[id]?.outcome === 'redirected');

  const newIdOf = dropped.size > 0 ? pairByTitle(table, baseline) : () => undefined;
  const hasTwin = dropped.size > 0 ? twinFinder(table, dropped) : () => false;
  const isListPage = listPageTest(table, facts);
  const isDoubtful = doubtfulDropTest(table, facts, goesLive);
  const newPaths = new Map<string, string>();
  const kinds = new Map<string, Omit<DroppedPages, 'urls'>>();
  const byKind = dropped.groupBy((path, id) => {
    const verdict = lossOf(id) as PageVerdict;
    const newId = respelled.get(id) ?? newIdOf(id);
    if (newId !== undefined) newPaths.set(path, known.current.pathAt(newId));
    const traits = {
      hasMoved: newId !== undefined,
      isListPage: isListPage(path),
      isTwin: hasTwin(id),
      isDoubtful: isDoubtful(path, verdict, id),
    };
    const key = `${verdict.outcome} ${verdict.reason} ${verdict.platforms} ${Object.values(traits)}`;
    return cached(kinds, key, () => ({ verdict, ...traits }));
  });

  const targets = [...newPaths.values(), ...Array.from(redirected.ids(), (id) => verdicts[id]?.target?.path ?? '')];
  const targetKeys = new Set(targets.map(pageKey));
  const unknown = known.current.filterIds((id) => known.baselineIdOf(id) === undefined);
  return {
    baselineTotal: baseline.urls.filterIds((id) => wasInSearch(baseline.records[id])).size,
    added: targetKeys.size > 0 ? unknown.filter((path) => !targetKeys.has(pageKey(path))) : unknown,
    redirected,
    dropped: [...byKind].map(([kind, urls]) => ({ ...kind, urls })),
    newPaths,
    noLongerListed: kept.filterIds((id) => verdicts[id]?.outcome !== 'redirected'),
  };
}

function isDropped(
  { outcome, isLost, page }: PageVerdict,
  record: PageRecord | undefined,
  baseline: BaselineSite,
): boolean {
  // A 410 says that the page was removed on purpose.
  if (isLost) return page?.status !== 410 || outcome !== 'missing';
  if (outcome === 'unchecked') return hadFile(record, baseline) && page?.failure?.kind === 'maybe-run-time';
  return outcome === 'blocked';
}

/** For each former page that is current in another spelling, the id that it has there. */
function findRespelled({ known }: PageTable, former: UrlSet): Map<number, number> {
  const formerIds = new Map<number | undefined, number>();
  for (const id of former.ids()) formerIds.set(known.baselineIdOf(id), id);
  const respelled = new Map<number, number>();
  for (let id = 0; formerIds.size > 0 && id < known.current.size; id++) {
    const formerId = formerIds.get(known.baselineIdOf(id));
    if (formerId !== undefined) respelled.set(formerId, id);
  }
  return respelled;
}

/** Gives the id of the one new page that has a former page's title, if no other page has or had that title. */
function pairByTitle(
  { known, verdicts, before }: ComparedTable,
  { records }: BaselineSite,
): (id: number) => number | undefined {
  const oldCounts = new Map<string | undefined, number>();
  for (const record of records) if (record?.title) increment(oldCounts, record.title);
  const titleAt = (id: number): string | undefined => verdicts[id] && titleOf(verdicts[id]);
  const idsByTitle = groupBy(known.current.filterIds(titleAt).ids(), titleAt);
  const isAdded = (id: number): boolean => known.baselineIdOf(id) === undefined;
  const added = [...idsByTitle.values()].flat().filter(isAdded);
  const copies = [...idsByTitle.values()].filter((ids) => ids.length === 2 && ids.filter(isAdded).length === 1);
  // If most new pages are copies, a version is being archived. A page that is only in there was retired, not moved.
  if (copies.length > added.length / 2) return () => undefined;
  return (formerId) => {
    const { title } = before(formerId) ?? {};
    const [id, ...others] = idsByTitle.get(title) ?? [];
    return id !== undefined && isAdded(id) && others.length === 0 && oldCounts.get(title) === 1 ? id : undefined;
  };
}

/** A twin has the title of a page that was and still is indexable, as when an old version of a manual is retired. */
function twinFinder({ known, verdicts, before }: ComparedTable, dropped: UrlSet): (id: number) => boolean {
  const keptTitles = new Set<string | undefined>();
  verdicts.slice(0, known.current.size).forEach((verdict, id) => {
    // Production is not asked about a page that is fine, so such a page has no record.
    const wasIndexable = known.baselineIdOf(id) !== undefined && (before(id)?.outcome ?? 'indexable') === 'indexable';
    if (verdict?.outcome === 'indexable' && wasIndexable) keptTitles.add(titleOf(verdict));
  });
  const counts = new Map<string | undefined, number>();
  for (const id of dropped.ids()) increment(counts, before(id)?.title);
  return (id) => {
    const { title, isShell } = before(id) ?? {};
    // The routes of an app all have the title of its one shell.
    if (title === undefined || (isShell && title === before(HOME_ID)?.title)) return false;
    return keptTitles.has(title) && (counts.get(title) ?? 0) < MIN_PAGES_OF_A_COMMON_TITLE;
  };
}
