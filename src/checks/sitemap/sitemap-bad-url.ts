import { formatNumber, pluralize } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { type Draft, hitsOn } from '../draft.js';
import type { Facts } from '../facts.js';

const FLAWS = [
  {
    role: 'relative',
    what: 'no full URL',
    fix: 'Start each with `https://` and the host. Most generators take these from a setting such as `baseURL`, `site` or `url`.',
  },
  { role: 'empty', what: 'no URL at all', fix: 'Give each entry a `<loc>`, or leave it out.' },
  {
    role: 'overlong',
    what: `a URL of over ${formatNumber(PROTOCOL.urlLength)} characters`,
    fix: 'Shorten each, or leave it out.',
  },
] as const;

export function* sitemapBadUrl({ sitemaps }: Facts): Iterable<Draft> {
  for (const { role, what, fix } of FLAWS) {
    const cohorts = sitemaps.census.withRole(role);
    if (!cohorts[0]) continue;
    yield {
      location: { file: cohorts[0].file },
      hits: hitsOn(cohorts),
      message: ({ count }) => `Google ignores ${pluralize(count, 'sitemap entry', 'sitemap entries')} with ${what}`,
      fix,
    };
  }
}
