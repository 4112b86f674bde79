import type { Analysis } from '../../analysis/analysis.js';
import { type Download, isServerError } from '../../collect/download.js';
import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';
import { fixFor } from '../shared/server.js';
import { siteFailure } from '../shared/site-failure.js';

export const robotsUnreachable = defineCheck({
  title: 'robots.txt could not be read',
  severity: 'error',
  expect: 'either',
  find: (analysis) =>
    robotsFilesWhere(analysis, ({ response }) => response.failure?.kind !== 'too-large').flatMap((occurrence) => {
      const { problem } = occurrence.file;
      return problem ? [{ ...occurrence, problem }] : [];
    }),
  describe({ first: { file, problem } }, analysis) {
    if (siteFailure(analysis)?.group !== file)
      return { message: `robots.txt ${problem.cause}. ${effectOf(file.response)}`, fix: fixFor(problem, analysis) };
    return {
      message: `robots.txt ${problem.cause}. Home could not be read either, so the site was not checked`,
      fix: fixForSite(file.response, analysis) ?? fixFor(problem, analysis),
    };
  },
});

function fixForSite({ status, failure }: Download, { baseUrl, originFrom }: Analysis): string | undefined {
  if (failure) return undefined;
  if (status === 429) return "Let the gate's requests past the rate limit, with a secret in `header` if need be.";
  if (status >= 500)
    return "Ask for home, and read the server's log. If the server is only slow to start, raise `wait`.";
  if (status === 401 || status === 403)
    return 'If this is a protected preview, pass its secret in `header`. If not, take the login or firewall rule off the site.';
  return originFrom === 'user' && (status === 400 || status === 421)
    ? `Add ${quote(new URL(baseUrl.origin).host)} to the server's allowed hosts, or correct \`origin\`.`
    : 'Check that `site` is the address of this site, and that the server knows that host.';
}

function effectOf({ status, failure }: Download): string {
  if (failure ? failure.kind === 'no-answer' : isServerError(status)) return 'Google would stop crawling the host';
  // Any other failure is the gate's own, and says nothing of what Google gets.
  return failure && failure.kind !== 'bad-redirect'
    ? 'Its rules were not checked'
    : 'Google would crawl as if there were no rules';
}
