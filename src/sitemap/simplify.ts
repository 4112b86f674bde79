/**
 * fast-xml-parser spends its time on each element, attribute and character. These rewrites give it fewer
 * of each, and leave the URLs as they are. They use CDATA because the parser takes that in one step.
 */
import { UNREAD_FIELDS } from './formats.js';

/** A link becomes text in its entry, which starts with one of these marks. XML forbids NUL, so no file has them. */
export const LINK_MARKS = { image: '\0image', alternate: '\0link' };

/** A link ends at the next tag, so no other text may come before that. */
const NEXT_TAG = '\\s*(?=<[^!]|<!\\[CDATA\\[\\0)';
const IMAGE = new RegExp(`<image:image>\\s*<image:loc>([^<>&]+)</image:loc>\\s*</image:image>${NEXT_TAG}`, 'g');
const ALTERNATE = new RegExp(
  `<xhtml:link\\s+rel="alternate"\\s+hreflang="[\\w-]+"\\s+href="([^">&]+)(&[^"]*)?"\\s*/>${NEXT_TAG}`,
  'g',
);

const LOC = '<loc>([^<>&]*)(&[^<]*|<!\\[CDATA\\[[^<]*)?</loc>';
const FIELD = UNREAD_FIELDS.map((field) => `<${field}>[^<]*</${field}>\\s*`).join('|');
const LINKS = '((?:<!\\[CDATA\\[\\0[^<]*){0,256})';
/** Removing these tags joins entries. The reader takes each `<loc>` of an entry as a page, so it finds the same URLs. */
const ENTRY_BREAK = '</url>\\s*<url>\\s*(?=<loc>)';
const ENTRY = new RegExp(`${LOC}\\s*(?:${FIELD}){0,3}${LINKS}(?:${ENTRY_BREAK})?`, 'g');

const ROOT_LENGTH = 4096;
const CDATA_WITH_TAGS = /<!\[CDATA\[(?![^<]*\]\]>)/;

/** The XML must be well-formed and have no comments, so that whatever looks like a tag is one. */
export function simplify(xml: string): string {
  if (xml.includes('![CDATA[') && CDATA_WITH_TAGS.test(xml)) return xml;
  // Searching a whole file for a namespace takes long, and the root element declares it.
  const start = xml.slice(0, ROOT_LENGTH);
  let short = xml;
  if (start.includes('xmlns:image')) short = short.replace(IMAGE, `<![CDATA[${LINK_MARKS.image}$1]]>`);
  if (start.includes('xmlns:xhtml')) short = short.replace(ALTERNATE, `<![CDATA[${LINK_MARKS.alternate}$1]]>$2`);
  return short.replace(ENTRY, '<loc><![CDATA[$1]]>$2</loc>$3');
}
