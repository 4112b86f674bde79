import type { PageVerdict } from '../../analysis/pages/verdict.js';
import { definePageCheck } from '../shared/page-check.js';
import { describeTarget } from '../shared/page-wording.js';
import { pagesWhere } from '../shared/pages.js';

export const pageRedirected = definePageCheck({
  title: 'A listed page redirects',
  find: (analysis) => pagesWhere(analysis, ({ outcome }) => outcome === 'redirected'),
  describe(verdict, analysis) {
    const status = verdict.page?.redirect?.status;
    return {
      verbs: ['redirects', 'redirect'],
      rest: `${status ? `with status ${status}` : 'by a refresh'} ${describeTarget(verdict, analysis)}`,
      fix: fixFor(verdict),
    };
  },
});

function fixFor({ reason }: PageVerdict): string {
  if (!reason) return 'List the new URLs in the sitemap, in place of the old ones.';
  if (reason === 'target-on-variant')
    return 'List the spelling of the host that the site redirects to, and give that as `origin`.';
  if (reason === 'target-on-other-origin')
    return 'Remove the redirect for production. If that host is meant, list it under `hosts` in the policy.';
  if (reason === 'target-lost' || reason === 'target-blocked')
    return 'Point the redirect at a page that Google can index, or leave these URLs out of the sitemap.';
  return 'Google drops pages that all redirect to one. Remove the redirect, send each page to its own replacement, or leave them out of the sitemap.';
}
