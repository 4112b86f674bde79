import {
  type Address,
  foldersOf,
  formatAddress,
  isUnder,
  maskUrl,
  parseAddress,
  resolveAddress,
} from '../../common/address.js';
import { mapInOrder } from '../../common/async.js';
import { cached, type NonEmpty } from '../../common/collections.js';
import { GateError, type Problem } from '../../common/error.js';
import { formatNumber, type Location, quote } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import { isOk, isProxied, type Response } from '../../http/response.js';
import { DEFAULT_SITEMAPS, type Site } from '../../site/site.js';
import { productionFailure } from '../download.js';
import { getFile, getNamed, type Inputs, namedSitemapOrigins, sitesAt } from '../inputs.js';
import type { RobotsFile } from '../robots-file.js';
import { JOBS } from '../workers.js';
import { type SitemapReader, type SitemapResponse, unreadFile } from './sitemap-reader.js';
import { type SitemapFile, type SitemapReference, type Sitemaps, toSitemaps } from './sitemaps.js';

// The number of files in memory at once.
const CONCURRENCY = { disk: 3, http: 6 };
const OPTIONS = { purpose: 'sitemap' } as const;

const TOO_DEEP: Problem = {
  cause: `is over ${LIMITS.indexDepth} indexes deep, and was not read`,
  fix: 'List every sitemap in one index.',
};

/** A sitemap to read. */
interface SitemapRequest extends Omit<SitemapReference, 'file'> {
  /** The same for two requests for one file. It may hold a secret. */
  readonly key: string;
  get(): Promise<SitemapResponse>;
}

/** Finds the sitemaps of a site at one address. Only the site and the hosts that the user named are ever asked. */
export class SitemapFinder {
  private readonly namedOrigins: ReadonlySet<string>;
  private readonly files = new Map<string, Promise<SitemapFile>>();

  /** @param isSearch the address is still being looked for, so a file counts wherever the site may have it */
  constructor(
    private readonly inputs: Inputs,
    private readonly reader: SitemapReader,
    private readonly sites: NonEmpty<Site>,
    private readonly baseUrl: Address,
    private readonly isSearch = false,
  ) {
    this.namedOrigins = namedSitemapOrigins(inputs);
  }

  async find(robots: RobotsFile): Promise<Sitemaps> {
    const { inputs, baseUrl } = this;
    const { files } = this.sites[0];
    if (inputs.sitemaps === 'none') return toSitemaps([]);
    if (inputs.sitemaps.length > 0)
      return toSitemaps(await this.readAll(inputs.sitemaps.map((each) => this.named(each))), files);

    const lines = robots.robots.sitemaps.flatMap(({ value, number }) =>
      this.written(value, { file: robots.name, line: number }),
    );
    // The robots.txt of a whole host also names the sitemaps of the other sites there.
    const isHostWide = inputs.robots !== undefined || !files;
    const own = lines.filter(({ address }) => !isHostWide || isUnder(address?.path ?? '', baseUrl.path));
    const declared = await this.readAll(own);
    // Under a base path no crawler reads the site's own robots.txt, so a wrong Sitemap line in it does no harm.
    const mayIgnoreLines = !isHostWide && (this.isSearch || baseUrl.path !== '/');
    const triesDefaults = own.length === 0 || (mayIgnoreLines && declared.every(({ file }) => file.problem));
    const defaults = triesDefaults ? await this.readAll(await this.findDefault()) : [];
    const isNotFound = triesDefaults && defaults.length === 0;
    const findUncopied = (): string | undefined =>
      DEFAULT_SITEMAPS.map((name) => files?.findUncopied(baseUrl.path + name)).find(Boolean);
    return {
      ...toSitemaps(triesDefaults ? defaults : declared, files),
      notFound: isNotFound ? { uncopied: findUncopied() } : undefined,
      linesOutsideBase: lines.length - own.length,
    };
  }

  /** Reads sitemaps and all that they list. The result does not depend on timing. */
  private async readAll(roots: readonly SitemapRequest[]): Promise<SitemapReference[]> {
    const references: SitemapReference[] = [];
    const followed = new Set<SitemapFile>();
    const concurrency = CONCURRENCY[this.sites[0].canReadEveryPage ? 'disk' : 'http'];
    for (let depth = 0, level = roots; level.length > 0; depth++) {
      const children: SitemapRequest[] = [];
      this.reader.filesInBatch = level.length;
      const read = async (request: SitemapRequest): Promise<SitemapReference> => {
        const { by, address, location } = request;
        const isTooDeep = depth > LIMITS.indexDepth;
        const file = isTooDeep ? unreadFile(formatAddress(address as Address), TOO_DEEP) : await this.load(request);
        return { by, address, location, file, similarFile: this.findSimilarFile(request, file) };
      };
      for await (const reference of mapInOrder(level, concurrency, read)) {
        const { file } = reference;
        references.push(reference);
        if (followed.has(file)) continue;
        followed.add(file);
        if (references.length + children.length + file.children.length > LIMITS.sitemaps) throw tooManySitemaps(file);
        for (const url of file.children) children.push(...this.written(url, { file: file.name }, reference));
      }
      level = children;
    }
    return references;
  }

  private load({ key, get }: SitemapRequest): Promise<SitemapFile> {
    const { inputs, reader, baseUrl } = this;
    return cached(this.files, key, async () => {
      const file = await reader.read(key, get);
      const failure = inputs.sitemaps.length > 0 ? undefined : productionFailure(file.servedFrom, inputs, baseUrl);
      return failure ? unreadFile(file.name, failure) : file;
    });
  }

  /** The first usual name that holds a sitemap, or else the one that home links to. */
  private async findDefault(): Promise<SitemapRequest[]> {
    const refused: SitemapRequest[] = [];
    for (const name of DEFAULT_SITEMAPS) {
      const request = this.inSite('default', { origin: '', path: this.baseUrl.path + name });
      const { isAbsent, mayBeAbsent } = await this.load(request);
      if (mayBeAbsent) refused.push(request);
      else if (!isAbsent) return [request];
    }
    const home = { origin: '', path: this.baseUrl.path };
    const { body, contentType } = await this.sites[0].get(this.baseUrl, { purpose: 'page' });
    const [markup] = body ? (await JOBS.pages())([{ body, contentType }]) : [];
    const linked = markup && 'title' in markup && markup.sitemap && resolveAddress(markup.sitemap, home);
    return linked ? [this.inSite('default', linked)] : refused.slice(0, 1);
  }

  /** For a file or URL that the user gave as `sitemap`. */
  private named(location: string): SitemapRequest {
    const { http, source, baseUrl } = this.inputs;
    const url = parseAddress(location);
    const path = url ? undefined : this.sites[0].files?.pathOf(location);
    // The URL as it was given may hold a token.
    const address = path === undefined ? parseAddress(maskUrl(location)) : { origin: '', path };
    if (url && source.servedAt && url.origin === baseUrl?.origin) {
      const get = async (): Promise<SitemapResponse> => {
        const response = await this.getFromSite(url);
        return { ...response, name: maskUrl(response.name) };
      };
      return { by: 'option', address, key: url.path, get };
    }
    const otherOrigin = url && !source.ownsOrigin(url.origin) ? url.origin : undefined;
    const get = async () => ({ ...(await getNamed(http, location, '`sitemap`', OPTIONS)), otherOrigin });
    return { by: 'option', address, key: url && !otherOrigin ? url.path : `named ${location}`, get };
  }

  /** For a URL in a Sitemap line, or in the index `parent`. */
  private written(text: string, location: Location, parent?: SitemapReference): SitemapRequest[] {
    const address = parseReference(text, parent?.address);
    if (!address) return [];
    const request = { ...this.inSite(parent ? 'index' : 'line', address), location };
    const otherOrigin = this.originToAsk(address, parent);
    if (!otherOrigin) return [request];
    const url = formatAddress({ origin: otherOrigin, path: address.path });
    const get = async () => ({ ...(await this.inputs.http.get(url, OPTIONS)), otherOrigin });
    return [{ ...request, key: `named ${url}`, get }];
  }

  private inSite(by: SitemapRequest['by'], address: Address): SitemapRequest {
    // What a folder answers depends on its base path, and costs nothing to ask again.
    const key = this.sites[0].files ? `${this.isSearch} ${address.path}` : address.path;
    return { by, address, key, get: () => this.getFromSite(address) };
  }

  /** Undefined where the sitemap is to be looked for in the site. */
  private originToAsk({ origin, path }: Address, parent?: SitemapReference): string | undefined {
    const { files } = this.sites[0];
    const parentOrigin = parent?.file.otherOrigin;
    // Until the origin is known, any host may be production. A file that the folder has is then taken from there.
    const isOwn = origin === this.baseUrl.origin || this.inputs.source.ownsOrigin(origin);
    const mayBeOwn = this.isSearch && files?.find(path) !== undefined;
    if (origin === parentOrigin || (this.namedOrigins.has(origin) && !isOwn && !mayBeOwn)) return origin;
    // The server that was named for an index also gives the children that the folder lacks.
    return parent?.by === 'option' && files && !files.find(path) ? parentOrigin : undefined;
  }

  private async getFromSite(address: Address): Promise<Response> {
    const { inputs, sites, baseUrl } = this;
    // A running site may name its own address, which is then asked as it is.
    const url = inputs.source.ownsOrigin(address.origin) ? address : { ...address, origin: baseUrl.origin };
    const response = await getFile(sites, url, OPTIONS);
    // Most builds leave the base path off the disk.
    const mayHaveBase = this.isSearch && sites[0].files && !isOk(response) && !isProxied(response);
    for (const path of mayHaveBase ? foldersOf(address.path) : []) {
      const underBase = await getFile(await sitesAt(inputs, { origin: '', path }), url, OPTIONS);
      if (isOk(underBase)) return underBase;
    }
    return response;
  }

  private findSimilarFile({ by, address }: SitemapRequest, { isAbsent }: SitemapFile): string | undefined {
    const { files } = this.sites[0];
    if (!isAbsent || by !== 'line' || !address) return undefined;
    return files?.findMisnamed(address.path) ?? files?.findUncopied(address.path);
  }
}

/** Google ignores a reference that is no full URL. It is still read, so that its URLs are checked. */
function parseReference(text: string, from: Address | undefined): Address | undefined {
  if (text === '') return undefined;
  const withScheme = /^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text;
  return parseAddress(withScheme) ?? resolveAddress(text, { origin: '', path: from?.path ?? '/' });
}

function tooManySitemaps({ name }: SitemapFile): GateError {
  return new GateError(
    `With ${quote(name)}, the site names over ${formatNumber(LIMITS.sitemaps)} sitemaps. ` +
      'Check some at a time with `sitemap`.',
  );
}
