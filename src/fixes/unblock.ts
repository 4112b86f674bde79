import { prove } from '../analysis/proofs.js';
import type { RawFinding, Suggestion, UnblockRequest } from '../checks/check.js';
import { removal } from '../checks/shared/rule-lines.js';
import { unique } from '../common/collections.js';
import { formatNumber, quote, uncapitalize } from '../common/format.js';
import { atLines, narrowerRule } from '../robots/edit.js';
import { isExact } from '../robots/pattern.js';
import type { Robots } from '../robots/robots.js';
import type { Rule } from '../robots/rule-set.js';
import { allowPatterns, allowUrls } from './allow.js';
import type { FixVerifier } from './verifier.js';

/** For blocked sitemap URLs, where the sitemap may be the mistake. */
export function listedPagesFix(
  { unblock: { file, rule } }: UnblockRequest,
  finding: RawFinding,
  verifier: FixVerifier,
): string {
  const { count } = finding;
  const them = count === 1 ? 'it' : 'them';
  const firstWorking = (suggest: () => Suggestion[]): Suggestion | undefined =>
    verifier.canTry ? verifier.tryInOrder(file, suggest(), (edited) => unblocksAll(edited, finding)).fix : undefined;
  const narrower = firstWorking(() => narrowRule(rule, finding));
  if (narrower) {
    const all = count === 1 ? 'it' : count === 2 ? 'both' : `all ${formatNumber(count)}`;
    const policy = verifier.analysis.policy.entries.length > 0 ? ' and keeps the policy' : '';
    return `${narrower.advice} This unblocks ${all}${policy}. Otherwise remove ${them} from the sitemap.`;
  }
  const other = firstWorking(() => [...allowUrls(rule, finding.urls, 'pages'), removal(file.robots, [rule.line])]);
  const otherwise = other
    ? `To have ${them} crawled instead, ${uncapitalize(other.advice)}`
    : 'Otherwise narrow the rule, as far as the policy lets you.';
  return `If the rule is meant, remove ${them} from the sitemap. ${otherwise}`;
}

/** For URLs that have to be open. */
export function unblockFix(request: UnblockRequest, finding: RawFinding, verifier: FixVerifier): string {
  const fix = verifier.canTry ? findUnblockingEdit(request, finding, verifier) : undefined;
  const isPattern = request.entry !== undefined && !isExact(request.entry.pattern);
  const orExcept = isPattern ? " If the rule is meant, list its path under the entry's `except`." : '';
  return (fix?.advice ?? 'Narrow the rule, or add a longer Allow.') + orExcept;
}

function findUnblockingEdit(
  { unblock: { file, rule }, entry }: UnblockRequest,
  finding: RawFinding,
  verifier: FixVerifier,
): Suggestion | undefined {
  const { analysis } = verifier;
  const claims = analysis.proofs.filter((proof) => proof.entry === entry);
  const holds = (edited: Robots): boolean =>
    prove(analysis, claims, edited).every(({ violations }) =>
      violations.every((each) => each.rule?.line.number !== rule.line.number),
    );
  const allows = entry ? [allowPatterns(rule, [entry.pattern])] : allowUrls(rule, finding.urls, 'files');
  const suggestions = [...narrowRule(rule, finding), ...allows, removal(file.robots, [rule.line])];
  return verifier.tryInOrder(file, suggestions, (edited) => unblocksAll(edited, finding) && holds(edited)).fix;
}

function unblocksAll(edited: Robots, { agents, urls }: RawFinding): boolean {
  const ruleSets = unique(agents.map((agent) => edited.rulesFor(agent)));
  return ruleSets.every((rules) => urls.every((set) => set.every((path) => !rules.blocker(path))));
}

/** Returns nothing if the rule is exactly a blocked URL, as it then looks intended. */
function narrowRule(rule: Rule, { urls }: RawFinding): Suggestion[] {
  const text = narrowerRule(rule);
  if (!text || urls.some((set) => set.some((path) => `${path}/` === text))) return [];
  const line = `Disallow: ${text}`;
  const advice = `If you meant the ${text.endsWith('/') ? 'folder' : 'ending'}, write ${quote(line)}.`;
  return [{ edit: { replace: atLines([rule.line], [line]) }, advice }];
}
