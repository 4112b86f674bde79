import { single } from '../../sitemap/cohort.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts, Resource } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { openingFix } from '../fixes/opening.js';
import { type Block, GOOGLEBOT, ownBlocks, perRule } from '../verdicts.js';
import { isCrawlable, isSitesOwn } from './pages.js';

export function* homeRendersBlank(facts: Facts): Iterable<Draft> {
  yield* perRule(blankingScripts(facts), ({ file, rule }) => ({
    message: `${quoted(rule.line)} blocks the scripts of a home page that has no text without them, so Google sees it blank`,
    fix: (tally) => openingFix(new Mender(facts), file, rule, tally),
  }));
}

/** A bundler's entry is a module. With none, any one open script might be the app. */
export function blankingScripts(facts: Facts): Block[] {
  const { home } = facts.pages;
  if (!home || home.hasText || !isCrawlable(facts, home)) return [];
  const scripts = home.resources.filter(isSitesOwn).filter(({ kind }) => kind !== 'style');
  const areBlocked = (some: readonly Resource[]): boolean =>
    some.length > 0 && !some.some((each) => isCrawlable(facts, each));
  const isBlank =
    areBlocked(scripts.filter(({ kind }) => kind === 'module')) || (!home.hasForeignModule && areBlocked(scripts));
  return isBlank ? ownBlocks(facts, scripts.map(single), [GOOGLEBOT]) : [];
}
