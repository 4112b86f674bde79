import { type Address, isUrl, maskUrl, requestPath } from '../common/address.js';
import { cached } from '../common/collections.js';
import { quote } from '../common/format.js';
import { PROTOCOL } from '../common/limits.js';
import { isPrivateHost } from '../common/origins.js';
import type { HttpClient } from './client.js';
import { basicAuth, type Header, parseUserUrl, withoutCredentials, withoutToken, withToken } from './credentials.js';
import { badRedirect, followRedirects, type Hop } from './redirects.js';
import { isForCrawlerFile, type Purpose, type RequestOptions } from './request.js';
import type { Failure, HttpReply, Response } from './response.js';

/** What a running site adds to a request. */
export interface SiteAccess {
  /** The user's headers win over these. */
  readonly headers?: readonly Header[];
  /** A query that is added to each URL, and never reported. */
  readonly token?: string;
  readonly onRedirect?: (from: URL, target: URL, purpose: Purpose) => RedirectStep;
}

/** What to do about one redirect. */
export interface RedirectStep {
  /** The target to report. Unset if the redirect only leads from the site's other name to the same address. */
  readonly to?: Address;
  /** The URL to ask next. Unset if the redirect is not to be followed. */
  readonly next?: URL;
  readonly failure?: Failure;
}

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** All of a run's HTTP. It knows which secrets belong to which origin, and loads the client on first use. */
export class HttpSession {
  private readonly headers = new Map<string, Map<string, string>>();
  private readonly directOrigins = new Set<string>();
  private client?: Promise<HttpClient>;

  constructor(private readonly timeoutSeconds: number) {}

  /** Sends these with each request to the URL's origin, and to no other. */
  setHeaders(url: string, headers: readonly Header[]): void {
    const known = cached(this.headers, new URL(url).origin, () => new Map());
    for (const [name, value] of headers) known.set(name.toLowerCase(), value);
  }

  hasHeader(url: string, name: string): boolean {
    return this.headers.get(new URL(url).origin)?.has(name) ?? false;
  }

  /** For a server on this machine, which no proxy can reach. */
  bypassProxy(url: string): void {
    this.directOrigins.add(new URL(url).origin);
  }

  /** Takes the password out of a URL that the user gave, and sends it to that origin from now on. */
  register(url: string): URL {
    const parsed = parseUserUrl(url);
    if (!this.hasHeader(url, 'authorization')) this.setHeaders(url, basicAuth(parsed));
    return withoutCredentials(parsed);
  }

  /** For a URL that the user gave, which may hold secrets. */
  async getNamed(url: string, options: RequestOptions): Promise<Response> {
    const { href } = this.register(url);
    return { ...(await this.get(href, options)), name: maskUrl(href) };
  }

  async get(name: string, options: RequestOptions, access: SiteAccess = {}): Promise<Response> {
    const { token = '', onRedirect = stayOnLocalServer } = access;
    const client = await this.loadClient();
    const first = withoutCredentials(new URL(name));
    const headers = [...(access.headers ?? []), ...(this.headers.get(first.origin) ?? [])];
    // Secrets stop at the first redirect to another origin, and do not come back.
    let hasLeft = false;

    const ask = async (href: string): Promise<Hop<HttpReply>> => {
      const url = new URL(href);
      hasLeft ||= url.origin !== first.origin;
      const request = hasLeft ? { url, headers: [] } : { url: withToken(url, token), headers };
      const answer = await client.send({ ...options, ...request });
      const { status } = answer;
      if (answer.failure || status < 300 || status >= 400) return { answer, failure: answer.failure };

      const target = targetOf(answer, url);
      if (!target) return { answer, failure: badRedirect(`redirects to no http or https address (status ${status})`) };
      const { to, next, failure } = onRedirect(url, withoutToken(target, token), options.purpose);
      const redirect = to && { status, to };
      if (!next || (await client.resolver.isSafeRedirect(url, next)))
        return { answer, redirect, next: next?.href, failure };
      const cause = `redirects to a local or private address (${quote(next.origin)}), which was not followed`;
      return { answer, redirect, failure: badRedirect(cause) };
    };

    const maxRedirects = isForCrawlerFile(options.purpose) ? PROTOCOL.redirects : PROTOCOL.pageRedirects;
    const { answer, redirects, failure } = await followRedirects(first.href, maxRedirects, ask);
    const { location, retryAfterMs, ...reply } = answer;
    return { name, ...reply, redirects, failure };
  }

  async close(): Promise<void> {
    // A client that could not be made has already failed the request that needed it.
    const client = await this.client?.catch(() => undefined);
    await client?.close();
  }

  private loadClient(): Promise<HttpClient> {
    this.client ??= import('./client.js').then(
      ({ HttpClient }) => new HttpClient(this.timeoutSeconds, this.directOrigins),
    );
    return this.client;
  }
}

export function addressOf({ origin, pathname, search }: URL): Address {
  return { origin, path: requestPath(pathname + search) };
}

/** Crawlers follow robots.txt and sitemaps to any host. A page or script on another origin is not this site's. */
export function followAsCrawler(from: URL, target: URL, purpose: Purpose): RedirectStep {
  return {
    to: addressOf(target),
    next: isForCrawlerFile(purpose) || target.origin === from.origin ? target : undefined,
  };
}

/** A file on a public host says nothing of what a local server has, so its path is read from that server. */
function stayOnLocalServer(from: URL, target: URL, purpose: Purpose): RedirectStep {
  const step = followAsCrawler(from, target, purpose);
  if (!step.next || !isPrivateHost(from.hostname) || isPrivateHost(target.hostname)) return step;
  const next = new URL(from.origin + target.pathname + target.search);
  if (next.href !== from.href) return { to: addressOf(next), next };
  const cause = `redirects to a public host (${quote(target.origin)}), which was not followed`;
  return {
    failure: { kind: 'not-reached', cause, fix: 'Let the local server serve the file, or give its public URL.' },
  };
}

function targetOf({ status, location }: HttpReply, from: URL): URL | undefined {
  if (!REDIRECT_STATUSES.includes(status) || !location || !URL.canParse(location, from.href)) return undefined;
  const target = new URL(location, from);
  return isUrl(target.href) ? withoutCredentials(target) : undefined;
}
