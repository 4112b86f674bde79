import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';

export const robotsIsTemplate = defineCheck({
  title: 'robots.txt is a template',
  severity: 'error',
  expect: 'either',
  find: (analysis) => robotsFilesWhere(analysis, (file) => file.templateLine),
  describe: ({ first: { file } }) => ({
    message: `${quote(file.templateLine?.text ?? '')} is template syntax, so this is not the robots.txt that crawlers will get`,
    fix: 'Check what the template makes: give the build folder or the running site as `site`.',
  }),
});
