import { quote } from '../../common/format.js';
import { at, type Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* sitemapUndeclared({ candidate, sitemaps, home }: Facts): Iterable<Draft> {
  const address = sitemaps.mentions.find(({ file }) => !file.fatalError && !file.isElsewhere)?.address;
  if (!address || candidate.reply.status !== 'read' || candidate.invalidFormat || candidate.robots.sitemaps.length > 0)
    return;
  yield {
    location: at(candidate),
    message: 'robots.txt does not name the sitemap, so only search engines that were told of it will read it',
    fix: `Add ${quote(`Sitemap: ${home.origin}${address.path}`)}.`,
  };
}
