import { andMore } from '../../common/format.js';
import type { Line } from '../../robots/lines.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts, RobotsFile } from '../facts.js';

/** One finding for any number of lines with the same fault. `fault` follows the first line's text. */
export function onLines(file: RobotsFile, lines: readonly Line[], fault: string, fix: string): Draft[] {
  const [first] = lines;
  if (!first) return [];
  return [
    {
      location: at(file, first),
      count: lines.length,
      message: `${quoted(first)} ${fault}${andMore(lines.length, 'line')}`,
      fix,
    },
  ];
}

/** None of a file that is no robots.txt at all, as one finding says that already. */
export function writtenLines({ candidate }: Facts): Line[] {
  return candidate.invalidFormat ? [] : candidate.robots.lines.filter((line) => line.text !== '');
}
