import type { Analysis } from '../analysis/analysis.js';
import type { OpenSite } from '../collect/facts.js';
import { cached, take, unique } from '../common/collections.js';
import type { Location } from '../common/format.js';
import { docsUrl } from '../common/project.js';
import { countUrls, fullUrls } from '../common/url-set.js';
import { suggestFix } from '../fixes/suggest.js';
import { FixVerifier } from '../fixes/verifier.js';
import type { SnapshotWarning } from '../snapshot/snapshot-lines.js';
import type { Report } from './report.js';
import { type LeveledFinding, valueFor } from './run-checks.js';

interface DescribedFindings extends Pick<Report, 'findings' | 'waived'> {
  /** What each warning is about, for the next run to compare with. */
  readonly warnings: SnapshotWarning[];
}

/** Words each finding, finds its fix, and marks the warnings that the baseline had too. */
export function describeFindings(
  leveled: readonly LeveledFinding[],
  { analysis, site }: { analysis: Analysis; site: OpenSite },
  maxUrls: number,
  clean: (text: string) => string,
): DescribedFindings {
  const result: DescribedFindings = { findings: [], waived: [], warnings: [] };
  // Each kind of finding has its own limit on trials.
  const verifiers = new Map<string, FixVerifier>();
  for (const finding of leveled) {
    const { id, severity, agents, count, first, waiver } = finding;
    const message = valueFor(finding, first.message);
    const location = valueFor(finding, first.location);
    const described = {
      id,
      severity,
      message,
      agents: [...agents],
      location,
      source: location && sourceOf(location, site),
      count,
      urls: unique(take(fullUrls(finding.urls), maxUrls)),
      entry: first.entry,
      docs: docsUrl(`findings.md#${id}`),
    };
    if (waiver) {
      result.waived.push({ ...described, reason: waiver.reason, until: waiver.until });
      continue;
    }
    const warning = { id, subjects: { [Symbol.iterator]: () => subjectsOf(finding, message, analysis, clean) } };
    if (severity === 'warning') result.warnings.push(warning);
    const verifier = cached(verifiers, id, () => new FixVerifier(analysis));
    const fix = valueFor(finding, first.fix);
    result.findings.push({
      ...described,
      known: (severity === 'warning' && isKnown(warning, analysis)) || undefined,
      fix: typeof fix === 'string' ? fix : suggestFix(fix, finding, verifier),
    });
  }
  return result;
}

/** A finding's URLs, as paths under the base path. One that has no real URL is known by its message. */
function* subjectsOf(
  { urls }: LeveledFinding,
  message: string,
  { baseUrl }: Analysis,
  clean: (text: string) => string,
): Generator<string> {
  if (countUrls(urls) === 0) return yield clean(message);
  const base = baseUrl.origin + baseUrl.path;
  for (const url of fullUrls(urls)) yield clean(url.startsWith(base) ? url.slice(base.length - 1) : url);
}

function isKnown({ id, subjects }: SnapshotWarning, { baseline }: Analysis): boolean {
  const before = baseline?.site?.warnings?.get(id);
  for (const subject of subjects) if (!before?.has(subject)) return false;
  return true;
}

function sourceOf(location: Location, { files }: OpenSite): Location | undefined {
  const source = files?.sourceOf(location.file);
  return source && (source.isCopy ? { ...location, file: source.file } : { file: source.file });
}
