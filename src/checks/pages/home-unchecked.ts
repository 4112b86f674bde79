import { defineCheck } from '../check.js';
import { whyUnchecked } from '../shared/page-wording.js';
import { werePagesRead } from '../shared/pages.js';
import { siteFailure } from '../shared/site-failure.js';

export const homeUnchecked = defineCheck({
  title: 'The home page was not checked',
  severity: 'warning',
  hadInput: werePagesRead,
  find: (analysis) =>
    analysis.outcomes.groups
      .filter(({ isHome, verdict }) => isHome && verdict.outcome === 'unchecked')
      .map(({ urls, verdict }) => {
        const isLeftToServer = analysis.sites[0].files && verdict.page?.failure?.kind !== 'unreadable';
        return {
          urls,
          verdict,
          severity: isLeftToServer ? ('notice' as const) : undefined,
          cause: siteFailure(analysis) ?? { id: 'pages-unchecked' },
        };
      }),
  describe({ first }, analysis) {
    const { cause, fix } = whyUnchecked(first.verdict, analysis);
    return { message: `The home page ${cause}, so a noindex on it would not be seen`, fix };
  },
});
