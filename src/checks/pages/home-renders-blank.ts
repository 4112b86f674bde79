import { HOME_ID } from '../../collect/pages/listed.js';
import { type Resource, scriptsOf } from '../../collect/pages/page.js';
import { GOOGLEBOT } from '../../collect/robots.js';
import { defineCheck } from '../check.js';
import { blocksOfPaths, isCrawlable } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';
import { werePagesRead } from '../shared/pages.js';

export const homeRendersBlank = defineCheck({
  title: 'The home page is blank without its blocked scripts',
  severity: 'error',
  hadInput: werePagesRead,
  find(analysis) {
    const [home] = analysis.readPages;
    const html = home?.id === HOME_ID ? home.page.html : undefined;
    if (!home || !html || html.hasText || !isCrawlable(analysis, home.url)) return [];
    const scripts = scriptsOf(home.page);
    const areBlocked = (some: readonly Resource[]): boolean =>
      some.length > 0 && !some.some(({ path }) => isCrawlable(analysis, { ...home.url, path }));
    // A bundler's entry is a module. Where there is none, any one open script may be the app.
    const isBlank =
      areBlocked(scripts.filter(({ kind }) => kind === 'module')) ||
      (!html.resources.hasForeignModule && areBlocked(scripts));
    return isBlank
      ? blocksOfPaths(
          analysis,
          scripts.map(({ path }) => path),
          [GOOGLEBOT],
        )
      : [];
  },
  describe: ({ first: { file, rule } }) => ({
    message: `${quoteLine(rule.line)} blocks the scripts of a home page that has no text without them, so Google sees it blank`,
    fix: { type: 'unblock', file, rule },
  }),
});
