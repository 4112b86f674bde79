import { unescape as decode } from 'node:querystring';

/** A URL in the form that a crawler requests. */
export interface Address {
  /** Scheme, host and port. Empty where it is not known. */
  readonly origin: string;
  /** Path and query. */
  readonly path: string;
}

const ORIGIN = /^https?:\/\/[^/?#\\\s]+(?=[/?#]|$)/i;
const NOT_FINAL = /[^!"$-~]|%(?:[a-f][\da-fA-F]|[\dA-F][a-f])|\/\./;
const NEEDS_ESCAPING = /[^!-~]+|%[\da-f]{2}/gi;
const PAGE_ENDING = /\/index\.html?$|\.html?$|\/$/;

export function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/**
 * Encodes spaces and non-ASCII, upper-cases escapes, resolves dot segments and drops the fragment.
 * `URL` would also rewrite quotes, braces and backslashes, which a rule may spell out.
 */
export function requestPath(text: string): string {
  const rooted = text.startsWith('/') ? text : `/${text}`;
  if (!NOT_FINAL.test(rooted)) return rooted;
  const escaped = rooted.replace(/#.*/s, '').replace(NEEDS_ESCAPING, escapeRun);
  return escaped.replace(/^[^?]*/, withoutDotSegments);
}

function escapeRun(run: string): string {
  return run.startsWith('%') ? run.toUpperCase() : Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
}

function withoutDotSegments(path: string): string {
  const kept: string[] = [];
  for (const segment of path.split('/').slice(1)) {
    if (segment === '..') kept.pop();
    else if (segment !== '.') kept.push(segment);
  }
  if (path.endsWith('/.') || path.endsWith('/..')) kept.push('');
  return `/${kept.join('/')}`;
}

// A sitemap repeats one origin, and `new URL` costs more than all other work on an entry.
let last = { written: 'http://localhost', origin: 'http://localhost' };

/** Undefined unless `url` is an absolute http or https URL. */
export function parseAddress(url: string): Address | undefined {
  if (url[last.written.length] !== '/' || url.slice(0, last.written.length) !== last.written) {
    const written = ORIGIN.exec(url)?.[0];
    if (!written || !URL.canParse(written)) return undefined;
    last = { written, origin: new URL(written).origin };
  }
  return { origin: last.origin, path: requestPath(url.slice(last.written.length)) };
}

/** Where a link leads from `from`, as a browser resolves it. */
export function resolveAddress(link: string, from: Address): Address | undefined {
  const unknown = 'https://unknown.invalid';
  const base = (from.origin || unknown) + from.path;
  const address = URL.canParse(link, base) ? parseAddress(new URL(link, base).href) : undefined;
  return address?.origin === unknown ? { origin: '', path: address.path } : address;
}

/** Whether an address is on the site whose origin and base path are `baseUrl`. */
export function isOnSite({ origin, path }: Address, baseUrl: Address): boolean {
  return origin === baseUrl.origin && isUnder(path, baseUrl.path);
}

export function formatAddress({ origin, path }: Address): string {
  return origin + path;
}

export function withoutQuery(path: string): string {
  const start = path.indexOf('?');
  return start < 0 ? path : path.slice(0, start);
}

/** The query with its `?`, or nothing. */
export function queryOf(path: string): string {
  const start = path.indexOf('?');
  return start < 0 ? '' : path.slice(start);
}

/** The same for every spelling of a page: with or without a closing slash, `.html`, `index.html` or escapes. */
export function pageKey(path: string): string {
  const query = queryOf(path);
  const key = path.slice(0, path.length - query.length).replace(PAGE_ENDING, '') + query;
  return key.includes('%') ? decode(key).normalize() : key;
}

export function isSamePage(a: Address, b: Address): boolean {
  return a.origin === b.origin && (a.path === b.path || pageKey(a.path) === pageKey(b.path));
}

/** The first segment of a path below `basePath`, as a folder. A page at the top is in `basePath` itself. */
export function sectionOf(path: string, basePath: string): string {
  const slash = withoutQuery(path).slice(0, -1).indexOf('/', basePath.length);
  return slash < 0 ? basePath : path.slice(0, slash + 1);
}

/** A path in this folder that no site has. */
export function madeUpPath(folder: string): string {
  return `${folder}robots-gate-no-such-page`;
}

export function asFolder(path: string): string {
  return path.endsWith('/') ? path : `${path}/`;
}

/** Whether `path` is in the folder `base`, or is that folder with or without its closing slash. */
export function isUnder(path: string, base: string): boolean {
  return path.startsWith(base) || `${path}/` === base;
}

/** The folders above a path, outermost first: `/a/` and `/a/b/` for `/a/b/c`. */
export function foldersOf(path: string): string[] {
  return [...withoutQuery(path).matchAll(/\//g)].slice(1).map(({ index }) => path.slice(0, index + 1));
}

export function commonPrefix(a: string, b: string): string {
  if (b.slice(0, a.length) === a) return a;
  let length = 0;
  while (a[length] === b[length]) length++;
  return a.slice(0, length);
}

/** A site's production address, with the base path as a folder. Undefined if `text` is not one. */
export function parseBaseUrl(text: string): Address | undefined {
  const address = /[?#*@]/.test(text) ? undefined : parseAddress(text);
  return address && { origin: address.origin, path: asFolder(address.path) };
}

export function formatBaseUrl({ origin, path }: Address): string {
  return path === '/' ? origin : origin + path;
}

export const MASK = '***';

/** A user or password that was not percent-encoded may hold `#`, `?` or `@`, and a password also `/`. */
const CREDENTIALS = /^(\w+:\/\/|(?!\w+:\/\/)(?=[^/]*:))(?:[^/?#:[]*:(?!\d*(?:\/|\?[^@]*=))[^@]*@)?(?:[^/?]*@)?/;

/** Makes a URL that the user gave safe to show. It keeps no user or password, and no query value but a page number. */
export function maskUrl(url: string): string {
  return url
    .replace(CREDENTIALS, '$1')
    .replace(/#.*/s, '')
    .replace(/([?&](?:[^=&]*=)?)([^&]+)/g, (all, name: string, value: string) =>
      /^\d{1,4}$/.test(value) ? all : name + MASK,
    );
}
