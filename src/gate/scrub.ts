import { MASK } from '../site/credentials.js';

/** Their values are the gate's own words, which a secret must not be able to change. */
const OWN_FIELDS = ['verdict', 'id', 'severity', 'docs', 'expect', 'list', 'result'];

export function scrubText(text: string, secrets: readonly string[]): string {
  return secrets.reduce((clean, secret) => clean.replaceAll(secret, MASK), text);
}

/** A plain copy with no secret in it, even one that a server echoed, and no undefined field. */
export function scrub<T>(value: T, secrets: readonly string[]): T {
  const json = JSON.stringify(value);
  if (secrets.length === 0) return JSON.parse(json);
  return JSON.parse(json, (key, each) =>
    typeof each === 'string' && !OWN_FIELDS.includes(key) ? scrubText(each, secrets) : each,
  );
}
