import { createHash } from 'node:crypto';
import { isUrl } from '../common/address.js';
import { maskUrl } from '../common/mask.js';
import { classifyOrigin } from '../common/origins.js';
import type { Settings } from '../gate/settings.js';

/**
 * Identifies what a step checks, so that each site gets its own comment and its own snapshots.
 * It uses only what stays the same from one push to the next.
 * @param key the `key` input, which holds the job's matrix values by default.
 * @param production the production address, where it is known.
 */
export function siteKey(settings: Settings, key: string, production?: string): string {
  const { site, robots, sitemap, origin, policy, expect, matches } = settings;
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
  const step = [GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, key];
  const files = [robots ?? [], sitemap].flat().filter((each) => !isUrl(each));
  const inputs = [site && stableName(site, production), files, origin, policy, expect, matches];
  return createHash('sha256')
    .update(JSON.stringify([step, inputs]))
    .digest('hex')
    .slice(0, 16);
}

/** A preview has a new URL each time, so it goes by the name of the production site. */
function stableName(site: string, production: string | undefined): string {
  if (!isUrl(site)) return site;
  const { origin } = new URL(site);
  const kind = classifyOrigin(origin, '');
  if (kind === 'local') return maskUrl(site);
  const productionOrigin = production ? new URL(production).origin : origin;
  return productionOrigin === origin && kind === 'preview' ? 'preview' : productionOrigin;
}
