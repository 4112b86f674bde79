import { type Analysis, analyze } from '../analysis/analysis.js';
import { renderSample } from '../analysis/pages/render-sample.js';
import { judgePages } from '../analysis/pages/table.js';
import { type BaselineSources, loadBaseline, snapshotAddressOf } from '../baseline/load-baseline.js';
import { saveSnapshot } from '../baseline/stored.js';
import { notesOnRendering } from '../checks/shared/render-wording.js';
import { collectFacts, type OpenSite } from '../collect/facts.js';
import type { Inputs } from '../collect/inputs.js';
import { collectPages } from '../collect/pages/collect.js';
import { requireRules, toRobotsFile } from '../collect/robots-file.js';
import { isPrivateOrigin } from '../common/origins.js';
import { scrubText } from '../http/credentials.js';
import { exists, namedFile, realPath } from '../site/disk.js';
import { describeFindings } from './findings.js';
import { isAtLeast } from './levels.js';
import { locateSite } from './locate.js';
import { notesOn } from './notes.js';
import { withInputs } from './open.js';
import { loadPolicy } from './policy-file.js';
import type { Report, Result } from './report.js';
import { runChecks } from './run-checks.js';
import { scrubReport, secretsOf } from './scrub.js';
import type { Settings } from './settings.js';
import { listPageRows, summarizeChanges, summarizeChecked, summarizeEntries, summarizeSections } from './summarize.js';
import { waitForRobots } from './wait.js';

export type { History } from '../baseline/history.js';

/** What the CLI or the Action adds to a run. */
export interface Hooks extends BaselineSources {
  onProgress?(text: string): void;
  /** Called after the run, unless `baseline` is `none`. */
  saveSnapshot?(run: FinishedRun): Promise<void>;
  /** The run is for a pull request or a side branch, which may be built for the address of a preview. */
  readonly mayBeForPreview?: boolean;
  /** The site was built without its secrets, as for a fork, so its scripts may fail where production's do not. */
  readonly mayLackSecrets?: boolean;
}

export interface FinishedRun {
  readonly report: Report;
  /** As for `restoreSnapshot`. */
  readonly address: string;
  /** The run checked a site that runs on a public host, and not a build. */
  readonly isPublicSite: boolean;
  writeSnapshot(file: string): Promise<void>;
}

export interface Inspection {
  readonly site: OpenSite;
  readonly analysis: Analysis;
  readonly baselineNotes: readonly string[];
}

/** A whole run: it finds the site, reads and judges it, reports, and saves a snapshot. */
export async function runGate(settings: Settings, hooks: Hooks = {}): Promise<Result> {
  const { failOn, maxUrls, snapshot } = settings;
  const location = await locateSite(settings);
  const policy = await loadPolicy(settings.policy, location.projectFolder);
  const secrets = secretsOf(settings, policy);
  const clean = (text: string): string => scrubText(text, secrets);
  const inspection = await withInputs(settings, location, policy, (inputs) => inspect(inputs, settings, hooks));
  const { site, analysis } = inspection;

  const { findings, waived, warnings } = describeFindings(runChecks(analysis), inspection, maxUrls, clean);
  const hasFailed = failOn !== 'never' && findings.some(({ severity }) => isAtLeast(severity, failOn));
  const unscrubbed: Report = {
    version: 1,
    verdict: hasFailed ? 'fail' : 'pass',
    checked: summarizeChecked(analysis, site),
    findings,
    waived,
    policy: summarizeEntries(analysis),
    lostSections: summarizeSections(analysis),
    changes: summarizeChanges(analysis, maxUrls),
    notes: [...notesOn(analysis, site), ...notesOnRendering(analysis), ...inspection.baselineNotes],
  };
  const report = scrubReport(unscrubbed, secrets);

  const { kind, servedAt } = site.inputs.source;
  const writeSnapshot = (file: string): Promise<void> => saveSnapshot(file, analysis, { kind, warnings, clean });
  if (snapshot !== undefined && !(hasFailed && isOwnBaseline(settings))) await writeSnapshot(snapshot);
  const isPublicSite = servedAt !== undefined && !isPrivateOrigin(servedAt.origin);
  if (settings.baseline !== 'none')
    await hooks.saveSnapshot?.({ report, address: snapshotAddressOf(site), isPublicSite, writeSnapshot });
  return { report, pages: { [Symbol.iterator]: () => listPageRows(analysis, clean) } };
}

/** Does all of a run's reading, and analyses what it read. */
export async function inspect(given: Inputs, settings: Settings, hooks: Hooks = {}): Promise<Inspection> {
  const { matches, wait, start } = settings;
  const inputs = { ...given, onProgress: hooks.onProgress };
  const expectedRobots =
    matches === undefined ? undefined : requireRules(toRobotsFile(namedFile(matches, '`matches`')));
  // With `start`, `wait` was the time for the server to come up.
  const robots = await waitForRobots(inputs, start === undefined ? wait : 0, expectedRobots);
  const site = await collectFacts(inputs, robots);

  const isFirstRun = isOwnBaseline(settings) && !exists(settings.snapshot ?? '');
  const loaded = isFirstRun ? {} : await loadBaseline(settings.baseline, site, hooks);
  const pages = await collectPages(site, { baseline: loaded.baseline?.site });
  const table = await renderSample(site, pages, judgePages(site.facts, pages));
  const baseline = (await loaded.readPagesInQuestion?.(table)) ?? loaded.baseline;

  const { mayBeForPreview, mayLackSecrets } = hooks;
  const analysis = analyze(site.facts, table, {
    baseline,
    expectedRobots,
    mayBeForPreview,
    mayLackSecrets,
    serverLog: inputs.serverLog?.(),
  });
  return { site, analysis, baselineNotes: loaded.notes ?? [] };
}

/** One file is both read and written, so that it always holds the last run that passed. */
function isOwnBaseline({ baseline, snapshot }: Settings): boolean {
  return baseline !== undefined && snapshot !== undefined && realPath(baseline) === realPath(snapshot);
}
