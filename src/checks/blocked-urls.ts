// The URLs that the sitemaps and the pages name, and that robots.txt blocks.
import type { Analysis } from '../analysis/analysis.js';
import { findBlocks, homeOf } from '../analysis/blocks.js';
import { HOME_ID } from '../collect/pages/known.js';
import { type PageResource, scriptsOf } from '../collect/pages/page.js';
import { GOOGLEBOT } from '../collect/robots-file.js';
import { urlsOf } from '../collect/sitemaps/sitemaps.js';
import { isSamePage } from '../common/address.js';
import { groupBy, unique } from '../common/collections.js';
import { formatAgents, formatList, pluralize } from '../common/format.js';
import { UrlSet } from '../common/url-set.js';
import type { LinkKind } from '../sitemap/formats.js';
import type { Occurrence, Occurrences, RawFinding } from './check.js';
import { hasBlockedCanonical, reportedPages, situationOf } from './shared/page-occurrences.js';
import { aboutBlock, blocksOfPaths, isCrawlable, meantToBeBlocked } from './shared/rule-wording.js';

export function* sitemapUrlBlocked(analysis: Analysis): Occurrences {
  const effect = ({ count, agents }: RawFinding): string =>
    `blocks ${pluralize(count, 'sitemap URL')} for ${formatAgents(agents)}`;
  for (const block of analysis.listedBlocks) {
    const { file, rule, agent } = block;
    const whole: Occurrence = { ...aboutBlock(analysis, block, effect), fix: { unblock: block, listedAs: 'pages' } };
    const home = homeOf(analysis, file).path;
    if (whole.causedBy || file.robots.rulesFor(agent).blocker(home) !== rule) {
      yield whole;
      continue;
    }
    for (const [isHome, urls] of block.urls.groupBy((path) => path === home))
      yield { ...whole, urls, causedBy: isHome ? { id: 'home-blocked', group: rule } : undefined };
  }
}

export function sitemapFileBlocked(analysis: Analysis): Occurrences {
  const { references, robotsByOrigin, baseUrl, policy } = analysis;
  const addresses = references.flatMap(({ address, file, status }) => {
    if (!address || status === 'not-read') return [];
    const origin = robotsByOrigin.has(address.origin) ? address.origin : baseUrl.origin;
    // The candidate says nothing of a file on another host.
    return file.otherOrigin !== undefined && address.origin !== origin ? [] : [{ origin, path: address.path }];
  });
  const urls = [...groupBy(addresses, ({ origin }) => origin)].map(
    ([origin, some]) => new UrlSet(origin, unique(some.map(({ path }) => path))),
  );
  const effect = ({ count, agents }: RawFinding): string =>
    `keeps ${formatAgents(agents)} from reading ${pluralize(count, 'sitemap')}`;
  return findBlocks(analysis, urls, policy.agents).map((block) => aboutBlock(analysis, block, effect));
}

const LINKS: Record<LinkKind, { noun: string; fetchedBy: readonly string[] }> = {
  image: { noun: 'image', fetchedBy: ['Googlebot-Image'] },
  thumbnail: { noun: 'video', fetchedBy: [GOOGLEBOT, 'Googlebot-Image'] },
  video: { noun: 'video', fetchedBy: [GOOGLEBOT, 'Googlebot-Video'] },
  player: { noun: 'video', fetchedBy: [GOOGLEBOT] },
  alternate: { noun: 'hreflang', fetchedBy: [GOOGLEBOT] },
};

export function* sitemapLinkBlocked(analysis: Analysis): Occurrences {
  const { sitemaps, baseUrl, robotsByOrigin } = analysis;
  const isChecked = ({ origin }: UrlSet): boolean => origin === baseUrl.origin || robotsByOrigin.has(origin);
  const effect = ({ all, count, agents }: RawFinding): string => {
    const links = pluralize(count, `${formatList(unique(all.flatMap(({ noun }) => noun ?? [])))} link`);
    return `blocks ${links} of the sitemap for ${formatAgents(agents)}`;
  };
  for (const [kind, { noun, fetchedBy }] of Object.entries(LINKS)) {
    for (const block of findBlocks(analysis, urlsOf(sitemaps, kind as LinkKind).filter(isChecked), fetchedBy))
      yield { ...aboutBlock(analysis, block, effect), noun, fix: { unblock: block, listedAs: 'links' } };
  }
}

export function homeRendersBlank(analysis: Analysis): Occurrences {
  const [home] = analysis.table.readPages;
  const html = home?.id === HOME_ID ? home.page.html : undefined;
  if (!home || !html || html.textLength > 0 || !isCrawlable(analysis, home.url)) return [];
  const scripts = scriptsOf(home.page);
  const areBlocked = (some: readonly PageResource[]): boolean =>
    some.length > 0 && !some.some(({ path }) => isCrawlable(analysis, { ...home.url, path }));
  // A bundler's entry is a module. Where there is none, any one open script may be the app.
  const isBlank =
    areBlocked(scripts.filter(({ kind }) => kind === 'module')) ||
    (!html.resources.hasForeignModule && areBlocked(scripts));
  const paths = isBlank ? scripts.map(({ path }) => path) : [];
  const effect = 'blocks the scripts of a home page that has no text without them, so Google sees it blank';
  return blocksOfPaths(analysis, paths).map((block) => aboutBlock(analysis, block, () => effect));
}

export function* resourceBlocked(analysis: Analysis): Occurrences {
  const lists = analysis.table.readPages.flatMap(({ url, page: { html, noindex } }) =>
    html?.resources.files.length && !noindex && isCrawlable(analysis, url) ? [html.resources] : [],
  );
  const paths = unique(lists).flatMap(({ files }) => files.map(({ path }) => path));
  const renderers = analysis.policy.agents.filter((agent) => agent !== '*');
  const effect = ({ count, agents }: RawFinding): string =>
    `blocks ${pluralize(count, 'script or stylesheet', 'scripts or stylesheets')} that ${formatAgents(agents)} would render pages with`;
  for (const block of blocksOfPaths(analysis, paths, renderers)) {
    const occurrence = aboutBlock(analysis, block, effect);
    yield { ...occurrence, causedBy: occurrence.causedBy ?? { id: 'home-renders-blank', group: block.rule } };
  }
}

export function* canonicalBlocked(analysis: Analysis): Occurrences {
  const links = analysis.table.readPages.flatMap(({ url, page: { canonical, noindex }, id }) =>
    canonical?.origin === url.origin && !noindex && !isSamePage(canonical, url)
      ? [{ from: url, to: canonical, isListed: id !== undefined }]
      : [],
  );
  const duplicates = links.filter(({ to }) => isCrawlable(analysis, to)).map(({ from }) => from.path);
  const effect = ({ count }: RawFinding): string => `hides the canonical link of ${pluralize(count, 'duplicate page')}`;
  const fix = 'Leave duplicates open to crawling, so that Google can credit them to the original.';
  for (const block of blocksOfPaths(analysis, duplicates)) yield { ...aboutBlock(analysis, block, effect), fix };

  for (const pageGroup of reportedPages(analysis).filter(({ verdict }) => hasBlockedCanonical(verdict))) {
    for (const original of blockedOriginal(analysis, pageGroup.verdict.target?.path ?? ''))
      yield { ...original, situation: situationOf(pageGroup), pageGroup, pageCount: pageGroup.urls.size };
  }
  for (const { from, to, isListed } of links) {
    if (!isListed && isCrawlable(analysis, from)) yield* blockedOriginal(analysis, to.path);
  }
}

function blockedOriginal(analysis: Analysis, path: string): Occurrence[] {
  const effect = ({ count }: RawFinding): string =>
    `blocks ${pluralize(count, 'URL')} that other pages name as their canonical`;
  return blocksOfPaths(analysis, [path]).map((block) => ({
    ...aboutBlock(analysis, block, effect),
    // The duplicates that the same rule blocks are another finding.
    group: block.rule.line,
    fix: 'Unblock each such URL, or point the canonical links at one that is open.',
  }));
}

export function* noindexUnreachable(analysis: Analysis): Occurrences {
  const isMeant = meantToBeBlocked(analysis);
  const paths = analysis.table.readPages
    .filter(({ url, page }) => page.noindex && !isCrawlable(analysis, url) && !isMeant(url.path))
    .map(({ url }) => url.path);
  const effect = ({ count }: RawFinding): string =>
    `hides the noindex of ${pluralize(count, 'page')}, which Google can then still list`;
  for (const block of blocksOfPaths(analysis, paths)) {
    yield {
      ...aboutBlock(analysis, block, effect),
      ...(analysis.sitewideNoindex && { causedBy: { id: 'sitewide-noindex' } }),
      fix: 'To keep a page out of the index, leave it open to crawling. If the block matters more, list it under `must-block`.',
    };
  }
}
