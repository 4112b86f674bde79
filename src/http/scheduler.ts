import { withTimeout } from '../common/async.js';
import { cached, increment } from '../common/collections.js';
import { pluralize } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import type { HttpRequest } from './request.js';
import { CHECK_SERVER, type HttpReply, noReply } from './response.js';

/** The least wait before each retry. A 429 gets one more, as it is sure to be a rate limit. */
const BACK_OFF_MS = [250, 1000];
const RATE_LIMIT_BACK_OFF_MS = [...BACK_OFF_MS, 4000];
const MAX_GAP_MS = 4000;
const SPEED_UP = 0.9;
/** Once this many URLs have kept one status through all their tries, more retries would only cost time. */
const MAX_FAILED_URLS = 6;
const FIX_RATE_LIMIT = 'Exempt the check from the rate limit, or lower `pages`.';

/** How one kind of request has fared. A server may fail its sitemaps, or a false Googlebot, and serve the rest. */
interface RequestKind {
  /** For each status, how many URLs kept it through all their tries. */
  readonly failedUrls: Map<number, number>;
  failuresInARow: number;
  healthyPage?: HttpRequest;
  /** Set once the gate has given up. It stands in for each later reply. */
  givenUp?: HttpReply;
}

/** One try of a request. */
interface Attempt {
  readonly reply: HttpReply;
  /** The wait before it. */
  readonly gapMs: number;
  readonly endedAt: number;
}

/**
 * Sends the requests to one origin. It is in one of three states:
 * - Sending: requests start in order, `gapMs` apart. Each answer makes the gap shorter.
 * - Backing off: after a 429 or 503, that request is retried alone while the others wait. If a wait helps, there is
 *   a rate limit, and that wait is the new gap. If none helps, the page is broken, and the gap stays as it was.
 * - Given up: requests fail without being sent.
 */
export class Scheduler {
  private gapMs = 0;
  private lastStart = Number.NEGATIVE_INFINITY;
  private pausedUntil = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly kinds = new Map<string, RequestKind>();
  /** The replies that stand until a long Retry-After is over, by URL or by origin. */
  private readonly longPauses = new Map<string, { readonly until: number; readonly reply: HttpReply }>();
  private closed?: HttpReply;
  private endWaits = (): void => {};
  private readonly closing = new Promise<void>((resolve) => {
    this.endWaits = resolve;
  });

  constructor(private readonly sendOnce: (request: HttpRequest) => Promise<HttpReply>) {}

  async send(request: HttpRequest): Promise<HttpReply> {
    const unsent = await this.inTurn(() => this.waitToSend(request, this.gapMs));
    if (unsent) return unsent;
    // A file that a page loads says nothing of the other pages, and the browser has no time for retries.
    if (request.purpose === 'resource') return this.sendOnce(request);
    // A server that is starting often fails, and the user has asked to wait for it.
    if (request.isPoll) {
      const reply = await this.sendOnce(request);
      if (reply.status === 429) this.obeyRetryAfter(request, reply);
      return reply;
    }
    const first = await this.attempt(request, this.gapMs);
    if (!mayPassLater(first.reply)) return first.reply;
    return isBusy(first.reply) ? this.inTurn(() => this.retry(request, first)) : this.retry(request, first);
  }

  close(): void {
    this.closed = notAsked('the run has ended', CHECK_SERVER);
    this.endWaits();
  }

  private async retry(request: HttpRequest, first: Attempt): Promise<HttpReply> {
    const kind = this.kindOf(request);
    const { status } = first.reply;
    const isWorthRetrying = (kind.failedUrls.get(status) ?? 0) < MAX_FAILED_URLS;
    const backOff = status === 429 && !request.asGooglebot ? RATE_LIMIT_BACK_OFF_MS : BACK_OFF_MS;
    let last = first;
    for (const leastMs of isWorthRetrying ? backOff : []) {
      const gapMs = Math.min(Math.max(leastMs, last.gapMs * 2, this.gapMs), MAX_GAP_MS);
      const notBefore = last.endedAt + Math.max(gapMs, last.reply.retryAfterMs ?? 0);
      if (await this.waitToSend(request, isBusy(first.reply) ? gapMs : 0, notBefore)) break;
      last = await this.attempt(request, gapMs);
      if (mayPassLater(last.reply)) continue;
      if (isBusy(first.reply)) this.gapMs = gapMs;
      return last.reply;
    }
    increment(kind.failedUrls, status);
    if (isDown(last.reply) && ++kind.failuresInARow === LIMITS.failuresInARow) {
      this.inTurn(() => this.giveUpIfDown(kind));
    }
    return last.reply;
  }

  /** Sends a request, and learns from its reply. */
  private async attempt(request: HttpRequest, gapMs: number): Promise<Attempt> {
    const reply = await this.sendOnce(request);
    const kind = this.kindOf(request);
    if (mayPassLater(reply)) this.obeyRetryAfter(request, reply);
    else this.gapMs *= SPEED_UP;
    if (reply.status !== 429 && !isDown(reply)) {
      kind.failuresInARow = 0;
      if (request.purpose === 'page' && reply.status < 400) kind.healthyPage = request;
    } else if (reply.status === 429 && ++kind.failuresInARow >= LIMITS.failuresInARow) {
      kind.givenUp = notAsked(`the server answered 429 to ${LIMITS.failuresInARow} requests in a row`, FIX_RATE_LIMIT);
    }
    return { reply, gapMs, endedAt: performance.now() };
  }

  /** One broken section looks like an outage, until a page that answered before answers again. */
  private async giveUpIfDown(kind: RequestKind): Promise<void> {
    if (kind.healthyPage && !isDown(await this.sendOnce(kind.healthyPage))) kind.failuresInARow = 0;
    else kind.givenUp = notAsked(`${LIMITS.failuresInARow} requests in a row got a 503 or no answer`, CHECK_SERVER);
  }

  /** A 429's Retry-After holds for the origin. That of a 5xx may be about one section, so it holds for the URL. */
  private obeyRetryAfter(request: HttpRequest, reply: HttpReply): void {
    const { status, retryAfterMs = 0 } = reply;
    const until = performance.now() + retryAfterMs;
    if (retryAfterMs <= LIMITS.retryAfterSeconds * 1000) {
      if (status === 429) this.pausedUntil = Math.max(this.pausedUntil, until);
      return;
    }
    const pause = pluralize(Math.ceil(retryAfterMs / 1000), 'second');
    const refusal = notAsked(`the server answered ${status} and asked for a pause of ${pause}`, FIX_RATE_LIMIT);
    if (request.asGooglebot) this.kindOf(request).givenUp = refusal;
    else if (status === 429) this.longPauses.set(request.url.origin, { until, reply: refusal });
    else this.longPauses.set(request.url.href, { until, reply });
  }

  /** Waits until the request may start. Gives a reply if the request is not to be sent at all. */
  private async waitToSend(request: HttpRequest, gapMs: number, notBefore = 0): Promise<HttpReply | undefined> {
    for (;;) {
      const unsent = this.replyWithoutAsking(request);
      if (unsent) return unsent;
      const ms = Math.max(this.lastStart + gapMs, this.pausedUntil, notBefore) - performance.now();
      if (ms < 1) break;
      await this.sleep(ms);
    }
    this.lastStart = performance.now();
    return undefined;
  }

  /** Closing ends the wait early. */
  private sleep(ms: number): Promise<void> {
    return withTimeout(ms, this.closing);
  }

  private replyWithoutAsking(request: HttpRequest): HttpReply | undefined {
    const pauses = [request.url.href, request.url.origin].map((key) => this.longPauses.get(key));
    const pause = pauses.find((each) => each && performance.now() < each.until);
    return this.closed ?? pause?.reply ?? this.kindOf(request).givenUp;
  }

  private kindOf({ purpose, asGooglebot }: HttpRequest): RequestKind {
    return cached(this.kinds, asGooglebot ? 'googlebot' : purpose, () => ({
      failedUrls: new Map(),
      failuresInARow: 0,
    }));
  }

  /** Runs `work` after all earlier work. No new request starts until it is done. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result;
    return result;
  }
}

function mayPassLater({ status, failure }: HttpReply): boolean {
  return failure ? failure.kind === 'no-answer' : status === 429 || status >= 500;
}

function isBusy({ status, failure }: HttpReply): boolean {
  return !failure && (status === 429 || status === 503);
}

function isDown({ status, failure }: HttpReply): boolean {
  return status === 0 || (status === 503 && !failure);
}

function notAsked(reason: string, fix: string): HttpReply {
  return noReply({ kind: 'not-reached', cause: `was not asked for, because ${reason}`, fix });
}
