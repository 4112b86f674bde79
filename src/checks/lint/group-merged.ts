import { tokenOf } from '../../robots/agents.js';
import type { Line } from '../../robots/lines.js';
import { defineCheck } from '../check.js';
import { aboutLines, locationOf, quoteLine } from '../shared/lines.js';

// Lists of unwanted bots are often spaced out on purpose, so a blank line alone counts only after these.
const SEARCH_ENGINES = ['*', 'googlebot', 'bingbot'];

export const groupMerged = defineCheck({
  title: 'Groups that look apart share their rules',
  severity: 'warning',
  find({ candidate }) {
    const { groups, lines } = candidate.robots;
    const looksEnded = (agent: Line, next: Line): boolean =>
      lines
        .slice(agent.number, next.number - 1)
        .some(
          ({ kind }) =>
            kind === 'unknown' ||
            kind === 'sitemap' ||
            (kind === 'blank' && SEARCH_ENGINES.includes(tokenOf(agent.value))),
        );
    return groups
      .filter(({ rules }) => rules.length > 0)
      .flatMap(({ agents }) =>
        agents.flatMap((line, index) => {
          const next = agents[index + 1];
          return next && looksEnded(line, next) ? [{ line, next, location: locationOf(candidate, line) }] : [];
        }),
      );
  },
  describe: (finding) => ({
    message: aboutLines(
      finding,
      `also gets the rules under ${quoteLine(finding.first.next)}, as to Google only an Allow or Disallow ends a group`,
    ),
    fix: {
      type: 'edit',
      suggestions: [
        {
          edit: { insertAfter: new Map(finding.all.map(({ next }) => [next.number - 1, ['Allow: /']])) },
          advice: 'If those rules are not meant for it, end the first group with `Allow: /`.',
        },
      ],
      otherwise: 'If the crawlers are meant to share those rules, put their User-agent lines next to each other.',
    },
  }),
});
