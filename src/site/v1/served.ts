import { type Address, asFolder, requestPath } from '../../common/address.js';
import { LIMITS } from '../../common/limits.js';
import { standsInFor } from '../../common/origins.js';
import type { Request } from './http.js';
import type { PageReply, Site, Source } from './site.js';
import type { Web } from './web.js';

/** A running site, which stands in for production. */
export class ServedSite implements Site {
  readonly name: string;
  readonly servedAt: Address;
  readonly root = '/';
  /** A token in the site's URL goes with every request to it. */
  private readonly query: string;

  /** @param production where the site is deployed to, if the user said */
  constructor(
    private readonly web: Web,
    url: string,
    private readonly production?: Address,
  ) {
    const { origin, pathname, search } = new URL(web.named(url).key);
    this.servedAt = { origin, path: asFolder(requestPath(pathname.replace(/[^/]*\.(txt|xml|html)$/, ''))) };
    this.name = origin + this.servedAt.path;
    this.query = search.slice(1);
  }

  under(): Site {
    return this;
  }

  robots(): Source {
    return this.file({ origin: '', path: '/robots.txt' });
  }

  file({ origin, path }: Address, more?: Partial<Request>): Source {
    const isLocal = origin === this.servedAt.origin && origin !== this.production?.origin;
    const production = this.production?.origin ?? origin;
    return this.web.source(isLocal ? origin + path : this.urlFor(path), {
      ...more,
      query: this.query,
      reroute: (next) =>
        next.origin === production && standsInFor(this.servedAt.origin, production)
          ? this.urlFor(next.pathname + next.search)
          : undefined,
    });
  }

  pathOf(): undefined {
    return undefined;
  }

  pagePaths(): [] {
    return [];
  }

  async page(address: Address, tries?: number): Promise<PageReply> {
    const { name, read } = this.file(address, { tries, readsOnly: /html|^$/i });
    const reply = await read(LIMITS.pageBytes);
    const values = (reply.status === 'read' && reply.served?.robotsTags) || [];
    return { name, reply, robotsTags: values.map((value) => ({ value, location: { file: name } })) };
  }

  /** A preview may sit in another folder than production does. One given with no folder mirrors the host. */
  private urlFor(path: string): string {
    const { origin, path: folder } = this.servedAt;
    const base = this.production?.path;
    return origin + (base && folder !== '/' && path.startsWith(base) ? folder + path.slice(base.length) : path);
  }
}
