import { groupBy, unique } from '../../common/collections.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { UrlSet } from '../../common/url-set.js';
import { defineCheck } from '../check.js';
import { blocksOf } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const sitemapFileBlocked = defineCheck({
  title: 'A sitemap is itself blocked',
  severity: 'error',
  find(analysis) {
    const { references, robotsByOrigin, baseUrl, policy } = analysis;
    const addresses = references.flatMap(({ address, file, status }) => {
      if (!address || status === 'not-read') return [];
      const origin = robotsByOrigin.has(address.origin) ? address.origin : baseUrl.origin;
      // The candidate says nothing of a file on another host.
      return file.isOnOtherOrigin && address.origin !== origin ? [] : [{ origin, path: address.path }];
    });
    const urls = [...groupBy(addresses, ({ origin }) => origin)].map(
      ([origin, some]) => new UrlSet(origin, unique(some.map(({ path }) => path))),
    );
    return blocksOf(analysis, urls, policy.agents);
  },
  describe: ({ first: { file, rule }, count, agents }) => ({
    message: `${quoteLine(rule.line)} keeps ${formatAgents(agents)} from reading ${pluralize(count, 'sitemap')}`,
    fix: { type: 'unblock', file, rule },
  }),
});
