import type { Analysis } from '../../analysis/analysis.js';
import type { Outcomes } from '../../analysis/pages/outcomes.js';
import type { Baseline, BaselinePages, PageRecord } from '../../collect/baseline.js';
import type { Collected } from '../../collect/collect.js';
import { hasKnownRules, storedRobotsFile } from '../../collect/robots.js';
import type { Outcome } from '../../common/outcome.js';
import { PathListBuilder } from '../../common/path-list.js';
import { UrlSet } from '../../common/url-set.js';
import { readFileStart } from '../../site/disk.js';
import { looksLikeSnapshot } from '../../snapshot/detect.js';
import type { SnapshotPage } from '../../snapshot/snapshot.js';
import { scrubText } from '../scrub.js';

const START_BYTES = 1024;

/** Gives a function that says how a listed page was judged. */
export function recordReader({ pages }: Collected, outcomes: Outcomes): (path: string, id: number) => PageRecord {
  return (path, id) => {
    const { outcome, isLost, page } = outcomes.verdictOf(path, id).verdict;
    // The title of a redirect's target is that of another page.
    const title = outcome === 'redirected' ? undefined : (page ?? pages.byHost[0]?.listed[id])?.html?.title;
    return { outcome, isLost, title: title || undefined };
  };
}

export async function saveSnapshot(file: string, analysis: Analysis, secrets: readonly string[]): Promise<void> {
  const { baseUrl, candidate, inputs, pages, outcomes } = analysis;
  const clean = (text: string): string => scrubText(text, secrets);
  const recordOf = recordReader(analysis, outcomes);
  function* snapshotPages(): Generator<SnapshotPage> {
    for (let id = 0; id < pages.listed.size; id++) {
      const path = pages.listed.pathAt(id);
      const { outcome, isLost, title } = recordOf(path, id);
      yield { path: clean(path), outcome, isLost, title: title && clean(title) };
    }
  }
  // Latin-1 keeps every byte as it is.
  const robots =
    candidate.response.bytes && Buffer.from(clean(Buffer.from(candidate.response.bytes).toString('latin1')), 'latin1');
  const kind = inputs.source.servedAt ? 'server' : 'folder';
  const { writeSnapshot } = await import('../../snapshot/snapshot.js');
  const header = {
    origin: baseUrl.origin,
    basePath: baseUrl.path,
    kind,
    robots,
    rulesKnown: hasKnownRules(candidate),
  } as const;
  await writeSnapshot(file, header, snapshotPages());
}

export async function fromSnapshot(file: string, name: string): Promise<Baseline & { pages: BaselinePages }> {
  const { readSnapshot } = await import('../../snapshot/snapshot.js');
  const paths = new PathListBuilder();
  const records: PageRecord[] = [];
  const { origin, basePath, kind, robots, rulesKnown } = await readSnapshot(
    file,
    ({ path, outcome, isLost, title }) => {
      const id = paths.add(path);
      if (outcome !== 'unchecked') records[id] = { outcome: outcome as Outcome, isLost, title };
    },
  );
  return {
    name,
    robots: rulesKnown ? storedRobotsFile(`${name}:robots.txt`, robots) : undefined,
    pages: { baseUrl: { origin, path: basePath }, kind, urls: new UrlSet(origin, paths.finish()), records },
    isWholeSite: true,
  };
}

export function isSnapshotFile(file: string): boolean {
  const start = readFileStart(file, Buffer.alloc(START_BYTES));
  return start instanceof Uint8Array && looksLikeSnapshot(start);
}
