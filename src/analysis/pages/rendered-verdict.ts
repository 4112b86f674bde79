import type { SiteFacts } from '../../collect/facts.js';
import type { CollectedPages } from '../../collect/pages/collect.js';
import { HOME_ID } from '../../collect/pages/known.js';
import { type Answers, outOfReach, type Page } from '../../collect/pages/page.js';
import { isSamePage, madeUpPath, withoutQuery } from '../../common/address.js';
import { PageJudge } from './judge.js';
import type { PageTable } from './table.js';
import { emptyPage, isShortText, type PageVerdict } from './verdict.js';

const MAX_ERROR_SCREEN_LENGTH = 2000;
/** A page that fails while it is streamed still has the status 200, and React throws this in the browser. */
const SERVER_COMPONENT_ERROR = /error occurred in the Server Components render|React error #441\b/;

/** What is known of the site from its HTML. */
export interface Unrendered {
  readonly facts: SiteFacts;
  readonly pages: CollectedPages;
  readonly table: PageTable;
  /** Of the platform that the browser was given. */
  readonly answers: Answers;
}

/** Judges rendered pages as any others are judged. What they have in common is counted among themselves. */
export function judgeRendered(
  { facts, pages, table, answers }: Unrendered,
  rendered: ReadonlyMap<number, Page | undefined>,
  madeUp: Page | undefined,
): Map<number, PageVerdict> {
  const asked = table.asked.filterIds((id) => rendered.get(id));
  const byId: Answers['byId'] = [answers.byId[HOME_ID]];
  const others = new Map(answers.others);
  if (madeUp) others.set(madeUpPath(facts.baseUrl.path), madeUp);
  for (const [path, id] of asked.entries()) {
    byId[id] = rendered.get(id) as Page;
    others.set(path, byId[id]);
  }
  const judge = new PageJudge(facts, { ...pages, asked, sample: undefined }, { ...answers, byId, others });

  const verdictOn = (id: number, page: Page | undefined): PageVerdict => {
    const unrendered = table.verdicts[id] as PageVerdict;
    if (!page) return { ...unrendered, excuse: { cause: 'time' } };
    const path = table.known.all.pathAt(id);
    const own = asErrorScreen(page) ?? withLikenessToHome(judge.judge(path, page), path, rendered.get(HOME_ID), facts);
    const { isShell, partialLoss } = unrendered;
    const verdict = { ...own, doubt: own.doubt ?? doubtAbout(own, facts), isShell, unrendered };
    if (!verdict.isLost) return { ...verdict, partialLoss };
    if (verdict.outcome === 'empty' && page.inBrowser?.drawsOnCanvas)
      return { ...unrendered, excuse: { cause: 'canvas' } };
    const lacks = outOfReach(page).length > 0;
    return lacks ? { ...unrendered, excuse: { cause: 'request', loss: verdict } } : verdict;
  };
  return new Map(Array.from(rendered, ([id, page]) => [id, verdictOn(id, page)]));
}

/** An error's words are long enough to pass for text. In a page that is longer still, only some part has failed. */
function asErrorScreen(page: Page): PageVerdict | undefined {
  const { showsErrorScreen, exception = '' } = page.inBrowser ?? {};
  const { textLength = 0, mainTextLength = 0 } = page.html ?? {};
  const isError =
    (showsErrorScreen && textLength < MAX_ERROR_SCREEN_LENGTH) ||
    (SERVER_COMPONENT_ERROR.test(exception) && isShortText(mainTextLength));
  return isError ? emptyPage(page, 'script-failed') : undefined;
}

/** An app whose router is broken shows home at each URL. So does a site that is meant to be one page. */
function withLikenessToHome(
  verdict: PageVerdict,
  path: string,
  home: Page | undefined,
  { baseUrl }: SiteFacts,
): PageVerdict {
  const { outcome, reason, page, landedAt } = verdict;
  const hasNoOtherLoss = outcome === 'indexable' || reason === 'same-content' || reason === 'catch-all';
  if (!hasNoOtherLoss || !home || page?.html?.textHash !== home.html?.textHash) return verdict;
  const url = { origin: baseUrl.origin, path: withoutQuery(path) };
  return [baseUrl, home.redirect?.to].some((each) => each && isSamePage(each, url))
    ? { outcome: 'indexable', isLost: false, page, landedAt }
    : { ...emptyPage(page as Page, 'like-home'), doubt: 'one-page' };
}

function doubtAbout({ isLost, outcome, page }: PageVerdict, { originFrom }: SiteFacts): PageVerdict['doubt'] {
  // Google says that it stops reading a file at its limit, but the gate has not been tried against Google.
  if (isLost && page?.inBrowser?.unserved.some(({ reason }) => reason === 'too-large')) return 'large-file';
  // Many apps hide themselves from search on any host but production's.
  return outcome === 'noindex' && originFrom === 'unknown' ? 'unknown-host' : undefined;
}
