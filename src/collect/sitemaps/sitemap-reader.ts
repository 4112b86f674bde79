import { resolve } from 'node:path';
import { cached, sum, unique } from '../../common/collections.js';
import { codeOf, GateError, messageOf, type Problem } from '../../common/error.js';
import { formatMebibytes, formatNumber, pluralize, quote } from '../../common/format.js';
import { unpack } from '../../common/gzip.js';
import { LIMITS } from '../../common/limits.js';
import { ChunkStore } from '../../common/path-list.js';
import { isProxied, type Response } from '../../http/response.js';
import { formatOf, SPLIT_ADVICE } from '../../sitemap/read-sitemap.js';
import { splitSitemap } from '../../sitemap/slices.js';
import { download, isAbsent, isServerError, problemOf } from '../download.js';
import { WorkerPool } from '../workers.js';
import type { SitemapScan } from './scan.js';
import type { SitemapFile } from './sitemaps.js';

export type SitemapResponse = Response & Pick<SitemapFile, 'otherOrigin'>;

const ABSENT: Problem = { cause: 'is not there', fix: 'Build it, or stop naming it.' };

/** Turns responses into sitemaps. No URL is asked for twice, and no file is parsed twice. */
export class SitemapReader {
  /** How many files are being read together, such as those of one index. */
  filesInBatch = 1;
  private readonly pool = new WorkerPool('sitemap');
  private readonly store = new ChunkStore();
  private readonly byRequest = new Map<string, Promise<SitemapFile>>();
  /** A file on disk can be reached by several URLs. */
  private readonly byFile = new Map<string, Promise<SitemapFile>>();
  private readonly origins = new Set<string>();
  private readonly counts = { pages: 0, files: 0 };

  constructor(private readonly onProgress?: (text: string) => void) {}

  read(key: string, get: () => Promise<SitemapResponse>): Promise<SitemapFile> {
    return cached(this.byRequest, key, async () => {
      const response = await get();
      const { body } = response;
      const parse = (): Promise<SitemapFile> => this.parse(response);
      return body && 'file' in body ? cached(this.byFile, resolve(body.file), parse) : parse();
    });
  }

  close(): void {
    this.pool.close();
  }

  private async parse(response: SitemapResponse): Promise<SitemapFile> {
    const { name, servedFrom, otherOrigin, status } = response;
    const file = { ...unreadFile(name, undefined), servedFrom, otherOrigin, isProxied: isProxied(response) };
    const content = download(response, LIMITS.sitemapBytes);
    if (isAbsent(content)) return { ...file, problem: ABSENT, isAbsent: true };
    if (!content.bytes)
      return { ...file, problem: problemOf(content), mayBeAbsent: !content.failure && !isServerError(status) };
    const bytes = await unpack(content.bytes, LIMITS.sitemapBytes).catch(gzipProblem);
    if (!(bytes instanceof Uint8Array)) return { ...file, problem: bytes };
    const scans = await this.scan(bytes);
    const { syntaxError, fatalError } = scans[0] as SitemapScan;
    if (fatalError) return { ...file, problem: fatalError, mayBeAbsent: formatOf(bytes) === 'html' };
    return this.keep({
      ...file,
      syntaxError,
      warnings: unique(scans.flatMap(({ warnings }) => warnings)),
      bytes: bytes.length,
      pages: sum(scans, ({ pages }) => pages),
      children: scans.flatMap(({ children }) => children),
      chunks: scans.flatMap(({ chunks }) => chunks),
    });
  }

  private async scan(bytes: Uint8Array): Promise<SitemapScan[]> {
    this.pool.expect(bytes.length, this.filesInBatch);
    const scans = await Promise.all(splitSitemap(bytes).map((slice) => this.pool.run(slice)));
    // A slice may be invalid only because we split it. And only the whole file gives the line of a real error.
    const hasError = scans.some(({ syntaxError, fatalError }) => syntaxError ?? fatalError);
    return scans.length > 1 && hasError ? [await this.pool.run(() => bytes)] : scans;
  }

  private keep(file: SitemapFile): SitemapFile {
    const { counts } = this;
    for (const { category, origin } of file.chunks) if (category === 'page') this.origins.add(origin);
    if (this.origins.size > LIMITS.hosts) throw tooManyHosts(file);
    for (const { paths } of file.chunks) this.store.add(paths);
    counts.pages += file.pages;
    counts.files++;
    this.onProgress?.(`${pluralize(counts.pages, 'URL')} in ${pluralize(counts.files, 'sitemap')}`);
    return file;
  }
}

export function unreadFile(name: string, problem: Problem | undefined): SitemapFile {
  return { name, problem, warnings: [], bytes: 0, pages: 0, children: [], chunks: [] };
}

function gzipProblem(error: unknown): Problem {
  if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE')
    return { cause: `is broken gzip (${quote(messageOf(error))})`, fix: 'Write it again, and copy it as binary.' };
  return {
    cause: `unpacks to over ${formatMebibytes(LIMITS.sitemapBytes)}, which is too large to read`,
    fix: SPLIT_ADVICE,
  };
}

function tooManyHosts({ name }: SitemapFile): GateError {
  return new GateError(
    `With ${quote(name)}, the sitemaps name over ${formatNumber(LIMITS.hosts)} hosts. ` +
      'Give only those of this site as `sitemap`.',
  );
}
