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
      .map(({ urls, verdict }) => ({ urls, verdict, causedBy: siteFailure(analysis) ?? { id: 'pages-unchecked' } })),
  severityOf({ first }, { files }) {
    const isLeftToServer = files && first.verdict.page?.failure?.kind !== 'unreadable';
    return isLeftToServer ? 'notice' : 'warning';
  },
  describe({ first }, analysis) {
    const { cause, fix } = whyUnchecked(first.verdict, analysis);
    return { message: `The home page ${cause}, so a noindex on it would not be seen`, fix };
  },
});
