import type { Hooks } from '../gate/hooks.js';
import type { Report } from '../gate/report.js';
import { runGate } from '../gate/run.js';
import type { Settings } from '../gate/settings.js';
import { saveSarif } from './sarif.js';

/** A whole run, as the library, the CLI and the Action all make it. */
export async function runAndSave(settings: Settings, hooks?: Hooks): Promise<Report> {
  const report = await runGate(settings, hooks);
  if (settings.sarif !== undefined) saveSarif(settings.sarif, report);
  return report;
}
