import type { Analysis } from '../analysis/analysis.js';
import type { Loss, Occurrence, RawFinding } from '../checks/check.js';
import { CHECKS, type FindingId } from '../checks/index.js';
import { sum } from '../common/collections.js';
import { isLargePart } from '../common/large-part.js';
import type { Severity } from '../policy/policy.js';

/** The worst comes first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'notice'];

const MIN_FAILING_PAGES = 3;
const MIN_NEWLY_LOST_PAGES = 10;

export function isAtLeast(severity: Severity, other: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(other);
}

/** Gives a function that sets a finding's level. `remaining` is all that waivers have left, of every finding. */
export function levelSetter(
  analysis: Analysis,
  remaining: readonly Occurrence[],
): (id: FindingId, finding: RawFinding) => Severity {
  const isLargeLoss = isLargePart(countLost(remaining, 'decidesShare'), analysis.outcomes.shareTotal);
  return (id, finding) => {
    const { severity, loss } = finding.first;
    const fromPolicy = analysis.policy.severity[id];
    if (severity === 'notice') return severity;
    if (fromPolicy !== undefined && fromPolicy !== 'off') return fromPolicy;
    if (loss) return isLargeLoss || isSeriousLoss(id, finding.all) ? 'error' : 'warning';
    const usual = severity ?? CHECKS[id].severityOf?.(finding, analysis) ?? CHECKS[id].severity;
    const isHarmless = id !== 'robots-not-at-root' && comesFromUnreadFile(finding.first, analysis);
    return isHarmless ? oneLevelLower(usual) : usual;
  };
}

function oneLevelLower(severity: Severity): Severity {
  return severity === 'error' ? 'warning' : 'notice';
}

/** The rule for when lost pages stop a deploy, though they are no large part of the site. */
function isSeriousLoss(id: FindingId, all: readonly Occurrence[]): boolean {
  return (
    countLost(all, 'isHome') > 0 ||
    countLost(all, 'isMustCrawl') > 0 ||
    countLost(all, 'wasIndexable') >= MIN_NEWLY_LOST_PAGES ||
    (id === 'page-error' && countLost(all) >= MIN_FAILING_PAGES)
  );
}

function countLost(all: readonly Occurrence[], trait?: keyof Loss): number {
  return sum(all, ({ loss, urls }) => (loss && (!trait || loss[trait]) ? (loss.pages ?? urls?.size ?? 0) : 0));
}

/** No crawler reads a robots.txt under a base path, so nothing in it can do harm. */
function comesFromUnreadFile(
  { location }: Occurrence,
  { isRobotsUnderBasePath, candidate, inputs }: Analysis,
): boolean {
  return isRobotsUnderBasePath && inputs.expect === 'crawlable' && location?.file === candidate.name;
}
