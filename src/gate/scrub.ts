import { scrubText, secretsIn } from '../http/credentials.js';
import { NO_POLICY } from '../policy/policy.js';
import type { Report } from './report.js';
import type { Settings } from './settings.js';

/** Their values are the gate's own words, which a secret must not be able to change. */
const FIXED_FIELDS = ['verdict', 'id', 'severity', 'docs', 'expect', 'pagesSkipped', 'list', 'result'];
/** These are the gate's own sentences, so only the text that they quote is scrubbed. */
const SENTENCES = ['message', 'fix'];

export function secretsOf({ header, site, robots, sitemap, baseline }: Settings, { hosts } = NO_POLICY): string[] {
  return secretsIn(header, [site ?? [], robots ?? [], sitemap, baseline ?? [], [...hosts.values()]].flat());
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
