import type { Address } from '../common/address.js';
import type { Problem } from '../common/error.js';
import { quote } from '../common/format.js';
import { isProductionOrVariant } from '../common/origins.js';
import { CHECK_SERVER, type Failure, isNotFound, isOk, type Response, wantsLogin } from '../http/response.js';
import { readBody } from '../site/disk.js';
import type { Inputs } from './inputs.js';

/** A response whose body has been read. */
export interface Download extends Omit<Response, 'body'> {
  /** Set for a 2xx. */
  readonly bytes?: Uint8Array;
}

export function download({ body, ...response }: Response, maxBytes: number): Download {
  if (!isOk(response)) return response;
  const result = body ? readBody(body, maxBytes) : new Uint8Array();
  return result instanceof Uint8Array ? { ...response, bytes: result } : { ...response, failure: result };
}

/** Nothing shows that the file exists. */
export function isAbsent(response: Download): boolean {
  return isNotFound(response) || response.failure?.kind === 'maybe-run-time';
}

/** Why robots.txt or a sitemap could not be read. Undefined if it was read, or is absent. */
export function problemOf(response: Download): Problem | undefined {
  const { status, failure } = response;
  if (isOk(response) || isAbsent(response)) return undefined;
  if (failure) return failure;
  const cause = `answered with status ${status}`;
  if (isServerError(status)) return { cause, fix: CHECK_SERVER };
  if (!wantsLogin(response)) return { cause, fix: 'Serve it with status 200.' };
  return {
    cause,
    fix: 'If this is a protected preview, pass its secret in `header`. If not, let crawlers read the file.',
  };
}

/** Google treats a 429 for a file as it does a 5xx. */
export function isServerError(status: number): boolean {
  return status === 429 || status >= 500;
}

/** A file that production served says nothing about this deploy. A redirect can lead there if no `origin` is given. */
export function productionFailure(
  servedFrom: string | undefined,
  { source: { servedAt }, baseUrl: given }: Inputs,
  { origin }: Address,
): Failure | undefined {
  if (given || !servedAt || servedFrom !== origin || isProductionOrVariant(servedAt.origin, origin)) return undefined;
  return {
    kind: 'not-reached',
    cause: `redirects to production (${quote(origin)}), which says nothing of this deploy`,
    fix: 'Let the preview serve its own files, or give production as `site`.',
  };
}
