import type { Analysis } from '../analysis/analysis.js';
import { isUnreachable, namesOrigin } from '../analysis/site-origin.js';
import { productionAddress } from '../collect/site-address.js';
import { findSitemapWith, urlsOf } from '../collect/sitemaps/sitemaps.js';
import { formatBaseUrl, parseAddress } from '../common/address.js';
import { unique } from '../common/collections.js';
import type { Problem } from '../common/error.js';
import { capitalize, type Location, pluralize, quote } from '../common/format.js';
import { classifyOrigin } from '../common/origins.js';
import { UrlSet } from '../common/url-set.js';
import { firstUrl, type Occurrences, type RawFinding } from './check.js';
import { locationOf } from './shared/rule-wording.js';

const SET_ADDRESS = "Set the site's address in the generator, and build again.";
const EVIDENCE = { line: 'robots.txt names', cname: 'CNAME names', baseline: 'the last deploy was on' };

export function* wrongOrigin(analysis: Analysis): Occurrences {
  const { offSiteUrls, expectedOrigin: expected, sitemaps, baseUrl, mayBeForPreview } = analysis;
  const location = (finding: RawFinding): Location | undefined => findSitemapWith(sitemaps, firstUrl(finding));
  const urlsAre = (cause: string) => (finding: RawFinding) =>
    `${pluralize(finding.count, 'sitemap URL is', 'sitemap URLs are')} ${cause}`;

  const assumed = urlsOf(sitemaps).find(({ origin }) => origin === baseUrl.origin);
  if (expected && assumed) {
    const other = formatBaseUrl({ origin: expected.origin, path: expected.basePath ?? '/' });
    yield {
      group: 'whole-site',
      urls: assumed,
      location,
      situation: mayBeForPreview && expected.by === 'baseline' ? 'built-for-preview' : undefined,
      message: urlsAre(`on ${quote(formatBaseUrl(baseUrl))}, but ${EVIDENCE[expected.by]} ${quote(other)}`),
      fix: `${SET_ADDRESS} If the site really is at the address in the sitemap, give that as \`origin\`.`,
    };
  }
  for (const [origin, urls] of offSiteUrls) {
    const { cause, fix } = describeOrigin(urls.origin, analysis);
    yield { group: origin, urls, location, message: urlsAre(cause), fix };
  }
  yield* unreachableSitemaps(analysis);
}

/** Every Sitemap line counts, also one that was not followed. */
function unreachableSitemaps(analysis: Analysis): Occurrences {
  const { candidate, references, offSiteUrls } = analysis;
  const lines = candidate.robots.sitemaps.map((line) => ({
    address: parseAddress(line.value),
    location: locationOf(candidate, line),
  }));
  const unreachable = [...lines, ...references].flatMap(({ address, location }) => {
    if (!address || !location || offSiteUrls.has(address.origin) || !isUnreachable(analysis, address.origin)) return [];
    const { cause, fix } = describeOrigin(address.origin, analysis);
    const message = `A sitemap is said to be ${cause}`;
    return { group: address.origin, urls: UrlSet.of(address), location, message, fix };
  });
  return unique(unreachable, ({ group }) => group);
}

function describeOrigin(origin: string, analysis: Analysis): Problem {
  const { baseUrl, originFrom } = analysis;
  if (isUnreachable(analysis, origin))
    return { cause: `on ${quote(origin)}, which no search engine can reach`, fix: fixForLocal(origin, analysis) };
  const right = quote(formatBaseUrl(baseUrl)) + (originFrom === 'sitemap' ? ', where most are' : '');
  if (origin === baseUrl.origin)
    return { cause: `outside ${right}`, fix: `${SET_ADDRESS} It must include the base path.` };
  const isVariant = classifyOrigin(origin, baseUrl.origin) === 'variant';
  return {
    cause: `on ${quote(origin)}, not ${right}`,
    fix: `${SET_ADDRESS} ${isVariant ? 'The scheme and `www` both count.' : 'If that host is meant, list it under `hosts` in the policy.'}`,
  };
}

/** Many servers build their URLs from the request. Those are right in production, and only the gate needs the address. */
function fixForLocal(origin: string, { servedOrigin, originFrom }: Analysis): string {
  if (servedOrigin === undefined) return SET_ADDRESS;
  const inSettings = "set production's address in the site's own settings";
  if (originFrom === 'user') return `The server does not take its address from the request, so ${inSettings}.`;
  const giveOrigin = "production's address as `origin`, and the server is asked with that host name";
  return new URL(servedOrigin).host === new URL(origin).host
    ? `Give ${giveOrigin}. If the URLs stay local, ${inSettings}.`
    : `${capitalize(inSettings)}. If the server builds its URLs from the request, give ${giveOrigin}.`;
}

export function* originSuspect({ isOriginSuspect, baseUrl }: Analysis): Occurrences {
  if (!isOriginSuspect) return;
  yield {
    causedBy: { id: 'wrong-origin', group: 'whole-site' },
    message: `The site was built for ${quote(baseUrl.origin)}, which looks like staging, a preview or a placeholder`,
    fix: "Set the site's address in the generator. Give production's address as `origin`, and a build for any other will fail.",
  };
}

export function* cnameDiffers(analysis: Analysis): Occurrences {
  const { cname, baseline, expectedOrigin, offSiteUrls } = analysis;
  const { origin } = productionAddress(analysis);
  const before = baseline?.site?.cname;
  // Where the sitemap has the wrong address, that is the fault.
  if (!cname || origin.endsWith('.github.io') || offSiteUrls.has(origin)) return;
  if (namesOrigin(cname.origin, expectedOrigin?.origin ?? '')) return;
  // With no sitemap, only the last deploy shows the site's domain.
  const expected = origin || before;
  const isGone = cname.origin === undefined && namesOrigin(before, expected ?? '');
  if (!expected || !(isGone || (cname.origin && !namesOrigin(cname.origin, expected)))) return;
  const domain = quote(new URL(expected).host);
  // A baseline from a later commit may have a file that this build never had.
  const wasRight = namesOrigin(before, baseline?.site?.baseUrl.origin ?? '') && !(isGone && baseline?.site?.isAhead);
  yield {
    location: cname.location,
    situation: wasRight ? 'was-right' : undefined,
    message: cname.origin
      ? `\`CNAME\` names ${quote(new URL(cname.origin).host)}, so GitHub Pages will not serve the site at ${domain}`
      : `${cname.location ? '`CNAME` holds no domain, or is not UTF-8' : 'This deploy deletes `CNAME`'}, so GitHub Pages will stop serving the site at ${domain}`,
    fix: cname.origin
      ? `If ${domain} is the site's domain, write that in the file. If not, build the site for the domain that the file names. If the site is not on GitHub Pages, delete the file.`
      : `Put a file \`CNAME\` that holds ${domain} with the files that the build copies. If the site has left GitHub Pages, set \`host\`.`,
  };
}
