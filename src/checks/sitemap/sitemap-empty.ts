import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { unreadMentions } from './sitemap-unreadable.js';

export function* sitemapEmpty(facts: Facts): Iterable<Draft> {
  const { files, census } = facts.sitemaps;
  const [first] = files;
  const hasOtherCause = (): boolean => files.some((file) => file.syntaxError) || unreadMentions(facts).length > 0;
  if (!first || census.pages > 0 || hasOtherCause()) return;
  yield {
    location: { file: first.name },
    message: `The ${files.length > 1 ? 'sitemaps list' : 'sitemap lists'} no page, so no URL was checked`,
    fix: 'Check the step that writes it. Many generators write an empty one when the address of the site is not set.',
  };
}
