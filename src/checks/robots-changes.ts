import type { Analysis } from '../analysis/analysis.js';
import type { RuleChange } from '../analysis/rule-changes.js';
import { andMore, formatAgents, pluralize, quote } from '../common/format.js';
import type { Occurrences, RawFinding } from './check.js';
import { locationOf, quoteLine } from './shared/rule-lines.js';

const MAX_CHANGED_LINES = 1000;

export function newlyBlocked({ baselineChanges }: Analysis): Occurrences {
  const fix =
    'Undo any block that is not meant. A block does not take a page out of the index: for that, leave it open and mark it noindex.';
  return byChangedLine(baselineChanges?.blocked ?? [], 'blocks', fix);
}

export function newlyAllowed({ baselineChanges }: Analysis): Occurrences {
  const fix = 'If something has to stay blocked, block it again, and list it under `must-block` in the policy.';
  return byChangedLine(baselineChanges?.allowed ?? [], 'opens', fix);
}

/** One finding for each line that was added or removed. Past the limit, the lines with no known URL share one. */
function* byChangedLine(changes: readonly RuleChange[], verb: 'blocks' | 'opens', fix: string): Occurrences {
  const ownFinding = new Set(changes.flatMap(({ urls, rule }) => (urls.isExample ? [] : rule.line)));
  for (const { agent, urls, rule, file } of changes) {
    const { line } = rule;
    if (ownFinding.size < MAX_CHANGED_LINES) ownFinding.add(line);
    const message = ({ count, agents, lines }: RawFinding): string => {
      const subject = rule.allow === (verb === 'opens') ? `${quoteLine(line)} now` : `Removing ${quoteLine(line)}`;
      const what = count > 0 ? pluralize(count, 'known URL') : 'URLs (no known one)';
      return `${subject} ${verb} ${what} for ${formatAgents(agents)}${andMore(lines.length, 'rule')}`;
    };
    yield { agent, urls, line, group: ownFinding.has(line) && line, location: locationOf(file, line), message, fix };
  }
}

export function* servedDiffers({ servedChanges: changes, candidate }: Analysis): Occurrences {
  if (!changes) return;
  for (const { agent, urls, rule, file } of [...changes.blocked, ...changes.allowed]) {
    yield {
      agent,
      urls,
      line: rule.line,
      location: locationOf(file, rule.line),
      message: ({ lines, agents }) =>
        `The served robots.txt does not mean what ${quote(changes.before.name)} does for ${formatAgents(agents)}: ` +
        `it ${file === candidate ? 'adds' : 'lacks'} ${quoteLine(rule.line)}${andMore(lines.length, 'rule')}`,
      fix: 'Purge the cache, or raise `wait`. If it still differs, a host setting or a plugin is rewriting the file.',
    };
  }
}
