import { formatAddress } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { openingFix } from '../fixes/opening.js';
import { ownBlocks, perRule } from '../verdicts.js';
import { blankingScripts } from './home-renders-blank.js';
import { isCrawlable, isNoindex, isSitesOwn, realPages } from './pages.js';

export function* resourceBlocked(facts: Facts): Iterable<Draft> {
  const pages = realPages(facts).filter(
    (page) => page.resources.length > 0 && !isNoindex(facts, page) && isCrawlable(facts, page),
  );
  const resources = unique(new Set(pages.flatMap((page) => page.resources)), formatAddress).filter(isSitesOwn);
  const renderers = facts.policy.agents.filter((agent) => agent !== '*');
  const reported = new Set(blankingScripts(facts).map(({ rule }) => rule));
  const blocks = ownBlocks(facts, resources.map(single), renderers).filter(({ rule }) => !reported.has(rule));
  const mender = new Mender(facts);
  yield* perRule(blocks, ({ file, rule }) => ({
    message: ({ count, agents }) =>
      `${quoted(rule.line)} blocks ${pluralize(count, 'script or stylesheet', 'scripts or stylesheets')} ` +
      `that ${formatAgents(agents)} would render pages with`,
    fix: (tally) => openingFix(mender, file, rule, tally),
  }));
}
