import type { Analysis } from '../../analysis/analysis.js';
import type { PageGroup } from '../../analysis/pages/outcomes.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import type { Download } from '../../collect/download.js';
import { HOME_ID } from '../../collect/pages/known.js';
import type { Page } from '../../collect/pages/page.js';
import { withoutQuery } from '../../common/address.js';
import type { Cause, Situation } from '../check.js';

/** Nobody asked for found pages to be in search, so only what this deploy does to them is reported. */
export function reportedPages({ outcomes }: Analysis): PageGroup[] {
  return outcomes.groups.filter(
    ({ kind, isHome, isMustCrawl, isNew, verdict }) =>
      kind !== 'found' || isHome || isMustCrawl || (isNew && verdict.isLost),
  );
}

/** An estimate from a sample is good for two digits at most. */
export function roundEstimate(estimate: number): number {
  return Math.round(Number(estimate.toPrecision(2)));
}

export function situationOf({ kind, verdict, isDoubtful }: PageGroup): Situation | undefined {
  if (kind === 'must-crawl') return 'unlisted';
  if (!verdict.isLost) return 'harmless';
  return isDoubtful ? 'doubtful' : undefined;
}

export function hasBlockedCanonical({ outcome, reason }: PageVerdict): boolean {
  return outcome === 'not-canonical' && reason === 'target-blocked';
}

/**
 * Set where a running site gives home the same useless answer as robots.txt: an outage, a firewall, a login or a
 * redirect. The finding about robots.txt then stands for those about the pages and the sitemaps.
 */
export function siteFailure({ isRobotsNamed, candidate, table }: Analysis): Cause | undefined {
  const home = table.verdicts[HOME_ID]?.page;
  const { problem, invalidFormat, response } = candidate;
  if (!home || isRobotsNamed) return undefined;
  if (problem && failsAlike(response, home)) return { id: 'robots-unreachable', group: candidate };
  const isLogin = invalidFormat === 'html' && landsAlike(response, home);
  return isLogin ? { id: 'robots-is-html', group: candidate } : undefined;
}

function failsAlike(robots: Download, home: Page): boolean {
  // The gate stops asking a server that has told it to wait.
  const wasNotAsked = home.status === 0 && home.failure?.kind === 'not-reached';
  return wasNotAsked || (home.status >= 300 && home.status === robots.status);
}

/** A login often keeps the way back in its query. */
function landsAlike({ redirects }: Download, { redirect }: Page): boolean {
  const [robots, home] = [redirects.at(-1), redirect].map((each) => each && withoutQuery(each.to.path));
  return robots !== undefined && robots === home;
}
