import { formatAddress } from '../../common/address.js';
import { groupBy, unique } from '../../common/collections.js';
import { andOthers, quote } from '../../common/words.js';
import { single } from '../../sitemap/cohort.js';
import type { Fault } from '../../sitemap/reading.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { hasReadAny, type Standing, standingsOf } from './standings.js';

const ON_ANOTHER_HOST: Fault = {
  cause: 'is on a host that was not named, so it was not read',
  fix: "Give its URL as `sitemap`, or the URL of that host's robots.txt under `hosts` in the policy.",
};

export function* sitemapUnreadable(facts: Facts): Iterable<Draft> {
  const faultOf = ({ standing, file }: Standing): Fault =>
    standing === 'not-read' && (file.isAbsent || !file.refusal) ? ON_ANOTHER_HOST : (file.refusal as Fault);
  const nameOf = (mention: Standing): string =>
    faultOf(mention) === ON_ANOTHER_HOST && mention.address ? formatAddress(mention.address) : mention.file.name;

  for (const alike of groupBy(unique(unreadMentions(facts), nameOf), (mention) => faultOf(mention).cause).values()) {
    const [first] = alike;
    const { cause, fix } = faultOf(first);
    yield {
      location: first.location ?? { file: first.file.name },
      hits: alike.map(({ address, file }) => ({
        cohort: single(
          address && !file.isElsewhere
            ? { ...address, origin: address.origin || facts.home.origin }
            : { origin: '', path: file.name },
        ),
      })),
      message: ({ count }) => `The sitemap ${quote(nameOf(first))} ${cause}${andOthers(count, 'sitemap')}`,
      fix,
    };
  }
}

/** A Sitemap line for another host is only a warning, so long as some sitemap was read. */
export function unreadMentions(facts: Facts): Standing[] {
  const isExcused = hasReadAny(facts);
  return standingsOf(facts).filter(({ standing, by, file }) =>
    standing === 'not-read' ? by === 'index' || !isExcused : file.refusal !== undefined,
  );
}
