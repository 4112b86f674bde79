import type { Analysis } from '../../analysis/analysis.js';
import type { PageGroup } from '../../analysis/pages/outcomes.js';
import type { Verdict } from '../../analysis/pages/verdict.js';
import type { UrlSet } from '../../common/url-set.js';
import type { Occurrence } from '../check.js';

export interface PageOccurrence extends Occurrence {
  readonly urls: UrlSet;
  readonly pages: PageGroup;
}

/** The listed pages whose verdict passes a test, with one finding for each cause. */
export function pagesWhere({ outcomes }: Analysis, test: (verdict: Verdict) => boolean): PageOccurrence[] {
  const unlisted = outcomes.unlistedMustCrawl
    .filter(({ verdict }) => test(verdict))
    .map(
      (pages): PageOccurrence => ({ urls: pages.urls, pages, group: `unlisted ${pages.cause}`, severity: 'warning' }),
    );
  const listed = outcomes.groups
    .filter(({ verdict }) => test(verdict))
    .map((pages): PageOccurrence => {
      const { urls, verdict, cause, isMinor } = pages;
      const severity = !verdict.isLost ? 'notice' : isMinor ? 'warning' : undefined;
      // Links to a host that the sitemap also names by mistake come from the same wrong setting.
      const wrongOrigin =
        verdict.reason === 'target-on-other-origin' ? { id: 'wrong-origin', group: verdict.target?.origin } : undefined;
      return { urls, pages, group: cause, severity, loss: severity ? undefined : pages, cause: wrongOrigin };
    });
  return [...listed, ...unlisted];
}

export function werePagesRead({ pages }: Analysis): boolean {
  return pages.byHost.length > 0;
}

export function wereAllPagesAsked({ pages }: Analysis): boolean {
  return pages.byHost.length > 0 && !pages.sample;
}
