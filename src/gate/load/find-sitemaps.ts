import type { Mention, RobotsFile, Sitemaps } from '../../checks/facts.js';
import { type Address, formatAddress, liesUnder, parseAddress, resolveAddress } from '../../common/address.js';
import { LIMITS } from '../../common/limits.js';
import type { Location } from '../../common/location.js';
import { statOf } from '../../site/v1/disk.js';
import type { Site, Source } from '../../site/v1/site.js';
import { USUAL_SITEMAPS } from '../../site/v1/site.js';
import { formatOf } from '../../sitemap/read.js';
import type { Sources } from './sources.js';

/** A sitemap to read. */
export interface Lead extends Omit<Mention, 'file'> {
  readonly source: Source;
  readonly isElsewhere: boolean;
}

export type FirstLeads = Pick<Sitemaps, 'from' | 'stranded' | 'linesOffBase'> & { readonly leads: readonly Lead[] };

/** Decides where each sitemap is read from. Only the site and the hosts that the user named are ever asked. */
export class SitemapFinder {
  private readonly namedHosts: ReadonlySet<string>;

  constructor(
    private readonly sources: Sources,
    private readonly site: Site,
    private readonly base: string,
  ) {
    this.namedHosts = sources.sitemapHosts;
  }

  named(): FirstLeads {
    const leads = this.sources.sitemaps.map(({ given, source }): Lead => {
      const address = parseAddress(source.key);
      if (!address) {
        const path = this.site.pathOf(given);
        return {
          by: 'option',
          source,
          isElsewhere: false,
          address: path === undefined ? undefined : { origin: '', path },
        };
      }
      // The URL as the user gave it may hold a token.
      const shown = parseAddress(source.name);
      const isStoodInFor = this.site.servedAt !== undefined && address.origin === this.sources.home?.origin;
      if (isStoodInFor)
        return {
          by: 'option',
          address: shown,
          isElsewhere: false,
          source: { ...this.site.file(address), name: this.site.file(shown ?? address).name },
        };
      return { by: 'option', address: shown, source, isElsewhere: address.origin !== this.site.servedAt?.origin };
    });
    return { from: 'option', leads };
  }

  /** @param isHostWide the file is the whole host's, so it also names the sitemaps of other sites there */
  async declared({ name, robots }: RobotsFile, isHostWide: boolean): Promise<FirstLeads> {
    const all = robots.sitemaps.flatMap(({ value, number }) =>
      this.follow('line', value, { file: name, line: number }),
    );
    const leads = all.filter(({ address }) => !isHostWide || liesUnder(address?.path ?? '', this.base));
    const first: FirstLeads = leads.length > 0 ? { from: 'line', leads } : await this.usual();
    return { ...first, linesOffBase: all.length - leads.length };
  }

  follow(by: Lead['by'], written: string, location: Location, parent?: Lead): Lead[] {
    const withScheme = /^[\w-]+(\.[\w-]+)+\//.test(written) ? `https://${written}` : written;
    const address =
      parseAddress(withScheme) ?? (written ? resolveAddress(written, { origin: '', path: '/' }) : undefined);
    if (!address) return [];
    const host = this.hostOf(address, parent);
    const source = host
      ? this.sources.web.source(formatAddress({ ...address, origin: host }))
      : this.site.file(address);
    return [{ by, address, location, source, isElsewhere: host !== undefined }];
  }

  /** The origin to fetch from, or undefined to look in the site. */
  private hostOf(address: Address, parent: Lead | undefined): string | undefined {
    const { origin } = address;
    const parentHost = parent?.isElsewhere ? new URL(parent.source.key).origin : undefined;
    const isCandidate = origin === this.sources.home?.origin || origin === this.site.servedAt?.origin;
    if (origin === parentHost || (this.namedHosts.has(origin) && !isCandidate)) return origin;
    // With no running site, the server that was named for an index stands in for the children that the folder lacks.
    const isServedApart = parent?.by === 'option' && !this.site.servedAt && !statOf(this.site.file(address).name);
    return isServedApart ? parentHost : undefined;
  }

  /** Many servers answer for a missing file with a page or a 403, so a later name may still be the one. */
  private async usual(): Promise<FirstLeads> {
    const failures: Lead[] = [];
    let stranded: string | undefined;
    for (const name of USUAL_SITEMAPS) {
      const address = { origin: '', path: this.base + name };
      const source = this.site.file(address);
      const reply = await source.read(LIMITS.sitemapBytes);
      const lead: Lead = {
        by: 'convention',
        address,
        isElsewhere: false,
        source: { ...source, read: async () => reply },
      };
      if (reply.status === 'read' && formatOf(reply.bytes) !== 'html') return { from: 'convention', leads: [lead] };
      if (reply.status === 'absent') stranded ??= reply.stranded;
      else failures.push(lead);
      if (reply.status === 'failed' && reply.kind !== 'client-error') return { from: 'convention', leads: [lead] };
    }
    return { from: 'convention', leads: failures.slice(0, 1), stranded };
  }
}
