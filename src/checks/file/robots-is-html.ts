import { withoutQuery } from '../../common/address.js';
import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';
import { siteFailure } from '../shared/site-failure.js';

export const robotsIsHtml = defineCheck({
  title: 'robots.txt is a web page',
  severity: 'error',
  expect: 'either',
  find: (analysis) => robotsFilesWhere(analysis, (file) => file.invalidFormat === 'html'),
  describe({ first: { file } }, analysis) {
    const landing = siteFailure(analysis)?.group === file ? file.response.redirects.at(-1)?.to : undefined;
    if (landing) {
      return {
        message: `robots.txt and home both redirect to the web page ${quote(withoutQuery(landing.path))}, so the site was not checked`,
        fix: 'If that is the login of a preview, pass its secret in `header`. If not, leave robots.txt and the sitemaps out of the redirect.',
      };
    }
    return {
      message: 'robots.txt is a web page, such as a login or an app shell, so crawlers get none of your rules',
      fix: 'Publish a plain text file there, ahead of any catch-all route. If the page is a login, pass the secret in `header`.',
    };
  },
});
