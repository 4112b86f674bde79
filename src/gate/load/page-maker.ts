import type { Page, Resource } from '../../checks/facts.js';
import { type Address, parseAddress, resolveAddress, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { isPrivateOrigin } from '../../common/origins.js';
import { saysNoindex } from '../../html/directives.js';
import type { Markup } from '../../html/markup.js';
import type { PageReply, Site } from '../../site/v1/site.js';

export interface Wanted {
  /** The paths that may serve the page, the likeliest first. */
  readonly paths: readonly string[];
  /** The one of them that a sitemap lists. */
  readonly listedAs?: string;
  readonly tries?: number;
}

export function pathOf({ paths, listedAs }: Wanted): string {
  return listedAs ?? (paths[0] as string);
}

const UNSEEN: Markup = { directives: [], resources: [], hasText: true, title: '', hasContent: true, htmlHash: 0 };

/** Puts a page's markup and headers in terms of production's addresses. */
export class PageMaker {
  private readonly now = Date.now();
  /** Most pages load the same few files. */
  private readonly resources = new Map<string, Resource | undefined>();

  constructor(
    private readonly site: Site,
    private readonly home: Address,
  ) {}

  make(wanted: Wanted, { name, reply, robotsTags }: PageReply, markup = UNSEEN): Page {
    const { paths, listedAs } = wanted;
    const { origin } = this.home;
    const served = reply.status === 'read' ? reply.served : undefined;
    const landed = served?.address;
    const here = { origin, path: landed?.path ?? pathOf(wanted) };
    // What answers after a redirect is another page, unless only the spelling changed.
    const hasMoved = landed !== undefined && plainest(landed.path) !== plainest(parseAddress(name)?.path ?? '');
    const base = this.resolve(markup.base, here) ?? here;
    const canonical = this.resolve(markup.canonical ?? served?.canonical, base);
    const isOwnCanonical = canonical?.origin === origin && [...paths, here.path].includes(canonical.path);
    // An unlisted file says best which of its paths serves it.
    const asked = isOwnCanonical && !listedAs && !landed ? canonical.path : pathOf(wanted);
    const redirect = this.resolve(markup.redirect, base);
    return {
      origin,
      path: hasMoved ? here.path : asked,
      file: name,
      isListed: listedAs !== undefined && !hasMoved,
      // A page that reloads itself is no stub.
      redirect: redirect?.origin === origin && paths.includes(redirect.path) ? undefined : redirect,
      hasNoindexTag: markup.directives.some((content) => saysNoindex(content, this.now)),
      noindexHeader: robotsTags.find(({ value }) => saysNoindex(value, this.now))?.location,
      isOffOrigin: landed !== undefined && landed.origin !== origin && !isPrivateOrigin(landed.origin),
      hasText: markup.hasText,
      hasForeignModule: markup.resources.some((each) => each.kind === 'module' && !this.resource(each, base)),
      canonical: isOwnCanonical ? undefined : canonical,
      resources: markup.resources.flatMap((resource) => this.resource(resource, base) ?? []),
    };
  }

  private resource({ link, kind }: Markup['resources'][number], base: Address): Resource | undefined {
    const isRooted = /^(\/|https?:)/i.test(link);
    return cached(
      this.resources,
      `${kind} ${base.origin} ${isRooted ? '' : base.path.replace(/[^/]*$/, '')} ${link}`,
      () => {
        const address = this.resolve(link, base);
        return address?.origin === this.home.origin ? { ...address, kind } : undefined;
      },
    );
  }

  private resolve(link: string | undefined, from: Address): Address | undefined {
    const address = link === undefined ? undefined : resolveAddress(link, from);
    return address && address.origin === this.site.servedAt?.origin
      ? { ...address, origin: this.home.origin }
      : address;
  }
}

function plainest(path: string): string {
  return withoutQuery(path).replace(/(\/index)?\.html?$|\/$/, '');
}
