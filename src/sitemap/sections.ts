import { LIMITS } from '../common/limits.js';

/** Inside these, `<` and `&` are plain text. One that is never closed runs to the end of the file. */
const CDATA = '<!\\[CDATA\\[.*?(?:\\]\\]>|$)';
const COMMENT = '<!--.*?(?:-->|$)';
const INSTRUCTION = '<\\?.*?(?:\\?>|$)';
/** The declaration is matched loosely, so that a mistake in it does not hide the rest of the file. */
const DECLARATION = '<\\?xml\\s[^<>]*>?';

const SECTIONS = `(${CDATA})|${COMMENT}|${DECLARATION}|${INSTRUCTION}`;
const SECTION = new RegExp(SECTIONS, 'gs');
const SECTION_OR_AMPERSAND = new RegExp(`${SECTIONS}|&(?!(?:amp|lt|gt|quot|apos|#\\d+|#x[\\da-fA-F]+);)`, 'gs');

const MAX_SECTION_PIECES = 500_000;

/** Also removes processing instructions, in which fast-xml-parser takes an apostrophe for an open quote. */
export function removeComments(xml: string): string {
  return xml.replace(SECTION, '$1');
}

/** The validator gathers a section in pieces, which end at these characters. Too many would fill the memory. */
export function hasHugeSection(xml: string): boolean {
  if (xml.length <= LIMITS.xmlValueBytes) return false;
  for (const [section] of xml.matchAll(SECTION)) {
    if (section.length <= LIMITS.xmlValueBytes) continue;
    if (section.split(/[-?\]\r]/, MAX_SECTION_PIECES).length === MAX_SECTION_PIECES) return true;
  }
  return false;
}

/** The index of the first `&` that should start an entity and does not, if one comes before `end`. */
export function findBareAmpersand(xml: string, end: number): number | undefined {
  for (const { 0: match, index } of xml.matchAll(SECTION_OR_AMPERSAND)) {
    if (index >= end) break;
    if (match === '&') return index;
  }
  return undefined;
}
