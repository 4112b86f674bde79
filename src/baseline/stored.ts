import type { Analysis } from '../analysis/analysis.js';
import { howFound, toRecord } from '../analysis/pages/compare.js';
import { type Baseline, movedTo } from '../collect/baseline.js';
import type { SiteFacts } from '../collect/facts.js';
import { hasKnownRules, storedRobotsFile } from '../collect/robots-file.js';
import { productionAddress } from '../collect/site-address.js';
import { isGzip } from '../common/gzip.js';
import type { PageRecord } from '../common/outcome.js';
import { PathListBuilder } from '../common/path-list.js';
import { UrlSet } from '../common/url-set.js';
import { readFileStart } from '../site/disk.js';
import type { SnapshotHeader, SnapshotPage, SnapshotWarning } from '../snapshot/snapshot-lines.js';

const START_BYTES = 1024;
// Not any `{`: a robots.txt template may start with `{%` or `{{`.
const JSON_START = /^\s*(\{\s*["}]|\[\s*[[\]{"\d])/;
const BLOCKED: PageRecord = { outcome: 'blocked', isLost: false };
const NOT_JUDGED: PageRecord = { outcome: 'unchecked', isLost: false };

/** What a snapshot holds besides the analysis. */
export interface SnapshotContext {
  readonly kind: SnapshotHeader['kind'];
  readonly warnings: Iterable<SnapshotWarning>;
  /** Takes the secrets out of a text. */
  clean(text: string): string;
}

export async function saveSnapshot(file: string, analysis: Analysis, context: SnapshotContext): Promise<void> {
  const { candidate, cname, baseline } = analysis;
  const { kind, warnings, clean } = context;
  const { origin, path: basePath } = productionAddress(analysis);
  // Latin-1 keeps every byte as it is.
  const { bytes } = candidate.response;
  const robots = bytes && Buffer.from(clean(Buffer.from(bytes).toString('latin1')), 'latin1');
  // A running site does not show its CNAME, so the one that the last build had still holds.
  const domain = kind === 'server' && !cname ? baseline?.site?.cname : cname?.origin;
  const found = howFound(analysis.table, analysis);
  const header = { origin, basePath, kind, rulesKnown: hasKnownRules(candidate), cname: domain, ...found, robots };
  const { writeSnapshot } = await import('../snapshot/snapshot.js');
  await writeSnapshot(file, header, pagesToStore(analysis, clean), warnings);
}

function* pagesToStore(analysis: Analysis, clean: SnapshotContext['clean']): Generator<SnapshotPage> {
  const { table, isListComplete, isBlocked } = analysis;
  const toPage = (path: string, record: PageRecord): SnapshotPage => {
    const { title, renderedWithout } = record;
    const hasText = title !== undefined || renderedWithout !== undefined;
    return [
      clean(path),
      hasText ? { ...record, title: title && clean(title), renderedWithout: renderedWithout?.map(clean) } : record,
    ];
  };
  const recordOf = (path: string, id: number): PageRecord => {
    const verdict = table.verdicts[id];
    if (verdict) return toRecord(verdict);
    // A page that a sample left out keeps what is known of it.
    return isBlocked(path) ? BLOCKED : (table.sample && table.before(id)) || NOT_JUDGED;
  };
  for (const [path, id] of table.known.current.entries()) yield toPage(path, recordOf(path, id));
  // A run that could not read all sitemaps passes the baseline's pages on, so that the next run can miss them.
  if (isListComplete || table.known.currentKind === 'found') return;
  for (const [path, id] of table.known.former.entries()) yield toPage(path, table.before(id) ?? NOT_JUDGED);
}

export async function fromSnapshot(file: string, name: string, candidate: SiteFacts): Promise<Baseline> {
  const { readSnapshot } = await import('../snapshot/snapshot.js');
  const paths = new PathListBuilder();
  const records: PageRecord[] = [];
  const { header, warnings } = await readSnapshot(file, (path, record) => {
    const id = paths.add(path);
    if (record.outcome !== 'unchecked') records[id] = record;
  });
  const { origin, basePath, robots, rulesKnown, ...rest } = header;
  const urls = movedTo(candidate.baseUrl, new UrlSet(origin, paths.finish()), basePath);
  return {
    name,
    robots: rulesKnown ? storedRobotsFile(`${name}:robots.txt`, robots) : undefined,
    site: { baseUrl: { origin, path: basePath }, ...rest, urls, records, warnings },
  };
}

export function isSnapshotFile(file: string): boolean {
  const start = readFileStart(file, Buffer.alloc(START_BYTES));
  // The name counts too, as a snapshot that lost all its bytes would pass for a robots.txt with no rules.
  return /\.(jsonl?|gz|snapshot)$/i.test(file) || (start instanceof Uint8Array && looksLikeSnapshot(start));
}

/** True for all gzip and JSON, so that a file of another kind is refused and not read as a robots.txt with no rules. */
export function looksLikeSnapshot(start: Uint8Array): boolean {
  return isGzip(start) || JSON_START.test(new TextDecoder().decode(start));
}
