import { prove } from '../../analysis/proofs.js';
import type { RawFinding, UnblockRequest } from '../../checks/check.js';
import { commonPrefix, withoutQuery } from '../../common/address.js';
import { take, unique } from '../../common/collections.js';
import { formatList, formatNumber, quote } from '../../common/format.js';
import { narrowerRule } from '../../robots/edit.js';
import { isExact, type Pattern, rulePattern, ruleText } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
import type { Rule } from '../../robots/rule-set.js';
import { type FixCandidate, removeRule, toSentence } from './candidate.js';
import type { FixVerifier } from './verifier.js';

const MAX_ALLOWS = 3;

/** For listed URLs, which may just as well be wrong to list. */
export function listedPagesFix({ file, rule }: UnblockRequest, finding: RawFinding, verifier: FixVerifier): string {
  const { count } = finding;
  const them = count === 1 ? 'it' : 'them';
  const unblocks = (edited: Robots): boolean => unblocksAll(edited, finding);
  const narrower = verifier.firstWorkingFix(file, narrowRule(rule, finding), unblocks);
  if (narrower) {
    const all = count === 1 ? 'it' : count === 2 ? 'both' : `all ${formatNumber(count)}`;
    const policy = verifier.analysis.policy.entries.length > 0 ? ' and keeps the policy' : '';
    return `${toSentence(narrower)} This unblocks ${all}${policy}. Otherwise remove ${them} from the sitemap.`;
  }
  const opener = verifier.firstWorkingFix(file, [...allowUrls(rule, finding), removeRule(file.robots, rule)], unblocks);
  const otherwise = opener
    ? `To have ${them} crawled instead, ${opener.advice}.`
    : 'Otherwise narrow the rule, as far as the policy lets you.';
  return `If the rule is meant, remove ${them} from the sitemap. ${otherwise}`;
}

/** For URLs that have to be open. */
export function unblockFix({ file, rule, entry }: UnblockRequest, finding: RawFinding, verifier: FixVerifier): string {
  const { analysis } = verifier;
  const isPattern = entry !== undefined && !isExact(entry.pattern);
  const allows = isPattern
    ? [allowPatterns(rule, [entry.pattern])]
    : allowUrls(rule, finding, entry ? exactly : withAnyQuery);
  const claims = analysis.proofs.filter((proof) => proof.entry === entry);
  const holds = (edited: Robots): boolean =>
    prove(analysis, claims, edited).every(({ violations }) =>
      violations.every((each) => each.rule?.line !== rule.line),
    );
  const candidates = [...narrowRule(rule, finding), ...allows, removeRule(file.robots, rule)];
  const fix = verifier.firstWorkingFix(file, candidates, (edited) => unblocksAll(edited, finding) && holds(edited));
  const orExcept = isPattern ? " If the rule is meant, list its path under the entry's `except`." : '';
  return (fix ? toSentence(fix) : 'Narrow the rule, or add a longer Allow.') + orExcept;
}

function unblocksAll(edited: Robots, { agents, urls }: RawFinding): boolean {
  const ruleSets = unique(agents.map((agent) => edited.rulesFor(agent)));
  return ruleSets.every((rules) => urls.every((set) => set.every((path) => !rules.blocker(path))));
}

/** There is none where the rule names just these URLs, as `/admin` does `/admin`, since it then looks meant. */
function narrowRule(rule: Rule, { urls }: RawFinding): FixCandidate[] {
  const text = narrowerRule(rule);
  if (!text || urls.some((set) => set.some((path) => `${path}/` === text))) return [];
  const line = `Disallow: ${text}`;
  const { number } = rule.line;
  const advice = `if you meant the ${text.endsWith('/') ? 'folder' : 'ending'}, write ${quote(line)}`;
  return [{ edit: { remove: number, after: [number], add: [line] }, affectedPatterns: [rule.pattern], advice }];
}

/** An Allow for each URL where they are few, or one for the folder that holds them all. */
function allowUrls(rule: Rule, { urls, count }: RawFinding, patternFor = exactly): FixCandidate[] {
  const each = unique(urls.flatMap((set) => take(set, MAX_ALLOWS)).map(patternFor), ruleText);
  let shared = urls[0]?.first.path ?? '';
  const isFolderLonger = urls.every((set) =>
    set.every((path) => {
      shared = commonPrefix(shared, path);
      return shared.length > rule.line.escaped.length;
    }),
  );
  const folder = withoutQuery(shared).replace(/[^/]*$/, '');
  return [
    ...(count <= MAX_ALLOWS ? [allowPatterns(rule, each)] : []),
    ...(isFolderLonger && folder.length > rule.line.escaped.length ? [allowPatterns(rule, [rulePattern(folder)])] : []),
  ];
}

function exactly(path: string): Pattern {
  return rulePattern(`${path}$`);
}

/** The query of a script or an image is a version or a size, and will change. */
function withAnyQuery(path: string): Pattern {
  return path.includes('?') ? rulePattern(`${withoutQuery(path)}?`) : exactly(path);
}

function allowPatterns(rule: Rule, patterns: readonly Pattern[]): FixCandidate {
  const add = patterns.map((pattern) => `Allow: ${ruleText(pattern)}`);
  return {
    edit: { after: [rule.line.number], add },
    affectedPatterns: patterns,
    advice: `add ${formatList(add.map(quote))} under the rule`,
  };
}
