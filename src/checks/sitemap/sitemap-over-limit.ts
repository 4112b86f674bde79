import { andMore, pluralize } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { SPLIT_ADVICE } from '../../sitemap/unpack.js';
import { defineCheck } from '../check.js';

export const sitemapOverLimit = defineCheck({
  title: 'A sitemap is larger than Google accepts',
  severity: 'error',
  find: ({ sitemaps }) =>
    sitemaps.files
      .map(({ name, pages, children, bytes }) => ({
        entries: pages + children.length,
        bytes,
        location: { file: name },
      }))
      .filter(({ entries, bytes }) => entries > PROTOCOL.sitemapEntries || bytes > PROTOCOL.sitemapBytes),
  describe({ first: { entries, bytes }, count }) {
    const size = entries > PROTOCOL.sitemapEntries ? pluralize(entries, 'URL') : pluralize(bytes, 'byte');
    return {
      message: `The sitemap holds ${size}, more than Google accepts in one file${andMore(count, 'sitemap')}`,
      fix: SPLIT_ADVICE,
    };
  },
});
