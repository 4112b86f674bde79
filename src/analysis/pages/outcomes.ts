import type { SiteFacts } from '../../collect/facts.js';
import { HOME_ID, withHome } from '../../collect/pages/known.js';
import { GOOGLEBOT } from '../../collect/robots-file.js';
import { isSamePage, isUnder, sectionOf } from '../../common/address.js';
import { cached, sum } from '../../common/collections.js';
import { isJudged, OUTCOMES, type Outcome } from '../../common/outcome.js';
import { UrlSet } from '../../common/url-set.js';
import { isNotFound, isRunTime } from '../../http/response.js';
import type { Entry } from '../../policy/policy.js';
import { entryFinder } from '../../policy/scope.js';
import type { Block } from '../blocks.js';
import type { ComparedTable } from './compare.js';
import { type LossStatus, listPageTest, lossClassifier } from './doubt.js';
import { causeKeyOf, type PageVerdict, reportedVerdict } from './verdict.js';

/** Pages that are not indexable for one cause, and that matter equally. */
export interface PageGroup extends LossStatus {
  readonly urls: UrlSet;
  /** A `must-crawl` path is one that the policy names and a running site does not list. */
  readonly kind: 'listed' | 'found' | 'must-crawl';
  /** The verdict on the first of these pages. */
  readonly verdict: PageVerdict;
  readonly causeKey: string;
  readonly isHome: boolean;
  readonly isMustCrawl: boolean;
  /** They count toward a share of the site. In a sample, only those that were drawn at random do. */
  readonly isInRandomSample: boolean;
}

/** The current pages, summed up. */
export interface Outcomes {
  readonly counts: Readonly<Record<Outcome, number>>;
  /** The pages that are neither blocked nor unchecked. */
  readonly judged: number;
  /** The number of judged pages that decide the shares. */
  readonly randomSampleSize: number;
  /** The pages that were asked for, and could not be judged. */
  readonly unchecked: number;
  /** Those of them that a server makes. Their routes were checked, and only their content was not. */
  readonly runTime: number;
  /** Home and over half of the other pages were asked for, and could not be judged. */
  readonly isMostlyUnchecked: boolean;
  /** Some page is indexable, or leads to a good place. */
  readonly hasGoodPage: boolean;
  readonly shells: number;
  /** The pages that were judged as the browser showed them. */
  readonly rendered: number;
  /** Every page that was asked for, and is neither indexable nor blocked. */
  readonly groups: readonly PageGroup[];
  readonly sections: ReadonlyMap<string, { lost: number; judged: number }>;
  /** The must-crawl entries that cover a lost page. */
  readonly lostEntries: ReadonlySet<Entry>;
}

export function sumUpPages(facts: SiteFacts, table: ComparedTable, listedBlocks: readonly Block[]): Outcomes {
  const { known, verdicts, sample } = table;
  const asked = table.asked.filterIds((id) => id < known.current.size);
  const count = (test: (verdict: PageVerdict, id: number) => unknown): number =>
    asked.filterIds((id) => test(verdicts[id] as PageVerdict, id)).size;

  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  const sections = new Map<string, { lost: number; judged: number }>();
  asked.each((path, id) => {
    const { outcome, isLost } = verdicts[id] as PageVerdict;
    if (!isJudged(outcome)) return;
    counts[outcome]++;
    const section = cached(sections, sectionOf(path, facts.baseUrl.path), () => ({ lost: 0, judged: 0 }));
    section.judged++;
    if (isLost) section.lost++;
  });
  const judged = sum(Object.values(counts), (each) => each);
  counts.blocked = countBlocked(facts, listedBlocks);
  counts.unchecked = known.current.size - judged - counts.blocked;

  const unchecked = count(({ outcome }) => outcome === 'unchecked');
  return {
    counts,
    judged,
    randomSampleSize: count(({ outcome }, id) => isJudged(outcome) && sample?.randomIds.has(id) !== false),
    unchecked,
    runTime: count(({ outcome, page }) => outcome === 'unchecked' && isRunTime(page?.failure)),
    isMostlyUnchecked: verdicts[HOME_ID]?.outcome === 'unchecked' && (unchecked - 1) * 2 > asked.size - 1,
    hasGoodPage: counts.indexable > 0 || count(({ leadsToPage }) => leadsToPage) > 0,
    shells: count((verdict) => isJudged(verdict.outcome) && needsJavaScript(verdict.unrendered ?? verdict)),
    rendered: count(({ unrendered, isInferred }) => unrendered && !isInferred),
    sections,
    ...groupPages(facts, table, asked),
  };
}

/** A short page that a framework wrote on the server is whole without its scripts. */
function needsJavaScript({ isShell, page }: PageVerdict): boolean {
  return isShell === true && !(page?.html?.isHydrated && page.html.textLength > 0);
}

/** A URL that is listed twice counts once, and home counts even if it is not listed. */
function countBlocked({ listedUrls, baseUrl, isBlocked }: SiteFacts, listedBlocks: readonly Block[]): number {
  const blocks = listedBlocks.filter(({ agent, urls }) => agent === GOOGLEBOT && urls.origin === baseUrl.origin);
  const blocked = listedUrls.withIdsOf(blocks.map(({ urls }) => urls));
  const onSite = baseUrl.path === '/' ? blocked : blocked.filter((path) => isUnder(path, baseUrl.path));
  return withHome(onSite, baseUrl).size - (isBlocked(baseUrl.path) ? 0 : 1);
}

function groupPages(facts: SiteFacts, table: ComparedTable, asked: UrlSet): Pick<Outcomes, 'groups' | 'lostEntries'> {
  const { policy, baseUrl } = facts;
  const mustCrawlEntries = entryFinder(policy, 'must-crawl', GOOGLEBOT);
  const lostEntries = new Set<Entry>();
  const groupsByKey = new Map<string, Omit<PageGroup, 'urls'>>();

  const verdictAt = (id: number): PageVerdict => reportedVerdict(table.verdicts[id] as PageVerdict);
  const reported = asked.filterIds((id) => !['indexable', 'blocked'].includes(verdictAt(id).outcome));
  const isListPage = listPageTest(table, facts);
  const mayStayOut = (path: string): boolean => isListPage(path) && mustCrawlEntries(path).length === 0;
  const classifyLoss = lossClassifier(table, facts, reported, mayStayOut);

  const groupOf = (path: string, verdict: PageVerdict, id?: number): Omit<PageGroup, 'urls'> => {
    const entries = verdict.isLost ? mustCrawlEntries(path) : [];
    for (const entry of entries) lostEntries.add(entry);
    const traits = {
      kind: id === undefined ? ('must-crawl' as const) : table.known.currentKind,
      causeKey: causeKeyOf(verdict),
      ...classifyLoss(path, verdict, id),
      isHome: isSamePage({ origin: baseUrl.origin, path }, baseUrl),
      isMustCrawl: entries.length > 0,
      isInRandomSample: id !== undefined && table.sample?.randomIds.has(id) !== false,
    };
    // A blocked canonical is reported by its target.
    const target = verdict.reason === 'target-blocked' ? verdict.target?.path : '';
    return cached(groupsByKey, `${Object.values(traits)} ${verdict.doubt} ${target}`, () => ({ verdict, ...traits }));
  };

  const byGroup = reported.groupBy((path, id) => groupOf(path, verdictAt(id), id));
  const unlisted = [...table.mustCrawl]
    // Any other answer may come from an API, which wants a login or a parameter.
    .filter(([, { page }]) => page && (isNotFound(page) || page.status >= 500))
    .map(([path, verdict]) => ({ ...groupOf(path, verdict), urls: UrlSet.of({ origin: baseUrl.origin, path }) }));
  return { groups: [...[...byGroup].map(([group, urls]) => ({ ...group, urls })), ...unlisted], lostEntries };
}
