import type { Severity } from '../policy/policy.js';
import { allowList } from './access/allow-list.js';
import { bingBlocked } from './access/bing-blocked.js';
import { homeBlocked } from './access/home-blocked.js';
import { sitemapFileBlocked } from './access/sitemap-file-blocked.js';
import { sitemapUrlBlocked } from './access/sitemap-url-blocked.js';
import { sitewideDisallow } from './access/sitewide-disallow.js';
import { unexpectedlyOpen } from './access/unexpectedly-open.js';
import { newlyAllowed } from './change/newly-allowed.js';
import { newlyBlocked } from './change/newly-blocked.js';
import { servedDiffers } from './change/served-differs.js';
import { sitemapShrank } from './change/sitemap-shrank.js';
import type { Check } from './draft.js';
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
import { homeRendersBlank } from './pages/home-renders-blank.js';
import { homeUnchecked } from './pages/home-unchecked.js';
import { noindexUnreachable } from './pages/noindex-unreachable.js';
import { resourceBlocked } from './pages/resource-blocked.js';
import { sitemapUrlNoindex } from './pages/sitemap-url-noindex.js';
import { sitewideNoindex } from './pages/sitewide-noindex.js';
import { mustBlockOpen } from './policy/must-block-open.js';
import { mustCrawlBlocked } from './policy/must-crawl-blocked.js';
import { mustCrawlGap } from './policy/must-crawl-gap.js';
import { policyUndecided } from './policy/policy-undecided.js';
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

export interface Kind {
  readonly severity: Severity;
  readonly title: string;
  readonly check: Check;
  /** The value of `expect` under which it counts. */
  readonly expect: 'crawlable' | 'blocked' | 'either';
}

const level =
  (severity: Severity) =>
  (title: string, check: Check, expect: Kind['expect'] = 'crawlable'): Kind => ({ severity, title, check, expect });
const error = level('error');
const warning = level('warning');
const notice = level('notice');

/** Every finding. Within a level, reports keep this order: the worst first. */
export const CHECKS = {
  'sitewide-disallow': error('The whole site is blocked', sitewideDisallow),
  'sitewide-noindex': error('The whole site says noindex', sitewideNoindex),
  'unexpectedly-open': error('A site that should be blocked is open', unexpectedlyOpen, 'blocked'),
  'robots-unreachable': error('robots.txt could not be read', robotsUnreachable, 'either'),
  'robots-is-html': error('robots.txt is a web page', robotsIsHtml, 'either'),
  'robots-is-template': error('robots.txt is a template', robotsIsTemplate, 'either'),
  'robots-encoding': error('robots.txt is UTF-16', robotsEncoding, 'either'),
  'robots-too-large': error('robots.txt is larger than Google reads', robotsTooLarge, 'either'),
  'robots-misnamed': error('robots.txt has the wrong name', robotsMisnamed, 'either'),
  'home-blocked': error('The home page is blocked', homeBlocked),
  'home-renders-blank': error('The home page is blank without its blocked scripts', homeRendersBlank),
  'served-differs': error('The served robots.txt is not the built one', servedDiffers),
  'sitemap-url-blocked': error('A sitemap URL is blocked', sitemapUrlBlocked),
  'sitemap-file-blocked': error('A sitemap is itself blocked', sitemapFileBlocked),
  'must-crawl-blocked': error('A must-crawl entry is blocked', mustCrawlBlocked),
  'must-block-open': error('A must-block entry is open', mustBlockOpen),
  'policy-undecided': error('A proof ran past its budget', policyUndecided),
  'wrong-origin': error('The sitemap names the wrong host', wrongOrigin),
  'sitemap-missing': error('No sitemap was found', sitemapMissing),
  'sitemap-unreadable': error('A sitemap could not be read', sitemapUnreadable),
  'sitemap-malformed': error('A sitemap is not well-formed', sitemapMalformed),
  'sitemap-empty': error('The sitemaps list no page', sitemapEmpty),
  'sitemap-bad-url': error('A sitemap entry has no usable URL', sitemapBadUrl),
  'sitemap-over-limit': error('A sitemap is larger than Google accepts', sitemapOverLimit),
  'robots-missing': warning('There is no robots.txt', robotsMissing),
  'robots-not-at-root': warning('robots.txt is not at the root of the host', robotsNotAtRoot),
  'robots-content-type': warning('robots.txt is not served as plain text', robotsContentType),
  'bing-blocked': warning('Bingbot is shut out', bingBlocked),
  'origin-suspect': warning('The site was built for staging', originSuspect),
  'robots-syntax': warning('A line is not read as it was meant', robotsSyntax),
  'robots-noindex': warning('Noindex in robots.txt does nothing', robotsNoindex),
  'group-merged': warning('Groups that look apart share their rules', groupMerged),
  'group-drops-rules': warning('A named group drops the general rules', groupDropsRules),
  'broad-prefix': warning('A rule blocks longer names too', broadPrefix),
  'case-mismatch': warning('A rule misses URLs by letter case', caseMismatch),
  'sitemap-structure': warning('A sitemap is oddly built', sitemapStructure),
  'sitemap-line': warning('A sitemap is named by the wrong address', sitemapLine),
  'sitemap-link-blocked': warning('An image, video or alternate is blocked', sitemapLinkBlocked),
  'sitemap-shrank': warning('The sitemap has lost many URLs', sitemapShrank),
  'sitemap-url-noindex': warning('A listed page says noindex', sitemapUrlNoindex),
  'noindex-unreachable': warning('A blocked page says noindex', noindexUnreachable),
  'resource-blocked': warning('A script or stylesheet is blocked', resourceBlocked),
  'canonical-blocked': warning('A canonical link cannot work', canonicalBlocked),
  'home-unchecked': warning('The home page could not be fetched', homeUnchecked),
  // It judges the work of the others, so the gate calls it after them.
  'waiver-stale': warning('A waiver has expired or waives nothing', () => []),
  'newly-blocked': notice('The change blocks URLs', newlyBlocked),
  'newly-allowed': notice('The change opens URLs', newlyAllowed),
  'allow-list': notice('Only the pages named are open', allowList),
  'must-crawl-gap': notice('A wildcard rule reaches under a must-crawl entry', mustCrawlGap),
  'sitemap-undeclared': notice('robots.txt does not name the sitemap', sitemapUndeclared),
  'unsupported-field': notice('Google ignores a field', unsupportedField),
  'dead-rule': notice('A rule can never win', deadRule),
  'sensitive-path': notice('A rule advertises something private', sensitivePath),
};

export type FindingId = keyof typeof CHECKS;

export const FINDING_IDS = Object.keys(CHECKS) as FindingId[];

/** These come of a baseline. They are news to a reviewer even as notices. */
export const CHANGE_IDS: readonly FindingId[] = ['newly-blocked', 'newly-allowed', 'sitemap-shrank'];
