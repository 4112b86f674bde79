import type { Analysis } from '../../analysis/analysis.js';
import type { ResolvedReference } from '../../analysis/origins.js';
import { formatAddress, isUnder, isUrl } from '../../common/address.js';
import { andMore, quote } from '../../common/format.js';
import { classifyOrigin } from '../../common/origins.js';
import type { Problem } from '../../common/problem.js';
import { UrlSet } from '../../common/url-set.js';
import { defineCheck, type Occurrence } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';

interface WrongAddress extends Occurrence {
  readonly subject: string;
  readonly problem: Problem;
}

export const sitemapLine = defineCheck<WrongAddress>({
  title: 'A sitemap is named by the wrong address',
  severity: 'warning',
  *find(analysis) {
    const { candidate, baseUrl, references, expectedOrigin } = analysis;
    const example = quote(`Sitemap: ${baseUrl.origin || 'https://HOST'}${baseUrl.path}sitemap.xml`);
    const relative = { cause: 'is not a full URL, so Google ignores it', fix: `Write it in full, as in ${example}.` };
    for (const line of candidate.robots.sitemaps.filter(({ value }) => !isUrl(value))) {
      yield { subject: quoteLine(line), problem: relative, group: relative, location: locationOf(candidate, line) };
    }
    for (const reference of references) {
      const { address, location } = reference;
      const problem = address?.origin && location ? problemOf(reference, analysis) : undefined;
      if (!address || !problem) continue;
      const causedBy = {
        id: 'wrong-origin' as const,
        group: address.origin === expectedOrigin?.origin ? 'whole-site' : address.origin,
      };
      const subject = `The sitemap ${quote(formatAddress(address))}`;
      yield { subject, problem, group: problem.cause, urls: UrlSet.of(address), location, causedBy };
    }
  },
  describe: ({ first: { subject, problem }, count }) => ({
    message: `${subject} ${problem.cause}${andMore(count, 'sitemap')}`,
    fix: problem.fix,
  }),
});

function problemOf({ status, by, address, file }: ResolvedReference, analysis: Analysis): Problem | undefined {
  const { baseUrl, originFrom, sitemaps, files } = analysis;
  if (!address) return undefined;
  if (status === 'read-from-local-copy') {
    const isVariant = classifyOrigin(address.origin, baseUrl.origin) === 'variant';
    return {
      cause: isVariant
        ? 'differs from the site in its scheme or its `www`'
        : 'names another host, though the file is in this site',
      fix:
        originFrom === 'user'
          ? `Name it on ${quote(baseUrl.origin)}.`
          : `The sitemap's own URLs are on ${quote(baseUrl.origin)}. Use production's address in both places.`,
    };
  }
  if (status === 'not-read') {
    const fix = "To check it, give the URL of that origin's robots.txt under `hosts` in the policy.";
    const hasReadAny = sitemaps.files.some(({ problem }) => !problem);
    return by === 'line' && hasReadAny ? { cause: 'is on another origin, and was not read', fix } : undefined;
  }
  const lacksBase = !file.isOnOtherOrigin && !file.problem && !isUnder(address.path, files?.rootPath ?? '/');
  return lacksBase
    ? { cause: 'lacks the base path, so Google will not find it', fix: `Start its path with ${quote(baseUrl.path)}.` }
    : undefined;
}
