import { type Address, formatAddress, liesUnder, parseAddress } from '../../common/address.js';
import { groupBy, unique } from '../../common/collections.js';
import { pluralize, quote } from '../../common/format.js';
import type { Location } from '../../common/location.js';
import type { SitemapCohort } from '../../sitemap/census.js';
import { madeUp } from '../../sitemap/cohort.js';
import { at, type Draft, hitsOn } from '../draft.js';
import type { Facts } from '../facts.js';
import { isStrayLocal } from './standings.js';

const SET_ADDRESS = "Set the site's address in the generator, and build again.";
const NAME_LOCAL = `${SET_ADDRESS} If this server takes its address from each request, give that address as \`origin\`.`;

export function* wrongOrigin(facts: Facts): Iterable<Draft> {
  const { home, isOriginAssumed } = facts;
  const strays = strayUrls(facts);
  for (const [origin, cohorts] of strays) {
    const isLocal = isStrayLocal(facts, origin);
    const right = quote(formatAddress(home)) + (isOriginAssumed ? ', where most are' : '');
    const offSite = origin === home.origin ? `outside ${right}` : `on ${quote(origin)}, not ${right}`;
    const orName =
      origin === home.origin
        ? 'It must include the base path.'
        : 'If that host is meant, list it under `hosts` in the policy.';
    yield {
      location: { file: cohorts[0]?.file ?? '' },
      hits: hitsOn(cohorts),
      message: ({ count }) =>
        `${pluralize(count, 'sitemap URL is', 'sitemap URLs are')} ${isLocal ? `on ${quote(origin)}, which no search engine can reach` : offSite}`,
      fix: isLocal ? NAME_LOCAL : `${SET_ADDRESS} ${orName}`,
    };
  }

  for (const { address, location } of unique(namedSitemaps(facts), (each) => each.address.origin)) {
    const { origin } = address;
    if (strays.has(origin) || !isStrayLocal(facts, origin)) continue;
    yield {
      location,
      hits: hitsOn([madeUp(address)]),
      message: `A sitemap is said to be on ${quote(origin)}, which no search engine can reach`,
      fix: NAME_LOCAL,
    };
  }
}

/** Every Sitemap line counts, also one that was not followed. */
function namedSitemaps({ candidate, sitemaps }: Facts): { address: Address; location: Location }[] {
  const lines = candidate.robots.sitemaps.map((line) => ({
    address: parseAddress(line.value),
    location: at(candidate, line),
  }));
  return [...lines, ...sitemaps.mentions].flatMap(({ address, location }) =>
    address && location ? [{ address, location }] : [],
  );
}

/** The sitemap URLs that are not where the site is, by origin. */
export function strayUrls(facts: Facts): Map<string, SitemapCohort[]> {
  const { home, hosts, sitemaps } = facts;
  const isStray = ({ origin, path }: SitemapCohort): boolean =>
    origin === home.origin ? !liesUnder(path, home.path) || isStrayLocal(facts, origin) : !hosts.has(origin);
  return groupBy(
    sitemaps.census.withRole('page').filter((cohort) => cohort.origin !== '' && isStray(cohort)),
    ({ origin }) => origin,
  );
}
