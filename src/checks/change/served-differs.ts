import { unique } from '../../common/collections.js';
import { andMore, formatAgents, quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';

export const servedDiffers = defineCheck({
  title: 'The served robots.txt is not the built one',
  severity: 'error',
  hadInput: ({ servedChanges }) => servedChanges !== undefined,
  find: ({ servedChanges }) =>
    [...(servedChanges?.blocked ?? []), ...(servedChanges?.allowed ?? [])].map((change) => ({
      ...change,
      location: locationOf(change.file, change.rule.line),
    })),
  describe({ first, all, agents }, { candidate, expectedRobots }) {
    const lines = unique(all, ({ rule }) => rule.line).length;
    return {
      message:
        `The served robots.txt does not mean what ${quote(expectedRobots?.name ?? '')} does for ${formatAgents(agents)}: ` +
        `it ${first.file === candidate ? 'adds' : 'lacks'} ${quoteLine(first.rule.line)}${andMore(lines, 'rule')}`,
      fix: 'Purge the cache, or raise `wait`. If it still differs, a host setting or a plugin is rewriting the file.',
    };
  },
});
