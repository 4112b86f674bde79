import type { Analysis } from '../analysis/analysis.js';
import type { FindingId } from '../checks/all-checks.js';
import type { Occurrence, Situation } from '../checks/check.js';
import type { Severity } from '../policy/policy.js';
import { LossRule } from './loss.js';

/** The worst comes first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'notice'];

type Levels = Severity | ({ readonly usual: Severity } & Partial<Record<Situation, Severity>>);

/** The level of each finding, and of its unusual situations. Those about lost pages can be raised by `LossRule`. */
const LEVELS: Record<FindingId, Levels> = {
  'sitewide-disallow': 'error',
  'sitewide-noindex': { usual: 'error', doubtful: 'warning', 'many-found-pages': 'warning', 'on-preview': 'notice' },
  'unexpectedly-open': 'error',
  'robots-unreachable': 'error',
  'robots-is-html': 'error',
  'robots-is-template': 'error',
  'robots-encoding': 'error',
  'robots-too-large': 'error',
  'robots-misnamed': { usual: 'error', 'ignored-file': 'warning' },
  'home-blocked': 'error',
  'home-renders-blank': 'error',
  'served-differs': 'error',
  'googlebot-differs': { usual: 'error', 'refused-by-local-server': 'warning', 'refused-by-public-host': 'notice' },
  'sitemap-url-blocked': 'error',
  'sitemap-file-blocked': 'error',
  'must-crawl-blocked': 'error',
  'must-block-open': 'error',
  'policy-undecided': { usual: 'error', 'with-baseline': 'notice' },
  'wrong-origin': { usual: 'error', 'built-for-preview': 'warning' },
  'sitemap-missing': 'error',
  'sitemap-unreadable': { usual: 'error', 'made-elsewhere': 'warning', 'stale-line': 'warning' },
  'sitemap-malformed': 'error',
  'sitemap-empty': 'error',
  'sitemap-bad-url': { usual: 'error', 'few-entries': 'warning' },
  'sitemap-over-limit': 'error',
  'page-error': 'warning',
  'page-missing': 'warning',
  'page-redirected': { usual: 'warning', harmless: 'notice' },
  'sitemap-url-noindex': 'warning',
  'page-not-canonical': { usual: 'warning', harmless: 'notice' },
  'canonical-blocked': 'warning',
  'page-empty': 'warning',
  'page-dropped': 'warning',
  'cname-differs': { usual: 'warning', 'was-right': 'error' },
  'pages-unchecked': { usual: 'warning', 'all-pages': 'error' },
  'config-unread': { usual: 'warning', 'newly-needed': 'error' },
  'robots-content-type': 'warning',
  'bing-blocked': 'warning',
  'origin-suspect': 'warning',
  'robots-syntax': 'warning',
  'robots-noindex': 'warning',
  'group-merged': 'warning',
  'group-drops-rules': 'warning',
  'broad-prefix': 'warning',
  'case-mismatch': 'warning',
  'sitemap-structure': { usual: 'warning', 'stock-template': 'notice' },
  'sitemap-line': 'warning',
  'sitemap-link-blocked': 'warning',
  'sitemap-shrank': 'warning',
  'resource-blocked': 'warning',
  'waiver-stale': { usual: 'warning', 'removal-deployed': 'notice' },
  'robots-missing': { usual: 'notice', gone: 'warning' },
  'robots-not-at-root': { usual: 'notice', 'has-rules': 'warning' },
  'home-unchecked': { usual: 'notice', failed: 'warning' },
  'newly-blocked': 'notice',
  'newly-allowed': 'notice',
  'allow-list': 'notice',
  'noindex-unreachable': 'notice',
  'must-crawl-gap': 'notice',
  'sitemap-undeclared': 'notice',
  'unsupported-field': 'notice',
  'dead-rule': 'notice',
  'sensitive-path': 'notice',
};

export function isAtLeast(severity: Severity, other: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(other);
}

export function usualLevel(id: FindingId, situation?: Situation): Severity {
  const levels = LEVELS[id];
  return typeof levels === 'string' ? levels : (levels[situation ?? 'usual'] ?? levels.usual);
}

/**
 * Gives a function that sets the level of some occurrences of one finding, which are all in the same situation.
 * @param remaining all that waivers have left, of every finding
 */
export function levelSetter(
  analysis: Analysis,
  remaining: readonly Occurrence[],
): (id: FindingId, all: readonly Occurrence[]) => Severity {
  const lossRule = new LossRule(analysis, remaining);
  return (id, all) => {
    const level = lossRule.levelOf(all) ?? usualLevel(id, all[0]?.situation);
    const fromPolicy = analysis.policy.severity[id];
    // A policy that raises a finding does not mean the cases of it that do no harm.
    const isHarmless = level === 'notice' && usualLevel(id) !== 'notice';
    return fromPolicy === undefined || fromPolicy === 'off' || isHarmless ? level : fromPolicy;
  };
}
