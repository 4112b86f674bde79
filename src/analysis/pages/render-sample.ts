import type { OpenSite, SiteFacts } from '../../collect/facts.js';
import type { CollectedPages } from '../../collect/pages/collect.js';
import { HOME_ID } from '../../collect/pages/known.js';
import { type Answers, hasOwnScript, type Page } from '../../collect/pages/page.js';
import type { RenderPages } from '../../collect/pages/renderer.js';
import { drawInOrder } from '../../collect/pages/sample.js';
import { madeUpPath, sectionOf } from '../../common/address.js';
import { cached, groupBy } from '../../common/collections.js';
import { hashPath } from '../../common/hash.js';
import type { UrlSet } from '../../common/url-set.js';
import type { Site } from '../../site/site.js';
import { judgeRendered, type Unrendered } from './rendered-verdict.js';
import type { PageTable } from './table.js';
import { causeKeyOf, type PageVerdict } from './verdict.js';

const FIRST_PAGES = 8;
const MORE_PAGES = 20;
// Fewer lost pages say too little about the others of their kind.
const MIN_PAGES_TO_INFER_A_LOSS = 3;

/** Pages of one section that look alike before they are rendered. */
interface PageKind {
  /** The same for the kinds that differ only in their section. */
  readonly family: string;
  readonly urls: UrlSet;
  /** Its pages in the order in which they are rendered. */
  readonly queue: readonly PathAndId[];
}

type PathAndId = readonly [path: string, id: number];

/** By id, the verdict on each page that went to the browser. */
type Seen = ReadonlyMap<number, PageVerdict>;

/** Renders a sample of the pages whose scripts decide what Google sees, and lets it stand for the others. */
export async function renderSample(site: OpenSite, pages: CollectedPages, table: PageTable): Promise<PageTable> {
  const { facts, inputs, sites } = site;
  // Most sites have no app, and so never load the code that drives a browser.
  const loadRenderer = (): Promise<typeof import('../../collect/pages/renderer.js')> =>
    import('../../collect/pages/renderer.js');
  const wantsAll = inputs.render.which === 'all';
  if (wantsAll) await (await loadRenderer()).startBrowser(site);
  const wanted = table.asked.filterIds((id) => needsRendering(table.verdicts[id], wantsAll));
  if (wanted.size === 0 || facts.expect === 'blocked') return table;
  if (inputs.render.which === 'none') return { ...table, notRendered: '`render` is `none`' };

  // Scripts do the same on each platform, so the one that serves the most pages will do.
  const servedBy = pages.answers.map(({ byId }) => wanted.filterIds((id) => byId[id]?.html));
  const served = servedBy.reduce((best, each) => (each.size > best.size ? each : best));
  const platform = servedBy.indexOf(served);
  const kinds = toKinds(served, table, facts);
  const render = await (await loadRenderer()).openRenderer(site, sites[platform] as Site, pages.isApp);
  if (typeof render === 'string') return { ...table, notRendered: render };
  const seen = await renderKinds(kinds, render, { facts, pages, table, answers: pages.answers[platform] as Answers });

  const verdicts = [...table.verdicts];
  for (const [id, verdict] of seen) verdicts[id] = verdict;
  const seenOf = ({ queue }: PageKind): PageVerdict[] => queue.flatMap(([, id]) => seen.get(id) ?? []);
  const families = groupBy(kinds, ({ family }) => family);
  const seenByFamily = new Map(Array.from(families, ([family, all]) => [family, all.flatMap(seenOf)]));
  for (const kind of kinds) {
    const infer = inferenceFor(seenOf(kind), seenByFamily.get(kind.family) ?? []);
    if (!infer) continue;
    // The routes of an app share one verdict, and go on sharing it.
    const inferred = new Map<PageVerdict, PageVerdict>();
    kind.urls.each((_, id) => {
      const own = verdicts[id] as PageVerdict;
      if (!seen.has(id)) verdicts[id] = cached(inferred, own, () => infer(own));
    });
  }
  return { ...table, verdicts };
}

/** A loss that no script can mend, such as a noindex, needs no browser. */
function needsRendering(verdict: PageVerdict | undefined, wantsAll: boolean): boolean {
  const { outcome, isLost, isShell, doubt, page } = verdict ?? {};
  if (!page?.html || !(isShell || page.html.isHydrated || page.html.mayLeaveByScript || wantsAll)) return false;
  return outcome === 'indexable' || doubt === 'shell' || (outcome === 'not-canonical' && Boolean(isLost || isShell));
}

/** Home is first, as a kind of its own. Then come the kinds whose HTML is in doubt, and then the largest. */
function toKinds(pages: UrlSet, { verdicts, known }: PageTable, { baseUrl }: SiteFacts): PageKind[] {
  const familyOf = (id: number): string => {
    const { outcome, reason, isShell, mayBeCatchAll, page } = verdicts[id] as PageVerdict;
    const role = id === HOME_ID ? 'home' : id < known.current.size ? 'current' : 'former';
    return [role, outcome, reason, isShell, mayBeCatchAll, page?.html?.isHydrated, hasOwnScript(page as Page)].join();
  };
  const rankOf = (urls: UrlSet): number => {
    const { isLost, mayBeCatchAll, page } = verdicts[urls.idAt(0)] as PageVerdict;
    if (urls.idAt(0) === HOME_ID) return 0;
    return isLost || mayBeCatchAll ? 1 : hasOwnScript(page as Page) ? 2 : 3;
  };
  // The order of a sitemap or a menu must not change the sample.
  const hashOfSection = (urls: UrlSet): number => hashPath(sectionOf(urls.first.path, baseUrl.path));
  return [...pages.groupBy((path, id) => `${familyOf(id)} ${sectionOf(path, baseUrl.path)}`).values()]
    .sort((a, b) => rankOf(a) - rankOf(b) || b.size - a.size || hashOfSection(a) - hashOfSection(b))
    .map((urls) => ({
      family: familyOf(urls.idAt(0)),
      urls,
      queue: drawInOrder(urls, FIRST_PAGES + MORE_PAGES),
    }));
}

async function renderKinds(kinds: readonly PageKind[], render: RenderPages, context: Unrendered): Promise<Seen> {
  const { answers, facts } = context;
  const withPage = ([path, id]: PathAndId): [string, Page] => [path, answers.byId[id] as Page];
  const hasHome = kinds[0]?.urls.idAt(0) === HOME_ID;
  const first = inTurns(kinds).slice(0, FIRST_PAGES + Number(hasHome));
  const madeUpAt = madeUpPath(facts.baseUrl.path);
  const madeUp = answers.others.get(madeUpAt);
  // The made-up URL often stays blank, and is then the slowest, so it goes first.
  const extra: [string, Page][] = madeUp?.html && madeUp.status === 200 ? [[madeUpAt, madeUp]] : [];
  const pages = await render([...extra, ...first.map(withPage)]);
  const [renderedMadeUp] = pages.splice(0, extra.length);
  const rendered = new Map(first.map(([, id], index) => [id, pages[index]]));
  const seen = judgeRendered(context, rendered, renderedMadeUp);

  const suspects = findSuspects(seen);
  if (suspects.size === 0) return seen;
  const isSuspect = ({ queue }: PageKind): boolean => queue.some(([, id]) => suspects.has(id));
  const more = inTurns([...kinds.filter(isSuspect), ...kinds.filter((kind) => !isSuspect(kind))], isSuspect)
    .filter(([, id]) => !seen.has(id))
    .slice(0, MORE_PAGES);
  const morePages = await render(more.map(withPage));
  for (const [index, [, id]] of more.entries()) rendered.set(id, morePages[index]);
  return judgeRendered(context, rendered, renderedMadeUp);
}

/** Every kind gets a page before any gets a second. An urgent kind gets at once as many as can stand for it. */
function inTurns(kinds: readonly PageKind[], isUrgent: (kind: PageKind) => boolean = () => false): PathAndId[] {
  return kinds
    .flatMap((kind) => {
      const headStart = isUrgent(kind) ? MIN_PAGES_TO_INFER_A_LOSS : 0;
      return kind.queue.map((entry, index) => ({ entry, turn: index - headStart }));
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ entry }) => entry);
}

/** The pages that were lost in the browser, or that show the same text as another, which may be a not-found view. */
function findSuspects(seen: Seen): Set<number> {
  const rendered = [...seen].filter(([, verdict]) => verdict.unrendered);
  const byText = groupBy(rendered, ([, { page }]) => page?.html?.textHash);
  const isRepeated = ({ page }: PageVerdict): boolean => (byText.get(page?.html?.textHash)?.length ?? 0) > 1;
  return new Set(rendered.filter(([, verdict]) => verdict.isLost || isRepeated(verdict)).map(([id]) => id));
}

/** What the rendered pages of a kind say about its other pages. Where they are too few, its whole family is asked. */
function inferenceFor(
  ofKind: readonly PageVerdict[],
  ofFamily: readonly PageVerdict[],
): ((own: PageVerdict) => PageVerdict) | undefined {
  const witnesses = ofKind.length >= MIN_PAGES_TO_INFER_A_LOSS ? ofKind : ofFamily;
  const [loss] = witnesses;
  const isSameLoss = (each: PageVerdict): unknown =>
    each.unrendered &&
    each.isLost &&
    each.doubt === loss?.doubt &&
    causeKeyOf(each) === causeKeyOf(loss as PageVerdict);
  if (witnesses.length >= MIN_PAGES_TO_INFER_A_LOSS && witnesses.every(isSameLoss))
    return (own) => ({ ...(loss as PageVerdict), unrendered: own, isInferred: true });

  // The scripts mend what the HTML gets wrong, unless some rendered page still has that fault.
  const rendered = (ofKind.length > 0 ? ofKind : witnesses).filter(({ unrendered }) => unrendered);
  const hasSameFault = ({ isLost, outcome, unrendered }: PageVerdict): boolean =>
    isLost && (outcome === unrendered?.outcome || unrendered?.outcome === 'indexable');
  if (!rendered.some(({ outcome }) => outcome === 'indexable') || rendered.some(hasSameFault)) return undefined;
  const mended = { outcome: 'indexable', isLost: false, isInferred: true, isGuess: ofKind.length === 0 } as const;
  return (own) => {
    const { page, landedAt, isShell, partialLoss } = own;
    return { ...mended, page, landedAt, isShell, partialLoss, unrendered: own };
  };
}
