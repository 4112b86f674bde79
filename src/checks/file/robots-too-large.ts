import { formatNumber, pluralize } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';

const LIMIT = `${formatNumber(PROTOCOL.robotsBytes)} bytes`;

export const robotsTooLarge = defineCheck({
  title: 'robots.txt is larger than Google reads',
  severity: 'error',
  expect: 'either',
  find: (analysis) =>
    robotsFilesWhere(analysis, ({ response, unread }) => response.failure?.kind === 'too-large' || unread.length > 0),
  describe: ({
    first: {
      file: { problem, unread },
    },
  }) => ({
    message: problem
      ? `robots.txt ${problem.cause}. Google stops at ${LIMIT}`
      : `Google stops reading at ${LIMIT}, and so ignores ${pluralize(unread.length, 'directive')} from here on`,
    fix: 'Shorten it: one rule for a folder, or one with `*`, can stand for many.',
    count: unread.length || 1,
  }),
});
