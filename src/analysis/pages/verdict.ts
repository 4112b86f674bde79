import type { Page } from '../../collect/pages/page.js';
import type { Address } from '../../common/address.js';
import { formatLocation, type Location } from '../../common/location.js';
import type { Outcome } from '../../common/outcome.js';

/** What Google makes of one URL, and why. */
export interface PageVerdict {
  readonly outcome: Outcome;
  /** The page will not be in search, neither at this URL nor at another. */
  readonly isLost: boolean;
  /** The loss is often meant or does little harm, so it is never more than a warning. */
  readonly isMinor?: boolean;
  /** The answer that the outcome is about. */
  readonly page?: Page;
  /** The address that gave that answer, where redirects led away from the URL. */
  readonly landedAt?: Address;
  /** Where a redirect or a canonical leads. */
  readonly target?: Address;
  readonly reason?: Reason;
  /** What Google makes of the target, where that is why the page is lost. */
  readonly targetVerdict?: PageVerdict;
  /** Set where a folder has several hosts, and only these lose the page. */
  readonly onlyOnHosts?: readonly string[];
}

export type Reason =
  | 'redirect-loop'
  | 'target-lost'
  | 'target-blocked'
  | 'target-on-other-origin'
  | 'target-on-variant'
  | 'target-shared'
  | 'target-is-home'
  | 'no-content'
  | 'scripts-missing'
  | 'same-content';

/** The rule of a config file that is behind an outcome. */
export function ruleBehind({ outcome, page }: PageVerdict): Location | undefined {
  if (outcome === 'noindex') return page?.noindex?.source;
  if (outcome === 'redirected') return page?.redirect?.source;
  // A fall-back serves the same empty file as home, and the file is the cause.
  return outcome === 'not-canonical' || outcome === 'empty' ? undefined : (page?.source ?? page?.redirect?.source);
}

/** The same for pages that have their outcome for one cause: a status, a rule or a target. */
export function causeKeyOf(verdict: PageVerdict): string {
  const { outcome, isLost, page, reason = '', target, targetVerdict, onlyOnHosts = [] } = verdict;
  if (target && !isLost) return outcome;
  const rule = ruleBehind(verdict);
  const detail = (): unknown => {
    if (outcome === 'noindex') return page?.noindex?.by;
    if (reason === 'target-shared') return target?.path;
    if (target) return targetVerdict?.outcome ?? target.origin;
    return reason || (page?.failure?.cause ?? page?.status);
  };
  return `${outcome} ${reason} ${detail()} ${rule ? formatLocation(rule) : ''} ${onlyOnHosts}`;
}
