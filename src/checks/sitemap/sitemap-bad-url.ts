import { findSitemapWith, urlsOf } from '../../collect/sitemaps/sitemaps.js';
import { formatNumber, pluralize } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { defineCheck } from '../check.js';

const KINDS = [
  {
    category: 'relative',
    what: 'no full URL',
    fix: 'Start each with `https://` and the host. Most generators take these from a setting such as `baseURL`, `site` or `url`.',
  },
  { category: 'empty', what: 'no URL at all', fix: 'Give each entry a `<loc>`, or leave it out.' },
  {
    category: 'too-long',
    what: `a URL of over ${formatNumber(PROTOCOL.urlLength)} characters`,
    fix: 'Shorten each, or leave it out.',
  },
] as const;

export const sitemapBadUrl = defineCheck({
  title: 'A sitemap entry has no usable URL',
  severity: 'error',
  find: ({ sitemaps }) =>
    KINDS.flatMap((kind) => urlsOf(sitemaps, kind.category).map((urls) => ({ kind, group: kind, urls }))),
  describe: ({ first: { kind, urls }, count }, { sitemaps }) => ({
    location: findSitemapWith(sitemaps, urls.first, kind.category),
    message: `Google ignores ${pluralize(count, 'sitemap entry', 'sitemap entries')} with ${kind.what}`,
    fix: kind.fix,
  }),
});
