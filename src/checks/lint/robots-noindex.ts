import { defineCheck } from '../check.js';
import { aboutLines, isNoindexLine, writtenLines } from '../shared/lines.js';

export const robotsNoindex = defineCheck({
  title: 'Noindex in robots.txt does nothing',
  severity: 'warning',
  find: (analysis) => writtenLines(analysis).filter(({ line }) => isNoindexLine(line)),
  describe: (finding) => ({
    message: aboutLines(finding, 'does nothing, as Google ignores it in robots.txt'),
    fix: 'Remove it. Put `<meta name="robots" content="noindex">` on those pages, and leave them open to crawling.',
  }),
});
