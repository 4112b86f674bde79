import type { Analysis } from '../analysis/analysis.js';
import type { PageGroup } from '../analysis/pages/outcomes.js';
import { type PageVerdict, reportedVerdict, ruleBehind } from '../analysis/pages/verdict.js';
import { isUnreachable } from '../analysis/site-origin.js';
import { ownFileLost, scriptsOf } from '../collect/pages/page.js';
import { findSitemapWith } from '../collect/sitemaps/sitemaps.js';
import { isSamePage } from '../common/address.js';
import { sum } from '../common/collections.js';
import type { Problem } from '../common/error.js';
import { formatLocation, formatNumber, type Location, pluralize, quote } from '../common/format.js';
import type { Outcome } from '../common/outcome.js';
import { wantsLogin } from '../http/response.js';
import { type Cause, type Check, firstUrl, type Occurrence, type RawFinding } from './check.js';
import {
  hasBlockedCanonical,
  reportedPages,
  roundEstimate,
  siteFailure,
  situationOf,
} from './shared/page-occurrences.js';
import { describeOutcome, describeTarget, onPlatforms, toPlural, withCaveats } from './shared/page-wording.js';
import { cleanUrlsAdvice, fallbackAdvice, platformOf } from './shared/platform-advice.js';
import { failureInBrowser } from './shared/render-wording.js';

/** The check for one outcome of the current pages. The gate decides whether their loss is an error. */
export function lostPages(outcome: Outcome): Check {
  return (analysis) =>
    reportedPages(analysis)
      // A blocked canonical has a finding of its own.
      .filter(({ verdict }) => verdict.outcome === outcome && !hasBlockedCanonical(verdict))
      .map((pages) => toOccurrence(pages, analysis));
}

function toOccurrence(pages: PageGroup, analysis: Analysis): Occurrence {
  // A waiver may have taken the first page of the group.
  const verdictOf = ({ first: { urls = pages.urls } }: RawFinding): PageVerdict =>
    reportedVerdict(urls === pages.urls ? pages.verdict : (analysis.table.verdicts[urls.idAt(0)] as PageVerdict));
  const lossOf = (finding: RawFinding): Problem => describeLoss(verdictOf(finding), finding, analysis);
  return {
    urls: pages.urls,
    pageGroup: pages,
    group: `${pages.kind} ${pages.causeKey}`,
    situation: situationOf(pages),
    causedBy: findingBehind(pages, analysis),
    location: (finding) => placeOf(verdictOf(finding)) ?? findSitemapWith(analysis.sitemaps, firstUrl(finding)),
    message: (finding) => pagesThat(lossOf(finding).cause, pages, finding, analysis) + onPlatforms(verdictOf(finding)),
    fix: (finding) => withCaveats(verdictOf(finding), lossOf(finding).fix),
  };
}

function findingBehind({ kind, isHome, verdict }: PageGroup, analysis: Analysis): Cause | undefined {
  const { outcome, page, reason, target } = verdict;
  if (outcome === 'noindex') return { id: 'sitewide-noindex', group: 'production' };
  if (page && ownFileLost(page)?.reason === 'blocked') return { id: 'home-renders-blank' };
  if (fixForConfig(verdict, analysis)) return { id: 'config-unread' };
  const failure = isHome || kind === 'must-crawl' ? siteFailure(analysis) : undefined;
  if (failure || reason !== 'target-on-other-origin') return failure;
  // Where the sitemap has the wrong host, links to that host or to the right one show the same wrong setting.
  const { baseUrl, expectedOrigin } = analysis;
  if (target?.origin === expectedOrigin?.origin) return { id: 'wrong-origin', group: 'whole-site' };
  return { id: 'wrong-origin', group: isUnreachable(analysis, baseUrl.origin) ? baseUrl.origin : target?.origin };
}

/** Set where a problem with the platform's config is what makes the page go missing. */
function fixForConfig({ outcome, page }: PageVerdict, { configProblems }: Analysis): string | undefined {
  return configProblems.find(({ location }) => outcome === 'missing' && location === page?.source)?.fix;
}

/** The rule behind a page's outcome, or else its file. */
function placeOf(verdict: PageVerdict): Location | undefined {
  const { name, redirect } = verdict.page ?? {};
  const file = name === undefined ? undefined : { file: name };
  return ruleBehind(verdict) ?? (verdict.outcome === 'redirected' ? redirect?.source : file);
}

/** "The home page is missing", "3 listed pages are missing", "About 3,000 listed pages (53 in the sample) are missing" */
function pagesThat(cause: string, { kind }: PageGroup, { all, count }: RawFinding, { table }: Analysis): string {
  if (kind === 'must-crawl') return `${pluralize(count, '`must-crawl` path')} ${count === 1 ? cause : toPlural(cause)}`;
  const hasHome = all.some(({ pageGroup }) => pageGroup?.isHome);
  if (hasHome && count === 1) return `The home page ${cause}`;
  const weight = table.sample?.weight ?? 1;
  const estimate = sum(all, ({ urls, pageGroup }) => (urls?.size ?? 0) * (pageGroup?.isInRandomSample ? weight : 1));
  const total = table.sample ? Math.max(roundEstimate(estimate), count) : count;
  const pages = pluralize(total, kind === 'found' ? 'linked page' : 'listed page');
  const size = total > count ? `About ${pages} (${formatNumber(count)} in the sample)` : pages;
  return `${size}${hasHome ? ', home among them,' : ''} ${total === 1 ? cause : toPlural(cause)}`;
}

/** Says what is wrong with a finding's first page, and what went wrong there in the browser. */
function describeLoss(verdict: PageVerdict, finding: RawFinding, analysis: Analysis): Problem {
  const { outcome, unrendered } = verdict;
  const { cause, fix } = describePages(verdict, finding, analysis);
  if (!unrendered) return { cause, fix };
  const when = ['empty', 'redirected', unrendered.outcome].includes(outcome) ? '' : ', once scripts have run';
  const failure = failureInBrowser(verdict, analysis);
  const why = failure ? `. ${finding.count === 1 ? 'It' : 'The first'} ${failure.cause}` : '';
  return { cause: cause + when + why, fix: failure?.fix ?? fix };
}

function describePages(verdict: PageVerdict, finding: RawFinding, analysis: Analysis): Problem {
  const { outcome } = verdict;
  const cause = describeOutcome(verdict, analysis);
  if (outcome === 'error') return { cause, fix: fixForError(verdict, analysis) };
  if (outcome === 'missing') return describeMissing(verdict, analysis, firstUrl(finding).path);
  if (outcome === 'empty') return describeEmpty(verdict, finding.count);
  if (outcome === 'redirected') return describeRedirect(verdict, analysis);
  if (outcome === 'not-canonical') return { cause, fix: fixForCanonical(verdict, analysis) };
  const ifMeant =
    analysis.table.known.currentKind === 'found' ? 'Waive such pages' : 'Leave such pages out of the sitemap';
  return { cause, fix: `${ifMeant}, or remove the noindex from those that belong in search.` };
}

function fixForError({ reason, page }: PageVerdict, { serverLog = [] }: Analysis): string {
  if (reason === 'redirect-loop')
    return 'Look for two rules that undo each other, such as one that adds a closing slash and one that removes it. Or look for one that waits for a cookie, as Googlebot keeps none.';
  if (page?.failure) return page.failure.fix;
  if (page?.source) return 'Correct or remove the rule that gives this status. Google drops a page that keeps failing.';
  return serverLog.length > 0
    ? `Fix the error, as Google drops a page that keeps failing. The server printed:\n${serverLog.map(quote).join('\n')}`
    : 'Ask the server for such a page, and read its log. Google drops a page that keeps failing.';
}

function describeMissing(verdict: PageVerdict, analysis: Analysis, path: string): Problem {
  const { page, landedAt } = verdict;
  const status = `answers with status ${page?.status}`;
  if (landedAt && !isSamePage(landedAt, { ...landedAt, path })) {
    return {
      cause: `leads to ${quote(landedAt.path)}, which ${page?.status === 404 ? 'is missing' : status}`,
      fix: 'Serve that page, or point the redirect at one that is there.',
    };
  }
  const fix = fixForConfig(verdict, analysis);
  if (fix) return { cause: status, fix };
  return page?.noFile
    ? { cause: 'is missing: no file or rule serves the URL', fix: fixForNoFile(path, verdict, analysis) }
    : { cause: status, fix: fixForRefusal(verdict, analysis) };
}

function fixForRefusal({ page }: PageVerdict, { servedOrigin }: Analysis): string {
  const isLogin = wantsLogin(page);
  if (page?.source) {
    const rule = isLogin
      ? "Take this login or access rule out of production's config"
      : 'Remove the rule that gives this status';
    return `${rule}, or leave these URLs out of the sitemap.`;
  }
  if (!isLogin) return 'Serve each page again, redirect it, or stop listing it.';
  const ifPreview = servedOrigin === undefined ? '' : 'If this is a protected preview, pass its secret in `header`. ';
  return `${ifPreview}Leave pages that need a login out of the sitemap.`;
}

function fixForNoFile(path: string, verdict: PageVerdict, analysis: Analysis): string {
  const { table, baseUrl, unaskedServer } = analysis;
  const { similar, differsInCase } = verdict.page?.noFile ?? {};
  const platform = platformOf(verdict, analysis);
  if (similar && differsInCase)
    return `There is a ${quote(similar)}, and letter case counts. Spell the URL as the file is spelled.`;
  // A framework's server goes by its routes, and its build may keep files that no route has.
  if (similar && !unaskedServer?.isNeeded) {
    const cleanUrls = similar.endsWith(`${path}.html`) ? cleanUrlsAdvice(platform) : undefined;
    const advice = `List the URL that it does serve${cleanUrls ? `, or ${cleanUrls}` : ''}.`;
    return `There is a ${quote(similar)}, but this host does not serve it at ${quote(path)}. ${advice}`;
  }
  if (path === baseUrl.path)
    return 'Check that the build writes an index.html, and that `site` names the folder that you deploy.';
  const advice = table.isApp
    ? fallbackAdvice(platform, baseUrl.path)
    : 'Build each page, or leave it out of the sitemap.';
  return `${advice} If another app serves a page, waive \`page-missing\` for its path.`;
}

function describeRedirect(verdict: PageVerdict, analysis: Analysis): Problem {
  const status = verdict.page?.redirect?.status;
  const byPage = verdict.page?.inBrowser?.hasLeft ? 'by a script' : 'by a refresh';
  const cause = `redirects ${status ? `with status ${status}` : byPage} ${describeTarget(verdict, analysis)}`;
  return { cause, fix: fixForRedirect(verdict) };
}

function fixForRedirect({ reason }: PageVerdict): string {
  if (!reason) return 'List the new URLs in the sitemap, in place of the old ones.';
  if (reason === 'target-on-variant')
    return 'List the spelling of the host that the site redirects to, and give that as `origin`.';
  if (reason === 'target-on-other-origin')
    return 'Remove the redirect for production. If that host is meant, list it under `hosts` in the policy.';
  if (reason === 'target-lost' || reason === 'target-blocked')
    return 'Point the redirect at a page that Google can index, or leave these URLs out of the sitemap.';
  return 'Google drops pages that all redirect to one. Remove the redirect, send each page to its own replacement, or leave them out of the sitemap.';
}

function fixForCanonical({ reason, doubt, target, leadsToPage }: PageVerdict, analysis: Analysis): string {
  const { baseUrl, originFrom, isOriginSuspect } = analysis;
  // An origin that was taken from the sitemap or the server may itself be the mistake.
  const isTrusted = originFrom !== 'unknown' && !isOriginSuspect && !isUnreachable(analysis, baseUrl.origin);
  const setAddress = isTrusted
    ? `Set the site's address in the generator to ${quote(baseUrl.origin)}, and build again.`
    : "Use production's address in both the sitemap and the canonical links, and give it as `origin`.";
  if (!reason && !leadsToPage) return `${setAddress} It must hold the base path, and only once.`;
  if (!reason)
    return 'If they are copies, list only the originals in the sitemap. If not, give each its own URL as canonical.';
  if (reason === 'target-has-doubled-slash')
    return "Remove the closing slash from the site's address in the generator, or the one that the template adds after it.";
  if (doubt === 'query') return 'List each page without its query, or keep the query in its canonical link.';
  if (reason === 'target-on-variant')
    return `Use one spelling of the host in the sitemap and in the canonical links: ${quote(baseUrl.origin)} or ${quote(target?.origin ?? '')}.`;
  if (doubt === 'shell')
    return "Remove the canonical link from the app's HTML shell, and let the script set one for each page.";
  if (reason === 'target-on-other-origin')
    return `${setAddress} If that host has the originals, list it under \`hosts\` in the policy.`;
  if (reason === 'target-lost')
    return "Make each page's canonical link its own URL, or that of a page that Google can index.";
  return "Make each page's canonical link its own URL. One fixed link in a shared layout is the usual cause.";
}

function describeEmpty({ reason, page, doubt, unrendered }: PageVerdict, count: number): Problem {
  if (reason === 'scripts-missing' && page) {
    const rule = page.source && quote(formatLocation(page.source));
    const ifHidden = rule ? ` If they are there, the rule at ${rule} answers in their place.` : '';
    return {
      cause: `has no text, and scripts that are missing, such as ${quote(scriptsOf(page)[0]?.path ?? '')}`,
      fix: `Build the scripts into the site, and check that the bundler's base path is the one that the site is served at.${ifHidden}`,
    };
  }
  if (reason === 'same-content') {
    return {
      cause: `has the same title${page?.html?.title && ` (${quote(page.html.title)})`} and the same text, so Google will keep one at most`,
      fix: doubt
        ? 'Open one of them, and check that the layout shows its own content. If a script fills it in, let the gate render it.'
        : 'Open one of them. It is usually an error or maintenance page, or a fall-back that stands in for pages that were not built.',
    };
  }
  if (reason === 'catch-all') {
    return {
      cause: `shows what a made-up URL shows${page?.html?.title && ` (${quote(page.html.title)})`}, so a catch-all answers in place of the page`,
      fix: 'Build each page, redirect it to its new URL, or leave it out of the sitemap.',
    };
  }
  if (reason === 'text-lost') {
    return {
      cause: `has lost the text that the last deploy had. ${count === 1 ? 'Its main text' : 'The main text of the first'} is down to ${pluralize(page?.html?.mainTextLength ?? 0, 'character')}`,
      fix: 'Check the template, and the step that fetches the content. If a page is meant to be this short, waive `page-empty` for it.',
    };
  }
  if (reason === 'not-html') {
    return {
      cause: 'is served as JSON or as a download, and not as a web page',
      fix: 'Open one of them. If it holds an error, fix that. If it holds the page, serve it as `text/html`.',
    };
  }
  if (reason === 'like-home') {
    return {
      cause: 'shows the home page in a browser, so Google will keep only home',
      fix: "Check that the layout shows each page's own content, and that routes go by the path and not by what follows a `#`. If the site is one page, list only home.",
    };
  }
  if (unrendered) {
    const left = page?.inBrowser?.showsErrorScreen ? 'an error screen' : 'little or no text';
    const source = unrendered.page && scriptsOf(unrendered.page).find(({ path }) => /\.(tsx?|jsx)$/.test(path));
    return {
      cause: reason === 'no-content' ? 'is blank in a browser' : `is left with ${left} in a browser`,
      fix: source
        ? `It loads the source file ${quote(source.path)}. Build the site before this check, and deploy what the build writes.`
        : 'Open one of them with the console showing. Check that the app has a route for it, or stop listing it.',
    };
  }
  return {
    cause: 'is empty, with no text, image or script',
    fix: 'Check the template, and the step that fetches the content. Leave a page that is meant to be empty out of the sitemap.',
  };
}
