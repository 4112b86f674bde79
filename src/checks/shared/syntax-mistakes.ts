import { isUrl, parseAddress } from '../../common/address.js';
import { capitalize, escapeInvisible, formatNumber } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { AGENT_NAME, tokenOf } from '../../robots/agents.js';
import type { Line } from '../../robots/lines.js';
import { FIELDS, intendedField, isOtherField } from './lines.js';

export interface Mistake {
  /** What Google does with the line. It follows the line's text in the message. */
  readonly effect: string;
  /** The lines that were probably meant. */
  readonly corrected?: readonly string[];
  /** The fix where those cannot be guessed. */
  readonly advice?: string;
}

export const BEFORE_ANY_GROUP = 'comes before any User-agent line, so Google ignores it';

/** `firstGroup` is the number of the first User-agent line. */
export function findMistake(line: Line, firstGroup: number): Mistake | undefined {
  return keyMistake(line) ?? ruleMistake(line, firstGroup) ?? agentMistake(line) ?? spellingMistake(line);
}

function write(field: string, ...values: string[]): string[] {
  return values.map((value) => `${capitalize(field)}: ${value}`.trimEnd());
}

function isVisible(text: string): boolean {
  return escapeInvisible(text) === text.replaceAll('\t', ' ');
}

function withoutInvisible(text: string): string {
  return [...text].filter(isVisible).join('').trim();
}

function keyMistake(line: Line): Mistake | undefined {
  if ((line.kind !== 'junk' && line.kind !== 'unknown') || isOtherField(line)) return undefined;
  const field = intendedField(line);
  if (!field) {
    const advice = 'Write `Field: value`, or start a comment with `#`.';
    return { effect: 'is not a directive, so Google ignores it', advice };
  }
  const problem = isVisible(line.key) ? 'is misspelt' : 'holds an invisible character';
  return { effect: `${problem}, so Google ignores it`, corrected: write(field, withoutInvisible(line.value)) };
}

function ruleMistake({ kind, number, text, value, escaped, isCut }: Line, firstGroup: number): Mistake | undefined {
  if ((kind !== 'allow' && kind !== 'disallow') || value === '') return undefined;
  if (number < firstGroup) return { effect: BEFORE_ANY_GROUP, corrected: [text] };
  const neverMatches = (problem: string, ...paths: string[]): Mistake => ({
    effect: `${problem}, so it never matches`,
    corrected: write(kind, ...paths),
  });
  if (!isVisible(value)) return neverMatches('holds an invisible character', withoutInvisible(value));
  if (isUrl(value)) return neverMatches('holds a full URL', parseAddress(value)?.path ?? '');
  if (!/^[/*]/.test(value)) {
    return neverMatches('does not start with `/`', `/${value.replace(/\\+/g, '/').replace(/^["'./]+|["']$/g, '')}`);
  }
  if (/\s/.test(escaped)) {
    return neverMatches('holds a space', ...value.split(/,?\s+(?=[/*])/).map((path) => path.replace(/\s/g, '%20')));
  }
  const effect = `is cut by Google after ${formatNumber(PROTOCOL.robotsLineBytes)} bytes`;
  return isCut ? { effect, advice: 'Shorten it.' } : undefined;
}

function agentMistake({ kind, value }: Line): Mistake | undefined {
  if (kind !== 'user-agent') return undefined;
  const token = tokenOf(value);
  if (/^[\w*-]+\s*,\s*[\w*]/.test(value)) {
    const names = value.split(',').map((name) => name.trim());
    return { effect: 'names only its first crawler, to Google', corrected: write(kind, ...names.filter(Boolean)) };
  }
  const [name = '', ...rules] = value.split(/\s(?=(?:dis)?allow\s*:)/i).map((part) => part.trim());
  if (rules.length > 0) {
    return { effect: 'runs into a rule, which Google ignores', corrected: [...write(kind, name), ...rules] };
  }
  if (token === '' && !/^\d/.test(value)) {
    const bare = withoutInvisible(value).replace(/["'“”‘’]/g, '');
    return {
      effect: 'names no crawler, so none obeys its rules',
      corrected: AGENT_NAME.test(bare) ? write(kind, bare) : undefined,
      advice: 'Write the name of the crawler that its rules are for, with no quotes or wildcards.',
    };
  }
  if (token !== 'googlebot' || !/^\w+\s+\w/.test(value)) return undefined;
  const corrected = write(kind, value.replace(/\s+/, '-'));
  return { effect: 'is read as Googlebot itself, as a name ends at a space', corrected };
}

function spellingMistake({ kind, key, value, hasColon }: Line): Mistake | undefined {
  if (!FIELDS.includes(kind)) return undefined;
  const scheme = /\s(https?)$/i.exec(key)?.[1];
  if (scheme) {
    return {
      effect: 'has no colon after its field, so Google misreads it',
      corrected: write(kind, `${scheme}:${value}`),
    };
  }
  if (hasColon && key.toLowerCase() === kind) return undefined;
  const problem = hasColon ? 'is misspelt' : 'has no colon';
  return { effect: `${problem}. Google still obeys it, but other crawlers may not`, corrected: write(kind, value) };
}
