import type { Analysis } from '../../analysis/analysis.js';
import type { Download } from '../../collect/download.js';
import { HOME_ID } from '../../collect/pages/listed.js';
import type { Page } from '../../collect/pages/page.js';
import { withoutQuery } from '../../common/address.js';
import type { Occurrence } from '../check.js';

/**
 * Set where a running site gives home the same useless answer as robots.txt: an outage, a firewall, a login or a
 * redirect. The finding about robots.txt then stands for those about home and the sitemaps.
 */
export function siteFailure({ inputs, candidate, pages }: Analysis): Occurrence['causedBy'] {
  const home = pages.byHost[0]?.listed[HOME_ID];
  if (!home || !inputs.source.servedAt || inputs.robots !== undefined) return undefined;
  const { problem, invalidFormat, response } = candidate;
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
