import type { Analysis } from '../analysis/analysis.js';
import { sitemapUrlsFor } from '../analysis/blocks.js';
import { prove } from '../analysis/proofs.js';
import type { BlockRequest, RawFinding, Suggestion } from '../checks/check.js';
import { removal } from '../checks/shared/rule-lines.js';
import { take, unique } from '../common/collections.js';
import { formatList, quote } from '../common/format.js';
import type { Entry } from '../policy/policy.js';
import { isSharedWithOthers } from '../policy/scope.js';
import { hasAgent } from '../robots/agents.js';
import { atLines } from '../robots/edit.js';
import { covers, type Pattern, ruleText } from '../robots/pattern.js';
import { Budget, restrictTo } from '../robots/proof.js';
import type { Robots } from '../robots/robots.js';
import type { Rule } from '../robots/rule-set.js';
import { addEntry, entryAsRules } from './add-entry.js';
import { type FixVerifier, formatSuggestion } from './verifier.js';

const MAX_DISALLOWS = 3;
const NO_EDIT =
  "Block it in a group that only those crawlers obey, or list what may stay open under the entry's `except`.";
const UNLIST = 'Blocking it also blocks sitemap URLs: remove them from the sitemap, or narrow the entry instead.';

/** For a must-block entry that an Allow, or the lack of any rule, leaves open. */
export function blockFix({ block: entry, allow }: BlockRequest, { agents }: RawFinding, verifier: FixVerifier): string {
  if (!verifier.canTry) return NO_EDIT;
  const { analysis } = verifier;
  const { candidate } = analysis;
  const mayChangeAllow = allow && !agents.some((agent) => isSharedWithOthers(candidate.robots, agent, entry));
  const suggestions = mayChangeAllow
    ? changeAllow(analysis, entry, allow, agents)
    : [addEntry(analysis, entry, agents)];
  const realUrls = analysis.proofs.find((proof) => proof.entry === entry)?.realUrls ?? [];
  // Another Allow may still leave a part open. That one has a finding of its own.
  const holds = (edited: Robots): boolean =>
    prove(analysis, [{ entry: { ...entry, agents }, realUrls }], edited).every(
      ({ violations, undecided }) =>
        undecided.length === 0 && violations.every(({ rule }) => rule && rule.line.text !== allow?.line.text),
    );
  const { fix } = verifier.tryInOrder(candidate, suggestions, holds);
  if (!fix) return NO_EDIT;
  const needsUnlisting = realUrls.length > 0 && blocksListedUrls(analysis, fix.edited, agents);
  return (needsUnlisting ? `${UNLIST} ` : '') + formatSuggestion(fix);
}

function changeAllow(analysis: Analysis, entry: Entry, allow: Rule, agents: readonly string[]): Suggestion[] {
  const rules = entryAsRules(analysis.policy, entry, agents);
  const replacement = {
    edit: { replace: atLines([allow.line], rules) },
    advice: `Replace ${quote(allow.line.text)} with ${formatList(rules.map(quote), 'and', Infinity)}.`,
  };
  return [
    outrankAllow(entry, allow),
    removal(analysis.candidate.robots, [allow.line]),
    ...(covers(entry.pattern, allow.pattern) ? [replacement] : []),
    addEntry(analysis, entry, agents),
  ];
}

/** Disallows for just the paths that the entry and the Allow share. */
function outrankAllow(entry: Entry, allow: Rule): Suggestion {
  const budget = new Budget();
  let shared: Pattern[] = [];
  budget.attempt(() => {
    const parts = take(restrictTo({ include: entry.pattern, exclude: [] }, allow.pattern, budget), MAX_DISALLOWS);
    shared = parts.map(({ include }) => include);
  });
  const lines = unique(shared.map((pattern) => `Disallow: ${ruleText(pattern)}`));
  return {
    edit: { insertAfter: atLines([allow.line], lines) },
    advice: `Add ${formatList(lines.map(quote))} under that Allow.`,
  };
}

function blocksListedUrls(analysis: Analysis, after: Robots, agents: readonly string[]): boolean {
  const before = analysis.candidate.robots;
  const checked = agents.filter((agent) => hasAgent(analysis.policy.agents, agent));
  return checked.some((agent) =>
    sitemapUrlsFor(analysis, analysis.candidate).some((urls) =>
      urls.some((path) => after.rulesFor(agent).blocker(path) && !before.rulesFor(agent).blocker(path)),
    ),
  );
}
