import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder each time, because one job may run the gate several times. The runner removes it after the job. */
export function makeTempFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'robots-gate-'));
}
