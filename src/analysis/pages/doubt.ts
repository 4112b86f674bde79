// What was already so gets the benefit of the doubt. What this deploy changes does not.
import type { SiteFacts } from '../../collect/facts.js';
import { HOME_ID } from '../../collect/pages/known.js';
import { pageKey, withoutQuery } from '../../common/address.js';
import type { UrlSet } from '../../common/url-set.js';
import type { ComparedTable } from './compare.js';
import { causeKeyOf, type PageVerdict, reportedVerdict } from './verdict.js';

const LIST_PAGE = /\/(tags?|category|categories|authors?|search|searches)(\/|$)|\/(page|archives?)(\/\d+)*$/i;
const PRIVATE_PAGE =
  /\/(log-?(in|out)|sign-?(in|up|out)|register|auth|admin|account|dashboard|settings|cart|checkout|thanks|thank-you|success|offline|[\w-]*password[\w-]*)(\/|$)/i;
const LEGAL_PAGE = /\/(agb|cookies?|datenschutz\w*|impressum|imprint|legal|privacy|terms)(-[\w-]+)?$/i;

/** Sites often keep their lists of posts out of search on purpose, and generators list them all the same. */
export function isListPage(path: string, basePath: string): boolean {
  return LIST_PAGE.test(underBase(path, basePath));
}

/** These say noindex on a healthy site too. They may be all that home links to, or all that a server build has as files. */
export function isPrivatePage(path: string, basePath: string): boolean {
  return [PRIVATE_PAGE, LEGAL_PAGE].some((pattern) => pattern.test(underBase(path, basePath)));
}

/** Nobody asked for a found page to be in search, so a private one may gain a noindex or a login at any time. */
function isMadePrivate(path: string, { outcome }: PageVerdict, { baseUrl }: SiteFacts): boolean {
  return (outcome === 'noindex' || outcome === 'redirected') && isPrivatePage(path, baseUrl.path);
}

/** The name of a base path says nothing of one page. */
function underBase(path: string, basePath: string): string {
  return pageKey(withoutQuery(path)).slice(basePath.length - 1);
}

/** Gives a test for the list pages that may be meant to stay out. None is, unless a page besides home is indexable. */
export function listPageTest({ verdicts, known }: ComparedTable, { baseUrl }: SiteFacts): (path: string) => boolean {
  const hasOtherIndexable = verdicts.some(
    (verdict, id) => verdict?.outcome === 'indexable' && id !== HOME_ID && id < known.current.size,
  );
  return (path) => hasOtherIndexable && isListPage(path, baseUrl.path);
}

/** Whether this deploy is what keeps a page from being indexable. */
export function isNew(table: ComparedTable, id: number, verdict: PageVerdict): boolean {
  const { doubt, reason, page, isShell, unrendered } = verdict;
  const { baseline } = table;
  const record = table.before(id);
  if (record?.outcome !== 'indexable' || doubt === 'no-secrets') return false;
  if (doubt === 'other-repository') return baseline?.kind === 'folder';
  if (unrendered?.isLost && isNew(table, id, unrendered)) return true;
  // A fault may have been there all along, if only one of the two runs had a browser.
  if (unrendered) return record.htmlOutcome !== undefined || (isShell === true && !record.isShell);
  if ((record.htmlOutcome ?? 'indexable') !== 'indexable' && doubt === 'shell') return false;
  // Only a snapshot that has its warnings has seen the config of each platform.
  if (doubt === 'some-platforms') return baseline?.warnings !== undefined && !record.isPartlyLost;
  // A shell that only now shares its HTML with other listed routes is as it was.
  const { title = '', textLength = page?.html?.mainTextLength } = record;
  const isUnchanged = title === page?.html?.title && textLength === page.html.mainTextLength;
  return !(doubt === 'shell' && reason === 'same-content' && isUnchanged);
}

/** Gives a test for the dropped pages that get the benefit of the doubt. */
export function doubtfulDropTest(
  table: ComparedTable,
  facts: SiteFacts,
  goesLive: boolean,
): (path: string, verdict: PageVerdict, id: number) => boolean {
  const { isAhead, assumedFallback, foundByLinks } = table.baseline ?? {};
  return (path, verdict, id) => {
    // A baseline from a later commit has pages that this build never had. A build that goes live is excused only for
    // those that it lacks. Any other is checked again once it is merged.
    if (isAhead && !(goesLive && hasOwnPage(verdict))) return true;
    // Routes that a host is now known not to serve may never have been served.
    if (assumedFallback && table.isApp && verdict.outcome === 'missing') return true;
    if (foundByLinks && isMadePrivate(path, verdict, facts)) return true;
    return verdict.doubt !== undefined && !isNew(table, id, verdict);
  };
}

/** Whether the site has the page, and not only something that answers in its place. */
function hasOwnPage({ outcome, page, isShell, reason }: PageVerdict): boolean {
  const isStandIn = outcome === 'redirected' || isShell || reason === 'catch-all' || reason === 'same-content';
  // A server is not asked for a page that robots.txt blocks.
  return page ? page.status === 200 && !isStandIn : outcome === 'blocked';
}

export interface LossStatus {
  /** They were indexable in the baseline. */
  readonly isNew: boolean;
  /** Their loss gets the benefit of the doubt. A new one never does. */
  readonly isDoubtful: boolean;
}

/**
 * Gives a function that classifies the loss of a current page. A `must-crawl` path that is not listed has no id.
 * @param reported the current pages that are not indexable
 * @param mayStayOut whether a page may be meant to stay out of search
 */
export function lossClassifier(
  table: ComparedTable,
  facts: SiteFacts,
  reported: UrlSet,
  mayStayOut: (path: string) => boolean,
): (path: string, verdict: PageVerdict, id?: number) => LossStatus {
  /** Set for a loss that may be meant. It is the same for the pages of one finding. */
  const doubtKeyOf = (path: string, verdict: PageVerdict): string | undefined => {
    const isByTag = verdict.isLost && (verdict.outcome === 'noindex' || verdict.outcome === 'not-canonical');
    return verdict.doubt || (isByTag && mayStayOut(path)) ? `${verdict.doubt} ${causeKeyOf(verdict)}` : undefined;
  };
  // A doubtful loss that the baseline had on some pages is not new when it reaches more.
  const oldDoubts = reported.groupBy((path, id) => {
    const record = table.before(id);
    const verdict = reportedVerdict(table.verdicts[id] as PageVerdict);
    const hadLoss = verdict.platforms ? record?.isPartlyLost : record?.isLost && record.outcome === verdict.outcome;
    // That another repository serves one path says nothing of a page that had its file here.
    return hadLoss && verdict.doubt !== 'other-repository' ? doubtKeyOf(path, verdict) : undefined;
  });
  return (path, verdict, id) => {
    if (table.known.currentKind === 'found' && isMadePrivate(path, verdict, facts))
      return { isNew: false, isDoubtful: false };
    const doubtKey = doubtKeyOf(path, verdict);
    const isNewLoss = id !== undefined && isNew(table, id, verdict) && !(doubtKey && oldDoubts.has(doubtKey));
    return { isNew: isNewLoss, isDoubtful: doubtKey !== undefined && !isNewLoss };
  };
}
