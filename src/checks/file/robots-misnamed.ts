import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';

export const robotsMisnamed = defineCheck({
  title: 'robots.txt has the wrong name',
  severity: 'error',
  expect: 'either',
  find({ candidate, inputs, files, isRobotsUnderBasePath }) {
    const isLacking = inputs.robots === undefined && !candidate.response.bytes && !candidate.problem;
    const file = isLacking ? files?.findMisnamed(`${files.rootPath}robots.txt`) : undefined;
    const severity = isRobotsUnderBasePath ? ('warning' as const) : undefined;
    return file ? [{ location: { file }, severity }] : [];
  },
  describe: ({ first }) => ({
    message: `Crawlers ask only for \`robots.txt\`, so they never see ${quote(first.location.file)}`,
    fix: 'Rename it to `robots.txt`. Use `git mv`, as git can miss a change of letter case.',
  }),
});
