import { groupBy } from '../../common/collections.js';
import { andMore } from '../../common/format.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* sitemapMalformed({ sitemaps }: Facts): Iterable<Draft> {
  const faults = sitemaps.files.flatMap(({ name, syntaxError }) =>
    syntaxError ? [{ file: name, ...syntaxError }] : [],
  );
  for (const alike of groupBy(faults, ({ cause }) => cause).values()) {
    const [{ file, line, column, cause, fix }] = alike;
    yield {
      location: { file, line, column },
      count: alike.length,
      message: `The sitemap is not well-formed, so Google may drop it: ${cause}${andMore(alike.length, 'sitemap')}`,
      fix,
    };
  }
}
