import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { misnamedRobots } from '../shared/files.js';

export const robotsMisnamed = defineCheck({
  title: 'robots.txt has the wrong name',
  severity: 'error',
  expect: 'either',
  find(analysis) {
    const file = misnamedRobots(analysis);
    const severity = analysis.isRobotsUnderBasePath ? ('warning' as const) : undefined;
    return file ? [{ location: { file }, severity }] : [];
  },
  describe: ({ first }) => ({
    message: `Crawlers ask only for \`robots.txt\`, so they never see ${quote(first.location.file)}`,
    fix: 'Rename it to `robots.txt`. Use `git mv`, as git can miss a change of letter case.',
  }),
});
