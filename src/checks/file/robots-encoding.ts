import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';

export const robotsEncoding = defineCheck({
  title: 'robots.txt is UTF-16',
  severity: 'error',
  expect: 'either',
  find: (analysis) => robotsFilesWhere(analysis, (file) => file.invalidFormat === 'utf-16'),
  describe: () => ({
    message: 'robots.txt is saved as UTF-16, in which Google finds no rules',
    fix: 'Save it as UTF-8. In Windows PowerShell, write it with `Set-Content -Encoding utf8`, not with `>`.',
  }),
});
