import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { ifMadeAtRunTime } from '../shared/server.js';
import { siteFailure } from '../shared/site-failure.js';

export const sitemapMissing = defineCheck({
  title: 'No sitemap was found',
  severity: 'error',
  find(analysis) {
    const { notFound } = analysis.sitemaps;
    return notFound ? [{ uncopied: notFound.uncopied, causedBy: siteFailure(analysis) }] : [];
  },
  describe: ({ first: { uncopied } }, analysis) => ({
    message:
      'No sitemap was found: robots.txt names none for this site, and no file has a usual name such as `sitemap.xml`',
    fix: uncopied
      ? `${quote(uncopied)} was written after the build, so it will not be deployed. Write it into the build folder.`
      : `Name it in a \`Sitemap:\` line.${ifMadeAtRunTime(analysis)} If the site has none, set \`sitemap: none\`.`,
  }),
});
