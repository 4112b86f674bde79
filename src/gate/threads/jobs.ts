import type { Markup } from '../../html/markup.js';
import { type Scan, type ScanPlan, scanner } from '../../sitemap/scan.js';

interface Jobs {
  sitemap: { plan: ScanPlan; result: Scan };
  page: { plan: undefined; result: Markup };
}

export type Job = keyof Jobs;
export type PlanOf<J extends Job> = Jobs[J]['plan'];
export type ResultOf<J extends Job> = Jobs[J]['result'];

/** The work that any thread can do. Each sets up from a plan, then turns bytes into plain data. */
export const JOBS: { [J in Job]: (plan: PlanOf<J>) => Promise<(bytes: Uint8Array) => ResultOf<J>> } = {
  sitemap: async (plan) => scanner(plan),
  page: async () => (await import('../../html/read.js')).readHtml,
};
