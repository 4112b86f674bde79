// What one run records of a page, and how the next run's verdict changes when it has that record.
import type { BaselineSite } from '../../collect/baseline.js';
import type { SiteFacts } from '../../collect/facts.js';
import { type Html, hasUnsetPart, isBareShell, outOfReach, type Page } from '../../collect/pages/page.js';
import type { PageRecord } from '../../common/outcome.js';
import type { PageTable } from './table.js';
import { emptyPage, hasLostText, isShortText, type PageVerdict } from './verdict.js';

/** The table of pages, with what the baseline knows of each. */
export interface ComparedTable extends PageTable {
  readonly baseline?: BaselineSite;
  /** How a known page was judged in the baseline. */
  before(id: number): PageRecord | undefined;
}

export function toRecord(verdict: PageVerdict): PageRecord {
  const { outcome, isLost, page, isShell, partialLoss, unrendered, isGuess } = verdict;
  const isIndexable = outcome === 'indexable';
  const html = isIndexable ? (unrendered ?? verdict).page?.html : undefined;
  const rendered = isIndexable && page?.inBrowser ? page : undefined;
  const unneeded = outOfReach(rendered);
  return {
    outcome,
    isLost,
    title: titleOf(verdict),
    textLength: html?.mainTextLength,
    isInArticles: html?.isInArticles || undefined,
    isShell,
    isPartlyLost: partialLoss && true,
    htmlOutcome: isGuess && unrendered?.outcome === outcome ? undefined : unrendered?.outcome,
    renderedTextLength: rendered?.html?.mainTextLength,
    isRenderedInArticles: rendered?.html?.isInArticles || undefined,
    renderedWithout: unneeded.length > 0 ? unneeded : undefined,
  };
}

/** The title in its HTML, which every run sees. The title of a redirect's target is that of another page. */
export function titleOf(verdict: PageVerdict): string | undefined {
  const { outcome, page } = verdict.unrendered ?? verdict;
  return (outcome !== 'redirected' && page?.html?.title) || undefined;
}

/** What a later run needs to know of how the pages were found. */
export function howFound(
  { known, isApp }: PageTable,
  { platforms }: SiteFacts,
): Pick<BaselineSite, 'foundByLinks' | 'assumedFallback'> {
  if (known.currentKind !== 'found') return {};
  return { foundByLinks: true, assumedFallback: (isApp && platforms.includes('')) || undefined };
}

export function hadFile(record: PageRecord | undefined, baseline: BaselineSite | undefined): boolean {
  return baseline?.kind === 'folder' && record?.outcome === 'indexable';
}

/** The ids in the baseline of the pages whose record can change the result: those not indexable, and the short ones. */
export function pagesInQuestion({ known, verdicts }: PageTable): { lost: Set<number>; short: Set<number> } {
  const [lost, short] = [new Set<number>(), new Set<number>()];
  verdicts.forEach((verdict, id) => {
    const baselineId = known.baselineIdOf(id);
    if (!verdict || baselineId === undefined) return;
    const isKept = verdict.outcome === 'indexable' || verdict.outcome === 'unchecked';
    if (!isKept || verdict.partialLoss || verdict.excuse?.loss || (verdict.unrendered ?? verdict).mayBeCatchAll)
      lost.add(baselineId);
    else if (verdict.page?.html && isShortText(verdict.page.html.mainTextLength)) short.add(baselineId);
  });
  return { lost, short };
}

/** Adds the baseline to the table. Some pages are lost only by comparison with what they were. */
export function compareTable(table: PageTable, baseline?: BaselineSite, mayLackSecrets = false): ComparedTable {
  const before = (id: number): PageRecord | undefined => baseline?.records[table.known.baselineIdOf(id) ?? -1];
  const compare = (verdict: PageVerdict, record: PageRecord | undefined): PageVerdict => {
    // An unseen rule may serve a home that has no file, but the last deploy needed the file.
    if (verdict.outcome === 'unchecked' && verdict.page?.status === 404 && hadFile(record, baseline))
      return { ...verdict, outcome: 'missing', isLost: true };
    const rendered = record ? compareRendering(verdict, record) : verdict;
    const seen = mayLackSecrets ? excusedByLackOfSecrets(rendered) : rendered;
    return record ? compareText(seen, record) : seen;
  };
  const verdicts = table.verdicts.map((verdict, id) => verdict && compare(verdict, before(id)));
  return { ...table, verdicts, baseline, before };
}

function compareRendering(verdict: PageVerdict, record: PageRecord): PageVerdict {
  const { outcome, page, excuse, isInferred } = verdict;
  const wasRendered = record.htmlOutcome !== undefined;
  // A request is no excuse if the last deploy rendered without it, or if its URL is one that this deploy broke.
  const isNoExcuse = (url: string): unknown =>
    record.renderedWithout?.includes(url) || (wasRendered && hasUnsetPart(url));
  const lacksNothingNew = (seen?: Page): boolean => outOfReach(seen).every(isNoExcuse);
  if (excuse?.loss && lacksNothingNew(excuse.loss.page)) return excuse.loss;
  if (outcome !== 'indexable' || isInferred || !page?.html || !page.inBrowser || page.inBrowser.drawsOnCanvas)
    return verdict;
  // A page whose route broke may keep its header and footer, so only the last deploy shows that its text is gone.
  const isEmptied = hasLostText(record.renderedTextLength ?? 0, lengthNow(page.html, record.isRenderedInArticles));
  return isEmptied && lacksNothingNew(page) ? { ...verdict, ...emptyPage(page, 'text-lost') } : verdict;
}

/** A build that lacks its secrets may fail in the browser where production's does not. */
function excusedByLackOfSecrets(verdict: PageVerdict): PageVerdict {
  const { isLost, outcome, unrendered } = verdict;
  if (!isLost || !unrendered) return verdict;
  return unrendered.isLost && unrendered.outcome === outcome ? unrendered : { ...verdict, doubt: 'no-secrets' };
}

/** A page whose HTML has lost its text is lost, unless its scripts bring the text back. */
function compareText(verdict: PageVerdict, record: PageRecord): PageVerdict {
  const { unrendered, isLost, doubt, isInferred, page } = verdict;
  const loss = lossInHtml(unrendered ?? verdict, record);
  if (!loss || !page?.html || (isLost && !doubt)) return verdict;
  const isBack = isInferred ? isBareShell(page) : !hasLostText(record.textLength ?? 0, page.html.mainTextLength);
  return unrendered && isBack && !isLost ? verdict : loss;
}

function lossInHtml(verdict: PageVerdict, record: PageRecord): PageVerdict | undefined {
  const { outcome, isLost, page, isShell, mayBeCatchAll } = verdict;
  // The text of a shell was never that of its page.
  if (record.outcome !== 'indexable' || record.textLength === undefined || record.isShell) return undefined;
  if (!page?.html || isLost) return undefined;
  if (mayBeCatchAll && page.html.title !== (record.title ?? '')) return { ...emptyPage(page, 'catch-all'), isShell };
  const length = lengthNow(page.html, record.isInArticles);
  const isEmptied = isBareShell(page) ? length < record.textLength : hasLostText(record.textLength, length);
  return outcome === 'indexable' && isEmptied ? { ...emptyPage(page, 'text-lost'), isShell } : undefined;
}

/** The first `<article>` that a template gains is often a small card beside the text, so the whole body counts then. */
function lengthNow({ isInArticles, textLength, mainTextLength }: Html, wasInArticles = false): number {
  return isInArticles && !wasInArticles ? textLength : mainTextLength;
}
