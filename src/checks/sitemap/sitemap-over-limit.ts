import { andMore, pluralize } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { SPLIT_ADVICE } from '../../sitemap/unpack.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* sitemapOverLimit({ sitemaps }: Facts): Iterable<Draft> {
  const over = sitemaps.files.filter(
    ({ entries, bytes }) => entries > PROTOCOL.sitemapEntries || bytes > PROTOCOL.sitemapBytes,
  );
  const [first] = over;
  if (!first) return;
  const size =
    first.entries > PROTOCOL.sitemapEntries ? pluralize(first.entries, 'URL') : pluralize(first.bytes, 'byte');
  yield {
    location: { file: first.name },
    count: over.length,
    message: `The sitemap holds ${size}, more than Google accepts in one file${andMore(over.length, 'sitemap')}`,
    fix: SPLIT_ADVICE,
  };
}
