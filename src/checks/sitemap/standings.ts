import { isDevelopmentOrigin } from '../../common/origins.js';
import { type Facts, fileFor, type Mention } from '../facts.js';

export interface Standing extends Mention {
  /**
   * `own`: it names the site, or a host that was fetched from. For any other host, `borrowed`: the
   * site's file of that path was read in its place; `not-read`: there was none to spare.
   */
  readonly standing: 'own' | 'borrowed' | 'not-read';
}

/** What came of each mention of a sitemap, which only the origin can settle. */
export function standingsOf(facts: Facts): Standing[] {
  const { home, candidate, hosts, sitemaps } = facts;
  const isOwn = ({ address, file, by }: Mention): boolean => {
    const origin = address?.origin || home.origin;
    const isSame = origin === home.origin || (hosts.has(origin) && fileFor(facts, origin) === candidate);
    return isSame || file.isElsewhere || by === 'option' || home.origin === '';
  };
  const claimed = new Set(sitemaps.mentions.filter(isOwn).map(({ file }) => file));
  return sitemaps.mentions.map((mention) => {
    const { file, address } = mention;
    if (isOwn(mention)) return { ...mention, standing: 'own' };
    // What a running site says of itself was read from it, whoever else names the file.
    const isTaken = claimed.has(file) && address?.origin !== facts.servedAt?.origin;
    return { ...mention, standing: file.fatalError || isTaken ? 'not-read' : 'borrowed' };
  });
}

/** No search engine can reach it, and the user did not say that this is meant. */
export function isStrayLocal({ namedOrigins }: Facts, origin: string): boolean {
  return isDevelopmentOrigin(origin) && !namedOrigins.has(origin);
}

export function hasReadAny({ sitemaps }: Facts): boolean {
  return sitemaps.files.some((file) => !file.fatalError);
}
