import { andMore } from '../../common/format.js';
import { defineCheck } from '../check.js';

export const sitemapMalformed = defineCheck({
  title: 'A sitemap is not well-formed',
  severity: 'error',
  find: ({ sitemaps }) =>
    sitemaps.files.flatMap(({ name, syntaxError: error }) =>
      error ? [{ error, group: error.cause, location: { file: name, line: error.line, column: error.column } }] : [],
    ),
  describe: ({ first: { error }, count }) => ({
    message: `The sitemap is not well-formed, so Google may drop it: ${error.cause}${andMore(count, 'sitemap')}`,
    fix: error.fix,
  }),
});
