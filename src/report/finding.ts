import { CHANGE_IDS } from '../checks/all-checks.js';
import { parseAddress } from '../common/address.js';
import { formatLocation, formatNumber, type Location, quote } from '../common/format.js';
import type { Finding, Report, UrlList, WaivedFinding } from '../gate/report.js';
import { pathWithin, statOf } from '../site/disk.js';
import { toPlainText } from './message.js';

const MAX_EXAMPLES = 5;

/**
 * How much of the reader's attention a finding asks for. A `problem` is an error, or a warning that is not known.
 * A `change` is a notice about this deploy, and a `harmless` notice needs no fix.
 */
export function kindOf({ id, severity, known, fix }: Finding): 'problem' | 'change' | 'known' | 'notice' | 'harmless' {
  if (known) return 'known';
  if (severity !== 'notice') return 'problem';
  if (CHANGE_IDS.includes(id)) return 'change';
  return fix.startsWith('Nothing') ? 'harmless' : 'notice';
}

/** A finding that says nothing about this change is only counted, unless the user asks for it. */
export function isHiddenByDefault(finding: Finding): boolean {
  return !['problem', 'change'].includes(kindOf(finding));
}

/** The error about the same line has the URLs and the fix. The notice only adds that the line is new. */
export function isChangeToFaultyLine({ id, severity, location }: Finding, { findings }: Report): boolean {
  const isOnLine = (other: Finding): boolean =>
    other.severity === 'error' && other.location?.file === location?.file && other.location?.line === location?.line;
  return severity === 'notice' && CHANGE_IDS.includes(id) && location?.line !== undefined && findings.some(isOnLine);
}

/** A few of the URLs, as paths where they are on the origin, and then how many more there are. */
export function listExamples(
  { urls, count }: UrlList,
  { checked }: Report,
  format = quote,
  max = MAX_EXAMPLES,
): string[] {
  const origin = parseAddress(checked.origin ?? '')?.origin;
  const shown = urls.filter(Boolean).slice(0, max);
  const more = shown.length > 0 ? Math.max(count, urls.length) - shown.length : 0;
  // A count of 0 means that a proof made the URLs up. Home always exists, though.
  const label = (url: string): string =>
    count === 0 && url !== `${checked.origin ?? ''}/` ? ' (made-up example)' : '';
  return [
    ...shown.map((url) => format(origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url) + label(url)),
    ...(more > 0 ? [`and ${formatNumber(more)} more`] : []),
  ];
}

/** "`dist/robots.txt:3`, built from `app/robots.ts`" */
export function describeLocation({ location, source }: Omit<Finding, 'fix'>): string {
  return [location ?? [], source ?? []]
    .flat()
    .map((each) => quote(formatLocation(each)))
    .join(', built from ');
}

export function describeWaiver({ until, reason }: WaivedFinding): string {
  return `Waived${until ? ` until ${until}` : ''}: ${quote(reason)}`;
}

/** For a place that shows one finding by itself: an annotation or an alert. */
export function renderAlert(finding: Finding, report: Report): string {
  const examples = listExamples(finding, report);
  return toPlainText(
    `${finding.message}${examples.length > 0 ? `: ${examples.join(', ')}` : ''}.\nFix: ${finding.fix}`,
  );
}

/** The path from the top of the checkout, which is how GitHub names a file. Undefined for a file outside it. */
export function repositoryPath(file: string): string | undefined {
  return pathWithin(process.env.GITHUB_WORKSPACE || '.', file);
}

/** Undefined unless the location is a file in the checkout. */
export function inRepository(location: Location | undefined): Location | undefined {
  const file = location && statOf(location.file)?.isFile() ? repositoryPath(location.file) : undefined;
  return file === undefined ? undefined : { ...location, file };
}

/** Where GitHub should show a finding. The source comes first, because a built file is in no diff. */
export function fileToAnnotate({ source, location }: Finding): Location | undefined {
  return inRepository(source) ?? inRepository(location);
}
