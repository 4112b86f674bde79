import { unique } from '../../common/collections.js';
import { formatAgents, formatList, pluralize } from '../../common/format.js';
import type { LinkKind } from '../../sitemap/result.js';
import { type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { Mender } from '../fixes/mender.js';
import { openingFix } from '../fixes/opening.js';
import { GOOGLEBOT, ownBlocks, perRule } from '../verdicts.js';

const LINKS: Record<LinkKind, { noun: string; fetchedBy: readonly string[] }> = {
  image: { noun: 'image', fetchedBy: ['Googlebot-Image'] },
  thumbnail: { noun: 'video', fetchedBy: [GOOGLEBOT, 'Googlebot-Image'] },
  video: { noun: 'video', fetchedBy: [GOOGLEBOT, 'Googlebot-Video'] },
  player: { noun: 'video', fetchedBy: [GOOGLEBOT] },
  alternate: { noun: 'hreflang', fetchedBy: [GOOGLEBOT] },
};

export function* sitemapLinkBlocked(facts: Facts): Iterable<Draft> {
  const blocks = Object.entries(LINKS).flatMap(([kind, { noun, fetchedBy }]) => {
    const links = facts.sitemaps.census.withRole(kind as LinkKind);
    const onSite = links.filter(({ origin }) => origin === facts.home.origin || facts.hosts.has(origin));
    return ownBlocks(facts, onSite, fetchedBy).map((block) => ({ ...block, noun }));
  });
  const mender = new Mender(facts);
  yield* perRule(blocks, ({ file, rule }, all) => {
    const kinds = formatList(unique(all.map(({ noun }) => noun)));
    return {
      message: ({ count, agents }) =>
        `${quoted(rule.line)} blocks ${pluralize(count, `${kinds} link`)} of the sitemap for ${formatAgents(agents)}`,
      fix: (tally) => `${openingFix(mender, file, rule, tally)} Or take the links out of the sitemap.`,
    };
  });
}
