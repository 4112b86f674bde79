import type { Analysis } from '../../analysis/analysis.js';
import { isAbsent } from '../../collect/download.js';
import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { robotsFilesWhere } from '../shared/files.js';
import { ifMadeAtRunTime } from '../shared/server.js';

export const robotsMissing = defineCheck({
  title: 'There is no robots.txt',
  severity: 'warning',
  find: (analysis) =>
    robotsFilesWhere(analysis, ({ response }) => isAbsent(response)).map((occurrence) => {
      const isCandidate = occurrence.file === analysis.candidate;
      return {
        ...occurrence,
        isCandidate,
        causedBy: isCandidate ? { id: 'robots-misnamed' } : undefined,
      };
    }),
  severityOf: ({ first }, analysis) => (first.isCandidate && isUnneeded(analysis) ? 'notice' : 'warning'),
  describe({ first: { isCandidate } }, analysis) {
    if (isCandidate && analysis.isRobotsUnderBasePath) {
      return {
        message: "The host's robots.txt was not checked",
        fix: `The site has a base path, so give ${quote(`${analysis.baseUrl.origin}/robots.txt`)} as \`robots\`.`,
      };
    }
    const uncopied = isCandidate ? analysis.files?.findUncopied('/robots.txt') : undefined;
    return {
      message: 'There is no robots.txt, so every URL is open to every crawler',
      fix: uncopied
        ? `${quote(uncopied)} was written after the build. Write it into the build folder.`
        : `Add one, if only to name a sitemap.${isCandidate ? ifMadeAtRunTime(analysis) : ''}`,
    };
  },
});

/** No crawler would read it, or it would have no sitemap to name and no earlier rules to keep. */
function isUnneeded({ isRobotsUnderBasePath, inputs, baseline }: Analysis): boolean {
  return isRobotsUnderBasePath || (inputs.sitemaps === 'none' && !baseline?.robots?.response.bytes);
}
