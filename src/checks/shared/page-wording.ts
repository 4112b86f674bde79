import type { Analysis } from '../../analysis/analysis.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import type { Noindex } from '../../collect/pages/page.js';
import { type Address, formatAddress } from '../../common/address.js';
import { formatList, quote } from '../../common/format.js';
import type { Problem } from '../../common/problem.js';
import { fixFor, startAdvice } from './server.js';

export function roundEstimate(estimate: number): number {
  return Math.round(Number(estimate.toPrecision(2)));
}

/** A target as a path if it is on the origin, and in full if not. */
export function quoteTarget(target: Address | undefined, { baseUrl }: Analysis): string {
  return quote(!target || target.origin === baseUrl.origin ? (target?.path ?? '') : formatAddress(target));
}

/** Ends a message about a loss that only some of a folder's hosts have. */
export function onHosts({ onlyOnHosts }: Pick<PageVerdict, 'onlyOnHosts'>): string {
  const names = onlyOnHosts?.map((host) => (host ? quote(host) : 'a host that reads `_headers` and `_redirects`'));
  return names ? `, if the site is deployed to ${formatList(names, 'or')}` : '';
}

export function withHostAdvice({ onlyOnHosts }: Pick<PageVerdict, 'onlyOnHosts'>, fix: string): string {
  return onlyOnHosts ? `The project has config for several hosts, so set \`host\` to production's. ${fix}` : fix;
}

/** Says what is wrong with a page, after "a page that". */
export function describeLoss({ outcome, page, reason }: PageVerdict): string {
  if (reason === 'redirect-loop') return 'redirects in a loop';
  if (outcome === 'missing' && page?.status === 404) return 'is missing';
  if (outcome === 'missing' || outcome === 'error')
    return page?.failure?.cause ?? `answers with status ${page?.status}`;
  if (outcome === 'noindex') return 'says noindex';
  if (outcome === 'empty') return 'is empty';
  return outcome === 'redirected'
    ? 'redirects to a page that Google cannot index'
    : 'names a canonical that Google cannot index';
}

/** Says where a redirect or a canonical leads, and why that loses the page. */
export function describeTarget({ reason, target, targetVerdict }: PageVerdict, analysis: Analysis): string {
  const url = quoteTarget(target, analysis);
  if (targetVerdict) return `to a page that ${describeLoss(targetVerdict)}, such as ${url}`;
  if (reason === 'target-blocked') return `to a page that robots.txt blocks, such as ${url}`;
  if (reason === 'target-is-home') return 'to the home page';
  if (reason === 'target-shared') return `to one and the same page, ${url}`;
  return reason
    ? `to ${quote(target?.origin ?? '')}, which is not the site's origin`
    : `to another page, such as ${url}`;
}

export function describeNoindex(noindex: Noindex | undefined): string {
  return `noindex in ${noindex?.by === 'header' ? 'an X-Robots-Tag header' : 'a robots meta tag'}`;
}

export function whyUnchecked({ page }: PageVerdict, analysis: Analysis): Problem {
  if (page?.failure) return { cause: page.failure.cause, fix: fixFor(page.failure, analysis) };
  if (page?.status === 404) return { cause: 'has no file, and is left to the server', fix: startAdvice(analysis) };
  const fix = "Let the gate's requests past the rate limit, with a `header` if need be, or lower `pages`.";
  return {
    cause: `answers with status ${page?.status}`,
    fix: page?.status === 429 ? fix : 'Check `site` and `origin`.',
  };
}
