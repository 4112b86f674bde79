import type { SiteFacts } from '../../collect/facts.js';
import type { CollectedPages } from '../../collect/pages/collect.js';
import { HOME_ID } from '../../collect/pages/known.js';
import {
  type Answers,
  type Html,
  hasFailedInBrowser,
  hasOwnScript,
  isBareShell,
  type Page,
  scriptsOf,
} from '../../collect/pages/page.js';
import {
  type Address,
  isOnSite,
  isSamePage,
  madeUpPath,
  pageKey,
  queryOf,
  sectionOf,
  withoutQuery,
} from '../../common/address.js';
import { increment } from '../../common/collections.js';
import { HashIndex, hashPath } from '../../common/hash.js';
import { classifyOrigin } from '../../common/origins.js';
import { isJudged, isLargePart, type Outcome } from '../../common/outcome.js';
import { isRunTime } from '../../http/response.js';
import { emptyPage, type PageVerdict, type Reason } from './verdict.js';

// Canonicals can name each other in a circle.
const MAX_TARGETS_IN_A_CHAIN = 3;
// Two URLs with the same HTML may be two spellings of one page.
const MIN_URLS_OF_A_SHELL = 3;
const HAS_EXTENSION = /\.[^/]+$/;
const TOP_FOLDER = /^\/[\w-]+\/?$/;

/** What a redirect or a canonical does to its page. With a `reason`, the page is lost. */
type TargetEffect = Pick<PageVerdict, 'reason' | 'doubt' | 'targetVerdict' | 'leadsToPage'>;

/** Gives any URL its verdict on one platform. It first counts what the known pages have in common. */
export class PageJudge {
  /** The current pages that decide the shares: all that were judged, or those that a sample drew at random. */
  private judged = 0;
  private readonly byTarget = new Map<string, number>();
  private readonly formerByTarget = new Map<string, number>();
  private readonly byText = new Map<number, number>();
  private readonly formerByText = new Map<number, number>();
  private readonly byHtml = new Map<number, number>();
  /** Home, and the page where its redirects land. */
  private readonly homes: readonly Address[];

  constructor(
    private readonly facts: SiteFacts,
    private readonly pages: Pick<CollectedPages, 'known' | 'asked' | 'sample' | 'fallbackKeys'>,
    readonly answers: Answers,
  ) {
    this.homes = [facts.baseUrl, answers.byId[HOME_ID]?.redirect?.to ?? facts.baseUrl];
    this.countPages();
  }

  judge(path: string, page: Page | undefined): PageVerdict {
    return this.amongOthers(this.byItself(this.urlOf(path), page), path, 0);
  }

  /** Where a URL's redirects land, if that is the same page. For home, it is any page of the site. */
  landingOf(path: string, page: Page): Address | undefined {
    const { baseUrl } = this.facts;
    const url = this.urlOf(path);
    const to = page.redirect?.to;
    if (!to) return url;
    return isSamePage(to, url) || (isSamePage(url, baseUrl) && isOnSite(to, baseUrl)) ? to : undefined;
  }

  private countPages(): void {
    const { known, asked, sample } = this.pages;
    const seen = new HashIndex(asked.size);
    for (const id of asked.ids()) {
      const page = this.answers.byId[id];
      if (id < known.current.size && page?.html && hasOwnScript(page)) increment(this.byHtml, page.html.htmlHash);
    }
    asked.each((path, id) => {
      const url = this.urlOf(path);
      const verdict = this.byItself(url, this.answers.byId[id]);
      const { outcome, target, page } = verdict;
      const isCurrent = id < known.current.size;
      if (!isJudged(outcome) || (isCurrent && sample?.randomIds.has(id) === false)) return;
      if (target && !isSamePage({ ...target, origin: url.origin }, url))
        increment(isCurrent ? this.byTarget : this.formerByTarget, this.targetKeyOf(verdict, path));
      if (isCurrent) this.judged++;
      // The page that a catch-all serves is not lost with those that it stands in for.
      const text = outcome === 'indexable' && !this.isCaughtAll(path, page as Page) ? textOf(page) : undefined;
      // One page may be listed under several spellings and queries.
      const isFirstSpelling = (): boolean => seen.add(hashPath(pageKey(withoutQuery(verdict.landedAt?.path ?? path))));
      if (text !== undefined && isFirstSpelling()) increment(isCurrent ? this.byText : this.formerByText, text);
    });
  }

  /** The verdict that follows from a URL's own answer. A redirect or a canonical is still harmless here. */
  private byItself(url: Address, page: Page | undefined): PageVerdict {
    const { isBlocked } = this.facts;
    if (isBlocked(url.path)) return { outcome: 'blocked', isLost: false, page };
    if (!page) return { outcome: 'unchecked', isLost: false };
    if (page.failure?.kind === 'bad-redirect') return { outcome: 'error', isLost: true, page, reason: 'redirect-loop' };
    if (!page.redirect) return this.atLanding(url, page);
    const landing = this.landingOf(url.path, page);
    if (landing && !isBlocked(landing.path)) return { ...this.atLanding(landing, page, url), landedAt: landing };
    return { outcome: 'redirected', isLost: false, page, target: page.redirect.to };
  }

  /** The verdict on a page that redirects no further. `askedAs` is the URL that led to it. */
  private atLanding(url: Address, page: Page, askedAs = url): PageVerdict {
    const { status, failure, noindex } = page;
    const lost = (outcome: Outcome, reason?: Reason): PageVerdict => ({ outcome, isLost: true, page, reason });
    // A platform's header rule holds for a page that is made at run time too.
    if (isRunTime(failure) && noindex) return lost('noindex');
    if (failure?.kind === 'no-answer') return lost('error');
    if (failure || status === 0 || status === 429 || (status >= 300 && status < 400))
      return { outcome: 'unchecked', isLost: false, page };
    if (status >= 400) return lost(status >= 500 ? 'error' : 'missing');
    // An app that fails leaves its canonical and its noindex wrong too.
    if (hasFailedInBrowser(page)) return lost('empty', 'script-failed');
    if (noindex) return lost('noindex');
    const target = this.otherCanonical(url, page, askedAs);
    if (target) return { outcome: 'not-canonical', isLost: false, page, target };
    const emptiness = this.whyEmpty(askedAs, page);
    return emptiness ? lost('empty', emptiness) : { outcome: 'indexable', isLost: false, page };
  }

  /** The page's canonical, if it names another page. */
  private otherCanonical(url: Address, { canonical }: Page, askedAs: Address): Address | undefined {
    if (!canonical || isSamePage(canonical, url) || isSamePage(canonical, askedAs)) return undefined;
    // Production may have a base path too, which is not known either.
    if (this.mayBeProduction(canonical.origin) && pageKey(canonical.path).endsWith(pageKey(url.path))) return undefined;
    const landing = this.pageAt(canonical)?.redirect?.to;
    return landing && isSamePage(landing, url) ? undefined : canonical;
  }

  private whyEmpty(url: Address, page: Page): Reason | undefined {
    const { html, isData } = page;
    if (isData && (this.isHome(url.path) || !HAS_EXTENSION.test(withoutQuery(url.path)))) return 'not-html';
    if (html && !html.hasContent) return 'no-content';
    if (!html || html.textLength > 0 || html.resources.hasForeignModule || !hasOwnScript(page)) return undefined;
    return scriptsOf(page).every(({ path }) => this.answers.missingScripts.has(path)) ? 'scripts-missing' : undefined;
  }

  /** Adds to a verdict what depends on the other pages. */
  private amongOthers(own: PageVerdict, path: string, depth: number): PageVerdict {
    const { outcome, page, target } = own;
    const isShell = outcome !== 'redirected' && page !== undefined && (isBareShell(page) || this.sharesHtml(page));
    const verdict = isShell ? { ...own, isShell } : own;
    const effect = target && this.effectOf(verdict, target, path, depth);
    if (effect?.reason) {
      const doubt = effect.doubt ?? (outcome === 'not-canonical' ? this.canonicalDoubt(verdict, path) : undefined);
      return { ...verdict, ...effect, isLost: true, doubt };
    }
    if (outcome === 'missing' && this.mayBeOtherRepository(path)) return { ...verdict, doubt: 'other-repository' };
    if (!page || (outcome !== 'indexable' && outcome !== 'not-canonical')) return { ...verdict, ...effect };

    if (this.isCaughtAll(path, page)) return emptyPage(page, 'catch-all');
    if (outcome === 'indexable' && this.hasCommonText(page)) {
      // A framework's script may fill in each page from data that is no part of its text.
      const doubt = isShell || page.html?.isHydrated ? 'shell' : undefined;
      return { ...verdict, ...emptyPage(page, 'same-content'), doubt };
    }
    if (this.isLikeMadeUpUrl(path, page)) return { ...verdict, ...effect, mayBeCatchAll: true };
    return effect ? { ...verdict, ...effect } : verdict;
  }

  /** GitHub Pages serves each other repository of an owner at `OWNER.github.io/NAME/`. */
  private mayBeOtherRepository(path: string): boolean {
    const { baseUrl, servedOrigin } = this.facts;
    return !servedOrigin && baseUrl.origin.endsWith('.github.io') && baseUrl.path === '/' && TOP_FOLDER.test(path);
  }

  private hasCommonText(page: Page): boolean {
    const text = textOf(page) ?? Number.NaN;
    const current = this.byText.get(text);
    return current ? this.isCommon(current) : this.isCommonAmongFormer(this.formerByText.get(text));
  }

  /** A catch-all answers for the page, and no script will make something else of it. */
  private isCaughtAll(path: string, page: Page): boolean {
    return !page.html?.isHydrated && !this.sharesHtml(page) && this.isLikeMadeUpUrl(path, page);
  }

  private canonicalDoubt({ isShell, page, target }: PageVerdict, path: string): PageVerdict['doubt'] {
    const { origin, path: targetPath } = target as Address;
    if (isSamePage({ origin, path: withoutQuery(targetPath) }, this.urlOf(withoutQuery(path)))) return 'query';
    if (!isShell || !page?.html) return undefined;
    // HTML that only home has was written for home. And a framework that wrote a page's text wrote its canonical too.
    const isWrittenForPage = this.isHome(path) || (page.html.isHydrated && page.html.textLength > 0);
    return isWrittenForPage && !this.sharesHtml(page) ? undefined : 'shell';
  }

  /** A made-up URL gets the same title and text. That does not count for the page that the catch-all itself serves. */
  private isLikeMadeUpUrl(path: string, page: Page): boolean {
    const { html } = page;
    if (!html || isBareShell(page)) return false;
    const basePath = this.facts.baseUrl.path;
    return [basePath, sectionOf(path, basePath)].some((folder) => {
      const madeUp = this.answers.others.get(madeUpPath(folder));
      if (!madeUp?.html || !haveSameText(madeUp.html, html)) return false;
      const ownPath = withoutQuery(path);
      const isFallback = this.isHome(ownPath) || this.pages.fallbackKeys.has(pageKey(ownPath));
      return !isFallback && this.landingOf(madeUpPath(folder), madeUp) !== undefined;
    });
  }

  private effectOf(verdict: PageVerdict, target: Address, path: string, depth: number): TargetEffect {
    const isCanonical = verdict.outcome === 'not-canonical';
    const sharing = this.sharingOf(verdict, path);
    if (this.mayBeProduction(target.origin)) return { reason: isCanonical ? sharing : undefined, leadsToPage: true };
    if (this.facts.robotsByOrigin.has(target.origin)) return { reason: sharing, leadsToPage: true };
    if (!this.isOwnOrigin(target.origin)) return { reason: 'target-on-other-origin' };
    const isDoubled = isCanonical && pageKey(target.path.replace(/\/{2,}/g, '/')) === pageKey(path);
    if (this.isVariant(target.origin) || isDoubled) {
      const reason = sharing ?? (this.isVariant(target.origin) ? 'target-on-variant' : 'target-has-doubled-slash');
      return { reason, doubt: isCanonical && !sharing ? 'spelling' : undefined, leadsToPage: true };
    }

    const targetVerdict = depth < MAX_TARGETS_IN_A_CHAIN ? this.judgeTarget(verdict, target, depth) : undefined;
    const { outcome, isLost, doubt } = targetVerdict ?? {};
    const leadsToPage = outcome === 'indexable' || outcome === 'unchecked' || targetVerdict?.leadsToPage;
    if (outcome === 'blocked') return { reason: 'target-blocked' };
    // Pages that share a target are lost for that, whatever doubt there is about the target itself.
    if (isLost && sharing !== 'target-is-home' && !(sharing && doubt))
      return { reason: 'target-lost', targetVerdict, doubt, leadsToPage };
    return { reason: sharing, leadsToPage };
  }

  private judgeTarget({ outcome, page }: PageVerdict, target: Address, depth: number): PageVerdict | undefined {
    const { facts, answers } = this;
    if (!isOnSite(target, facts.baseUrl)) return undefined;
    const answer = outcome === 'redirected' ? page && { ...page, redirect: undefined } : this.pageAt(target);
    const verdict = this.byItself(target, answer);
    // The target may be missing only because the site has a base path that we do not know.
    const mayLackBase = verdict.outcome === 'missing' && facts.originFrom === 'unknown' && !answers.knowsEveryRedirect;
    return mayLackBase ? { outcome: 'unchecked', isLost: false } : this.amongOthers(verdict, target.path, depth + 1);
  }

  /** Google keeps none of many pages that lead to one, nor of two that lead to home. */
  private sharingOf(verdict: PageVerdict, path: string): Reason | undefined {
    const key = this.targetKeyOf(verdict, path);
    if (key === pageKey(path)) return undefined;
    const [current = 0, former = 0] = [this.byTarget.get(key), this.formerByTarget.get(key)];
    if (this.homes.some((home) => this.keyOf(home) === key))
      return current + former > 1 && !this.isHome(path) ? 'target-is-home' : undefined;
    return this.isCommon(current) || this.isCommonAmongFormer(former) ? 'target-shared' : undefined;
  }

  /** Redirects to one path are to one target if their query holds the way back, or makes no difference to the text. */
  private targetKeyOf({ outcome, page, target }: PageVerdict, from: string): string {
    const { origin, path } = target as Address;
    if (outcome !== 'redirected' || queryOf(path) === '') return this.keyOf({ origin, path });
    const key = this.keyOf({ origin, path: withoutQuery(path) });
    const source = pageKey(withoutQuery(from));
    if (source !== '' && pageKey(queryOf(path)).includes(source)) return key;
    const text = textOf(page);
    if (text === undefined) return this.keyOf({ origin, path });
    return text === textOf(this.answers.byId[HOME_ID]) ? key : `${key} ${text}`;
  }

  /** The same for every spelling of a URL, also on a variant of the origin. */
  private keyOf({ origin, path }: Address): string {
    return (this.isOwnOrigin(origin) ? '' : origin) + pageKey(path);
  }

  private urlOf(path: string): Address {
    return { origin: this.facts.baseUrl.origin, path };
  }

  private pageAt(url: Address): Page | undefined {
    return isOnSite(url, this.facts.baseUrl) ? this.answers.others.get(url.path) : undefined;
  }

  private isHome(path: string): boolean {
    return this.homes.some((home) => isSamePage(home, this.urlOf(path)));
  }

  private isOwnOrigin(origin: string): boolean {
    return origin === '' || origin === this.facts.baseUrl.origin || this.isVariant(origin);
  }

  /** GitHub Pages serves one site at its own name and at the domain in CNAME. */
  private isVariant(origin: string): boolean {
    const { baseUrl, cname } = this.facts;
    if (origin === baseUrl.origin) return false;
    return origin === cname?.origin || classifyOrigin(origin, baseUrl.origin) === 'variant';
  }

  /** While production's origin is not known, any public one may be it. */
  private mayBeProduction(origin: string): boolean {
    const { originFrom, baseUrl } = this.facts;
    return originFrom === 'unknown' && !['production', 'local'].includes(classifyOrigin(origin, baseUrl.origin));
  }

  private isCommon(pages = 0): boolean {
    return pages > 1 && isLargePart(pages, this.judged);
  }

  private isCommonAmongFormer(pages = 0): boolean {
    const { known, asked, sample } = this.pages;
    return pages > 1 && isLargePart(pages, sample ? known.all.size : asked.size);
  }

  /** Whether a page that loads a script of its own has the same HTML as other pages. */
  private sharesHtml({ html }: Page): boolean {
    const urls = (html && this.byHtml.get(html.htmlHash)) ?? 0;
    return urls >= MIN_URLS_OF_A_SHELL || this.isCommon(urls);
  }
}

/** The same for pages that show the same title and text. A shell with little text shows nothing yet. */
function textOf(page: Page | undefined): number | undefined {
  if (!page?.html?.textLength || isBareShell(page)) return undefined;
  // Only files that have the same bytes, or other titles, were not read in full.
  return page.html.textHash ?? page.html.htmlHash;
}

function haveSameText(a: Html, b: Html): boolean {
  const isSame = (field: 'htmlHash' | 'textHash' | 'textHashWithoutPath'): boolean =>
    a[field] !== undefined && a[field] === b[field];
  return isSame('htmlHash') || isSame('textHash') || isSame('textHashWithoutPath');
}
