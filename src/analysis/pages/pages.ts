import type { Collected } from '../../collect/collect.js';
import { HOME_ID } from '../../collect/pages/listed.js';
import { sum } from '../../common/collections.js';
import { findPageChanges, type PageDiff } from './changes.js';
import { findGooglebotDifferences, type GooglebotDifference } from './googlebot.js';
import { findSitewideNoindex, type SitewideNoindex } from './noindex.js';
import { judgePages, type Outcomes } from './outcomes.js';
import { findReadPages, type ReadPage } from './read-pages.js';

export interface PageAnalysis {
  readonly outcomes: Outcomes;
  /** With several hosts, these are the first host's. */
  readonly readPages: readonly ReadPage[];
  /** The number of listed pages that were asked for, and could not be judged. */
  readonly uncheckedCount: number;
  /** Those, and the judged pages. */
  readonly askedCount: number;
  /** Home and over half of the other listed pages were asked for, and could not be judged. */
  readonly isMostlyUnchecked: boolean;
  /** The site should be blocked. Home wants a login, or it and every other page that is there say noindex. */
  readonly isHiddenFromSearch: boolean;
  /** `onlyOnHosts` is set where a folder has several hosts, and not all of them send it. */
  readonly sitewideNoindex?: SitewideNoindex & { readonly onlyOnHosts?: readonly string[] };
  readonly previewNoindex?: SitewideNoindex;
  readonly googlebotDifferences: readonly GooglebotDifference[];
  readonly pageChanges?: PageDiff;
}

export function analyzePages(collected: Collected): PageAnalysis {
  const outcomes = judgePages(collected);
  const unchecked = outcomes.groups.filter(({ verdict }) => verdict.outcome === 'unchecked');
  const uncheckedCount = sum(unchecked, ({ urls }) => urls.size);
  const others = sum(unchecked, ({ urls, isHome }) => (isHome ? 0 : urls.size));
  const othersAsked = collected.pages.asked.size - 1;
  const isMostlyUnchecked = unchecked.some(({ isHome }) => isHome) && others * 2 > othersAsked;

  const readByHost = outcomes.judges.map((judge) => findReadPages(collected, judge));
  const noindexByHost = readByHost.map((pages) => findSitewideNoindex(collected, pages, 'noindex', isMostlyUnchecked));
  const noindex = noindexByHost.find(Boolean);
  const hosts = collected.pages.byHost.filter((_, index) => noindexByHost[index]).map(({ host = '' }) => host);
  const [readPages = []] = readByHost;
  const wantsLogin = [401, 403].includes(collected.pages.byHost[0]?.listed[HOME_ID]?.status ?? 0);
  const { indexable, empty, 'not-canonical': notCanonical } = outcomes.counts;
  const isAllNoindex =
    noindex?.scope === 'home' && hosts.length === readByHost.length && indexable + empty + notCanonical === 0;
  return {
    isHiddenFromSearch: collected.inputs.expect === 'blocked' && (wantsLogin || isAllNoindex),
    outcomes,
    readPages,
    uncheckedCount,
    askedCount: outcomes.judged + uncheckedCount,
    isMostlyUnchecked,
    sitewideNoindex: noindex && { ...noindex, onlyOnHosts: hosts.length < readByHost.length ? hosts : undefined },
    previewNoindex: findSitewideNoindex(collected, readPages, 'previewNoindex', false),
    googlebotDifferences: findGooglebotDifferences(collected, outcomes),
    pageChanges: findPageChanges(collected, outcomes),
  };
}
