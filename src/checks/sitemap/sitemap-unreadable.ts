import { formatAddress } from '../../common/address.js';
import { groupBy, unique } from '../../common/collections.js';
import { andMore, quote } from '../../common/format.js';
import type { Problem } from '../../common/problem.js';
import { single } from '../../sitemap/cohort.js';
import { about, type Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { hasReadAny, type Standing, standingsOf } from './standings.js';

const ON_ANOTHER_HOST: Problem = {
  cause: 'is on a host that was not named, so it was not read',
  fix: "Give its URL as `sitemap`, or the URL of that host's robots.txt under `hosts` in the policy.",
};

export function* sitemapUnreadable(facts: Facts): Iterable<Draft> {
  const unread = unreadMentions(facts).map(({ standing, file, address, location }) => {
    const fault = standing === 'not-read' && file.isAbsent ? ON_ANOTHER_HOST : (file.fatalError ?? ON_ANOTHER_HOST);
    const name = fault === ON_ANOTHER_HOST && address ? formatAddress(address) : file.name;
    const url = address
      ? { origin: address.origin || facts.home.origin, path: address.path }
      : { origin: '', path: name };
    return { fault, name, cohort: single(url), location: location ?? { file: file.name } };
  });
  for (const alike of groupBy(
    unique(unread, ({ name }) => name),
    ({ fault }) => fault.cause,
  ).values()) {
    yield* about(alike, ({ name, fault, location }, all) => ({
      location,
      message: `The sitemap ${quote(name)} ${fault.cause}${andMore(all.length, 'sitemap')}`,
      fix: fault.fix,
    }));
  }
}

/** A Sitemap line for another host is only a warning, so long as some sitemap was read. */
export function unreadMentions(facts: Facts): Standing[] {
  const isExcused = hasReadAny(facts);
  return standingsOf(facts).filter(({ standing, by, file }) =>
    standing === 'not-read' ? by === 'index' || !isExcused : file.fatalError !== undefined,
  );
}
