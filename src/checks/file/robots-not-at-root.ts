import { isAbsent } from '../../collect/download.js';
import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { locationOf } from '../shared/lines.js';

export const robotsNotAtRoot = defineCheck({
  title: 'robots.txt is not at the root of the host',
  severity: 'warning',
  find: ({ candidate, isRobotsUnderBasePath }) =>
    isRobotsUnderBasePath && !isAbsent(candidate.response) ? [{ location: locationOf(candidate) }] : [],
  severityOf: (_, { candidate }) =>
    candidate.robots.groups.some(({ rules }) => rules.some(({ allow }) => !allow)) ? 'warning' : 'notice',
  describe(_, { baseUrl, listedBlocks, catchAllBlocks }) {
    const wouldBlockPages = listedBlocks.length + catchAllBlocks.length > 0;
    const putRules = wouldBlockPages
      ? 'First remove the rules that would block your pages. Then put the others'
      : 'Put its rules';
    return {
      message: `The site is under ${quote(baseUrl.path)}, and crawlers read robots.txt only at the root, so this file does nothing`,
      fix: `${putRules} in ${quote(`${baseUrl.origin}/robots.txt`)}, and give that file as \`robots\`.`,
    };
  },
});
