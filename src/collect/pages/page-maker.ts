import { isDeepStrictEqual } from 'node:util';
import {
  type Address,
  formatAddress,
  isSamePage,
  parseAddress,
  requestPath,
  resolveAddress,
  withoutQuery,
} from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { classifyOrigin, isPrivateOrigin, mayBeProductionOrigin } from '../../common/origins.js';
import type { Markup } from '../../html/markup.js';
import { refreshTarget, saysNoindex } from '../../html/robots-directives.js';
import type { Failure, Response } from '../../http/response.js';
import type { OpenSite } from '../facts.js';
import { productionAddress } from '../site-address.js';
import type { Html, Noindex, Page, PageResources } from './page.js';

// Platforms add scripts of their own, and block them too. No page needs those to render.
const ADDED_BY_PLATFORM = /^\/(cdn-cgi|cdn\/wpm|checkouts|_vercel|\.netlify)\//;
const STARTS_AT_ROOT = /^(\/|[a-z][\w+.-]*:)/i;
const NAMES_HOST = /^(\/\/|[a-z][\w+.-]*:)/i;
const DATA_TYPE = /^\s*application\/([\w.]+\+)?(json|octet-stream)\b/i;
// A message names the first missing page, so only the first ones are worth a search for a similar file.
const MAX_SEARCHES = 100;

type Parsed = Markup | Failure | undefined;

interface PageContext {
  readonly isApp: boolean;
  /** A canonical on the server's own origin stands for one on production. */
  readonly ownsCanonical: boolean;
}

/** Turns a response and its markup into a `Page`, whose links are in production's addresses. */
export class PageMaker {
  private readonly now = Date.now();
  private readonly production: string;
  /** Most pages load the same few files, so each list is resolved and stored once. */
  private readonly resourceLists = new Map<string, { levelsUp: number; byFolder: Map<string, PageResources> }>();
  private searches = 0;
  private last: Page | undefined;

  constructor(private readonly site: OpenSite) {
    this.production = site.facts.baseUrl.origin;
  }

  toPage(path: string, response: Response, parsed: Parsed, { isApp, ownsCanonical }: PageContext): Page {
    const { name, status, source, redirects } = response;
    const markup = markupOf(parsed);
    const { here, base } = this.addressesOf(path, response, markup);
    const canonical = canonicalOf(response, markup, here, base);
    const header = response.robotsTags.find(({ value }) => saysNoindex(value, this.now));
    const byHeader: Noindex | undefined = header && { by: 'header', source: header.source };
    const isPreview = byHeader !== undefined && this.isPreview(response);
    const hasTag = markup?.directives.some((content) => saysNoindex(content, this.now));
    const page: Page = {
      name: status === 404 || status === 0 ? undefined : name,
      status,
      failure: parsed && 'kind' in parsed ? parsed : response.failure,
      source,
      redirect: redirects[0] && { ...redirects[0], to: here },
      refresh: this.refreshOf(response, markup, here, base),
      noindex: hasTag ? { by: 'tag' } : isPreview ? undefined : byHeader,
      previewNoindex: isPreview ? byHeader : undefined,
      canonical: ownsCanonical ? this.inProduction(canonical) : canonical,
      // An app's routes all serve home's file. If that has text, its scripts decide nothing, and one list serves all.
      html: markup && this.toHtml(markup, isApp && markup.textLength > 0 ? this.site.facts.baseUrl : base),
      isData: response.isDownload || DATA_TYPE.test(response.contentType ?? ''),
      noFile: status === 404 && !source ? this.findSimilarFile(here.path) : undefined,
    };
    // A million missing pages, or the routes of a single-page app, then take no memory of their own.
    if (this.last?.name !== page.name || !isDeepStrictEqual(this.last, page)) this.last = page;
    return this.last as Page;
  }

  /** Whether a running site that stands in for production names its own origin in a canonical. */
  namesOwnServer({ canonical }: Response, parsed: Parsed): boolean {
    const { servedOrigin } = this.site.facts;
    if (servedOrigin === undefined || servedOrigin === this.production) return false;
    return [canonical ?? '', ...(markupOf(parsed)?.canonicals ?? [])].some(
      (link) => parseAddress(link)?.origin === servedOrigin,
    );
  }

  /** The paths on the site's origin that a page links to. */
  linksOf(path: string, response: Response, parsed: Parsed): string[] {
    const markup = markupOf(parsed);
    const { base } = this.addressesOf(path, response, markup);
    const folder = withoutQuery(base.path).replace(/[^/]*$/, '');
    return (markup?.links ?? []).flatMap((link) => {
      // Most links are paths, and `URL` is too slow for the millions that a large site has.
      if (!NAMES_HOST.test(link)) return requestPath(link.startsWith('/') ? link : folder + link);
      const target = this.assumeOnSite(this.resolve(link, base));
      return target?.origin === this.production ? target.path : [];
    });
  }

  /** Where the redirects landed, and what the page's links are relative to. */
  private addressesOf(path: string, { redirects }: Response, markup?: Markup): { here: Address; base: Address } {
    const here = redirects.at(-1)?.to ?? { origin: this.production, path };
    return { here, base: (markup?.base && this.resolve(markup.base, here)) || here };
  }

  private resolve(link: string, from: Address): Address | undefined {
    return this.inProduction(resolveAddress(link, from));
  }

  /** A running site may write its own origin where production would write production's. */
  private inProduction(address: Address | undefined): Address | undefined {
    return address && address.origin === this.site.facts.servedOrigin
      ? { ...address, origin: this.production }
      : address;
  }

  private refreshOf(response: Response, markup: Markup | undefined, here: Address, base: Address): Address | undefined {
    const link = (response.status === 200 && response.refresh && refreshTarget(response.refresh)) || markup?.redirect;
    const target = link ? this.assumeOnSite(this.resolve(link, base)) : undefined;
    // A page that reloads itself is no redirect. But an empty `/a` may well send visitors to `/a/`.
    const isReload = target && isSamePage(target, here) && (markup?.textLength || target.path === here.path);
    return isReload ? undefined : target;
  }

  /** While production's origin is not known, a full URL whose file is in the folder is taken to be on it. */
  private assumeOnSite(target: Address | undefined): Address | undefined {
    const { facts, files } = this.site;
    if (!target || facts.originFrom !== 'unknown' || isPrivateOrigin(target.origin)) return target;
    return target.path !== '/' && files?.find(target.path) ? { ...target, origin: this.production } : target;
  }

  private isPreview({ servedFrom = '' }: Response): boolean {
    const { isDeployed, expect, originFrom } = this.site.facts;
    if (isDeployed || expect !== 'crawlable') return false;
    const production = productionAddress(this.site.facts).origin;
    const kind = classifyOrigin(servedFrom, production);
    // A build for staging names staging in its sitemap, also after it was deployed to production by mistake.
    const isAddressTrusted = originFrom === 'user' || mayBeProductionOrigin(production);
    return kind === 'preview' || (kind === 'other' && isAddressTrusted);
  }

  private findSimilarFile(path: string): Page['noFile'] {
    const { files } = this.site;
    if (!files || this.searches++ >= MAX_SEARCHES) return files && {};
    const similar = files.find(path);
    return similar ? { similar } : { similar: files.find(path.toLowerCase()), differsInCase: true };
  }

  private toHtml(markup: Markup, from: Address): Html {
    const { directives, canonicals, base, redirect, sitemap, links, resources, ...content } = markup;
    return { ...content, resources: this.resourcesOf(resources, from) };
  }

  private resourcesOf(links: Markup['resources'], from: Address): PageResources {
    const key = links.map(({ kind, link }) => `${kind} ${link}`).join('\n');
    const { levelsUp, byFolder } = cached(this.resourceLists, key, () => ({
      levelsUp: Math.min(...links.map(({ link }) => levelsUpOf(link))),
      byFolder: new Map(),
    }));
    // If every link starts with `../../`, all pages two folders below the same folder get the same files.
    const folders = withoutQuery(from.path).split('/');
    const sharedFolder = folders.slice(0, Math.max(folders.length - 1 - levelsUp, 0)).join('/');
    return cached(byFolder, from.origin + sharedFolder, () => {
      const all = links.map(({ link, kind }) => ({ kind, ...this.resolve(link, from) }));
      return {
        files: all.flatMap(({ origin, path = '', kind }) =>
          origin === this.production && !ADDED_BY_PLATFORM.test(path) ? [{ path, kind }] : [],
        ),
        hasForeignModule: all.some(({ origin, kind }) => kind === 'module' && origin !== this.production),
      };
    });
  }
}

function markupOf(parsed: Parsed): Markup | undefined {
  return parsed && 'kind' in parsed ? undefined : parsed;
}

/** Google ignores canonical links that name different pages. A tag wins over a header. */
function canonicalOf(
  response: Response,
  markup: Markup | undefined,
  here: Address,
  base: Address,
): Address | undefined {
  const links = markup?.canonicals ?? [];
  if (links.length === 1 && links[0] === formatAddress(here)) return undefined;
  const [first, ...others] = links.flatMap((link) => resolveAddress(link, base) ?? []);
  if (first && others.every((each) => isSamePage(each, first))) return first;
  return response.canonical === undefined ? undefined : resolveAddress(response.canonical, here);
}

function levelsUpOf(link: string): number {
  return STARTS_AT_ROOT.test(link) ? Infinity : (/^(\.\.\/)*/.exec(link)?.[0].length ?? 0) / '../'.length;
}
