import { allowList } from './access/allow-list.js';
import { bingBlocked } from './access/bing-blocked.js';
import { homeBlocked } from './access/home-blocked.js';
import { sitemapFileBlocked } from './access/sitemap-file-blocked.js';
import { sitemapUrlBlocked } from './access/sitemap-url-blocked.js';
import { sitewideDisallow } from './access/sitewide-disallow.js';
import { unexpectedlyOpen } from './access/unexpectedly-open.js';
import { newlyAllowed } from './change/newly-allowed.js';
import { newlyBlocked } from './change/newly-blocked.js';
import { pageDropped } from './change/page-dropped.js';
import { servedDiffers } from './change/served-differs.js';
import { sitemapShrank } from './change/sitemap-shrank.js';
import { robotsContentType } from './file/robots-content-type.js';
import { robotsEncoding } from './file/robots-encoding.js';
import { robotsIsHtml } from './file/robots-is-html.js';
import { robotsIsTemplate } from './file/robots-is-template.js';
import { robotsMisnamed } from './file/robots-misnamed.js';
import { robotsMissing } from './file/robots-missing.js';
import { robotsNotAtRoot } from './file/robots-not-at-root.js';
import { robotsTooLarge } from './file/robots-too-large.js';
import { robotsUnreachable } from './file/robots-unreachable.js';
import { broadPrefix } from './lint/broad-prefix.js';
import { caseMismatch } from './lint/case-mismatch.js';
import { deadRule } from './lint/dead-rule.js';
import { groupDropsRules } from './lint/group-drops-rules.js';
import { groupMerged } from './lint/group-merged.js';
import { robotsNoindex } from './lint/robots-noindex.js';
import { robotsSyntax } from './lint/robots-syntax.js';
import { sensitivePath } from './lint/sensitive-path.js';
import { unsupportedField } from './lint/unsupported-field.js';
import { canonicalBlocked } from './pages/canonical-blocked.js';
import { googlebotDiffers } from './pages/googlebot-differs.js';
import { homeRendersBlank } from './pages/home-renders-blank.js';
import { homeUnchecked } from './pages/home-unchecked.js';
import { noindexUnreachable } from './pages/noindex-unreachable.js';
import { pageEmpty } from './pages/page-empty.js';
import { pageError } from './pages/page-error.js';
import { pageMissing } from './pages/page-missing.js';
import { pageNotCanonical } from './pages/page-not-canonical.js';
import { pageRedirected } from './pages/page-redirected.js';
import { pagesUnchecked } from './pages/pages-unchecked.js';
import { resourceBlocked } from './pages/resource-blocked.js';
import { sitemapUrlNoindex } from './pages/sitemap-url-noindex.js';
import { sitewideNoindex } from './pages/sitewide-noindex.js';
import { mustBlockOpen } from './policy/must-block-open.js';
import { mustCrawlBlocked } from './policy/must-crawl-blocked.js';
import { mustCrawlGap } from './policy/must-crawl-gap.js';
import { policyUndecided } from './policy/policy-undecided.js';
import { waiverStale } from './policy/waiver-stale.js';
import { originSuspect } from './sitemap/origin-suspect.js';
import { sitemapBadUrl } from './sitemap/sitemap-bad-url.js';
import { sitemapEmpty } from './sitemap/sitemap-empty.js';
import { sitemapLine } from './sitemap/sitemap-line.js';
import { sitemapLinkBlocked } from './sitemap/sitemap-link-blocked.js';
import { sitemapMalformed } from './sitemap/sitemap-malformed.js';
import { sitemapMissing } from './sitemap/sitemap-missing.js';
import { sitemapOverLimit } from './sitemap/sitemap-over-limit.js';
import { sitemapStructure } from './sitemap/sitemap-structure.js';
import { sitemapUndeclared } from './sitemap/sitemap-undeclared.js';
import { sitemapUnreadable } from './sitemap/sitemap-unreadable.js';
import { wrongOrigin } from './sitemap/wrong-origin.js';

/** Every finding. Within a level, reports keep this order, which has the worst first. */
export const CHECKS = {
  'sitewide-disallow': sitewideDisallow,
  'sitewide-noindex': sitewideNoindex,
  'unexpectedly-open': unexpectedlyOpen,
  'robots-unreachable': robotsUnreachable,
  'robots-is-html': robotsIsHtml,
  'robots-is-template': robotsIsTemplate,
  'robots-encoding': robotsEncoding,
  'robots-too-large': robotsTooLarge,
  'robots-misnamed': robotsMisnamed,
  'home-blocked': homeBlocked,
  'home-renders-blank': homeRendersBlank,
  'served-differs': servedDiffers,
  'googlebot-differs': googlebotDiffers,
  'sitemap-url-blocked': sitemapUrlBlocked,
  'sitemap-file-blocked': sitemapFileBlocked,
  'must-crawl-blocked': mustCrawlBlocked,
  'must-block-open': mustBlockOpen,
  'policy-undecided': policyUndecided,
  'wrong-origin': wrongOrigin,
  'sitemap-missing': sitemapMissing,
  'sitemap-unreadable': sitemapUnreadable,
  'sitemap-malformed': sitemapMalformed,
  'sitemap-empty': sitemapEmpty,
  'sitemap-bad-url': sitemapBadUrl,
  'sitemap-over-limit': sitemapOverLimit,
  'page-error': pageError,
  'page-missing': pageMissing,
  'page-redirected': pageRedirected,
  'sitemap-url-noindex': sitemapUrlNoindex,
  'page-not-canonical': pageNotCanonical,
  'canonical-blocked': canonicalBlocked,
  'page-empty': pageEmpty,
  'page-dropped': pageDropped,
  'pages-unchecked': pagesUnchecked,
  'robots-missing': robotsMissing,
  'robots-not-at-root': robotsNotAtRoot,
  'robots-content-type': robotsContentType,
  'bing-blocked': bingBlocked,
  'origin-suspect': originSuspect,
  'robots-syntax': robotsSyntax,
  'robots-noindex': robotsNoindex,
  'group-merged': groupMerged,
  'group-drops-rules': groupDropsRules,
  'broad-prefix': broadPrefix,
  'case-mismatch': caseMismatch,
  'sitemap-structure': sitemapStructure,
  'sitemap-line': sitemapLine,
  'sitemap-link-blocked': sitemapLinkBlocked,
  'sitemap-shrank': sitemapShrank,
  'resource-blocked': resourceBlocked,
  'home-unchecked': homeUnchecked,
  'waiver-stale': waiverStale,
  'newly-blocked': newlyBlocked,
  'newly-allowed': newlyAllowed,
  'allow-list': allowList,
  'noindex-unreachable': noindexUnreachable,
  'must-crawl-gap': mustCrawlGap,
  'sitemap-undeclared': sitemapUndeclared,
  'unsupported-field': unsupportedField,
  'dead-rule': deadRule,
  'sensitive-path': sensitivePath,
};

export type FindingId = keyof typeof CHECKS;

export const FINDING_IDS = Object.keys(CHECKS) as FindingId[];

/** Findings from a baseline. They are shown even as notices. */
export const CHANGE_IDS: readonly FindingId[] = ['newly-blocked', 'newly-allowed', 'sitemap-shrank', 'page-dropped'];
