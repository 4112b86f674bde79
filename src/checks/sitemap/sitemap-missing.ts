import { formatList, quote } from '../../common/format.js';
import { USUAL_SITEMAPS } from '../../site/v1/site.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* sitemapMissing({ sitemaps: { from, files, stranded } }: Facts): Iterable<Draft> {
  if (from !== 'convention' || files.length > 0) return;
  yield {
    message: `No sitemap was found: robots.txt names none for this site, and there is no ${formatList(USUAL_SITEMAPS.map(quote), 'or')}`,
    fix: stranded
      ? `${quote(stranded)} was written after the build, so it will not be deployed. Write it into the build folder.`
      : 'Name it in a `Sitemap:` line. If it is made at run time, give the running site as `site`. ' +
        'If the site has none, give `none` as `sitemap`, in the step or on the command line.',
  };
}
