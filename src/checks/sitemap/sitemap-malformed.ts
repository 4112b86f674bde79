import { groupBy } from '../../common/collections.js';
import { andOthers } from '../../common/words.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* sitemapMalformed({ sitemaps }: Facts): Iterable<Draft> {
  const faults = sitemaps.files.flatMap(({ name, fault }) => (fault ? [{ file: name, ...fault }] : []));
  for (const alike of groupBy(faults, ({ cause }) => cause).values()) {
    const [{ file, line, column, cause, fix }] = alike;
    yield {
      location: { file, line, column },
      count: alike.length,
      message: `The sitemap is not well-formed, so Google may drop it: ${cause}${andOthers(alike.length, 'sitemap')}`,
      fix,
    };
  }
}
