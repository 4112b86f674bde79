import { PROTOCOL } from '../../common/limits.js';
import { andOthers, counted } from '../../common/words.js';
import { SPLIT_IT } from '../../sitemap/unpack.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* sitemapOverLimit({ sitemaps }: Facts): Iterable<Draft> {
  const over = sitemaps.files.filter(
    ({ entries, bytes }) => entries > PROTOCOL.sitemapEntries || bytes > PROTOCOL.sitemapBytes,
  );
  const [first] = over;
  if (!first) return;
  const size = first.entries > PROTOCOL.sitemapEntries ? counted(first.entries, 'URL') : counted(first.bytes, 'byte');
  yield {
    location: { file: first.name },
    count: over.length,
    message: `The sitemap holds ${size}, more than Google accepts in one file${andOthers(over.length, 'sitemap')}`,
    fix: SPLIT_IT,
  };
}
