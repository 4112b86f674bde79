import type { Address } from '../common/address.js';
import { cached, groupBy, type NonEmpty, sum } from '../common/collections.js';
import { waiversFor } from '../policy/scope.js';
import { WILDCARD_PLACEHOLDER } from '../robots/pattern.js';
import { defaultVerdict } from '../robots/proof.js';
import type { Rule } from '../robots/rule-set.js';
import { type Cohort, madeUp } from '../sitemap/cohort.js';
import { at, type Draft } from './draft.js';
import { type Facts, fileFor, type RobotsFile } from './facts.js';

export interface Block<C extends Cohort = Cohort> {
  readonly agent: string;
  readonly cohort: C;
  readonly file: RobotsFile;
  readonly rule: Rule;
}

/** The crawler whose rules decide what Google shows. */
export const GOOGLEBOT = 'Googlebot';

export function homeOf({ home }: Facts, file: RobotsFile): Address {
  return file.origin === undefined ? home : { origin: file.origin, path: '/' };
}

function homeBlocker(facts: Facts, file: RobotsFile, agent: string): Rule | undefined {
  return file.robots.rulesFor(agent).blocker(homeOf(facts, file).path);
}

/** The rule that blocks a page of which the file says nothing. */
export function blanketBlocker(facts: Facts, file: RobotsFile, agent: string): Rule | undefined {
  return file.robots.rulesFor(agent).blocker(homeOf(facts, file).path + WILDCARD_PLACEHOLDER);
}

export function listedUrls(facts: Pick<Facts, 'candidate' | 'hosts' | 'sitemaps'>, file: RobotsFile): Cohort[] {
  return facts.sitemaps.census.withRole('page').filter((cohort) => fileFor(facts, cohort.origin) === file);
}

const sitewideRules = new WeakMap<RobotsFile, Map<string, Rule | undefined>>();

/** The rule that shuts a crawler out. A blanket rule does not where home and some listed page stay open. */
export function sitewideBlocker(facts: Facts, file: RobotsFile, agent: string): Rule | undefined {
  const byAgent = cached(sitewideRules, file, () => new Map());
  return cached(byAgent, agent, () => {
    const rule = blanketBlocker(facts, file, agent);
    if (!rule || homeBlocker(facts, file, agent)) return rule;
    const listed = listedUrls(facts, file);
    const others = listed.filter(({ path }) => path !== homeOf(facts, file).path);
    const isOnlyHomeListed = listed.length > 0 && others.length === 0;
    return !isOnlyHomeListed && others.every(({ path }) => file.robots.rulesFor(agent).blocker(path))
      ? rule
      : undefined;
  });
}

/** Every block of these URLs, each judged by the file of its own origin. */
export function allBlocks<C extends Cohort>(
  facts: Facts,
  cohorts: readonly C[],
  agents: readonly string[],
): Block<C>[] {
  return cohorts.flatMap((cohort) => {
    const file = fileFor(facts, cohort.origin);
    return agents.flatMap((agent) => {
      const rule = file?.robots.rulesFor(agent).blocker(cohort.path);
      return file && rule ? [{ agent, cohort, file, rule }] : [];
    });
  });
}

/** The blocks that no sitewide-disallow stands for. */
export function ownBlocks<C extends Cohort>(
  facts: Facts,
  cohorts: readonly C[],
  agents: readonly string[],
): Block<C>[] {
  return allBlocks(facts, cohorts, agents).filter((block) => !followsFromSitewide(facts, block));
}

/** A crawler that is not checked gets no sitewide-disallow of its own, so any other's stands for it, unless waived. */
export function followsFromSitewide(facts: Facts, { file, rule, agent }: Omit<Block, 'cohort'>): boolean {
  const { agents } = facts.policy;
  const isReported = (each: string): boolean =>
    waiversFor(facts.policy, 'sitewide-disallow', each).every((waiver) => !waiver.agents);
  return (agents.includes(agent) ? [agent] : agents.filter(isReported)).some(
    (each) => sitewideBlocker(facts, file, each) === rule,
  );
}

/** One list for each rule, that of the most URLs first. */
function byRule<B extends Block>(blocks: readonly B[]): NonEmpty<B>[] {
  return [...groupBy(blocks, ({ rule }) => rule).values()]
    .map((group) => ({ group, size: sum(group, ({ cohort }) => cohort.count) }))
    .sort((a, b) => b.size - a.size)
    .map(({ group }) => group);
}

/** One finding for each rule, on that rule's line. */
export function perRule<B extends Block>(
  blocks: readonly B[],
  describe: (first: B, all: readonly B[]) => Draft,
): Draft[] {
  return byRule(blocks).map((hits) => {
    const [first] = hits;
    return { ...describe(first, hits), location: at(first.file, first.rule.line), hits };
  });
}

/** A page of which the file says nothing. */
export function arbitraryPage(facts: Facts, file: RobotsFile, agent: string): Cohort {
  const home = homeOf(facts, file);
  const { path } = defaultVerdict({ include: [home.path, ''], exclude: [] }, file.robots.rulesFor(agent));
  return madeUp({ ...home, path });
}

/** The crawlers that `blocker` finds a rule for, by rule. Each block is on a made-up page. */
export function blanketBlocks(
  facts: Facts,
  file: RobotsFile,
  agents: readonly string[],
  blocker: typeof blanketBlocker,
): NonEmpty<Block>[] {
  return byRule(
    agents.flatMap((agent) => {
      const rule = blocker(facts, file, agent);
      return rule ? [{ agent, file, rule, cohort: arbitraryPage(facts, file, agent) }] : [];
    }),
  );
}
