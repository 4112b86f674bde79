import type { Analysis } from '../analysis/analysis.js';
import { GOOGLEBOT } from '../collect/robots-file.js';
import { isUrl, parseAddress } from '../common/address.js';
import { capitalize, closestWord, escapeInvisible, formatNumber, quote } from '../common/format.js';
import { PROTOCOL } from '../common/limits.js';
import { AGENT_NAME, tokenOf } from '../robots/agents.js';
import type { Line } from '../robots/lines.js';
import { covers, EVERY_PATH, rulePattern } from '../robots/pattern.js';
import type { Robots } from '../robots/robots.js';
import type { EditRequest, Occurrences, Suggestion } from './check.js';
import { aboutLine, MAX_LINES_TO_PASTE, removal, writtenLines } from './shared/rule-wording.js';

const FIELDS = ['user-agent', 'disallow', 'allow', 'sitemap'];
const NOINDEX = /^no-?(index|follow)$/i;

export function* robotsSyntax(analysis: Analysis): Occurrences {
  const { robots } = analysis.candidate;
  for (const line of writtenLines(analysis)) {
    const mistake = findMistake(line, robots);
    if (!mistake) continue;
    const { effect, corrected, advice } = mistake;
    yield {
      ...aboutLine(analysis, line, effect),
      group: effect,
      fix: ({ lines }) => (!corrected && advice ? advice : fixLines(lines, effect, robots)),
    };
  }
}

function fixLines(lines: readonly Line[], effect: string, robots: Robots): EditRequest {
  const corrections = effect === BEFORE_ANY_GROUP ? startGroup(lines) : [correctLines(lines, robots)];
  // Without its User-agent line, a group's rules would go to other crawlers.
  const isRemovable = lines.every(({ kind }) => kind !== 'user-agent');
  return {
    edits: isRemovable ? [...corrections, removal(robots, lines)] : corrections,
    correction: lines.length > 1 ? 'Correcting them' : 'Correcting it',
    otherwise: 'Check which crawlers and pages it is meant for before you change it.',
  };
}

/** A `Disallow: /` before the first group is a leftover, so never suggest making it work. */
function startGroup(lines: readonly Line[]): Suggestion[] {
  if (lines.some(({ kind, escaped }) => kind === 'disallow' && covers(rulePattern(escaped), EVERY_PATH))) return [];
  const edit = { insertAfter: new Map([[(lines[0] as Line).number - 1, ['User-agent: *']]]) };
  return [{ edit, advice: 'If it is for all crawlers, put `User-agent: *` above it.' }];
}

function correctLines(wrong: readonly Line[], robots: Robots): Suggestion {
  const replace = new Map(wrong.map((line) => [line.number, findMistake(line, robots)?.corrected ?? [line.text]]));
  const lines = [...replace.values()].flat();
  const [first = ''] = lines;
  if (lines.length === 1) return { edit: { replace }, advice: `Write ${quote(first)}.` };
  const advice =
    lines.length > MAX_LINES_TO_PASTE ? 'Correct all of them in the same way as these:' : 'Write these lines instead:';
  return { edit: { replace }, advice, paste: lines.slice(0, MAX_LINES_TO_PASTE) };
}

export function* robotsNoindex(analysis: Analysis): Occurrences {
  for (const line of writtenLines(analysis).filter(({ key }) => NOINDEX.test(key))) {
    yield {
      ...aboutLine(analysis, line, 'does nothing, as Google ignores it in robots.txt'),
      fix: 'Remove it. Put `<meta name="robots" content="noindex">` on those pages, and leave them open to crawling.',
    };
  }
}

export function* unsupportedField(analysis: Analysis): Occurrences {
  const fields = writtenLines(analysis).filter((line) => isOtherField(line) && !NOINDEX.test(line.key));
  if (fields.length === 0) return;
  const forGoogle = linesForGoogle(analysis.candidate.robots);
  for (const line of fields) {
    if (/^crawl-delay$/i.test(line.key) && forGoogle.has(line)) {
      yield {
        ...aboutLine(analysis, line, 'is ignored by Google, which sets its own pace'),
        group: 'delay',
        fix: 'Nothing, if it is meant for other crawlers. To slow Google down for a day or two, answer with status 429.',
      };
    } else if (!/^(host|clean-param|content-signal|crawl-delay)$/i.test(line.key)) {
      const fix = 'Remove it, unless another crawler reads it.';
      yield { ...aboutLine(analysis, line, 'is a field that Google does not know, so it is ignored'), fix };
    }
  }
}

/** The field that an unknown key is probably a typo of. */
function intendedField({ key }: Line): string | undefined {
  return closestWord(key, FIELDS, 2);
}

/** It has the form `Field: value`, and is no typo of a field that Google knows. */
function isOtherField(line: Line): boolean {
  return line.kind === 'unknown' && line.hasColon && /^(?!https?$)[a-z][\w-]*$/i.test(line.key) && !intendedField(line);
}

function linesForGoogle(robots: Robots): Set<Line> {
  const { groups, lines } = robots;
  const obeyed = new Set(robots.groupsFor(GOOGLEBOT).groups);
  return new Set(
    groups.flatMap((group, index) =>
      obeyed.has(group) ? lines.slice(group.agents[0].number, groups[index + 1]?.agents[0].number) : [],
    ),
  );
}

interface Mistake {
  /** What Google does with the line. It follows the line's text in the message. */
  readonly effect: string;
  /** The lines that were probably meant. */
  readonly corrected?: readonly string[];
  /** The fix where those cannot be guessed. */
  readonly advice?: string;
}

const BEFORE_ANY_GROUP = 'comes before any User-agent line, so Google ignores it';

function findMistake(line: Line, { groups }: Robots): Mistake | undefined {
  const firstGroup = groups[0]?.agents[0].number ?? Infinity;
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
  // Nearly every rule is a plain path, and a file may have thousands.
  if (!isCut && /^[/*][!-~]*$/.test(value)) return undefined;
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
