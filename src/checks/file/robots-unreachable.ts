import { type Download, isServerError } from '../../collect/download.js';
import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';
import { fixFor } from '../shared/server.js';

export const robotsUnreachable = defineCheck({
  title: 'robots.txt could not be read',
  severity: 'error',
  expect: 'either',
  find: (analysis) =>
    robotsFilesWhere(analysis, ({ response }) => response.failure?.kind !== 'too-large').flatMap((occurrence) => {
      const { problem } = occurrence.file;
      return problem ? [{ ...occurrence, problem }] : [];
    }),
  describe: ({ first: { file, problem } }, analysis) => ({
    message: `robots.txt ${problem.cause}. ${effectOf(file.response)}`,
    fix: fixFor(problem, analysis),
  }),
});

function effectOf({ status, failure }: Download): string {
  if (failure ? failure.kind === 'no-answer' : isServerError(status)) return 'Google would stop crawling the host';
  // Any other failure is the gate's own, and says nothing of what Google gets.
  return failure && failure.kind !== 'bad-redirect'
    ? 'Its rules were not checked'
    : 'Google would crawl as if there were no rules';
}
