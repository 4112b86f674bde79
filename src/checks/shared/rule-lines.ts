import type { Analysis } from '../../analysis/analysis.js';
import type { RobotsFile } from '../../collect/robots-file.js';
import { type Location, quote } from '../../common/format.js';
import { atLines } from '../../robots/edit.js';
import type { Line } from '../../robots/lines.js';
import type { Group, Robots } from '../../robots/robots.js';
import { type Occurrence, type Suggestion, withMore } from '../check.js';

export function locationOf(file: RobotsFile, line?: Line): Location {
  return { file: file.name, line: line?.number };
}

export function quoteLine(line: Line): string {
  return quote(line.text);
}

/** The candidate's lines that are not blank. There are none if it is no robots.txt, as one finding says that already. */
export function writtenLines({ candidate }: Analysis): Line[] {
  return candidate.invalidFormat ? [] : candidate.robots.lines.filter(({ text }) => text !== '');
}

/** For a finding of all the lines that have one problem. `problem` follows the text of the first. */
export function aboutLine({ candidate }: Analysis, line: Line, problem: string): Omit<Occurrence, 'fix'> {
  return { line, location: locationOf(candidate, line), message: withMore('line', `${quoteLine(line)} ${problem}`) };
}

export const MAX_LINES_TO_PASTE = 30;

/** Removes lines. `then` holds any sentences that follow. */
export function removal({ groups }: Robots, lines: readonly Line[], then = ''): Suggestion {
  const replace = atLines(lines, []);
  // A group with no rule at all would run into the next one, and get its rules.
  const lastRules = groups.flatMap((group) =>
    group.lines.every(({ number }) => replace.has(number)) ? group.lines.slice(0, 1) : [],
  );
  for (const { number } of lastRules) replace.set(number, ['Disallow:']);
  return { edit: { replace }, advice: `${removalAdvice(lines, lastRules.length > 0)} ${then}`.trimEnd() };
}

function removalAdvice([first, second]: readonly Line[], emptiesGroup: boolean): string {
  if (second)
    return `Remove those lines${emptiesGroup ? ', and put `Disallow:` in a group that has no rule left' : ''}.`;
  const line = quote(first?.text ?? '');
  return emptiesGroup ? `Replace ${line} with an empty \`Disallow:\`.` : `Remove ${line}.`;
}

/** The line after which a new rule of the group goes. */
export function lastLineOf({ agents, lines }: Group): Line {
  return lines.at(-1) ?? agents.at(-1) ?? agents[0];
}
