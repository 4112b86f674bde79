import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';

export const robotsIsHtml = defineCheck({
  title: 'robots.txt is a web page',
  severity: 'error',
  expect: 'either',
  find: (analysis) => robotsFilesWhere(analysis, (file) => file.invalidFormat === 'html'),
  describe: () => ({
    message: 'robots.txt is a web page, such as a login or an app shell, so crawlers get none of your rules',
    fix: 'Publish a plain text file there, ahead of any catch-all route. If the page is a login, pass the secret in `header`.',
  }),
});
