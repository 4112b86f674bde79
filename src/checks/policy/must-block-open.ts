import type { Violation } from '../../analysis/proofs.js';
import { formatAgents, pluralize, quote } from '../../common/format.js';
import type { Entry } from '../../policy/policy.js';
import { isSharedWithOthers } from '../../policy/scope.js';
import { isExact } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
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
        group: `${index} ${causeKeyOf(violation, entry, candidate.robots)}`,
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

/** Crawlers that need a new group share one finding, whichever rules they obey now. */
function causeKeyOf({ agent, rule }: Violation, entry: Entry, robots: Robots): string {
  return isSharedWithOthers(robots, agent, entry) ? 'new group' : `line ${rule?.line.number}`;
}
