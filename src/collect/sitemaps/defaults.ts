import { resolveAddress } from '../../common/address.js';
import { LIMITS } from '../../common/limits.js';
import { DEFAULT_SITEMAPS } from '../../site/site.js';
import { formatOf } from '../../sitemap/read.js';
import { download, isAbsent, isServerError } from '../download.js';
import { JOBS } from '../workers/jobs.js';
import type { SitemapRequest, SitemapRequests } from './requests.js';

/** For a site whose robots.txt names no sitemap: the first usual name that holds one, or else the one that home links to. */
export async function findDefaultSitemap(requests: SitemapRequests, basePath: string): Promise<SitemapRequest[]> {
  const refused: SitemapRequest[] = [];
  for (const name of DEFAULT_SITEMAPS) {
    const request = requests.inSite('default', { origin: '', path: basePath + name });
    const answer = await request.get();
    // Skip a file found only under a guessed base path: `/sitemap/sitemap-index.xml` would match `/sitemap-index.xml`.
    if (answer.neededBase) continue;
    const content = download(answer.response, LIMITS.sitemapBytes);
    if (isAbsent(content)) continue;
    const answered = { ...request, get: async () => answer };
    const isSitemap = content.bytes
      ? formatOf(content.bytes) !== 'html'
      : content.failure || isServerError(content.status);
    if (isSitemap) return [answered];
    // Many servers answer for a missing file with a page or a 403, so a later name may still be the one.
    refused.push(answered);
  }
  const linked = await findLinkedSitemap(requests, basePath);
  return linked.length > 0 ? linked : refused.slice(0, 1);
}

async function findLinkedSitemap(requests: SitemapRequests, basePath: string): Promise<SitemapRequest[]> {
  const home = { origin: '', path: basePath };
  const { body, contentType } = await requests.sitesUnder(basePath)[0].get(home, { purpose: 'page' });
  const [markup] = body ? (await JOBS.pages())([{ body, contentType }]) : [];
  const link = markup && 'title' in markup ? markup.sitemap : undefined;
  const address = link && resolveAddress(link, home);
  return address ? [requests.inSite('default', address)] : [];
}
