import { pipeline, type Readable } from 'node:stream';
import { createBrotliDecompress, createInflateRaw, createUnzip } from 'node:zlib';
import { type Dispatcher, request as send } from 'undici';
import { cached } from '../common/collections.js';
import { pluralize, quote } from '../common/format.js';
import { LIMITS, PROTOCOL } from '../common/limits.js';
import { isPrivateHost } from '../common/origins.js';
import { HOMEPAGE, VERSION } from '../common/project.js';
import { type Agents, createAgents, networkFailure, Resolver } from './connections.js';
import { GOOGLEBOT_USER_AGENT, type HttpRequest, isForCrawlerFile, type Purpose } from './request.js';
import { canonicalOf, type Failure, type HttpReply, noReply, tooLarge } from './response.js';
import { Scheduler } from './scheduler.js';

const USER_AGENT = `robots-gate/${VERSION} (+${HOMEPAGE})`;
const MAX_BYTES: Record<Exclude<Purpose, 'script'>, number> = {
  robots: LIMITS.robotsBytes,
  sitemap: LIMITS.sitemapBytes,
  page: PROTOCOL.pageBytes,
  resource: PROTOCOL.pageBytes,
};

/** How Cloudflare, Vercel, AWS and SiteGround mark a page that tests whether the visitor is a person. */
const CHALLENGE_HEADERS = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha'];
/** Storage services often put a character set in Content-Encoding. Browsers read such a body as it is. */
const NO_COMPRESSION = /^(identity|none|binary|utf-?8|)$/;
const COMPRESSION = /^(gzip|x-gzip|deflate|br)$/;
const CHUNK_BYTES = 262_144;

/** Sends requests at a pace that each origin can bear, and reads the replies. It follows no redirect. */
export class HttpClient {
  readonly resolver = new Resolver();
  private readonly schedulers = new Map<string, Scheduler>();
  private readonly agents: Agents;

  /** @param directOrigins are never asked through a proxy */
  constructor(
    private readonly timeoutSeconds: number,
    private readonly directOrigins: ReadonlySet<string>,
  ) {
    this.agents = createAgents(timeoutSeconds * 1000, this.resolver.lookup);
  }

  send(request: HttpRequest): Promise<HttpReply> {
    const newScheduler = (): Scheduler => new Scheduler((each) => this.sendOnce(each));
    return cached(this.schedulers, request.url.origin, newScheduler).send(request);
  }

  async close(): Promise<void> {
    for (const scheduler of this.schedulers.values()) scheduler.close();
    await Promise.all([this.agents.direct.destroy(), this.agents.usual.destroy()]);
  }

  private async sendOnce(request: HttpRequest): Promise<HttpReply> {
    const signal = AbortSignal.timeout(Math.ceil(this.timeoutSeconds * 1000));
    // undici obeys a signal only once it has a connection, which a silent proxy never gives.
    const deadline = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    const dispatcher = this.directOrigins.has(request.url.origin) ? this.agents.direct : this.agents.usual;
    try {
      const sent = send(request.url, { dispatcher, headers: requestHeaders(request), signal });
      return await Promise.race([sent.then((response) => toReply(response, request)), deadline]);
    } catch (error) {
      if (!signal.aborted) return noReply(networkFailure(error));
      const cause = `timed out, with no whole answer in ${pluralize(this.timeoutSeconds, 'second')}`;
      return noReply({ kind: 'no-answer', cause, fix: 'Check the server, or raise `timeout`.' });
    }
  }
}

function requestHeaders({ purpose, asGooglebot, headers }: HttpRequest): Record<string, string> {
  return {
    'user-agent': asGooglebot ? `${GOOGLEBOT_USER_AGENT} ${USER_AGENT}` : USER_AGENT,
    accept: purpose === 'page' ? 'text/html,application/xhtml+xml,*/*;q=0.8' : '*/*',
    'accept-encoding': 'gzip, br',
    ...Object.fromEntries(headers),
  };
}

async function toReply(response: Dispatcher.ResponseData, { url, purpose }: HttpRequest): Promise<HttpReply> {
  const { statusCode: status, headers, body } = response;
  const valuesOf = (name: string): string[] => [headers[name] ?? []].flat();
  const contentType = valuesOf('content-type').at(-1) ?? '';
  const reply: HttpReply = {
    status,
    contentType,
    robotsTags: valuesOf('x-robots-tag').map((value) => ({ value })),
    canonical: canonicalOf(headers),
    refresh: valuesOf('refresh')[0],
    isDownload: valuesOf('content-disposition').some((value) => /^\s*attachment\b/i.test(value)),
    location: valuesOf('location')[0],
    retryAfterMs: parseRetryAfter(valuesOf('retry-after')[0]),
    servedFrom: url.origin,
  };
  try {
    // A public site's firewall may refuse the gate and still let Google in.
    const isChallenge = CHALLENGE_HEADERS.flatMap(valuesOf).some((value) => /challenge|captcha/i.test(value));
    if ((isChallenge || (status === 403 && purpose === 'page')) && !isPrivateHost(url.hostname)) {
      return { ...reply, failure: refusedByFirewall(status, isChallenge) };
    }
    if (status >= 300 || purpose === 'script' || (purpose === 'page' && !/html|^$/i.test(contentType))) return reply;
    return { ...reply, ...(await readBody(body, valuesOf('content-encoding').join(), purpose)) };
  } finally {
    // A connection can be used again only once its body has been read. Nothing waits for that.
    body.dump().catch(() => {});
  }
}

function parseRetryAfter(value = ''): number | undefined {
  const ms = /^\d+(\.\d+)?\s*$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? ms : undefined;
}

function refusedByFirewall(status: number, isChallenge: boolean): Failure {
  const cause = isChallenge ? `answered with a bot challenge (status ${status})` : `answered with status ${status}`;
  const fix = 'Let the check through your firewall or preview protection, with a secret in `header`.';
  return { kind: 'not-reached', cause, fix };
}

function unknownEncoding(encoding: string): Failure {
  const cause = `came with the \`Content-Encoding\` ${quote(encoding)}, which was not asked for and cannot be read`;
  return { kind: 'unreadable', cause, fix: 'Serve it with gzip, Brotli or no compression.' };
}

async function readBody(
  body: Readable,
  contentEncoding: string,
  purpose: keyof typeof MAX_BYTES,
): Promise<Pick<HttpReply, 'body' | 'failure'>> {
  const encodings = contentEncoding
    .toLowerCase()
    .split(/[,\s]+/)
    .filter((each) => !NO_COMPRESSION.test(each));
  const unknown = encodings.find((each) => !COMPRESSION.test(each));
  if (unknown) return { failure: unknownEncoding(unknown) };
  const maxBytes = MAX_BYTES[purpose];
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of encodings.reduceRight(unpack, body.iterator())) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  if (size > maxBytes && isForCrawlerFile(purpose)) return { failure: tooLarge(maxBytes) };
  return { body: { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)) } };
}

async function* unpack(packed: AsyncIterableIterator<Buffer>, encoding: string): AsyncIterableIterator<Buffer> {
  const { done, value: first } = await packed.next();
  if (done) return;
  // Servers send `deflate` both with zlib's header, whose low four bits are 8, and without it.
  const isRaw = encoding === 'deflate' && first.readUInt8() % 16 !== 8;
  const createZlibDecoder = isRaw ? createInflateRaw : createUnzip;
  const decoder = (encoding === 'br' ? createBrotliDecompress : createZlibDecoder)({ chunkSize: CHUNK_BYTES });
  decoder.write(first);
  // An error in either stream is thrown to the reader.
  yield* pipeline(packed, decoder, () => {});
}
