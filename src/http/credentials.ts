import { unescape as decode } from 'node:querystring';
import { MASK } from '../common/address.js';
import { GateError } from '../common/error.js';

export type Header = readonly [name: string, value: string];

// These headers only tell the server how to answer, so their values are no secrets.
const PUBLIC_HEADERS = /^(host|user-agent|accept(-.*)?|cache-control|pragma|x-forwarded-(host|proto|port))$/i;
// Masking a value such as `1` or `enabled` would spoil reports, and makes the runner drop each output that holds it.
const MIN_SECRET_LENGTH = 6;
const COMMON_WORDS = /^(enabled?|disabled?|always|production|staging|preview|development|desktop|mobile)$/i;
const SECRET_NAME = /token|key|secret|sig|pass|auth|credential/i;
const MIN_PART_LENGTH = 4;
/** A message cannot quote a backtick, so a server's output has this letter in its place. It looks the same. */
export const PLAIN_BACKTICK = '\u02cb';

/** An unescaped `#` or `?` ends a password early, and its first part would be looked up as a host or port. */
export function parseUserUrl(url: string): URL {
  if (!/^\w+:\/\/[^/?#@]*(#[^@]*|\?[^/=@]*)@/.test(url) && URL.canParse(url)) return new URL(url);
  throw new GateError('A URL that you gave is not valid. Percent-encode its password, so that `#` becomes `%23`.');
}

/** Also drops the fragment, which is never sent. */
export function withoutCredentials({ origin, pathname, search }: URL): URL {
  return new URL(origin + pathname + search);
}

export function basicAuth({ username, password }: URL): Header[] {
  const pair = `${decode(username)}:${decode(password)}`;
  return username || password ? [['authorization', `Basic ${Buffer.from(pair).toString('base64')}`]] : [];
}

/** What must not appear even where a server echoes it. Longest first, as one may hold another. */
export function secretsIn(headers: readonly Header[], locations: readonly string[]): string[] {
  const urls = locations.filter((each) => URL.canParse(each)).map((each) => new URL(each));
  const values = [...headers, ...urls.flatMap(basicAuth)]
    .filter(([name, value]) => !PUBLIC_HEADERS.test(name) && mayBeSecret(value))
    .map(([, value]) => value);
  const secrets = [
    ...values,
    // The token after `Bearer`, and the value of each cookie.
    ...values.flatMap((value) => value.match(/(?<=^\w+ |=)[^\s;]+/g) ?? []),
    ...urls.map((url) => decode(url.password || url.username)),
    ...urls
      // An unescaped `#` in the last value makes the rest of it a fragment.
      .flatMap(({ search, hash }) => [...new URLSearchParams(search && search + hash)])
      .filter(([name, value]) => SECRET_NAME.test(name) || /\d/.test(value) || value.length >= 16)
      .map(([, value]) => value),
  ].filter(mayBeSecret);
  const spellings = secrets
    .flatMap(withParts)
    .flatMap((secret) => [
      secret,
      encodeURI(secret),
      encodeURIComponent(secret),
      secret.replaceAll('`', PLAIN_BACKTICK),
    ]);
  return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}

/** The secrets among a process's variables, as far as their names tell, and the passwords in its URLs. */
export function secretsInEnvironment(env: NodeJS.ProcessEnv): string[] {
  // A key may have several lines, and output is masked one line at a time.
  const lines = Object.entries(env).flatMap(([name, value = '']) =>
    value.split(/\r?\n/).map((line): Header => [name, line]),
  );
  const urls = lines.map(([, value]) => value).filter((value) => /^\w+:\/\/[^/@]*:[^/]*@/.test(value));
  return secretsIn(
    lines.filter(([name]) => SECRET_NAME.test(name)),
    urls,
  );
}

function mayBeSecret(value: string): boolean {
  return value.length >= MIN_SECRET_LENGTH && !COMMON_WORDS.test(value);
}

/** robots.txt and URLs both end at a `#`, so an echo of a secret that holds one is reported in part. */
function withParts(secret: string): string[] {
  return [secret, ...secret.split('#').filter((part) => part.length >= MIN_PART_LENGTH)];
}

/** Letter case does not count, as the gate writes a host or a crawler's name in lower case. */
export function scrubText(text: string, secrets: readonly string[]): string {
  if (secrets.length === 0) return text;
  const pieces = secrets.reduce(withoutSecret, text).split('…');
  return pieces
    .map((piece, index) => (index < pieces.length - 1 ? secrets.reduce(withoutStart, piece) : piece))
    .join('…');
}

/** This uses no regular expression. One made from a long key would be refused, with the key in the error. */
function withoutSecret(text: string, secret: string): string {
  const lower = (each: string): string => each.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  const kept: string[] = [];
  let start = 0;
  for (const { length } of lower(text).split(lower(secret))) {
    kept.push(text.slice(start, start + length));
    start += length + secret.length;
  }
  return kept.join(MASK);
}

/** A quotation that was cut short may end in the first part of a secret. */
function withoutStart(cut: string, secret: string): string {
  for (let length = Math.min(secret.length, cut.length); length >= MIN_PART_LENGTH; length--) {
    if (cut.endsWith(secret.slice(0, length))) return cut.slice(0, -length) + MASK;
  }
  return cut;
}

/** Adds the parameters of `token`, a query that lets the gate into a preview, unless the URL has them already. */
export function withToken(url: URL, token: string): URL {
  const own = parametersOf(url.search);
  return withParameters(url, [...own, ...except(parametersOf(token), own)]);
}

/** Removes them again, as a redirect often repeats the query that it was asked with. */
export function withoutToken(url: URL, token: string): URL {
  return withParameters(url, except(parametersOf(url.search), parametersOf(token)));
}

// `URLSearchParams` would encode the page's own parameters anew, and that can name another page.
function parametersOf(query: string): string[] {
  return query === '' ? [] : query.replace(/^\?/, '').split('&');
}

function except(parameters: readonly string[], others: readonly string[]): string[] {
  return parameters.filter((each) => !others.some((other) => decode(other) === decode(each)));
}

function withParameters({ origin, pathname }: URL, parameters: readonly string[]): URL {
  return new URL(origin + pathname + (parameters.length > 0 ? `?${parameters.join('&')}` : ''));
}
