import type { Analysis } from '../../analysis/analysis.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import { GOOGLEBOT } from '../../collect/robots.js';
import { isSamePage } from '../../common/address.js';
import { pluralize } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { type BlockOccurrence, blocksOfPaths, isCrawlable } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';
import { pagesWhere, wereAllPagesAsked } from '../shared/pages.js';

interface BlockedCanonical extends BlockOccurrence {
  /** Which end of the link is blocked. */
  readonly blocked: 'duplicate' | 'original';
}

export const canonicalBlocked = defineCheck<BlockedCanonical>({
  title: 'A canonical link cannot work',
  severity: 'warning',
  hadInput: wereAllPagesAsked,
  find(analysis) {
    const links = analysis.readPages.flatMap(({ url, page: { canonical, noindex }, id }) =>
      canonical?.origin === url.origin && !noindex && !isSamePage(canonical, url)
        ? [{ from: url, to: canonical, isListed: id !== undefined }]
        : [],
    );
    const duplicates = links.filter(({ to }) => isCrawlable(analysis, to)).map(({ from }) => from.path);
    const originals = links
      .filter(({ from, isListed }) => !isListed && isCrawlable(analysis, from))
      .map(({ to }) => to.path);
    const losses = pagesWhere(analysis, isBlockedCanonical).flatMap(({ pages, loss, severity }) =>
      blocksAt(analysis, 'original', [pages.verdict.target?.path ?? '']).map((block) => ({
        ...block,
        severity,
        loss: loss && { ...loss, pages: pages.urls.size },
      })),
    );
    return [
      ...blocksAt(analysis, 'duplicate', duplicates),
      ...losses,
      ...originals.flatMap((path) => blocksAt(analysis, 'original', [path])),
    ];
  },
  describe: ({ first: { rule, blocked }, count }) =>
    blocked === 'duplicate'
      ? {
          message: `${quoteLine(rule.line)} hides the canonical link of ${pluralize(count, 'duplicate page')}`,
          fix: 'Leave duplicates open to crawling, so that Google can credit them to the original.',
        }
      : {
          message: `${quoteLine(rule.line)} blocks ${pluralize(count, 'URL')} that other pages name as their canonical`,
          fix: 'Unblock each such URL, or point the canonical links at one that is open.',
        },
});

function isBlockedCanonical({ outcome, reason }: PageVerdict): boolean {
  return outcome === 'not-canonical' && reason === 'target-blocked';
}

function blocksAt(
  analysis: Analysis,
  blocked: BlockedCanonical['blocked'],
  paths: readonly string[],
): BlockedCanonical[] {
  return blocksOfPaths(analysis, paths, [GOOGLEBOT]).map((block) => ({
    ...block,
    blocked,
    group: `${blocked} ${block.rule.line.number}`,
  }));
}
