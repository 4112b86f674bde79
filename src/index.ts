import type { Options } from './gate/options.js';
import type { Report } from './gate/report.js';
import { parseLines } from './robots/lines.js';
import { Robots, type Verdict } from './robots/robots.js';

export type { FindingId } from './checks/all-checks.js';
export { GateError } from './common/error.js';
export type { Location } from './common/format.js';
export type { Outcome } from './common/outcome.js';
export type {
  Checked,
  EntryResult,
  Finding,
  LostSection,
  PageChanges,
  Report,
  UrlList,
  WaivedFinding,
} from './gate/report.js';
export type { Severity } from './policy/policy.js';
export type { Options, Verdict };

export interface ParsedRobots {
  /** The values of its Sitemap lines. */
  readonly sitemaps: string[];
  /** Answers as Google's library does: `agent` is one token that falls back only to `*`, and `url` is not normalized. */
  match(agent: string, url: string): Verdict;
}

/** Runs the gate, and resolves to the report, pass or fail. Rejects with a `GateError` if it could not run. */
export async function check(options: Options = {}): Promise<Report> {
  // The gate is loaded only now, because worker threads and the cache's process load this file too.
  const [{ parseOptions }, { runAndSave }] = await Promise.all([
    import('./gate/settings.js'),
    import('./shell/run-and-save.js'),
  ]);
  return (await runAndSave(parseOptions(options))).report;
}

export function parseRobots(content: Uint8Array | string): ParsedRobots {
  const robots = new Robots(parseLines(Buffer.from(content)));
  return { sitemaps: robots.sitemaps.map(({ value }) => value), match: (agent, url) => robots.match(agent, url) };
}
