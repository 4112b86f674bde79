import type { Analysis } from '../analysis/analysis.js';
import { robotsFiles } from '../analysis/blocks.js';
import * as access from './access.js';
import * as blocked from './blocked-urls.js';
import type { Check } from './check.js';
import { lostPages } from './lost-pages.js';
import { googlebotDiffers, servedDiffers } from './other-answers.js';
import * as policy from './policy-entries.js';
import * as file from './robots-file.js';
import { groupDropsRules, groupMerged } from './robots-groups.js';
import * as rules from './robots-rules.js';
import * as syntax from './robots-syntax.js';
import { newlyAllowed, newlyBlocked, pageDropped, sitemapShrank } from './since-baseline.js';
import * as sitemap from './sitemap-files.js';
import { sitemapLine, sitemapStructure } from './sitemap-structure.js';
import { configUnread, homeUnchecked, pagesUnchecked } from './unchecked.js';
import { cnameDiffers, originSuspect, wrongOrigin } from './wrong-address.js';

/** Whether a run gave a check anything to look at. One policy serves many kinds of run, so if not, no waiver is stale. */
type InputTest = (analysis: Analysis) => unknown;

const wantsPages: InputTest = ({ table }) => table.skipped !== 'option';
const hasPages: InputTest = ({ table }) => table.verdicts.length > 0;
const hasAllPages: InputTest = (analysis) => hasPages(analysis) && !analysis.table.sample;
const hasSecondLook: InputTest = ({ table }) => table.asGooglebot;
const hasBuiltRules: InputTest = ({ servedChanges }) => servedChanges;
const hasFormerRules: InputTest = ({ baselineChanges }) => baselineChanges;
const hasFormerSite: InputTest = ({ pageChanges }) => pageChanges;
const hasFormerPages: InputTest = (analysis) => hasFormerSite(analysis) && hasPages(analysis);
const hasHeaders: InputTest = (analysis) =>
  robotsFiles(analysis).some(({ response }) => response.contentType !== undefined);

function check(find: Check, title: string, hadInput: InputTest = () => true) {
  return { find, title, hadInput };
}

/** Every finding. Within a level, reports keep this order, which has the worst first. */
export const CHECKS = {
  'sitewide-disallow': check(access.sitewideDisallow, 'The whole site is blocked'),
  'sitewide-noindex': check(access.sitewideNoindex, 'The whole site says noindex', hasPages),
  'unexpectedly-open': check(access.unexpectedlyOpen, 'A site that should be blocked is open'),
  'robots-unreachable': check(file.robotsUnreachable, 'robots.txt could not be read'),
  'robots-is-html': check(file.robotsIsHtml, 'robots.txt is a web page'),
  'robots-is-template': check(file.robotsIsTemplate, 'robots.txt is a template'),
  'robots-encoding': check(file.robotsEncoding, 'robots.txt is UTF-16'),
  'robots-too-large': check(file.robotsTooLarge, 'robots.txt is larger than Google reads'),
  'robots-misnamed': check(file.robotsMisnamed, 'robots.txt has the wrong name'),
  'home-blocked': check(access.homeBlocked, 'The home page is blocked'),
  'home-renders-blank': check(blocked.homeRendersBlank, 'The home page is blank without its blocked scripts', hasPages),
  'served-differs': check(servedDiffers, 'The served robots.txt is not the built one', hasBuiltRules),
  'googlebot-differs': check(googlebotDiffers, 'Googlebot gets another answer', hasSecondLook),
  'sitemap-url-blocked': check(blocked.sitemapUrlBlocked, 'A sitemap URL is blocked'),
  'sitemap-file-blocked': check(blocked.sitemapFileBlocked, 'A sitemap is itself blocked'),
  'must-crawl-blocked': check(policy.mustCrawlBlocked, 'A must-crawl entry is blocked'),
  'must-block-open': check(policy.mustBlockOpen, 'A must-block entry is open'),
  'policy-undecided': check(policy.policyUndecided, 'A proof was too complex to finish'),
  'wrong-origin': check(wrongOrigin, 'The sitemap names the wrong host'),
  'sitemap-missing': check(sitemap.sitemapMissing, 'No sitemap was found'),
  'sitemap-unreadable': check(sitemap.sitemapUnreadable, 'A sitemap could not be read'),
  'sitemap-malformed': check(sitemap.sitemapMalformed, 'A sitemap is not well-formed'),
  'sitemap-empty': check(sitemap.sitemapEmpty, 'The sitemaps list no page'),
  'sitemap-bad-url': check(sitemap.sitemapBadUrl, 'A sitemap entry has no usable URL'),
  'sitemap-over-limit': check(sitemap.sitemapOverLimit, 'A sitemap is larger than Google accepts'),
  'page-error': check(lostPages('error'), 'A listed page fails', hasAllPages),
  'page-missing': check(lostPages('missing'), 'A listed page is missing', hasAllPages),
  'page-redirected': check(lostPages('redirected'), 'A listed page redirects', hasAllPages),
  'sitemap-url-noindex': check(lostPages('noindex'), 'A listed page says noindex', hasAllPages),
  'page-not-canonical': check(lostPages('not-canonical'), 'A listed page names another as its canonical', hasAllPages),
  'canonical-blocked': check(blocked.canonicalBlocked, 'A canonical link cannot work', hasAllPages),
  'page-empty': check(lostPages('empty'), 'A listed page has no content of its own', hasAllPages),
  'page-dropped': check(pageDropped, 'A page of the last deploy is gone', hasFormerPages),
  'cname-differs': check(cnameDiffers, 'CNAME does not name the domain of the site'),
  'pages-unchecked': check(pagesUnchecked, 'Too few pages could be checked', wantsPages),
  'config-unread': check(configUnread, 'Host config was not read, or will not be deployed'),
  'robots-content-type': check(file.robotsContentType, 'robots.txt is not served as plain text', hasHeaders),
  'bing-blocked': check(access.bingBlocked, 'Bingbot is shut out'),
  'origin-suspect': check(originSuspect, 'The site was built for staging'),
  'robots-syntax': check(syntax.robotsSyntax, 'A line is not read as it was meant'),
  'robots-noindex': check(syntax.robotsNoindex, 'Noindex in robots.txt does nothing'),
  'group-merged': check(groupMerged, 'Groups that look apart share their rules'),
  'group-drops-rules': check(groupDropsRules, 'A named group drops the general rules'),
  'broad-prefix': check(rules.broadPrefix, 'A rule blocks longer names too'),
  'case-mismatch': check(rules.caseMismatch, 'A rule misses URLs by letter case'),
  'sitemap-structure': check(sitemapStructure, 'A sitemap has the wrong structure'),
  'sitemap-line': check(sitemapLine, 'A sitemap is named by the wrong address'),
  'sitemap-link-blocked': check(blocked.sitemapLinkBlocked, 'An image, video or alternate is blocked'),
  'sitemap-shrank': check(sitemapShrank, 'The sitemap has lost many URLs', hasFormerSite),
  'resource-blocked': check(blocked.resourceBlocked, 'A script or stylesheet is blocked', hasAllPages),
  'waiver-stale': check(policy.waiverStale, 'A waiver has expired or waives nothing'),
  'robots-missing': check(file.robotsMissing, 'There is no robots.txt'),
  'robots-not-at-root': check(file.robotsNotAtRoot, 'robots.txt is not at the root of the host'),
  'home-unchecked': check(homeUnchecked, 'The home page was not checked', hasPages),
  'newly-blocked': check(newlyBlocked, 'The change blocks URLs', hasFormerRules),
  'newly-allowed': check(newlyAllowed, 'The change opens URLs', hasFormerRules),
  'allow-list': check(access.allowList, 'Only the pages named are open'),
  'noindex-unreachable': check(blocked.noindexUnreachable, 'A blocked page says noindex', hasAllPages),
  'must-crawl-gap': check(policy.mustCrawlGap, 'A wildcard rule reaches under a must-crawl entry'),
  'sitemap-undeclared': check(sitemap.sitemapUndeclared, 'robots.txt does not name the sitemap'),
  'unsupported-field': check(syntax.unsupportedField, 'Google ignores a field'),
  'dead-rule': check(rules.deadRule, 'A rule can never win'),
  'sensitive-path': check(rules.sensitivePath, 'A rule advertises something private'),
};

export type FindingId = keyof typeof CHECKS;

export const FINDING_IDS = Object.keys(CHECKS) as FindingId[];

/** Findings from a baseline. They are shown even as notices. */
export const CHANGE_IDS: readonly FindingId[] = ['newly-blocked', 'newly-allowed', 'sitemap-shrank', 'page-dropped'];

/** All that is checked under `expect: blocked`. */
export const STAGING_IDS: readonly FindingId[] = [
  'unexpectedly-open',
  'robots-unreachable',
  'robots-is-html',
  'robots-is-template',
  'robots-encoding',
  'robots-too-large',
  'robots-misnamed',
];
