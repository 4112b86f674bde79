import type { Analysis } from '../../analysis/analysis.js';
import { type PageVerdict, ruleBehind } from '../../analysis/pages/verdict.js';
import type { Download } from '../../collect/download.js';
import { type Noindex, ownFileLost } from '../../collect/pages/page.js';
import { GOOGLEBOT } from '../../collect/robots-file.js';
import { type Address, formatAddress, pageKey, withoutQuery } from '../../common/address.js';
import type { Problem } from '../../common/error.js';
import { formatList, formatLocation, quote, uncapitalize } from '../../common/format.js';
import { isRunTime } from '../../http/response.js';
import { platformOf } from './platform-advice.js';
import { quoteLine } from './rule-wording.js';

type OnSite = Pick<Analysis, 'baseUrl'>;

const DOUBTS: Partial<Record<NonNullable<PageVerdict['doubt']>, string>> = {
  'other-repository': 'Ignore this for a site that another of your repositories publishes. ',
  'no-secrets': 'This build lacks its secrets, which may be the only cause. ',
  'unknown-host': 'Set `origin`, as the script may do this only on a host that is not production. ',
};
const PLURALS: Record<string, string> = { is: 'are', has: 'have', was: 'were' };

/** Turns "is missing" into "are missing", and "says noindex" into "say noindex". */
export function toPlural(words: string): string {
  return words
    .replace(/^\w+/, (verb) => PLURALS[verb] ?? verb.replace(/s$/, ''))
    .replace('answer: it ', 'answer: the first ');
}

/** A target as a path if it is on the origin, and in full if not. */
export function quoteTarget(target: Address | undefined, { baseUrl }: OnSite): string {
  return quote(!target || target.origin === baseUrl.origin ? (target?.path ?? '') : formatAddress(target));
}

/** Ends a message about a loss that only some of the project's platforms have. */
export function onPlatforms({ platforms }: Pick<PageVerdict, 'platforms'>): string {
  const names = platforms?.map((name) => (name ? quote(name) : 'a host that reads `_headers` and `_redirects`'));
  return names ? `, if the site is deployed to ${formatList(names, 'or')}` : '';
}

/** Starts a fix with what the reader should know first, where the gate may not have seen what Google will see. */
export function withCaveats({ platforms, doubt }: Pick<PageVerdict, 'platforms' | 'doubt'>, fix: string): string {
  const hosts = platforms ? "The project has config for several hosts, so set `host` to production's. " : '';
  return hosts + ((doubt && DOUBTS[doubt]) ?? '') + fix;
}

/** The reason for one page's outcome, with the rule behind it. It follows the page's URL. */
export function describePage(
  path: string,
  verdict: PageVerdict,
  facts: Pick<Analysis, 'baseUrl' | 'candidate'>,
): string {
  const { outcome, page } = verdict;
  const disallow = outcome === 'blocked' && facts.candidate.robots.rulesFor(GOOGLEBOT).blocker(path);
  if (disallow) return `is blocked by ${quoteLine(disallow.line)}`;
  const rule = ruleBehind(verdict);
  const byRule = rule ? ` (${quote(formatLocation(rule))})` : '';
  if (outcome === 'missing')
    return (page?.noFile ? 'has no file, and no rule serves it' : `answers with status ${page?.status}`) + byRule;
  // One page has just one target, so that is no example.
  return describeOutcome(verdict, facts).replace(', such as `', ': `') + byRule;
}

/** Says why a page is not indexable, after "a page that". */
export function describeOutcome(verdict: PageVerdict, analysis: OnSite): string {
  const { outcome, page, reason } = verdict;
  if (outcome === 'blocked') return 'is blocked by robots.txt';
  if (outcome === 'noindex') return `says ${describeNoindex(page?.noindex)}`;
  if (outcome === 'redirected') return `redirects ${describeTarget(verdict, analysis)}`;
  if (outcome === 'not-canonical') return `names a canonical that points ${describeTarget(verdict, analysis)}`;
  if (reason === 'redirect-loop') return page?.failure?.cause ?? 'redirects in a loop';
  if (reason === 'script-failed') return `is left with little or no text in a browser${whatFailed(verdict)}`;
  if (reason === 'like-home') return `shows the home page in a browser${whatFailed(verdict)}`;
  if (reason === 'catch-all') return `shows what a made-up URL shows${whatFailed(verdict)}`;
  if (reason === 'same-content') return `has the same title and text as many others${whatFailed(verdict)}`;
  if (reason === 'text-lost') return 'has lost nearly all text';
  if (reason === 'scripts-missing') return 'has no text, and scripts that are missing';
  if (reason === 'not-html') return 'is served as JSON or as a download';
  if (outcome === 'empty') return page?.inBrowser ? `is blank in a browser${whatFailed(verdict)}` : 'is empty';
  if (!page) return 'was not asked for';
  if (isRunTime(page.failure)) return 'has no file, and may be made at run time';
  if (page.failure) return `gives no usable answer: it ${page.failure.cause}`;
  return page.status === 404 ? 'is missing' : `answers with status ${page.status}`;
}

/** Ends the short account of a page that is empty in the browser. */
function whatFailed({ page }: PageVerdict): string {
  const [file, exception] = [page && ownFileLost(page), page?.inBrowser?.exception];
  if (file) return `, where ${quote(file.address.path)} is ${file.reason.replace('-', ' ')}`;
  return exception ? `, where a script throws ${quote(exception)}` : '';
}

/** Says where a redirect or a canonical leads, and why that loses the page. */
export function describeTarget(verdict: PageVerdict, analysis: OnSite): string {
  const { reason, target, targetVerdict, leadsToPage } = verdict;
  const url = quoteTarget(target, analysis);
  if (targetVerdict?.target) {
    const link = targetVerdict.outcome === 'redirected' ? 'redirect' : 'canonical';
    return `to a page that is lost by its own ${link}, such as ${url}`;
  }
  if (targetVerdict) return `to a page that ${describeOutcome(targetVerdict, analysis)}, such as ${url}`;
  if (reason === 'target-blocked') return `to a page that robots.txt blocks, such as ${url}`;
  if (reason === 'target-is-home')
    return pageKey(withoutQuery(target?.path ?? '')) === pageKey(analysis.baseUrl.path)
      ? 'to the home page'
      : `to ${url}, where home leads too`;
  if (reason === 'target-shared') return `to one and the same page, ${url}`;
  if (reason === 'target-has-doubled-slash') return `to a URL with a doubled slash, such as ${url}`;
  if (reason) return `to ${quote(target?.origin ?? '')}, which is not the site's origin`;
  return leadsToPage ? `to another page, such as ${url}` : `to no page of this site, such as ${url}`;
}

export function describeNoindex(noindex: Noindex | undefined): string {
  return `noindex in ${noindex?.by === 'header' ? 'an X-Robots-Tag header' : 'a robots meta tag'}`;
}

/** How to check what a build leaves to its server. */
export function startAdvice({ unaskedServer }: Analysis): string {
  const command = unaskedServer?.startCommand;
  return command
    ? `Let the gate run the server: add ${quote(`start: ${command}`)}.`
    : 'Check the running site: give the command that serves it as `start`, or its URL as `site`.';
}

/** For a file that the folder lacks. A server may still make it. */
export function ifMadeAtRunTime(analysis: Analysis): string {
  const mayHaveServer = analysis.unaskedServer && platformOf({}, analysis) !== 'github-pages';
  return mayHaveServer ? ` If a server makes it at run time, ${uncapitalize(startAdvice(analysis))}` : '';
}

export function fixFor(problem: Problem & Partial<Download['failure']>, analysis: Analysis): string {
  return isRunTime(problem) ? startAdvice(analysis) : problem.fix;
}
