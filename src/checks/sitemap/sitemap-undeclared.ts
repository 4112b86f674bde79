import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { locationOf } from '../shared/lines.js';

export const sitemapUndeclared = defineCheck({
  title: 'robots.txt does not name the sitemap',
  severity: 'notice',
  find({ candidate, references }) {
    const address = references.find(({ file }) => !file.problem && !file.isOnOtherOrigin)?.address;
    const namesNone = candidate.response.bytes && !candidate.invalidFormat && candidate.robots.sitemaps.length === 0;
    return address && namesNone ? [{ path: address.path, location: locationOf(candidate) }] : [];
  },
  describe: ({ first }, { baseUrl }) => ({
    message: 'robots.txt does not name the sitemap, so only search engines that were told of it will read it',
    fix: `Add ${quote(`Sitemap: ${baseUrl.origin}${first.path}`)}.`,
  }),
});
