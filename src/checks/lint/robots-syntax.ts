import { isUrl, parseAddress } from '../../common/address.js';
import { capitalize, escapeInvisible, formatNumber, quote } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { tokenOf } from '../../robots/agents.js';
import type { Line } from '../../robots/lines.js';
import { defineCheck } from '../check.js';
import { aboutLines, FIELDS, intendedField, isOtherField, writtenLines } from '../shared/lines.js';

/** What Google does with the line, and the fix. */
type Mistake = readonly [effect: string, fix: string];

export const robotsSyntax = defineCheck({
  title: 'A line is not read as it was meant',
  severity: 'warning',
  find(analysis) {
    const firstGroup = analysis.candidate.robots.groups[0]?.agents[0].number ?? Infinity;
    return writtenLines(analysis).flatMap(({ line, location }) => {
      const mistake = keyMistake(line) ?? ruleMistake(line, firstGroup) ?? agentMistake(line) ?? spellingMistake(line);
      return mistake ? [{ line, location, mistake, group: mistake[0] }] : [];
    });
  },
  describe(finding) {
    const [effect, fix] = finding.first.mistake;
    return { message: aboutLines(finding, effect), fix };
  },
});

function keyMistake(line: Line): Mistake | undefined {
  if ((line.kind !== 'junk' && line.kind !== 'unknown') || isOtherField(line)) return undefined;
  const field = intendedField(line);
  if (!field) return ['is not a directive, so Google ignores it', 'Write `Field: value`, or start a comment with `#`.'];
  if (escapeInvisible(line.key) !== line.key)
    return ['holds an invisible character, so Google ignores it', 'Type the line again.'];
  return ['is misspelt, so Google ignores it', `Write ${quote(`${capitalize(field)}: ${line.value}`)}.`];
}

function ruleMistake({ kind, number, value, escaped, isCut }: Line, firstGroup: number): Mistake | undefined {
  if ((kind !== 'allow' && kind !== 'disallow') || value === '') return undefined;
  const write = (path: string): string => `Write ${quote(`${capitalize(kind)}: ${path}`)}.`;
  if (number < firstGroup) {
    return [
      'comes before any User-agent line, so Google ignores it',
      'Remove it, or move it into the group that it is for.',
    ];
  }
  if (escapeInvisible(value) !== value.replaceAll('\t', ' '))
    return ['holds an invisible character, so it never matches', 'Type the line again.'];
  if (isUrl(value)) return ['holds a full URL, so it never matches', write(parseAddress(value)?.path ?? '/path')];
  if (!/^[/*]/.test(value)) {
    return [
      'does not start with `/`, so it never matches',
      write(`/${value.replace(/\\+/g, '/').replace(/^["'./]+|["']$/g, '')}`),
    ];
  }
  if (/\s/.test(escaped)) {
    return [
      'holds a space, so it never matches',
      'Give each path a line of its own, and write a space in a path as `%20`.',
    ];
  }
  return isCut ? [`is cut by Google after ${formatNumber(PROTOCOL.robotsLineBytes)} bytes`, 'Shorten it.'] : undefined;
}

function agentMistake({ kind, value }: Line): Mistake | undefined {
  if (kind !== 'user-agent') return undefined;
  const token = tokenOf(value);
  if (/^[\w*-]+\s*,\s*[\w*]/.test(value))
    return ['names only its first crawler, to Google', 'Give each crawler a User-agent line of its own.'];
  if (/\s(dis)?allow\s*:/i.test(value))
    return ['runs into a rule, which Google ignores', 'Put each directive on a line of its own.'];
  if (token === '' && !/^\d/.test(value))
    return ['names no crawler, so none obeys its rules', "Write `*` alone, or a crawler's name, with no quotes."];
  if (token !== 'googlebot' || !/^\w+\s+\w/.test(value)) return undefined;
  return [
    'is read as Googlebot itself, as a name ends at a space',
    `Write ${quote(`User-agent: ${value.replace(/\s+/, '-')}`)}.`,
  ];
}

function spellingMistake({ kind, key, value, hasColon }: Line): Mistake | undefined {
  if (!FIELDS.includes(kind)) return undefined;
  const fix = `Write ${quote(`${capitalize(kind)}: ${value}`)}.`;
  if (/\shttps?$/i.test(key))
    return ['has no colon after its field, so Google misreads it', `Put one after ${quote(capitalize(kind))}.`];
  if (!hasColon) return ['has no colon. Google still obeys it, but other crawlers may not', fix];
  return key.toLowerCase() === kind
    ? undefined
    : ['is misspelt. Google still obeys it, but other crawlers may not', fix];
}
