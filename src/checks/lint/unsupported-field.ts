import { GOOGLEBOT } from '../../collect/robots.js';
import type { Line } from '../../robots/lines.js';
import type { Robots } from '../../robots/robots.js';
import { defineCheck } from '../check.js';
import { aboutLines, isNoindexLine, isOtherField, writtenLines } from '../shared/lines.js';

const FOR_OTHER_CRAWLERS = /^(host|clean-param|content-signal|crawl-delay)$/i;

export const unsupportedField = defineCheck({
  title: 'Google ignores a field',
  severity: 'notice',
  find(analysis) {
    const fields = writtenLines(analysis).filter(({ line }) => isOtherField(line) && !isNoindexLine(line));
    const forGoogle = linesForGoogle(analysis.candidate.robots);
    return fields.flatMap(({ line, location }) => {
      const isDelay = /^crawl-delay$/i.test(line.key) && forGoogle.has(line);
      return isDelay || !FOR_OTHER_CRAWLERS.test(line.key) ? [{ line, location, isDelay, group: isDelay }] : [];
    });
  },
  describe: (finding) =>
    finding.first.isDelay
      ? {
          message: aboutLines(finding, 'is ignored by Google, which sets its own pace'),
          fix: 'Nothing, if it is meant for other crawlers. To slow Google down for a day or two, answer with status 429.',
        }
      : {
          message: aboutLines(finding, 'is a field that Google does not know, so it is ignored'),
          fix: 'Remove it, unless another crawler reads it.',
        },
});

function linesForGoogle(robots: Robots): Set<Line> {
  const { groups, lines } = robots;
  const obeyed = new Set(robots.groupsFor(GOOGLEBOT).groups);
  return new Set(
    groups.flatMap((group, index) =>
      obeyed.has(group) ? lines.slice(group.agents[0].number, groups[index + 1]?.agents[0].number) : [],
    ),
  );
}
