import { isUrl, parseAddress } from '../../common/address.js';
import { groupBy } from '../../common/collections.js';
import { capitalize, closestWord, escapeInvisible, formatNumber, quote } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { tokenOf } from '../../robots/agents.js';
import type { Line } from '../../robots/lines.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { onLines, writtenLines } from './on-lines.js';

const FIELDS = ['user-agent', 'disallow', 'allow', 'sitemap'];

/** What Google does with the line, and the fix. */
type Slip = readonly [fault: string, fix: string];

export function* robotsSyntax(facts: Facts): Iterable<Draft> {
  const firstGroup = facts.candidate.robots.groups[0]?.agents[0].number ?? Infinity;
  const slips = writtenLines(facts).flatMap((line) => {
    const slip = keySlip(line) ?? ruleSlip(line, firstGroup) ?? agentSlip(line) ?? spellingSlip(line);
    return slip ? [{ line, slip }] : [];
  });
  for (const alike of groupBy(slips, ({ slip: [fault] }) => fault).values()) {
    yield* onLines(
      facts.candidate,
      alike.map(({ line }) => line),
      ...alike[0].slip,
    );
  }
}

export function keySlip(line: Line): Slip | undefined {
  if (line.kind !== 'junk' && line.kind !== 'unknown') return undefined;
  const meant = closestWord(line.key, FIELDS, 2);
  if (escapeInvisible(line.key) !== line.key && meant)
    return ['holds an invisible character, so Google ignores it', 'Type the line again.'];
  if (meant) return ['is misspelt, so Google ignores it', `Write ${quote(`${capitalize(meant)}: ${line.value}`)}.`];
  if (line.hasColon && /^(?!https?$)[a-z][\w-]*$/i.test(line.key)) return undefined;
  return ['is no directive, so Google ignores it', 'Write `Field: value`, or start a comment with `#`.'];
}

function ruleSlip({ kind, number, value, escaped, isCut }: Line, firstGroup: number): Slip | undefined {
  if ((kind !== 'allow' && kind !== 'disallow') || value === '') return undefined;
  const write = (path: string): string => `Write ${quote(`${capitalize(kind)}: ${path}`)}.`;
  if (number < firstGroup)
    return ['comes before any User-agent line, so Google ignores it', 'Put `User-agent: *` above it, or take it out.'];
  if (escapeInvisible(value) !== value.replaceAll('\t', ' '))
    return ['holds an invisible character, so it never matches', 'Type the line again.'];
  if (isUrl(value)) return ['holds a full URL, so it never matches', write(parseAddress(value)?.path ?? '/path')];
  if (!/^[/*]/.test(value))
    return [
      'does not start with `/`, so it never matches',
      write(`/${value.replace(/\\+/g, '/').replace(/^["'./]+|["']$/g, '')}`),
    ];
  if (/\s/.test(escaped))
    return [
      'holds a space, so it never matches',
      'Give each path a line of its own, and write a space in a path as `%20`.',
    ];
  if (isCut) return [`is cut by Google after ${formatNumber(PROTOCOL.robotsLineBytes)} bytes`, 'Shorten it.'];
  return undefined;
}

function agentSlip({ kind, value }: Line): Slip | undefined {
  if (kind !== 'user-agent') return undefined;
  const token = tokenOf(value);
  if (/^[\w*-]+\s*,\s*[\w*]/.test(value))
    return ['names only its first crawler, to Google', 'Give each crawler a User-agent line of its own.'];
  if (/\s(dis)?allow\s*:/i.test(value))
    return ['runs into a rule, which Google ignores', 'Put each directive on a line of its own.'];
  if (token === '' && !/^\d/.test(value))
    return ['names no crawler, so none obeys its rules', "Write `*` alone, or a crawler's name, with no quotes."];
  if (token === 'googlebot' && /^\w+\s+\w/.test(value)) {
    return [
      'is read as Googlebot itself, as a name ends at a space',
      `Write ${quote(`User-agent: ${value.replace(/\s+/, '-')}`)}.`,
    ];
  }
  return undefined;
}

function spellingSlip({ kind, key, value, hasColon }: Line): Slip | undefined {
  if (!FIELDS.includes(kind)) return undefined;
  const fix = `Write ${quote(`${capitalize(kind)}: ${value}`)}.`;
  if (/\shttps?$/i.test(key))
    return ['has no colon after its field, so Google misreads it', `Put one after ${quote(capitalize(kind))}.`];
  if (!hasColon) return ['has no colon. Google obeys it all the same, but other crawlers may not', fix];
  return key.toLowerCase() === kind
    ? undefined
    : ['is misspelt. Google obeys it all the same, but other crawlers may not', fix];
}
