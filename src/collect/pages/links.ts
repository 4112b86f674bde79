import { type Address, resolveAddress, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import type { Markup } from '../../html/markup.js';
import type { Resources } from './page.js';

// Hosts add scripts of their own, and block them too. No page needs those to render.
const ADDED_BY_HOST = /^\/(cdn-cgi|cdn\/wpm|checkouts|_vercel|\.netlify)\//;
const STARTS_AT_ROOT = /^(\/|[a-z][\w+.-]*:)/i;

/** Puts the links of pages in terms of production's addresses. */
export class LinkResolver {
  /** Most pages load the same few files, so each list is resolved and stored once. */
  private readonly lists = new Map<string, { levelsUp: number; byFolder: Map<string, Resources> }>();

  constructor(
    private readonly production: string,
    /** A running site may write its own origin where production would write production's. */
    private readonly servedOrigin: string | undefined,
  ) {}

  resolve(link: string, from: Address): Address | undefined {
    const address = resolveAddress(link, from);
    return address && address.origin === this.servedOrigin ? { origin: this.production, path: address.path } : address;
  }

  resolveResources(links: Markup['resources'], from: Address): Resources {
    const key = links.map(({ kind, link }) => `${kind} ${link}`).join('\n');
    const { levelsUp, byFolder } = cached(this.lists, key, () => ({
      levelsUp: Math.min(...links.map(({ link }) => levelsUpOf(link))),
      byFolder: new Map(),
    }));
    // If every link starts with `../../`, all pages two folders below the same folder get the same files.
    const folders = withoutQuery(from.path).split('/');
    const sharedFolder = folders.slice(0, Math.max(folders.length - 1 - levelsUp, 0)).join('/');
    return cached(byFolder, from.origin + sharedFolder, () => this.toResources(links, from));
  }

  private toResources(links: Markup['resources'], from: Address): Resources {
    const all = links.map(({ link, kind }) => ({ kind, ...this.resolve(link, from) }));
    return {
      files: all.flatMap(({ origin, path = '', kind }) =>
        origin === this.production && !ADDED_BY_HOST.test(path) ? [{ path, kind }] : [],
      ),
      hasForeignModule: all.some(({ origin, kind }) => kind === 'module' && origin !== this.production),
    };
  }
}

function levelsUpOf(link: string): number {
  return STARTS_AT_ROOT.test(link) ? Infinity : (/^(\.\.\/)*/.exec(link)?.[0].length ?? 0) / '../'.length;
}
