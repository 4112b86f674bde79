import type { Collected } from '../../collect/collect.js';
import { HOME_ID } from '../../collect/pages/listed.js';
import { type HostPages, type Page, type Resources, scriptsOf } from '../../collect/pages/page.js';
import { type Address, isOnSite, isSamePage, pageKey, withoutQuery } from '../../common/address.js';
import { cached, increment } from '../../common/collections.js';
import { HashedPathSet } from '../../common/hash.js';
import { isLargePart } from '../../common/large-part.js';
import { classifyOrigin } from '../../common/origins.js';
import { isJudged } from '../../common/outcome.js';
import { HostResponses } from './responses.js';
import type { PageVerdict, Reason } from './verdict.js';

// Canonicals can name each other in a circle.
const MAX_TARGETS_IN_A_CHAIN = 3;
// Two URLs with the same HTML may be two spellings of one page.
const MIN_URLS_OF_A_SHELL = 3;

/** Gives each URL its verdict on one host. It first counts what the listed pages have in common. */
export class PageJudge {
  readonly responses: HostResponses;
  /** The listed pages that decide the shares: all that were judged, or those that a sample drew at random. */
  private judged = 0;
  private readonly byTarget = new Map<string, number>();
  private readonly removedByTarget = new Map<string, number>();
  private readonly byContent = new Map<string, number>();
  private readonly byHtml = new Map<number | undefined, number>();
  private readonly resourceIds = new Map<Resources, number>();
  private readonly homeDestination: Address;

  constructor(
    private readonly collected: Collected,
    pages: HostPages,
  ) {
    this.responses = new HostResponses(collected, pages);
    this.homeDestination = this.responses.follow(collected.baseUrl, pages.listed[HOME_ID]).url;
    this.countListed();
    for (const [path, id] of collected.removed?.entries() ?? []) {
      const { target } = this.responses.verdictOf(this.responses.urlOf(path), pages.removed[id]);
      if (target) increment(this.removedByTarget, this.keyOf(target));
    }
  }

  judgeListed(path: string, id: number): PageVerdict {
    const { listed, knowsEveryRedirect } = this.responses.pages;
    const verdict = this.judge(path, listed[id]);
    // Many servers send `/` on to a language, by a rule that the gate cannot see.
    const isLeftToServer =
      id === HOME_ID && listed[HOME_ID]?.status === 404 && !knowsEveryRedirect && !this.isHomeInSitemap();
    return isLeftToServer ? { ...verdict, outcome: 'unchecked', isLost: false } : verdict;
  }

  judge(path: string, page: Page | undefined): PageVerdict {
    return this.withSiteContext(this.responses.verdictOf(this.responses.urlOf(path), page), path, 0);
  }

  private isHomeInSitemap(): boolean {
    const { urls, baseUrl } = this.collected;
    return urls.some((path) => pageKey(path) === this.keyOf(baseUrl));
  }

  private countListed(): void {
    const { asked, sample } = this.collected.pages;
    const { responses } = this;
    const seen = new HashedPathSet(asked.size);
    for (const [path, id] of asked.entries()) {
      const url = responses.urlOf(path);
      const { outcome, target, page } = responses.verdictOf(url, responses.pages.listed[id]);
      if (page && scriptsOf(page).length > 0) increment(this.byHtml, page.html?.htmlHash);
      if (!isJudged(outcome) || sample?.randomIds.has(id) === false) continue;
      this.judged++;
      if (target && !isSamePage({ ...target, origin: url.origin }, url)) increment(this.byTarget, this.keyOf(target));
      const content = outcome === 'indexable' ? this.contentOf(page) : undefined;
      // One page may be listed under several spellings and queries.
      const ownPath = id === HOME_ID ? this.homeDestination.path : path;
      if (content && seen.add(pageKey(withoutQuery(ownPath)))) increment(this.byContent, content);
    }
  }

  /** Adds what depends on other pages to a verdict. */
  private withSiteContext(verdict: PageVerdict, path: string, depth: number): PageVerdict {
    const { outcome, page, target } = verdict;
    if (outcome === 'indexable' && this.isCommon(this.byContent.get(this.contentOf(page) ?? ''))) {
      return { outcome: 'empty', isLost: true, isMinor: this.isShell(page), page, reason: 'same-content' };
    }
    const loss = target && this.lossOf(verdict, target, path, depth);
    if (!loss) return verdict;
    const isMinor =
      loss.targetVerdict?.isMinor ||
      (outcome === 'not-canonical' && (loss.reason === 'target-on-variant' || this.isShell(page)));
    return { ...verdict, ...loss, isLost: true, isMinor };
  }

  /** Why a redirect or a canonical loses its page, if it does. */
  private lossOf(
    verdict: PageVerdict,
    target: Address,
    path: string,
    depth: number,
  ): Pick<PageVerdict, 'reason' | 'targetVerdict'> | undefined {
    if (this.responses.mayBeProduction(target.origin)) return undefined;
    const sharing = this.keyOf(target) === pageKey(path) ? undefined : this.sharedTargetReason(target, path);
    if (this.collected.robotsByOrigin.has(target.origin)) return sharing && { reason: sharing };
    if (!this.isOwnOrigin(target.origin)) return { reason: 'target-on-other-origin' };
    if (this.isVariant(target.origin)) return { reason: sharing ?? 'target-on-variant' };

    const targetVerdict = depth < MAX_TARGETS_IN_A_CHAIN ? this.judgeTarget(verdict, target, path, depth) : undefined;
    if (targetVerdict?.outcome === 'blocked') return { reason: 'target-blocked' };
    if (sharing === 'target-is-home') return { reason: sharing };
    if (targetVerdict?.isLost) return { reason: 'target-lost', targetVerdict };
    return sharing && { reason: sharing };
  }

  private judgeTarget(
    { outcome, page }: PageVerdict,
    target: Address,
    path: string,
    depth: number,
  ): PageVerdict | undefined {
    const { responses, collected } = this;
    if (!isOnSite(target, collected.baseUrl)) return undefined;
    const destination = outcome === 'redirected' ? responses.follow(responses.urlOf(path), page) : undefined;
    const verdict = destination
      ? responses.verdictAtTarget(destination)
      : responses.verdictOf(target, responses.targetAt(target));
    // The target may be missing only because the site has a base path that we do not know.
    const mayLackBase = collected.originFrom === 'unknown' && !responses.pages.knowsEveryRedirect;
    return mayLackBase && verdict.outcome === 'missing'
      ? undefined
      : this.withSiteContext(verdict, target.path, depth + 1);
  }

  private sharedTargetReason(target: Address, path: string): Reason | undefined {
    const { baseUrl, baseline } = this.collected;
    const [listed = 0, removed = 0] = [this.byTarget, this.removedByTarget].map((counts) =>
      counts.get(this.keyOf(target)),
    );
    const isHome = (key: string): boolean => [baseUrl, this.homeDestination].some((home) => this.keyOf(home) === key);
    if (isHome(this.keyOf(target)))
      return listed + removed > 1 && !isHome(pageKey(path)) ? 'target-is-home' : undefined;
    const isCommonInBaseline = removed > 1 && isLargePart(removed, baseline?.pages?.urls.size ?? 0);
    return this.isCommon(listed) || isCommonInBaseline ? 'target-shared' : undefined;
  }

  /** The same for every spelling of a target, also on a variant of the origin. */
  private keyOf({ origin, path }: Address): string {
    return (this.isOwnOrigin(origin) ? '' : origin) + pageKey(path);
  }

  private isOwnOrigin(origin: string): boolean {
    return origin === '' || origin === this.collected.baseUrl.origin || this.isVariant(origin);
  }

  /** GitHub Pages serves one site at its own name and at the domain in CNAME. */
  private isVariant(origin: string): boolean {
    const { baseUrl, cname } = this.collected;
    if (origin === baseUrl.origin) return false;
    return origin === cname?.origin || classifyOrigin(origin, baseUrl.origin) === 'variant';
  }

  /** The same for pages with text that have the same title and body. Other scripts could make them differ. */
  private contentOf(page: Page | undefined): string | undefined {
    if (!page?.html?.hasText) return undefined;
    const { title, bodyHash, resources } = page.html;
    return `${bodyHash} ${cached(this.resourceIds, resources, () => this.resourceIds.size)} ${title}`;
  }

  private isCommon(pages = 0): boolean {
    return pages > 1 && isLargePart(pages, this.judged);
  }

  /** A shell is the same HTML at many URLs. Its script can set the content and the canonical of each. */
  private isShell(page: Page | undefined): boolean {
    const urls = this.byHtml.get(page?.html?.htmlHash) ?? 0;
    return urls >= MIN_URLS_OF_A_SHELL || this.isCommon(urls);
  }
}
