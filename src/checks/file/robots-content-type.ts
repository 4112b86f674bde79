import { robotsFiles } from '../../analysis/blocks.js';
import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { locationOf } from '../shared/lines.js';

export const robotsContentType = defineCheck({
  title: 'robots.txt is not served as plain text',
  severity: 'warning',
  hadInput: (analysis) => robotsFiles(analysis).some(({ response }) => response.contentType !== undefined),
  find: (analysis) =>
    robotsFiles(analysis).flatMap((file) => {
      const { contentType: type, bytes } = file.response;
      const isWrong =
        type !== undefined && bytes?.length && file.invalidFormat !== 'html' && !/^\s*text\/plain\b/i.test(type);
      return isWrong ? [{ type, group: file, location: locationOf(file) }] : [];
    }),
  describe: ({ first: { type } }) => ({
    message: `robots.txt is served ${type ? `as ${quote(type)}` : 'with no content type'}, which a crawler may refuse`,
    fix: 'Serve it with `Content-Type: text/plain`.',
  }),
});
