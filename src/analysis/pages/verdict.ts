import type { Page } from '../../collect/pages/page.js';
import { type Address, withoutQuery } from '../../common/address.js';
import { formatLocation, type Location } from '../../common/format.js';
import type { Outcome } from '../../common/outcome.js';

/** What Google makes of one URL, and why. */
export interface PageVerdict {
  readonly outcome: Outcome;
  /** The page will not be in search, neither at this URL nor at another. */
  readonly isLost: boolean;
  /** The answer that the outcome is about. */
  readonly page?: Page;
  /** The address that gave that answer, where redirects led away from the URL. */
  readonly landedAt?: Address;
  readonly reason?: Reason;
  /** Why the loss may be meant, or may not be real. */
  readonly doubt?: Doubt;
  /** Where a redirect or a canonical leads. */
  readonly target?: Address;
  /** What Google makes of the target, where that is why the page is lost. */
  readonly targetVerdict?: PageVerdict;
  /** The target is a page of this site that may be in search, or is where the user says that such pages are. */
  readonly leadsToPage?: boolean;
  /** Nothing in its HTML shows what Google will index. */
  readonly isShell?: boolean;
  /** It is a shell with the text that a made-up URL gets. */
  readonly mayBeCatchAll?: boolean;
  /** Set where the project has several platforms, and only some of them lose the page. */
  readonly partialLoss?: PageVerdict;
  /** On such a loss, the platforms that have it. */
  readonly platforms?: readonly string[];
  /** Set where this verdict comes from the browser. It is the verdict on the page's HTML. */
  readonly unrendered?: PageVerdict;
  /** The page was not rendered itself, and others of its kind stand for it. */
  readonly isInferred?: boolean;
  /** Those others are all in other sections, so a later run cannot rely on this verdict. */
  readonly isGuess?: boolean;
  /** Why a page that went to the browser keeps the verdict on its HTML. `loss` is what it would get otherwise. */
  readonly excuse?: { readonly cause: 'time' | 'canvas' | 'request'; readonly loss?: PageVerdict };
}

export type Reason =
  | 'redirect-loop'
  | 'target-lost'
  | 'target-blocked'
  | 'target-on-other-origin'
  | 'target-on-variant'
  | 'target-has-doubled-slash'
  | 'target-shared'
  | 'target-is-home'
  | 'no-content'
  | 'not-html'
  | 'scripts-missing'
  | 'script-failed'
  | 'like-home'
  | 'same-content'
  | 'catch-all'
  | 'text-lost';

type Doubt =
  | 'spelling'
  | 'query'
  | 'other-repository'
  | 'shell'
  | 'some-platforms'
  | 'one-page'
  | 'large-file'
  | 'unknown-host'
  | 'no-secrets';

export function emptyPage(page: Page, reason: Reason): PageVerdict {
  return { outcome: 'empty', isLost: true, page, reason };
}

/** A page that only some platforms lose counts as indexable, but findings are about that loss. */
export function reportedVerdict(verdict: PageVerdict): PageVerdict {
  return verdict.partialLoss ?? verdict;
}

/** Whether a main text that had `before` characters is now as good as gone. */
export function hasLostText(before: number, now: number): boolean {
  return now === 0 ? before >= 50 : before >= 500 && now < before / 10 && isShortText(now);
}

export function isShortText(length: number): boolean {
  return length < 200;
}

/** The rule of a config file that is behind an outcome. */
export function ruleBehind({ outcome, page, reason }: PageVerdict): Location | undefined {
  if (outcome === 'noindex') return page?.noindex?.source;
  const byRule = page?.redirect?.status ? page.redirect.source : undefined;
  if (outcome === 'redirected') return byRule;
  // A fall-back serves the same empty file as home, and the file is the cause.
  const isAboutFile = outcome === 'not-canonical' || (outcome === 'empty' && reason !== 'catch-all');
  return isAboutFile ? undefined : (page?.source ?? byRule);
}

/** The same for pages that have their outcome for one cause: a status, a rule or a target. */
export function causeKeyOf(verdict: PageVerdict): string {
  const { outcome, isLost, page, reason = '', target, targetVerdict, platforms = [] } = verdict;
  if (target && !isLost) return outcome;
  const rule = ruleBehind(verdict);
  const detail = (): unknown => {
    if (outcome === 'noindex') return page?.noindex?.by;
    if (reason === 'target-shared') return withoutQuery(target?.path ?? '');
    if (target) return targetVerdict?.outcome ?? target.origin;
    return reason || (page?.failure?.cause ?? page?.status);
  };
  return `${outcome} ${reason} ${detail()} ${rule ? formatLocation(rule) : ''} ${platforms}`;
}
