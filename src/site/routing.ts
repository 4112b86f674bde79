import { type Address, queryOf } from '../common/address.js';
import type { Location } from '../common/format.js';
import type { Failure, HeaderValue } from '../http/response.js';

/** Answers one request to a folder, without following redirects. Platforms do this, and so do some frameworks. */
export type Router = (request: Address) => Answer;

export type Answer = (
  | FileAnswer
  // The Location header is a path or a full URL. A broken redirect has none.
  | { readonly type: 'redirect'; readonly status: number; readonly location: string | undefined }
  // The status is a 4xx or 5xx.
  | { readonly type: 'status'; readonly status: number }
  // It is certain if a route names this very path, and not if only a catch-all may serve it.
  | { readonly type: 'run-time'; readonly isCertain: boolean }
) & {
  /** The rule that chose this answer. */
  readonly source?: Location;
  readonly headers?: readonly ConfigHeader[];
};

export interface FileAnswer {
  readonly type: 'file';
  readonly file: string;
  /** Why the file must not be read, if it must not. */
  readonly failure?: Failure;
}

/** What a report needs to know of a list of rules. */
export interface RuleSummary {
  readonly size: number;
  /** The rules that cannot be evaluated for this origin. */
  leftOut(origin: string): Location[];
}

export const NOT_FOUND: Answer = { type: 'status', status: 404 };
export const RUN_TIME: Answer = { type: 'run-time', isCertain: true };
export const MAYBE_RUN_TIME: Answer = { type: 'run-time', isCertain: false };

/** Platforms pass the query on, unless the target has its own. */
export function redirectTo(target: string, status: number, request: Address, source?: Location): Answer {
  const location = target.includes('?') ? target : target.replace(/#.*/s, '') + queryOf(request.path);
  return { type: 'redirect', status, location, source };
}

/** The response headers that tell a crawler what to do with a page. The gate ignores all others. */
const HEADER_NAMES = ['x-robots-tag', 'link', 'refresh'] as const;

export type HeaderName = (typeof HEADER_NAMES)[number];

export interface ConfigHeader extends HeaderValue {
  readonly name: HeaderName;
}

/** Undefined for a header that the gate ignores. */
export function headerNameOf(written: string): HeaderName | undefined {
  return HEADER_NAMES.find((name) => name === written.trim().toLowerCase());
}

/** Picks the headers that matter to a crawler. A list as a value gives one header for each item. */
export function pickHeaders(headers: Readonly<Record<string, unknown>>, source?: Location): ConfigHeader[] {
  return Object.entries(headers).flatMap(([written, values]) => {
    const name = headerNameOf(written);
    return name ? [values].flat().map((value) => ({ name, value: String(value), source })) : [];
  });
}

export function findHeader(headers: Readonly<Record<string, unknown>>, name: string): string | undefined {
  const key = Object.keys(headers).find((each) => each.toLowerCase() === name);
  return key && String(headers[key]);
}

export function withHeaders(answer: Answer, headers: readonly ConfigHeader[]): Answer {
  return headers.length === 0 ? answer : { ...answer, headers: [...(answer.headers ?? []), ...headers] };
}

/** For each header, the values of the last rule that sets it. An empty value removes the header. */
export function lastHeaders(byRule: readonly (readonly ConfigHeader[])[]): ConfigHeader[] {
  if (byRule.length === 0) return [];
  return HEADER_NAMES.flatMap((wanted) => {
    const last = byRule.findLast((headers) => headers.some(({ name }) => name === wanted));
    return last?.filter(({ name, value }) => name === wanted && value !== '') ?? [];
  });
}

/** For a platform that does not document which rule wins. The last one does, unless another says `index` or `all`. */
export function kindestHeaders(byRule: readonly (readonly ConfigHeader[])[]): ConfigHeader[] {
  const robotsTags = byRule.map((headers) => headers.filter(({ name }) => name === 'x-robots-tag'));
  const allowing = robotsTags.filter((tags) => tags.some(({ value }) => /(^|[\s,:])(all|index)\s*(,|$)/i.test(value)));
  return lastHeaders([...byRule, ...allowing]);
}
