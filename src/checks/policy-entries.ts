import type { Analysis } from '../analysis/analysis.js';
import { formatAgents, formatList, pluralize, quote } from '../common/format.js';
import type { Waiver } from '../policy/policy.js';
import { isSharedWithOthers } from '../policy/scope.js';
import { isExact } from '../robots/pattern.js';
import type { Occurrences, RawFinding } from './check.js';
import { aboutBlock, locationOf, quoteLine } from './shared/rule-wording.js';

export function* mustCrawlBlocked(analysis: Analysis): Occurrences {
  for (const [index, { entry, violations }] of analysis.proofs.entries()) {
    const effect = ({ count, agents }: RawFinding): string => {
      const part = isExact(entry.pattern) ? '' : `${count > 0 ? pluralize(count, 'known URL') : 'URLs'} under `;
      return `blocks ${part}${quote(entry.written)} for ${formatAgents(agents)}, against \`must-crawl\``;
    };
    for (const { agent, urls, rule } of entry.list === 'must-crawl' ? violations : []) {
      if (!rule) continue;
      const block = { agent, urls, rule, file: analysis.candidate };
      const group = `${index} ${rule.line.number}`;
      yield { ...aboutBlock(analysis, block, effect), entry: entry.written, group, fix: { unblock: block, entry } };
    }
  }
}

export function* mustCrawlGap({ proofs, candidate }: Analysis): Occurrences {
  for (const { entry, wildcardBlocks } of proofs) {
    for (const { agent, urls, rule } of wildcardBlocks) {
      if (!rule) continue;
      yield {
        agent,
        urls,
        entry: entry.written,
        group: entry,
        location: locationOf(candidate, rule.line),
        message: `${quoteLine(rule.line)} would block some URLs under ${quote(entry.written)}, though none that is known`,
        fix: "If such URLs are not meant for search, list the rule's path under the entry's `except`. If they are, narrow the rule.",
      };
    }
  }
}

export function* mustBlockOpen({ proofs, candidate, ignoredRobots }: Analysis): Occurrences {
  const noRule = ignoredRobots ? 'crawlers never read this robots.txt' : 'no rule blocks it';
  for (const [index, { entry, violations }] of proofs.entries()) {
    for (const { agent, urls, rule } of entry.list === 'must-block' ? violations : []) {
      // Crawlers that need a new group share one finding, whichever rules they obey now.
      const cause = isSharedWithOthers(candidate.robots, agent, entry) ? 'new group' : rule?.line.number;
      yield {
        agent,
        urls,
        entry: entry.written,
        group: `${index} ${cause}`,
        location: rule ? locationOf(candidate, rule.line) : entry.location,
        message({ count, agents }) {
          const known = count > 0 && !isExact(entry.pattern) ? ` (${pluralize(count, 'known URL')})` : '';
          const why = rule ? `${quoteLine(rule.line)} wins there` : noRule;
          return `${quote(entry.written)} must be blocked, but is open to ${formatAgents(agents)}${known}: ${why}`;
        },
        fix: ignoredRobots
          ? "Block it in the robots.txt at the host's root, and give that file as `robots`."
          : { block: entry, allow: rule },
      };
    }
  }
}

export function* policyUndecided({ proofs, candidate, baselineChanges, servedChanges }: Analysis): Occurrences {
  const fix = 'Use fewer `*` in one pattern, here or in robots.txt.';
  for (const { entry, undecided } of proofs) {
    const { written, location } = entry;
    const message = ({ agents }: RawFinding): string =>
      `The proof of ${quote(written)} for ${formatAgents(agents)} was too complex to finish`;
    for (const agent of undecided) yield { agent, group: entry, entry: written, location, count: 1, message, fix };
  }
  for (const changes of [servedChanges, baselineChanges]) {
    if (!changes || changes.isComplete) continue;
    const situation = changes === baselineChanges ? 'with-baseline' : undefined;
    const message = `The comparison with ${quote(changes.before.name)} was too complex to finish, so it may have missed a change`;
    yield { group: changes, location: locationOf(candidate), situation, message, fix };
  }
}

export function* waiverStale({ policy }: Analysis, unusedWaivers: readonly Waiver[]): Occurrences {
  const unused = new Set(unusedWaivers);
  for (const waiver of policy.waivers.filter((each) => each.isExpired || unused.has(each))) {
    const { id, targets, until, isExpired, location } = waiver;
    const paths = targets.length > 0 ? ` on ${formatList(targets.map(({ written }) => quote(written)))}` : '';
    yield {
      group: waiver,
      location,
      // A waiver for a removal has done its job as soon as that is deployed.
      situation: id === 'page-dropped' ? 'removal-deployed' : undefined,
      message: `The waiver of ${quote(id)}${paths} ${isExpired ? `has expired: it ended on ${until}` : 'waives nothing'}`,
      fix: isExpired
        ? 'Fix what it waived and remove it, or give it a later `until`.'
        : 'Remove it, before it hides a new problem.',
    };
  }
}
