import { GOOGLEBOT } from '../../collect/robots.js';
import { urlsOf } from '../../collect/sitemaps/sitemaps.js';
import { unique } from '../../common/collections.js';
import { formatAgents, formatList, pluralize } from '../../common/format.js';
import type { LinkKind } from '../../sitemap/result.js';
import { defineCheck } from '../check.js';
import { blocksOf } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

const LINKS: Record<LinkKind, { noun: string; fetchedBy: readonly string[] }> = {
  image: { noun: 'image', fetchedBy: ['Googlebot-Image'] },
  thumbnail: { noun: 'video', fetchedBy: [GOOGLEBOT, 'Googlebot-Image'] },
  video: { noun: 'video', fetchedBy: [GOOGLEBOT, 'Googlebot-Video'] },
  player: { noun: 'video', fetchedBy: [GOOGLEBOT] },
  alternate: { noun: 'hreflang', fetchedBy: [GOOGLEBOT] },
};

export const sitemapLinkBlocked = defineCheck({
  title: 'An image, video or alternate is blocked',
  severity: 'warning',
  find: (analysis) =>
    Object.entries(LINKS).flatMap(([kind, { noun, fetchedBy }]) => {
      const { sitemaps, baseUrl, robotsByOrigin } = analysis;
      const links = urlsOf(sitemaps, kind as LinkKind).filter(
        ({ origin }) => origin === baseUrl.origin || robotsByOrigin.has(origin),
      );
      return blocksOf(analysis, links, fetchedBy).map((block) => ({ ...block, noun }));
    }),
  describe({ first: { file, rule }, all, count, agents }) {
    const links = pluralize(count, `${formatList(unique(all.map(({ noun }) => noun)))} link`);
    return {
      message: `${quoteLine(rule.line)} blocks ${links} of the sitemap for ${formatAgents(agents)}`,
      fix: { type: 'unblock', file, rule, listedAs: 'links' },
    };
  },
});
