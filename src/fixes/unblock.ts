// Edits that open URLs which a rule blocks.
import { prove } from '../analysis/proofs.js';
import type { RawFinding, Suggestion, UnblockRequest } from '../checks/check.js';
import { removal } from '../checks/shared/rule-wording.js';
import { foldersOf, withoutQuery } from '../common/address.js';
import { take, unique } from '../common/collections.js';
import { formatList, formatNumber, quote, uncapitalize } from '../common/format.js';
import type { UrlSet } from '../common/url-set.js';
import { sharedFolder } from '../policy/cover.js';
import { atLines, narrowerRule } from '../robots/edit.js';
import { isExact, type Pattern, rulePattern, ruleText } from '../robots/pattern.js';
import type { Robots } from '../robots/robots.js';
import type { Rule } from '../robots/rule-set.js';
import type { FixVerifier } from './verifier.js';

const MAX_ALLOWS = 3;
const MAX_URLS_TO_SEARCH = 10_000;
const ASSET_EXTENSION = /\.([cm]?js|css|png|jpe?g|gif|webp|avif|svg|ico|mp4|webm)$/i;

/** For blocked sitemap URLs, where the sitemap may be the mistake. */
export function listedPagesFix({ unblock }: UnblockRequest, finding: RawFinding, verifier: FixVerifier): string {
  const { file, rule } = unblock;
  const { count, urls } = finding;
  const them = count === 1 ? 'it' : 'them';
  const firstWorking = (suggest: () => Suggestion[]): Suggestion | undefined =>
    verifier.tryInOrder(file, suggest, (edited) => unblocksAll(edited, finding)).fix;
  const narrower = firstWorking(() => narrowRule(rule, urls));
  if (narrower) {
    const all = count === 1 ? 'it' : count === 2 ? 'both' : `all ${formatNumber(count)}`;
    const policy = verifier.analysis.policy.entries.length > 0 ? ' and keeps the policy' : '';
    return `${narrower.advice} This unblocks ${all}${policy}. Otherwise remove ${them} from the sitemap.`;
  }
  const other = firstWorking(() => [...allowUrls(rule, urls, 'pages'), removal(file.robots, [rule.line])]);
  const otherwise = other
    ? `To have ${them} crawled instead, ${uncapitalize(other.advice)}`
    : 'Otherwise narrow the rule, as far as the policy lets you.';
  return `If the rule is meant, remove ${them} from the sitemap. ${otherwise}`;
}

/** For URLs that have to be open. */
export function unblockFix(request: UnblockRequest, finding: RawFinding, verifier: FixVerifier): string {
  const { unblock, entry, listedAs } = request;
  const { file, rule } = unblock;
  const { analysis } = verifier;
  const suggest = (): Suggestion[] => [
    ...narrowRule(rule, finding.urls),
    ...(entry ? [allowPatterns(rule, [entry.pattern])] : allowUrls(rule, finding.urls, 'files')),
    removal(file.robots, [rule.line]),
  ];
  const holds = (edited: Robots): boolean => {
    const claims = analysis.proofs.filter((proof) => proof.entry === entry);
    const violations = prove(analysis, claims, edited).flatMap((proof) => proof.violations);
    return violations.every((each) => each.rule?.line.number !== rule.line.number);
  };
  const { fix } = verifier.tryInOrder(file, suggest, (edited) => unblocksAll(edited, finding) && holds(edited));
  const advice = fix?.advice ?? 'Narrow the rule, or add a longer Allow.';
  if (listedAs === 'links') return `${advice} Or remove the links from the sitemap.`;
  const isPattern = entry !== undefined && !isExact(entry.pattern);
  return isPattern ? `${advice} If the rule is meant, list its path under the entry's \`except\`.` : advice;
}

function unblocksAll(edited: Robots, { agents, urls }: RawFinding): boolean {
  const ruleSets = unique(agents.map((agent) => edited.rulesFor(agent)));
  return ruleSets.every((rules) => urls.every((set) => set.every((path) => !rules.blocker(path))));
}

/** Returns nothing if the rule is exactly a blocked URL, as it then looks intended. */
function narrowRule(rule: Rule, urls: readonly UrlSet[]): Suggestion[] {
  const text = narrowerRule(rule);
  if (!text || urls.some((set) => set.some((path) => `${path}/` === text))) return [];
  const line = `Disallow: ${text}`;
  const advice = `If you meant the ${text.endsWith('/') ? 'folder' : 'ending'}, write ${quote(line)}.`;
  return [{ edit: { replace: atLines([rule.line], [line]) }, advice }];
}

/** Allows that could unblock these URLs, the narrowest first. */
function allowUrls(rule: Rule, urls: readonly UrlSet[], kind: 'pages' | 'files'): Suggestion[] {
  const rulePrefix = withoutQuery(rule.pattern[0]) || '/';
  const options = [
    fewRules(urls, (path) => (kind === 'pages' && !assetExtension(path) ? `${path}$` : ruleFor(path, rulePrefix))),
    // A wildcard rule may be longer than that, and so still win.
    ...(hasAssets(urls)
      ? [fewRules(urls, (path) => ruleFor(path, foldersOf(path)[0] ?? '/'))]
      : [folderRule(rule, urls)]),
  ];
  return options.filter(({ length }) => length > 0).map((texts) => allowPatterns(rule, texts.map(rulePattern)));
}

function allowPatterns(rule: Rule, patterns: readonly Pattern[]): Suggestion {
  const lines = patterns.map((pattern) => `Allow: ${ruleText(pattern)}`);
  return {
    edit: { insertAfter: atLines([rule.line], lines) },
    advice: `Add ${formatList(lines.map(quote))} under the rule.`,
  };
}

/** The name, folder or query of an asset may hold a hash that changes with each build, so it is allowed by its type. */
function ruleFor(path: string, assetPrefix: string): string {
  const extension = assetExtension(path);
  return (extension ? `${assetPrefix}*${extension}` : withoutQuery(path)) + (path.includes('?') ? '?' : '$');
}

function assetExtension(path: string): string | undefined {
  return ASSET_EXTENSION.exec(withoutQuery(path))?.[0];
}

function hasAssets(urls: readonly UrlSet[]): boolean {
  return urls.some((set) => take(set, MAX_URLS_TO_SEARCH).some(assetExtension));
}

/** The rules for all the URLs, or none if that takes too many. */
function fewRules(urls: readonly UrlSet[], toRule: (path: string) => string): string[] {
  const rules = new Set<string>();
  return urls.every((set) => set.every((path) => rules.add(toRule(path)).size <= MAX_ALLOWS)) ? [...rules] : [];
}

/** The folder that holds all the URLs, if it is long enough to win over the rule. */
function folderRule({ line }: Rule, urls: readonly UrlSet[]): string[] {
  const folder = sharedFolder(urls);
  return folder.length > line.escaped.length ? [folder] : [];
}
