import type { Options } from './gate/options.js';
import type { Report } from './gate/report.js';
import { parseOptions } from './gate/settings.js';
import { runAndSave } from './report/run-and-save.js';
import { parseLines } from './robots/lines.js';
import { Robots, type Verdict } from './robots/robots.js';

export type { FindingId } from './checks/index.js';
export { GateError } from './common/error.js';
export type { Checked, EntryResult, Finding, Report, WaivedFinding } from './gate/report.js';
export type { Options, Verdict };

export interface ParsedRobots {
  /** The values of its Sitemap lines. */
  readonly sitemaps: string[];
  /** As Google's library does it: `agent` is one token with no fall-back but `*`, and `url` is taken as it is. */
  match(agent: string, url: string): Verdict;
}

/** Runs the gate. A failed gate is a report with the verdict `fail`; one that could not run rejects with a `GateError`. */
export async function check(options: Options = {}): Promise<Report> {
  return runAndSave(parseOptions(options));
}

export function parseRobots(content: Uint8Array | string): ParsedRobots {
  const robots = new Robots(parseLines(Buffer.from(content)));
  return { sitemaps: robots.sitemaps.map(({ value }) => value), match: (agent, url) => robots.match(agent, url) };
}
