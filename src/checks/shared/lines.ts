import type { Analysis } from '../../analysis/analysis.js';
import type { RobotsFile } from '../../collect/robots.js';
import { andMore, closestWord, quote } from '../../common/format.js';
import type { Location } from '../../common/location.js';
import type { Line } from '../../robots/lines.js';
import type { RawFinding } from '../check.js';

export const FIELDS = ['user-agent', 'disallow', 'allow', 'sitemap'];

export interface OnLine {
  readonly line: Line;
  readonly location: Location;
}

export function locationOf(file: RobotsFile, line?: Line): Location {
  return { file: file.name, line: line?.number };
}

export function quoteLine(line: Line): string {
  return quote(line.text);
}

/** The candidate's lines that are not blank. There are none if it is no robots.txt, as one finding says that already. */
export function writtenLines({ candidate }: Analysis): OnLine[] {
  const lines = candidate.invalidFormat ? [] : candidate.robots.lines.filter(({ text }) => text !== '');
  return lines.map((line) => ({ line, location: locationOf(candidate, line) }));
}

/** A message for lines that have the same problem. `problem` follows the text of the first. */
export function aboutLines({ first, count }: RawFinding<OnLine>, problem: string): string {
  return `${quoteLine(first.line)} ${problem}${andMore(count, 'line')}`;
}

export function isNoindexLine({ key }: Line): boolean {
  return /^no-?(index|follow)$/i.test(key);
}

/** The field that an unknown key is probably a typo of. */
export function intendedField({ key }: Line): string | undefined {
  return closestWord(key, FIELDS, 2);
}

/** It has the form `Field: value`, and is no typo of a field that Google knows. */
export function isOtherField(line: Line): boolean {
  return line.kind === 'unknown' && line.hasColon && /^(?!https?$)[a-z][\w-]*$/i.test(line.key) && !intendedField(line);
}
