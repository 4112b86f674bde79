import type { Analysis } from '../analysis/analysis.js';
import { titleOf } from '../analysis/pages/compare.js';
import { verdictOf } from '../analysis/pages/table.js';
import { describePage, onPlatforms } from '../checks/shared/page-wording.js';
import type { OpenSite } from '../collect/facts.js';
import { hasKnownRules } from '../collect/robots-file.js';
import { formatAddress, formatBaseUrl, sectionOf } from '../common/address.js';
import { take } from '../common/collections.js';
import { countUrls, fullUrls, UrlSet } from '../common/url-set.js';
import { isOk } from '../http/response.js';
import type { Checked, EntryResult, LostSection, PageChanges, PageRow, UrlList } from './report.js';

const MAX_SECTIONS = 100;

/** The parts of the report that say what was checked, whatever the findings are. */
export function summarizeChecked(analysis: Analysis, { inputs, sites }: OpenSite): Checked {
  const { candidate, baseUrl, policy, sitemaps, table, outcomes, unaskedServer: server } = analysis;
  const hosts = sites.flatMap(({ platform }) => platform ?? []);
  const middleware = server?.robotsTagMiddleware ?? server?.middleware;
  const isLeftToServer = !table.skipped && (outcomes.runTime > 0 || middleware !== undefined);
  return {
    site: inputs.source.name,
    robots: candidate.name,
    origin: baseUrl.origin ? formatBaseUrl(baseUrl) : undefined,
    originAssumed: ['sitemap', 'redirect'].includes(analysis.originFrom),
    expect: inputs.expect,
    agents: [...policy.agents],
    sitemaps: sitemaps.files.filter(({ problem }) => !problem).length,
    urls: sitemaps.entries,
    blocked: countUrls(UrlSet.merge(analysis.listedBlocks.map(({ urls }) => urls))),
    rulesKnown: hasKnownRules(candidate),
    hidden: analysis.isHiddenFromSearch || undefined,
    pages: table.readPages.filter(({ page }) => isOk(page)).length,
    pagesSampled: table.sample !== undefined,
    outcomes: outcomes.counts,
    pagesSkipped: table.skipped === 'unbuilt' ? 'no-pages' : table.skipped,
    shells: outcomes.shells,
    rendered: outcomes.rendered,
    notRendered: outcomes.rendered === 0 ? whyNotRendered(analysis) : undefined,
    leftToServer: isLeftToServer ? { pages: outcomes.runTime, middleware, start: server?.startCommand } : undefined,
    hosts: hosts.length > 0 ? hosts : undefined,
    policy: policy.file,
    baseline: analysis.baseline?.name,
  };
}

function whyNotRendered({ table }: Analysis): string | undefined {
  const wasTried = table.verdicts.some((verdict) => verdict?.excuse);
  return wasTried ? 'Chrome could not show any as Google will see it' : table.notRendered;
}

export function summarizeEntries({ policy, proofs, outcomes }: Analysis): EntryResult[] {
  return policy.entries.map((entry, index) => {
    const { list, written, agents } = entry;
    const common = { list, entry: written, agents: [...agents] };
    const proof = proofs[index];
    if (!proof) return { ...common, result: 'unchecked', provedFor: [] };
    // robots.txt may well allow a page that is lost for another reason.
    const broken = [...proof.violations.map(({ agent }) => agent), ...(outcomes.lostEntries.has(entry) ? agents : [])];
    const failing = new Set([...proof.undecided, ...broken]);
    const result = broken.length > 0 ? 'broken' : failing.size > 0 ? 'undecided' : 'proved';
    return { ...common, result, provedFor: agents.filter((agent) => !failing.has(agent)) };
  });
}

export function summarizeSections({ outcomes }: Analysis): LostSection[] {
  return [...outcomes.sections]
    .filter(([, { lost }]) => lost > 0)
    .map(([section, counts]) => ({ section, ...counts }))
    .sort((a, b) => b.lost - a.lost)
    .slice(0, MAX_SECTIONS);
}

export function summarizeChanges({ pageChanges, outcomes }: Analysis, maxUrls: number): PageChanges | undefined {
  if (!pageChanges) return undefined;
  const toList = (sets: readonly UrlSet[]): UrlList => ({
    count: countUrls(sets),
    urls: take(fullUrls(sets), maxUrls),
  });
  const lost = outcomes.groups.filter(({ isNew, verdict }) => isNew && verdict.isLost && !verdict.platforms);
  return {
    added: toList([pageChanges.added]),
    moved: toList([pageChanges.redirected]),
    dropped: toList(pageChanges.dropped.map(({ urls }) => urls)),
    lost: toList(lost.map(({ urls }) => urls)),
  };
}

export function* listPageRows(analysis: Analysis, clean: (text: string) => string): Generator<PageRow> {
  const { table, baseUrl } = analysis;
  const { all, current, currentKind } = table.known;
  for (const [path, id] of all.entries()) {
    const verdict = verdictOf(table, analysis, path, id);
    const { outcome, isLost, target, partialLoss } = verdict;
    const title = titleOf(verdict);
    const problem = partialLoss ?? (outcome === 'indexable' ? undefined : verdict);
    yield {
      url: clean(baseUrl.origin + path),
      kind: id < current.size ? currentKind : 'former',
      section: clean(sectionOf(path, baseUrl.path)),
      outcome,
      isLost,
      reason: problem && clean(describePage(path, problem, analysis) + onPlatforms(problem)),
      target: target && clean(formatAddress(target)),
      title: title && clean(title),
      before: table.before(id)?.outcome,
      screenshot: isLost && !verdict.isInferred ? verdict.page?.inBrowser?.screenshot : undefined,
    };
  }
}
