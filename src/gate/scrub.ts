import { MASK } from '../common/address.js';
import { cached } from '../common/collections.js';
import { secretsIn } from '../http/credentials.js';
import { NO_POLICY } from '../policy/policy.js';
import type { Report } from './report.js';
import type { Settings } from './settings.js';

/** Their values are the gate's own words, which a secret must not be able to change. */
const FIXED_FIELDS = ['verdict', 'id', 'severity', 'docs', 'expect', 'pagesSkipped', 'list', 'result'];
/** These are the gate's own sentences, so only the text that they quote is scrubbed. */
const SENTENCES = ['message', 'fix'];
const MIN_PART_LENGTH = 4;

// Each URL of a snapshot is scrubbed, so the pattern is made only once.
const patterns = new WeakMap<readonly string[], RegExp>();

export function secretsOf({ header, site, robots, sitemap, baseline }: Settings, { hosts } = NO_POLICY): string[] {
  return secretsIn(header, [site ?? [], robots ?? [], sitemap, baseline ?? [], [...hosts.values()]].flat());
}

/** Letter case does not count, as the gate writes a host or a crawler's name in lower case. */
export function scrubText(text: string, secrets: readonly string[]): string {
  if (secrets.length === 0) return text;
  const anySecret = cached(patterns, secrets, () => new RegExp(secrets.map(escapeSigns).join('|'), 'gi'));
  const pieces = text.replace(anySecret, MASK).split('…');
  return pieces
    .map((piece, index) => (index < pieces.length - 1 ? secrets.reduce(withoutStart, piece) : piece))
    .join('…');
}

function escapeSigns(text: string): string {
  return text.replace(/\W/g, '\\$&');
}

/** A quotation that was cut short may end in the first part of a secret. */
function withoutStart(cut: string, secret: string): string {
  for (let length = Math.min(secret.length, cut.length); length >= MIN_PART_LENGTH; length--) {
    if (cut.endsWith(secret.slice(0, length))) return cut.slice(0, -length) + MASK;
  }
  return cut;
}

/** A plain copy with no secret in it, even one that a server echoed, and no undefined field. */
export function scrubReport(report: Report, secrets: readonly string[]): Report {
  const scrubField = (key: string, each: unknown): unknown => {
    if (typeof each !== 'string' || FIXED_FIELDS.includes(key)) return each;
    return SENTENCES.includes(key)
      ? each.replace(/`[^`]*`/g, (quoted) => scrubText(quoted, secrets))
      : scrubText(each, secrets);
  };
  return JSON.parse(JSON.stringify(report), secrets.length > 0 ? scrubField : undefined);
}
