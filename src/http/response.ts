import LinkHeader from 'http-link-header';
import type { Address } from '../common/address.js';
import type { Problem } from '../common/error.js';
import { formatMebibytes, type Location } from '../common/format.js';

/** What a request ends with, from a folder or a server. It is plain data. */
export interface Response {
  /** The file or URL that was read or asked for, as reports show it. It holds no secret. */
  readonly name: string;
  /** The last status. It is 0 where there was none, and a 3xx where a redirect leaves the site and was not followed. */
  readonly status: number;
  /** Set where there is no usable answer. A plain 4xx or 5xx is an answer, and has only its status. */
  readonly failure?: Failure;
  readonly redirects: readonly Redirect[];
  /** Set for an answer over HTTP, where it is empty if the server sent none. */
  readonly contentType?: string;
  /** Each X-Robots-Tag header. Joined, they would no longer show which crawler each is for. */
  readonly robotsTags: readonly HeaderValue[];
  /** The target of a `Link: <…>; rel="canonical"` header, as written. */
  readonly canonical?: string;
  /** The value of a Refresh header. */
  readonly refresh?: string;
  /** The server sent `Content-Disposition: attachment`. */
  readonly isDownload?: boolean;
  /** Set for a 2xx. A page that is not HTML has none. */
  readonly body?: Body;
  /** The rule of a config file that chose this status or file. */
  readonly source?: Location;
  /** The origin that gave the last answer over HTTP. For a preview or a local server, that is not production's. */
  readonly servedFrom?: string;
}

/** The answer to one `HttpRequest`. */
export interface HttpReply extends Omit<Response, 'name' | 'redirects' | 'source'> {
  readonly location?: string;
  readonly retryAfterMs?: number;
}

/** A file is read only by the code that needs its bytes, which may run on another thread. */
export type Body = { readonly file: string } | { readonly bytes: Uint8Array };

export interface Redirect {
  readonly status: number;
  /** A target on the site itself has production's address, whichever host the site was asked at. */
  readonly to: Address;
  readonly source?: Location;
}

export interface HeaderValue {
  readonly value: string;
  /** The rule of a config file that sets it. */
  readonly source?: Location;
}

export interface Failure extends Problem {
  readonly kind: FailureKind;
}

export type FailureKind =
  /** A route, function or proxy is known to make it, so the folder cannot answer. */
  | 'run-time'
  /** The folder has no file for it, and a server or a catch-all rule may or may not answer. */
  | 'maybe-run-time'
  /** The file is there and may not be read, or the gate cannot read what the server sent. Google may be able to. */
  | 'unreadable'
  | 'too-large'
  /** No whole answer came: a time-out, a refused or reset connection, a bad certificate, broken compression. */
  | 'no-answer'
  /** A loop, too many redirects, or a target that is no web address. */
  | 'bad-redirect'
  /** The site's answer is not known: a bot challenge, a proxy's refusal, a redirect to production, or giving up. */
  | 'not-reached';

export const CHECK_SERVER = 'Check that the server is up and that the URL is right.';
/** A parameter with no value, such as `; crossorigin`. The Link parser would join it to whatever follows. */
const LINK_FLAG = /(<[^<>]*>|"[^"]*")|;\s*[\w-]+\s*(?=[;,]|$)/g;

export function isOk({ status, failure }: Pick<Response, 'status' | 'failure'>): boolean {
  return status >= 200 && status < 300 && !failure;
}

export function isNotFound({ status }: Pick<Response, 'status'>): boolean {
  return status === 404 || status === 410;
}

export function wantsLogin({ status }: { readonly status?: number } = {}): boolean {
  return status === 401 || status === 403;
}

export function isRunTime(failure: Partial<Failure> | undefined): boolean {
  return failure?.kind === 'run-time' || failure?.kind === 'maybe-run-time';
}

/** A rule of the host sends the request to a proxy or a function. */
export function isProxied({ failure, source }: Response): boolean {
  return isRunTime(failure) && source !== undefined;
}

export function tooLarge(maxBytes: number): Failure {
  const cause = `is over ${formatMebibytes(maxBytes)}, which is too large to read`;
  return { kind: 'too-large', cause, fix: 'Make it smaller, or split it.' };
}

export function noReply(failure: Failure): HttpReply {
  return { status: 0, robotsTags: [], failure };
}

/** The target of the first `Link` header that names a canonical. */
export function canonicalOf({
  link = [],
}: Readonly<Record<string, string | string[] | undefined>>): string | undefined {
  for (const value of [link].flat()) {
    try {
      const [canonical] = LinkHeader.parse(value.replace(LINK_FLAG, '$1')).rel('canonical');
      if (canonical) return canonical.uri;
    } catch {
      // A broken header names no canonical, and the next one still may.
    }
  }
  return undefined;
}
