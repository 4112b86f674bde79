import { commonPrefix, withoutQuery } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { formatList, formatNumber, quote } from '../../common/format.js';
import type { Entry } from '../../policy/policy.js';
import { narrowerRule } from '../../robots/edit.js';
import { isExact, type Pattern, rulePattern, ruleText } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
import type { Rule } from '../../robots/rule-set.js';
import type { Tally } from '../draft.js';
import type { RobotsFile } from '../facts.js';
import { prove } from '../policy/proofs.js';
import type { Mender } from './mender.js';
import { type Remedy, removal, sentence } from './remedy.js';

const MOST_ALLOWS = 3;

/** For listed URLs, which may just as well be wrong to list. */
export function sitemapFix(mender: Mender, file: RobotsFile, rule: Rule, tally: Tally): string {
  const them = tally.count === 1 ? 'it' : 'them';
  const frees = (edited: Robots): boolean => isFreed(edited, tally);
  const narrower = mender.first(file, narrowing(rule, tally), frees);
  if (narrower) return `${sentence(narrower)} ${outcome(mender, tally)} Otherwise take ${them} out of the sitemap.`;
  const opener = mender.first(file, [...allowing(rule, tally), removal(file.robots, rule)], frees);
  const otherwise = opener
    ? `To have ${them} crawled instead, ${opener.advice}.`
    : 'Otherwise narrow the rule, as far as the policy lets you.';
  return `If the rule is meant, take ${them} out of the sitemap. ${otherwise}`;
}

/** For URLs that have to be open. */
export function openingFix(mender: Mender, file: RobotsFile, rule: Rule, tally: Tally, entry?: Entry): string {
  const isPattern = entry !== undefined && !isExact(entry.pattern);
  const allows = isPattern ? [allow(rule, [entry.pattern])] : allowing(rule, tally, entry ? exactly : withAnyQuery);
  const holds = (edited: Robots): boolean =>
    !entry || !prove(mender.facts, [entry], edited)[0]?.breaches.some((each) => each.rule?.line === rule.line);
  const remedies = [...narrowing(rule, tally), ...allows, removal(file.robots, rule)];
  const remedy = mender.first(file, remedies, (edited) => isFreed(edited, tally) && holds(edited));
  const orExcept = isPattern ? " If the rule is meant, list its path under the entry's `except`." : '';
  return (remedy ? sentence(remedy) : 'Narrow the rule, or add a longer Allow.') + orExcept;
}

function isFreed(edited: Robots, { agents, cohorts }: Tally): boolean {
  return agents.every((agent) => examplesOf(cohorts).every((path) => !edited.rulesFor(agent).blocker(path)));
}

/** None where the rule names just these URLs, as `/admin` does `/admin`: then it looks meant. */
function narrowing(rule: Rule, { cohorts }: Tally): Remedy[] {
  const text = narrowerRule(rule);
  if (!text || cohorts.some(({ path }) => `${path}/` === text)) return [];
  const line = `Disallow: ${text}`;
  const { number } = rule.line;
  const advice = `if you meant the ${text.endsWith('/') ? 'folder' : 'ending'}, write ${quote(line)}`;
  return [{ edit: { remove: number, after: [number], add: [line] }, reach: [rule.pattern], advice }];
}

/** An Allow for each URL where they are few, or one for the folder that holds them all. */
function allowing(rule: Rule, { cohorts, count }: Tally, patternFor = exactly): Remedy[] {
  const each = unique(examplesOf(cohorts).map(patternFor), ruleText);
  const shared = cohorts.map(({ prefix }) => prefix).reduce(commonPrefix);
  const folder = withoutQuery(shared).replace(/[^/]*$/, '');
  return [
    ...(count <= MOST_ALLOWS ? [allow(rule, each)] : []),
    ...(folder.length > rule.line.escaped.length ? [allow(rule, [rulePattern(folder)])] : []),
  ];
}

function examplesOf(cohorts: Tally['cohorts']): string[] {
  return cohorts.flatMap(({ examples }) => examples);
}

function exactly(path: string): Pattern {
  return rulePattern(`${path}$`);
}

/** The query of a script or an image is a version or a size, and will change. */
function withAnyQuery(path: string): Pattern {
  return path.includes('?') ? rulePattern(`${withoutQuery(path)}?`) : exactly(path);
}

function allow(rule: Rule, patterns: readonly Pattern[]): Remedy {
  const add = patterns.map((pattern) => `Allow: ${ruleText(pattern)}`);
  return {
    edit: { after: [rule.line.number], add },
    reach: patterns,
    advice: `add ${formatList(add.map(quote))} under the rule`,
  };
}

function outcome({ facts }: Mender, { count }: Tally): string {
  const all = count === 1 ? 'it' : count === 2 ? 'both' : `all ${formatNumber(count)}`;
  return `That frees ${all}${facts.policy.entries.length > 0 ? ' and keeps the policy' : ''}.`;
}
