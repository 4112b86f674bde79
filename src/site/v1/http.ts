import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, type Dispatcher, EnvHttpProxyAgent, request as send } from 'undici';
import { isUrl, requestPath } from '../../common/address.js';
import { quote } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { HOMEPAGE, VERSION } from '../../common/project.js';
import type { Header } from '../credentials.js';
import { Resolver } from '../http/resolver.js';
import { isSafeRedirect } from '../redirects.js';
import { ACCEPT_ENCODING, readBody } from './body.js';
import { tooLarge } from './disk.js';
import { networkFailure, redirectFailure, statusFailure, timedOut } from './http-failures.js';
import type { Failed, Reply } from './site.js';

export interface Request {
  readonly url: string;
  readonly mostBytes: number;
  /** These two may be secret. They stop at the first redirect to another origin. */
  readonly headers?: readonly Header[];
  readonly query?: string;
  readonly tries?: number;
  /** The body of any other content type is left unread. */
  readonly readsOnly?: RegExp;
  /** Gives a URL to ask in place of a redirect's target. */
  readonly reroute?: (next: URL) => string | undefined;
}

type Attempt = Reply & { readonly retryAfterMs?: number };

const OWN_HEADERS = {
  'user-agent': `robots-gate/${VERSION} (+${HOMEPAGE})`,
  accept: '*/*',
  'accept-encoding': ACCEPT_ENCODING,
};
const REDIRECTS = [301, 302, 303, 307, 308];
const BACK_OFF_MS = 250;
const LONGEST_RETRY_AFTER_MS = 20_000;

export class Client {
  private readonly dispatcher: Dispatcher;

  constructor(private readonly timeoutSeconds: number) {
    // One signal times the whole request, so undici's own timers must not end it sooner.
    const connect = { timeout: timeoutSeconds * 1000 };
    const options = { connect, proxyTls: connect, headersTimeout: 0, bodyTimeout: 0 };
    const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
    this.dispatcher = hasProxy ? new EnvHttpProxyAgent(options) : new Agent(options);
  }

  async get(request: Request): Promise<Reply> {
    for (let tried = 1; ; tried++) {
      const attempt = await this.attempt(request);
      const mayPass = attempt.status === 'failed' && (attempt.kind === 'no-answer' || attempt.kind === 'server-error');
      if (!mayPass || tried >= (request.tries ?? 3)) return attempt;
      await sleep(Math.max(attempt.retryAfterMs ?? 0, BACK_OFF_MS * tried));
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async attempt(request: Request): Promise<Attempt> {
    const signal = AbortSignal.timeout(Math.ceil(this.timeoutSeconds * 1000));
    // undici heeds a signal only once it has a connection, which a silent proxy never gives.
    const deadline = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    try {
      return await Promise.race([this.follow(request, signal), deadline]);
    } catch (error) {
      return signal.aborted ? timedOut(this.timeoutSeconds) : networkFailure(error);
    }
  }

  private async follow(request: Request, signal: AbortSignal): Promise<Attempt> {
    let url = new URL(request.url);
    let secrets: Pick<Request, 'headers' | 'query'> = request;
    for (let hops = 0; hops <= PROTOCOL.redirects; hops++) {
      const headers = { ...OWN_HEADERS, ...Object.fromEntries(secrets.headers ?? []) };
      const response = await send(withQuery(url, secrets.query), { dispatcher: this.dispatcher, headers, signal });
      if (!REDIRECTS.includes(response.statusCode)) return replyOf(response, url, request);
      discard(response);
      const next = await nextUrl(url, headerOf(response, 'location'), request);
      if (!(next instanceof URL)) return next;
      if (next.origin !== url.origin) secrets = {};
      url = next;
    }
    return redirectFailure(`redirects more than ${PROTOCOL.redirects} times`);
  }
}

async function nextUrl(url: URL, location: string, { reroute }: Request): Promise<URL | Failed> {
  const target = location && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
  if (!target || !isUrl(target.href)) return redirectFailure('redirects to no http or https address');
  const standIn = reroute?.(target);
  if (standIn === url.href) {
    const cause = `redirects to production (${quote(target.origin)}), which says nothing of this deploy`;
    return {
      ...redirectFailure(cause, 'Let the preview serve its own files, or give production as `site`.'),
      kind: 'not-read',
    };
  }
  if (standIn) return new URL(standIn);
  if (await isSafeRedirect(url, target, new Resolver().addressesOf)) return target;
  return redirectFailure(`redirects to a local or private address (${quote(target.origin)}), which was not followed`);
}

async function replyOf(
  response: Dispatcher.ResponseData,
  url: URL,
  { mostBytes, readsOnly }: Request,
): Promise<Attempt> {
  const { statusCode, headers, body } = response;
  const contentType = headerOf(response, 'content-type');
  const isRead = statusCode < 300 && (readsOnly?.test(contentType) ?? true);
  if (!isRead) discard(response);
  if (statusCode === 404 || statusCode === 410) return { status: 'absent' };
  if (statusCode >= 300)
    return { ...statusFailure(statusCode), retryAfterMs: retryAfter(headerOf(response, 'retry-after')) };

  const bytes = isRead ? await readBody(body, headerOf(response, 'content-encoding'), mostBytes) : new Uint8Array();
  if (!bytes) return tooLarge(mostBytes);
  const address = { origin: url.origin, path: requestPath(url.pathname) };
  // Repeated headers stay apart: joined, they would blur which crawler each is for.
  const robotsTags = [headers['x-robots-tag'] ?? []].flat();
  const canonical = /<([^<>]*)>[^<]*?\brel="?canonical\b/i.exec(headerOf(response, 'link'))?.[1];
  return { status: 'read', bytes, served: { address, contentType, robotsTags, canonical } };
}

function headerOf({ headers }: Dispatcher.ResponseData, name: string): string {
  return String(headers[name] ?? '');
}

/** Reading off a short body keeps the connection alive. Nothing waits for it. */
function discard({ body }: Dispatcher.ResponseData): void {
  body.dump().catch(() => {});
}

function withQuery({ origin, pathname, search }: URL, query = ''): string {
  return origin + pathname + (search.includes(query) ? search : `${search}${search ? '&' : '?'}${query}`);
}

function retryAfter(header: string): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms <= LONGEST_RETRY_AFTER_MS ? ms : undefined;
}
