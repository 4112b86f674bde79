import type { Severity } from '../policy/policy.js';
import type { Check } from './draft.js';
export interface Kind {
    readonly severity: Severity;
    readonly title: string;
    readonly check: Check;
    /** The value of `expect` under which it counts. */
    readonly expect: 'crawlable' | 'blocked' | 'either';
}
/** Every finding. Within a level, reports keep this order: the worst first. */
export declare const CHECKS: {
    'sitewide-disallow': Kind;
    'sitewide-noindex': Kind;
    'unexpectedly-open': Kind;
    'robots-unreachable': Kind;
    'robots-is-html': Kind;
    'robots-is-template': Kind;
    'robots-encoding': Kind;
    'robots-too-large': Kind;
    'robots-misnamed': Kind;
    'home-blocked': Kind;
    'home-renders-blank': Kind;
    'served-differs': Kind;
    'sitemap-url-blocked': Kind;
    'sitemap-file-blocked': Kind;
    'must-crawl-blocked': Kind;
    'must-block-open': Kind;
    'policy-undecided': Kind;
    'wrong-origin': Kind;
    'sitemap-missing': Kind;
    'sitemap-unreadable': Kind;
    'sitemap-malformed': Kind;
    'sitemap-empty': Kind;
    'sitemap-bad-url': Kind;
    'sitemap-over-limit': Kind;
    'robots-missing': Kind;
    'robots-not-at-root': Kind;
    'robots-content-type': Kind;
    'bing-blocked': Kind;
    'origin-suspect': Kind;
    'robots-syntax': Kind;
    'robots-noindex': Kind;
    'group-merged': Kind;
    'group-drops-rules': Kind;
    'broad-prefix': Kind;
    'case-mismatch': Kind;
    'sitemap-structure': Kind;
    'sitemap-line': Kind;
    'sitemap-link-blocked': Kind;
    'sitemap-shrank': Kind;
    'sitemap-url-noindex': Kind;
    'noindex-unreachable': Kind;
    'resource-blocked': Kind;
    'canonical-blocked': Kind;
    'home-unchecked': Kind;
    'waiver-stale': Kind;
    'newly-blocked': Kind;
    'newly-allowed': Kind;
    'allow-list': Kind;
    'must-crawl-gap': Kind;
    'sitemap-undeclared': Kind;
    'unsupported-field': Kind;
    'dead-rule': Kind;
    'sensitive-path': Kind;
};
export type FindingId = keyof typeof CHECKS;
export declare const FINDING_IDS: FindingId[];
/** These come of a baseline. They are news to a reviewer even as notices. */
export declare const CHANGE_IDS: readonly FindingId[];
