import { XMLValidator } from 'fast-xml-parser';
import { quote } from '../common/format.js';
import type { Problem } from '../common/problem.js';
import { forValidator } from './lean.js';

/** What the parser met on its way, which the validator does not look for. */
export interface Sightings {
  readonly root: string | undefined;
  readonly secondRoot: string | undefined;
  readonly strayEntity: { value: string; offset: number } | undefined;
  readonly unboundTag: string | undefined;
  readonly parserError: string | undefined;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that XML forbids
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f]/;
const AMPERSAND = { cause: 'it has an `&` that starts no XML entity', fix: 'Write `&` as `&amp;`.' };
const LESS_THAN = { cause: 'it has a `<` in an attribute', fix: 'Close the quotation, or write `<` as `&lt;`.' };
const CUT_SHORT = { cause: 'it is cut short', fix: 'Let the step that writes it finish before the gate runs.' };
const MEND = 'Mend the template or tool that writes it.';

/** Why the XML is not well-formed, if it is not. `lean` is what the parser was given. */
export function faultOf(xml: string, lean: string, seen: Sightings): Problem | undefined {
  const { root, secondRoot, strayEntity, unboundTag, parserError } = seen;
  const forbidden = FORBIDDEN.exec(lean)?.[0];
  const oddity = secondRoot ?? strayEntity ?? unboundTag ?? parserError ?? forbidden;
  if (oddity === undefined && XMLValidator.validate(forValidator(lean)) === true) return undefined;

  // Only the file as it was written can say where a fault is.
  const at = (index: number) => positionOf(xml, index);
  const validity = XMLValidator.validate(xml);
  if (validity !== true) {
    const { msg, line, col: column } = validity.err;
    if (msg.includes("'&'")) return { ...AMPERSAND, line, column };
    if (!xml.includes(`</${root}>`)) return { ...CUT_SHORT, ...at(xml.trimEnd().length) };
    return { cause: quote(msg), fix: MEND, line, column };
  }
  if (parserError !== undefined) return { cause: quote(parserError), fix: MEND, ...at(xml.length) };
  if (secondRoot) return { cause: 'it has a second root element', fix: MEND, ...at(xml.lastIndexOf(`<${secondRoot}`)) };
  if (strayEntity) {
    const { value, offset } = strayEntity;
    if (value[offset] === '<') return { ...LESS_THAN, ...at(xml.search(/=\s*("[^"]*|'[^']*)</)) };
    return { ...AMPERSAND, ...at(xml.indexOf(value) + offset) };
  }
  if (unboundTag) {
    const declaration = quote(`xmlns:${unboundTag.split(':')[0]}`);
    const cause = `it uses ${quote(`<${unboundTag}>`)} with no ${declaration}`;
    return { cause, fix: `Declare ${declaration} on the root element.`, ...at(xml.indexOf(`<${unboundTag}`)) };
  }
  return forbidden
    ? { cause: 'it holds a control character', fix: 'Take it out.', ...at(xml.indexOf(forbidden)) }
    : undefined;
}

export function positionOf(text: string, index: number): { line: number; column: number } {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { line, column: Math.max(index - start, 0) + 1 };
}
