/**
 * fast-xml-parser spends its time on each element, attribute and character. These rewrites give it fewer
 * of each, and leave the URLs as they are. They use CDATA because the parser takes that in one step.
 */
import { type LinkKind, UNREAD_FIELDS } from './formats.js';

/** The short elements that replace an entry's links. XML forbids these names and the separator, so no file has them. */
export const SHORT_LINKS = new Map<string, LinkKind>([
  ['@image', 'image'],
  ['@alternate', 'alternate'],
]);
export const URL_SEPARATOR = '\0';

const IMAGE = /<image:image>\s*<image:loc>([^<>&]+)<\/image:loc>\s*<\/image:image>\s*/g;
const ALTERNATE = /<xhtml:link\s+rel="alternate"\s+hreflang="[\w-]+"\s+href="([^">&]+)(&[^"]*)?"\s*\/>\s*/g;

const LOC = '<loc>([^<>&]*)(&[^<]*|<!\\[CDATA\\[[^<]*)?</loc>';
const FIELD = UNREAD_FIELDS.map((field) => `<${field}>[^<]*</${field}>\\s*`).join('|');
const LINKS = '((?:<@[^@]*@\\w+>){0,8})';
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
  let short = start.includes('xmlns:image') ? xml.replace(IMAGE, '<@image><![CDATA[$1]]></@image>') : xml;
  if (start.includes('xmlns:xhtml')) {
    short = short
      .replace(ALTERNATE, '<@alternate><![CDATA[$1]]>$2</@alternate>')
      .replace(/<\/@alternate><@alternate><!\[CDATA\[/g, `<![CDATA[${URL_SEPARATOR}`);
  }
  return short.replace(ENTRY, '<loc><![CDATA[$1]]>$2</loc>$3');
}
