import type { Analysis } from '../analysis/analysis.js';
import type { Occurrence, RawFinding } from '../checks/check.js';
import { CHECKS, type FindingId } from '../checks/index.js';
import type { Severity } from '../policy/policy.js';
import { lossRule } from './loss.js';

/** The worst comes first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'notice'];

export function isAtLeast(severity: Severity, other: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(other);
}

/** Gives a function that sets a finding's level. `remaining` is all that waivers have left, of every finding. */
export function levelSetter(
  analysis: Analysis,
  remaining: readonly Occurrence[],
): (id: FindingId, finding: RawFinding) => Severity {
  const stopsDeploy = lossRule(analysis, remaining);
  return (id, finding) => {
    const { severity, loss } = finding.first;
    const fromPolicy = analysis.policy.severity[id];
    if (severity === 'notice') return severity;
    if (fromPolicy !== undefined && fromPolicy !== 'off') return fromPolicy;
    if (loss) return stopsDeploy(finding.all) ? 'error' : 'warning';
    const usual = severity ?? CHECKS[id].severityOf?.(finding, analysis) ?? CHECKS[id].severity;
    const isHarmless = id !== 'robots-not-at-root' && comesFromUnreadFile(finding.first, analysis);
    return isHarmless ? oneLevelLower(usual) : usual;
  };
}

function oneLevelLower(severity: Severity): Severity {
  return severity === 'error' ? 'warning' : 'notice';
}

/** No crawler reads a robots.txt under a base path, so nothing in it can do harm. */
function comesFromUnreadFile(
  { location }: Occurrence,
  { isRobotsUnderBasePath, candidate, inputs }: Analysis,
): boolean {
  return isRobotsUnderBasePath && inputs.expect === 'crawlable' && location?.file === candidate.name;
}
