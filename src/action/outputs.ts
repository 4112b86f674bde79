import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Report } from '../gate/report.js';
import { renderJson } from '../report/json.js';
import { countOf } from '../report/summary.js';

export function setOutputs(report: Report): void {
  // A folder of its own, as one job may run the gate several times.
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'robots-gate-')), 'report.json');
  writeFileSync(file, renderJson(report));
  const outputs = {
    verdict: report.verdict,
    errors: countOf(report, 'error'),
    warnings: countOf(report, 'warning'),
    'urls-checked': report.checked.urls,
    'urls-blocked': report.checked.blocked,
    report: file,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Some runners have no job summary, and the verdict does not hang on it. */
export async function writeSummary(markdown: string): Promise<void> {
  await core.summary
    .addRaw(markdown)
    .write()
    .catch(() => core.info('This runner takes no job summary.'));
}
