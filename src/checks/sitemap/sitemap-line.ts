import { formatAddress, isUrl, liesUnder } from '../../common/address.js';
import { groupBy } from '../../common/collections.js';
import { andMore, quote } from '../../common/format.js';
import { single } from '../../sitemap/cohort.js';
import { about, type Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { onLines } from '../lint/on-lines.js';
import { hasReadAny, isStrayLocal, type Standing, standingsOf } from './standings.js';
import { strayUrls } from './wrong-origin.js';

export function* sitemapLine(facts: Facts): Iterable<Draft> {
  const { candidate, home } = facts;
  const relative = candidate.robots.sitemaps.filter((line) => !isUrl(line.value));
  const example = quote(
    `Sitemap: ${formatAddress({ origin: home.origin || 'https://HOST', path: home.path })}sitemap.xml`,
  );
  yield* onLines(candidate, relative, 'is no full URL, so Google ignores it', `Write it in full, as in ${example}.`);

  const strays = strayUrls(facts);
  const faulty = standingsOf(facts).flatMap((mention) => {
    const { address, location } = mention;
    // wrong-origin speaks for these hosts.
    if (!address?.origin || !location || strays.has(address.origin) || isStrayLocal(facts, address.origin)) return [];
    const fault = faultOf(facts, mention);
    return fault ? [{ cohort: single(address), location, ...fault }] : [];
  });
  for (const alike of groupBy(faulty, ({ cause }) => cause).values()) {
    yield* about(alike, ({ cohort, location, cause, fix }, all) => ({
      location,
      message: `The sitemap ${quote(formatAddress(cohort))} ${cause}${andMore(all.length, 'sitemap')}`,
      fix,
    }));
  }
}

function faultOf(facts: Facts, { standing, by, address, file }: Standing): { cause: string; fix: string } | undefined {
  const { home, root } = facts;
  if (standing === 'borrowed') {
    const fix = facts.isOriginAssumed
      ? `The sitemap's own URLs are on ${quote(home.origin)}. Use production's address in both places.`
      : `Name it on ${quote(home.origin)}.`;
    return { cause: 'names another host, though the file is in this site', fix };
  }
  if (standing === 'not-read') {
    const fix = "To check it, give the URL of that host's robots.txt under `hosts` in the policy.";
    return by === 'line' && hasReadAny(facts) ? { cause: 'is on another host, and was not read', fix } : undefined;
  }
  const lacksBase = address && !file.isElsewhere && !file.fatalError && !liesUnder(address.path, root);
  return lacksBase
    ? { cause: 'lacks the base path, so Google will not find it', fix: `Start its path with ${quote(home.path)}.` }
    : undefined;
}
