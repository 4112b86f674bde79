import { unescape as decode } from 'node:querystring';

export type Header = readonly [name: string, value: string];

// These say how to answer, and their values are words that any report may hold.
const OPEN_HEADERS = /^(host|user-agent|accept(-.*)?|cache-control|x-forwarded-(host|proto|port))$/i;
const SECRET_PARAMETER = /token|key|secret|sig|pass|auth|bypass|credential/i;
const SHORTEST_SECRET = 6;

export function basicAuth({ username, password }: URL): Header[] {
  const pair = `${decode(username)}:${decode(password)}`;
  return username || password ? [['authorization', `Basic ${Buffer.from(pair).toString('base64')}`]] : [];
}

export function secretValues(headers: readonly Header[]): string[] {
  return headers.filter(([name]) => !OPEN_HEADERS.test(name)).map(([, value]) => value);
}

/** What must not appear even where a server echoes it. Longest first, as one may hold another. */
export function secretsIn(headers: readonly Header[], locations: readonly string[]): string[] {
  const urls = locations.filter((each) => URL.canParse(each)).map((each) => new URL(each));
  const values = secretValues([...headers, ...urls.flatMap(basicAuth)]);
  const secrets = [
    ...values,
    // The token after `Bearer`, and the value of each cookie.
    ...values.flatMap((value) => value.match(/(?<=^\w+ |=)[^\s;]+/g) ?? []),
    ...urls.map((url) => decode(url.password || url.username)),
    ...urls
      .flatMap((url) => [...url.searchParams])
      .filter(([name, value]) => SECRET_PARAMETER.test(name) || /\d/.test(value) || value.length >= 16)
      .map(([, value]) => value),
  ].filter((secret) => secret.length >= SHORTEST_SECRET);
  const spellings = new Set(secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]));
  return [...spellings].sort((a, b) => b.length - a.length);
}
