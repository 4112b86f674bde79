import type { Analysis } from '../../analysis/analysis.js';
import { isUnreachable } from '../../analysis/origins.js';
import type { PageGroup } from '../../analysis/pages/outcomes.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import type { UrlSet } from '../../common/url-set.js';
import type { Occurrence } from '../check.js';
import { siteFailure } from './site-failure.js';

export interface PageOccurrence extends Occurrence {
  readonly urls: UrlSet;
  readonly pages: PageGroup;
}

/** The listed pages whose verdict passes a test, with one finding for each cause. */
export function pagesWhere(analysis: Analysis, test: (verdict: PageVerdict) => boolean): PageOccurrence[] {
  const { outcomes } = analysis;
  const unlisted = outcomes.unlistedMustCrawl
    .filter(({ verdict }) => test(verdict))
    .map(
      (pages): PageOccurrence => ({
        urls: pages.urls,
        pages,
        group: `unlisted ${pages.causeKey}`,
        severity: 'warning',
        causedBy: siteFailure(analysis),
      }),
    );
  const listed = outcomes.groups
    .filter(({ verdict }) => test(verdict))
    .map((pages): PageOccurrence => {
      const { urls, verdict, causeKey, isMinor } = pages;
      const severity = !verdict.isLost ? 'notice' : isMinor ? 'warning' : undefined;
      return {
        urls,
        pages,
        group: causeKey,
        severity,
        loss: severity ? undefined : pages,
        causedBy: findingBehind(pages, analysis),
      };
    });
  return [...listed, ...unlisted];
}

function findingBehind({ isHome, verdict: { reason, target } }: PageGroup, analysis: Analysis): Occurrence['causedBy'] {
  const failure = isHome ? siteFailure(analysis) : undefined;
  if (failure || reason !== 'target-on-other-origin') return failure;
  // Where the sitemap has the wrong host, links to that host or to the right one show the same wrong setting.
  const { baseUrl, expectedOrigin } = analysis;
  if (target?.origin === expectedOrigin?.origin) return { id: 'wrong-origin', group: 'whole-site' };
  return { id: 'wrong-origin', group: isUnreachable(analysis, baseUrl.origin) ? baseUrl.origin : target?.origin };
}

export function werePagesRead({ pages }: Analysis): boolean {
  return pages.byHost.length > 0;
}

export function wereAllPagesAsked({ pages }: Analysis): boolean {
  return pages.byHost.length > 0 && !pages.sample;
}
