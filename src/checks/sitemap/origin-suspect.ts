import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';

export const originSuspect = defineCheck({
  title: 'The site was built for staging',
  severity: 'warning',
  find: ({ isOriginSuspect }) => (isOriginSuspect ? [{ causedBy: { id: 'wrong-origin', group: 'whole-site' } }] : []),
  describe: (_, { baseUrl }) => ({
    message: `The site was built for ${quote(baseUrl.origin)}, which looks like staging, a preview or a placeholder`,
    fix: "Set the site's address in the generator. Give production's address as `origin`, and a build for any other will fail.",
  }),
});
