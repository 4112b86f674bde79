import type { Analysis } from '../../analysis/analysis.js';
import { isSamePage } from '../../common/address.js';
import { quote } from '../../common/format.js';
import { definePageCheck } from '../shared/page-check.js';
import { pagesWhere } from '../shared/pages.js';

export const pageMissing = definePageCheck({
  title: 'A listed page is missing',
  find: (analysis) => pagesWhere(analysis, ({ outcome }) => outcome === 'missing'),
  describe({ page, landedAt }, analysis, path) {
    const { files } = analysis;
    if (landedAt && !isSamePage(landedAt, { ...landedAt, path })) {
      return {
        verbs: ['leads', 'lead'],
        rest: `to ${quote(landedAt.path)}, which ${page?.status === 404 ? 'is missing' : `answers with status ${page?.status}`}`,
        fix: 'Serve that page, or point the redirect at one that is there.',
      };
    }
    if (files && page?.status === 404 && !page.source) {
      return {
        verbs: ['is', 'are'],
        rest: 'missing: no file or rule serves the URL',
        fix: fixInFolder(path, analysis),
      };
    }
    return {
      verbs: ['answers', 'answer'],
      rest: `with status ${page?.status}`,
      fix: [401, 403].includes(page?.status ?? 0)
        ? 'If this is a protected preview, pass its secret in `header`. If not, leave pages that need a login out of the sitemap.'
        : 'Serve each page again, redirect it, or stop listing it.',
    };
  },
});

function fixInFolder(path: string, { files, pages, baseUrl }: Analysis): string {
  const file = files?.find(path);
  if (file)
    return `There is a ${quote(file)}, but this host does not serve it at ${quote(path)}. Turn on its clean URLs, or list the URL that it does serve.`;
  const lowerCase = files?.find(path.toLowerCase());
  if (lowerCase) return `There is a ${quote(lowerCase)}, and letter case counts. Spell the URL as the file is spelled.`;
  if (path === baseUrl.path)
    return 'Check that the build writes an index.html, and that `site` names the folder that you deploy.';
  const fallBack = pages.byHost[0]?.isApp
    ? 'This is a single-page app, so give the host a fall-back to `/index.html`. Or prerender'
    : 'Build';
  return `${fallBack} each page, or leave it out of the sitemap. If another app serves it, waive \`page-missing\` for its path.`;
}
