import type { SiteFacts } from '../../collect/facts.js';
import type { AskedPages, CollectedPages } from '../../collect/pages/collect.js';
import { HOME_ID } from '../../collect/pages/known.js';
import type { Page } from '../../collect/pages/page.js';
import { type Address, isSamePage, pageKey } from '../../common/address.js';
import { isOk, isRunTime } from '../../http/response.js';
import { findGooglebotDifferences, type GooglebotLook } from './googlebot.js';
import { PageJudge } from './judge.js';
import type { PageVerdict } from './verdict.js';

/** The verdict on each known page. The platforms are merged here, and nothing later tells them apart. */
export interface PageTable extends AskedPages {
  /** By id. It has gaps for the pages that were not asked for, and is empty if none was. */
  readonly verdicts: readonly (PageVerdict | undefined)[];
  /** By path, the exact `must-crawl` paths that a running site does not list. */
  readonly mustCrawl: ReadonlyMap<string, PageVerdict>;
  /** Each page that was read and is no redirect, home first, whether or not it is known or blocked. */
  readonly readPages: readonly ReadPage[];
  /** A 404 is a 404 in production too, as no unseen server can add a redirect. */
  readonly knowsEveryRedirect: boolean;
  readonly asGooglebot?: GooglebotLook;
  /** Why the browser was not started, where some pages need it. */
  readonly notRendered?: string;
}

export interface ReadPage {
  /** The address where it landed. */
  readonly url: Address;
  readonly page: Page;
  /** Its id, if it is a current page. */
  readonly id?: number;
  /** Set where it says noindex on only some platforms: on these. */
  readonly platforms?: readonly string[];
}

export function judgePages(facts: SiteFacts, pages: CollectedPages): PageTable {
  const { answers, fallbackKeys, unlisted, ...askedPages } = pages;
  const judges = answers.map((ofPlatform) => new PageJudge(facts, pages, ofPlatform));
  const judgeOnAll = (verdictOn: (judge: PageJudge) => PageVerdict): PageVerdict =>
    mergePlatforms(judges.map(verdictOn), judges);

  const verdicts: PageVerdict[] = [];
  let last: PageVerdict | undefined;
  pages.asked.each((path, id) => {
    const verdict = judgeOnAll((judge) =>
      id === HOME_ID ? judgeHome(judge, facts) : judge.judge(path, judge.answers.byId[id]),
    );
    // A million missing pages then share one verdict, as they share one answer.
    if (!last || verdict.page !== last.page || !hasSameFields(verdict, last)) last = verdict;
    verdicts[id] = last;
  });
  const mustCrawl = pages.mustCrawl.map(
    (path) => [path, judgeOnAll((judge) => judge.judge(path, judge.answers.others.get(path)))] as const,
  );
  return {
    ...askedPages,
    verdicts,
    mustCrawl: new Map(mustCrawl),
    readPages: findReadPages(pages, judges),
    knowsEveryRedirect: answers.every(({ knowsEveryRedirect }) => knowsEveryRedirect),
    asGooglebot: findGooglebotDifferences(facts, pages, verdicts),
  };
}

/** The verdict on any known page, also on one that was not asked for. */
export function verdictOf({ verdicts }: PageTable, { isBlocked }: SiteFacts, path: string, id: number): PageVerdict {
  return verdicts[id] ?? { outcome: isBlocked(path) ? 'blocked' : 'unchecked', isLost: false };
}

/** Many servers send `/` on to a language, by a rule that the gate cannot see. Such a home is not in the sitemap. */
function judgeHome(judge: PageJudge, { baseUrl, listedUrls }: SiteFacts): PageVerdict {
  const { byId, knowsEveryRedirect } = judge.answers;
  const home = byId[HOME_ID];
  const verdict = judge.judge(baseUrl.path, home);
  const isListed = (): boolean => listedUrls.some((path) => pageKey(path) === pageKey(baseUrl.path));
  const isLeftToServer = home?.status === 404 && !home.redirect && !knowsEveryRedirect && !isListed();
  return isLeftToServer ? { ...verdict, outcome: 'unchecked', isLost: false } : verdict;
}

/** A page is lost if every platform loses it. A loss on only some of them is kept beside the verdict of the others. */
function mergePlatforms(verdicts: readonly PageVerdict[], judges: readonly PageJudge[]): PageVerdict {
  const loss = verdicts.find(({ isLost }) => isLost);
  const kept = verdicts.find(({ outcome }) => outcome === 'indexable') ?? verdicts.find(({ isLost }) => !isLost);
  if (!kept) return verdicts.find(({ doubt }) => doubt) ?? (loss as PageVerdict);
  if (!loss || loss.doubt) return kept;
  const platforms = platformsWhere(judges, (_, index) => verdicts[index]?.isLost);
  return { ...kept, partialLoss: { ...loss, doubt: 'some-platforms', platforms } };
}

function platformsWhere(judges: readonly PageJudge[], test: (judge: PageJudge, index: number) => unknown): string[] {
  return judges.filter(test).map(({ answers }) => answers.platform ?? '');
}

function hasSameFields<T extends object>(a: T, b: T): boolean {
  const keys = Object.keys(a) as (keyof T)[];
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

function findReadPages(
  { known, asked, unlisted, mustCrawl }: CollectedPages,
  judges: readonly PageJudge[],
): ReadPage[] {
  const read: ReadPage[] = [];
  const add = (path: string, pageOn: (judge: PageJudge) => Page | undefined, id?: number): void => {
    const saysNoindex = (judge: PageJudge): unknown => pageOn(judge)?.noindex;
    const judge = (judges.find(saysNoindex) ?? judges[0]) as PageJudge;
    const page = pageOn(judge);
    // A page that is made at run time is known by its headers alone.
    const landing = page && (isOk(page) || isRunTime(page.failure)) && judge.landingOf(path, page);
    if (!page || !landing || (read[0]?.id === HOME_ID && isSamePage(landing, read[0].url))) return;
    // The canonical of an unlisted file tells best which spelling serves it.
    const url = id === undefined && page.canonical && isSamePage(page.canonical, landing) ? page.canonical : landing;
    // A platform that refuses the page, or lacks it, does not keep it in search either.
    const isPartial = page.noindex && judges.some((each) => !saysNoindex(each) && (pageOn(each)?.status ?? 0) < 400);
    read.push({ url, page, id, platforms: isPartial ? platformsWhere(judges, saysNoindex) : undefined });
  };
  asked.filterIds((id) => id < known.current.size).each((path, id) => add(path, ({ answers }) => answers.byId[id], id));
  for (const path of [...unlisted, ...mustCrawl]) add(path, ({ answers }) => answers.others.get(path));
  return read;
}
