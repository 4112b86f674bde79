import { formatAgents, pluralize, quote } from '../../common/format.js';
import { isSharedWithOthers } from '../../policy/scope.js';
import { isExact } from '../../robots/pattern.js';
import { defineCheck } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';

export const mustBlockOpen = defineCheck({
  title: 'A must-block entry is open',
  severity: 'error',
  find: ({ proofs, candidate }) =>
    proofs.flatMap(({ entry, violations }, index) =>
      (entry.list === 'must-block' ? violations : []).map((violation) => ({
        ...violation,
        policyEntry: entry,
        entry: entry.written,
        // Crawlers that need a group of their own have one cause, whichever rules they obey now.
        group: `${index} ${isSharedWithOthers(candidate.robots, violation.agent, entry) || violation.rule?.line.number}`,
        location: violation.rule ? locationOf(candidate, violation.rule.line) : entry.location,
      })),
    ),
  describe({ first: { policyEntry: entry, rule }, count, agents }, { isRobotsUnderBasePath }) {
    const known = count > 0 && !isExact(entry.pattern) ? ` (${pluralize(count, 'known URL')})` : '';
    const noRule = isRobotsUnderBasePath ? 'crawlers never read this robots.txt' : 'no rule blocks it';
    return {
      message: `${quote(entry.written)} must be blocked, but is open to ${formatAgents(agents)}${known}: ${rule ? `${quoteLine(rule.line)} wins there` : noRule}`,
      fix: isRobotsUnderBasePath
        ? "Block it in the robots.txt at the host's root, and give that file as `robots`."
        : { type: 'block', entry, rule },
    };
  },
});
