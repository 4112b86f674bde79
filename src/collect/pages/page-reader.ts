import { mapInOrder } from '../../common/async.js';
import { inBatches, type NonEmpty, unique } from '../../common/collections.js';
import { pluralize } from '../../common/format.js';
import { isPrivateOrigin } from '../../common/origins.js';
import type { UrlSet } from '../../common/url-set.js';
import type { Markup } from '../../html/markup.js';
import { type Body, type Failure, isNotFound, type Response } from '../../http/response.js';
import { isHtmlFile } from '../../site/paths.js';
import type { Site } from '../../site/site.js';
import type { OpenSite } from '../facts.js';
import type { WorkerPool } from '../workers.js';
import type { Answers, Page } from './page.js';
import { PageMaker } from './page-maker.js';

// Files go to the workers in batches. Requests to a server go one by one, and only a few at once.
const FROM_DISK = { batchSize: 32, concurrency: 12 };
const OVER_HTTP = { batchSize: 1, concurrency: 6 };
// Most of a page is skipped, so it takes about as long as this much of a sitemap.
const BYTES_PER_PAGE = 5 * 1024;
const MAX_RECENT_FILES = 200;

interface ReadOptions {
  readonly asGooglebot?: boolean;
  /** Reads all of a page's text, so that it can be compared with others. Over HTTP that is always done. */
  readonly readsAllText?: boolean;
  readonly wantsLinks?: boolean;
  /** A failure is not worth a retry, and is no sign that the site is down. */
  readonly triesOnce?: boolean;
}

interface ReadResult {
  /** One for each platform. */
  readonly pages: Page[];
  readonly links: readonly string[];
}

/** Asks a site for pages on each of its platforms, and keeps the answers as plain data. */
export class PageReader {
  readonly answers: NonEmpty<Answers>;
  /** The site is a single-page app, for which some platforms add a fall-back that no config file shows. */
  isApp = false;
  private readonly maker: PageMaker;
  private readonly pace: typeof FROM_DISK;
  /** A catch-all gives the same HTML at any depth, so its relative links would never end. */
  private readonly crawledHtml = new Set<number>();
  /** Thousands of URLs may lead to one file, by a redirect or a fall-back. It is then read only once. */
  private readonly recentFiles = new Map<unknown, Markup | Failure | undefined>();
  private followsHostHeader?: Promise<boolean>;
  private pagesRead = 0;

  constructor(
    private readonly site: OpenSite,
    private readonly pool: WorkerPool<'pages'>,
  ) {
    this.answers = site.sites.map(
      ({ platform, knowsEveryRedirect }): Answers => ({
        platform,
        knowsEveryRedirect,
        byId: [],
        others: new Map(),
        missingScripts: new Set(),
      }),
    ) as NonEmpty<Answers>;
    this.maker = new PageMaker(site);
    this.pace = site.sites[0].canReadEveryPage ? FROM_DISK : OVER_HTTP;
  }

  /** A page that `readOthers` has read is not asked for again, unless all of its text is wanted. */
  async readKnown(urls: UrlSet, options: ReadOptions = {}): Promise<void> {
    const unread = urls.filter((path, id) => {
      if (options.readsAllText || !this.answers[0].others.has(path)) return true;
      for (const { byId, others } of this.answers) byId[id] = others.get(path);
      return false;
    });
    let index = 0;
    for await (const batch of this.read(unread, options)) {
      for (const { pages } of batch) {
        const id = unread.idAt(index++);
        for (const [platform, { byId }] of this.answers.entries()) byId[id] = pages[platform];
      }
    }
  }

  /** With `wantsLinks`, it gives the paths on the site's origin that these pages link to. */
  async readOthers(paths: readonly string[], options: ReadOptions = {}): Promise<Set<string>> {
    const linked = new Set<string>();
    let index = 0;
    for await (const batch of this.read(paths, options)) {
      for (const { pages, links } of batch) {
        const path = paths[index++] as string;
        for (const [platform, { others }] of this.answers.entries()) others.set(path, pages[platform] as Page);
        const htmlHash = links.length > 0 ? pages.find(({ html }) => html)?.html?.htmlHash : undefined;
        if (htmlHash === undefined || this.crawledHtml.has(htmlHash)) continue;
        this.crawledHtml.add(htmlHash);
        for (const link of links) linked.add(link);
      }
    }
    return linked;
  }

  /** Records the scripts that are not there, or that a catch-all answers with a page. */
  async findMissingScripts(paths: readonly string[]): Promise<void> {
    const ask = (path: string): Promise<Response[]> => this.askAll(path, { purpose: 'script', isApp: this.isApp });
    let index = 0;
    for await (const responses of mapInOrder(paths, this.pace.concurrency, ask)) {
      const path = paths[index++] as string;
      for (const [platform, { status, contentType, body }] of responses.entries()) {
        const isHtml = body && 'file' in body ? isHtmlFile(body.file) : /html/i.test(contentType ?? '');
        if (isNotFound({ status }) || (status === 200 && isHtml)) this.answers[platform]?.missingScripts.add(path);
      }
    }
  }

  private read(paths: UrlSet | readonly string[], options: ReadOptions): AsyncIterable<ReadResult[]> {
    this.pool.expect(('size' in paths ? paths.size : paths.length) * BYTES_PER_PAGE);
    const { batchSize, concurrency } = this.pace;
    return mapInOrder(inBatches(paths, batchSize), concurrency, (batch) => this.readBatch(batch, options));
  }

  private async readBatch(paths: readonly string[], options: ReadOptions): Promise<ReadResult[]> {
    const { asGooglebot, triesOnce, wantsLinks } = options;
    const request = { purpose: 'page', asGooglebot, isApp: this.isApp, isPoll: triesOnce } as const;
    const responses = await Promise.all(paths.map((path) => this.askAll(path, request)));
    const parsed = await this.parse(paths, responses, options);
    const results: ReadResult[] = [];
    for (const [index, path] of paths.entries()) {
      const result = { pages: [] as Page[], links: [] as readonly string[] };
      for (const response of responses[index] as Response[]) {
        const markup = response.body && parsed.get(keyOf(response.body));
        const ownsCanonical = !this.maker.namesOwnServer(response, markup) || (await this.usesHostHeader(path));
        result.pages.push(this.maker.toPage(path, response, markup, { isApp: this.isApp, ownsCanonical }));
        if (wantsLinks && result.links.length === 0) result.links = this.maker.linksOf(path, response, markup);
      }
      results.push(result);
      this.site.inputs.onProgress?.(pluralize(++this.pagesRead, 'page'));
    }
    return results;
  }

  /** The platforms are asked at the same moment, so that a server behind them gets one request. */
  private askAll(path: string, request: Parameters<Site['get']>[1]): Promise<Response[]> {
    const url = { origin: this.site.facts.baseUrl.origin, path };
    return Promise.all(this.site.sites.map((site) => site.get(url, request)));
  }

  private async parse(
    paths: readonly string[],
    responses: readonly Response[][],
    options: ReadOptions,
  ): Promise<Map<unknown, Markup | Failure | undefined>> {
    const readsAllText = options.readsAllText || options.wantsLinks || this.pace === OVER_HTTP;
    const all = responses.flatMap((some, index) =>
      // Only a server can write the path that it was asked for into a page.
      some.flatMap(({ body, contentType }) =>
        body ? [{ body, contentType, readsAllText, ownPath: 'file' in body ? undefined : paths[index] }] : [],
      ),
    );
    const recent = readsAllText ? new Map<unknown, Markup | Failure | undefined>() : this.recentFiles;
    const parsed = new Map(all.map(({ body }) => [keyOf(body), recent.get(keyOf(body))]));
    const requests = unique(all, ({ body }) => keyOf(body)).filter(({ body }) => !parsed.get(keyOf(body)));
    const outputs = requests.length > 0 ? await this.pool.run(() => requests) : [];
    if (recent.size > MAX_RECENT_FILES) recent.clear();
    for (const [index, { body }] of requests.entries()) {
      parsed.set(keyOf(body), outputs[index]);
      recent.set(keyOf(body), outputs[index]);
    }
    return parsed;
  }

  /**
   * A local server may name itself in a canonical. That is harmless if it took the name from the request, as
   * production then will too. It is a fault if the server does so even when it is asked under production's name.
   */
  private usesHostHeader(path: string): Promise<boolean> {
    const { facts, inputs } = this.site;
    const askAsProduction = async (): Promise<boolean> => {
      if (!isPrivateOrigin(facts.servedOrigin ?? '')) return true;
      if (facts.originFrom === 'user') return false;
      const [site] = await inputs.source.deployedAt({ baseUrl: facts.baseUrl, isGiven: true });
      const response = await site.get({ origin: facts.baseUrl.origin, path }, { purpose: 'page' });
      const parsed = await this.parse([path], [[response]], {});
      return !this.maker.namesOwnServer(response, response.body && parsed.get(keyOf(response.body)));
    };
    this.followsHostHeader ??= askAsProduction();
    return this.followsHostHeader;
  }
}

function keyOf(body: Body): unknown {
  return 'file' in body ? body.file : body;
}
