/**
 * fast-xml-parser's time goes by the element, the attribute and the character. These rewrites give it
 * less of each, and touch only forms so plain that neither the URLs nor any fault can change.
 */
import { LIMITS } from '../common/limits.js';

/** A run of hreflang links becomes one, with this between their URLs. */
export const HREF_SEPARATOR = '\x7f';

const UNREAD_FIELDS = /<\/loc>(?:\s*<(lastmod|changefreq|priority)>[\w:.+-]*<\/\1>){1,3}\s*/g;
const SPACE_BETWEEN_ENTRIES = /<\/url>\s+<url>\s*/g;
const ALTERNATE = '<xhtml:link rel="alternate" hreflang="[\\w-]+" href="';
const NEXT_ALTERNATE = new RegExp(`" ?/>(?<=${ALTERNATE}[^"<]*" ?/>)\\s*${ALTERNATE}(?=[^"<]*" ?/>)`, 'g');
const FIRST_ALTERNATE = new RegExp(`${ALTERNATE}(?=[^"<]*" ?/>)`, 'g');
// Bounded, as the regular expression engine keeps a note for each repeat.
const PADDING = /[ \t\r\n]{64,4096}/g;
const PLAIN_LOC = /loc>(http[^<>&]+)</g;

/** The XML less what no check reads, which is over half of a usual sitemap. */
export function forParser(xml: string): string {
  const lean = xml
    .replace(UNREAD_FIELDS, '</loc>')
    .replace(SPACE_BETWEEN_ENTRIES, '</url><url>')
    .replace(NEXT_ALTERNATE, HREF_SEPARATOR)
    .replace(FIRST_ALTERNATE, '<xhtml:link href="');
  if (lean.length > LIMITS.xmlValueBytes) return lean.replace(PADDING, ' ');
  // The parser takes CDATA in one step, and other text a character at a time. CDATA does not nest.
  return lean.includes('<![') ? lean : lean.replace(PLAIN_LOC, 'loc><![CDATA[$1]]><');
}

const NAME = '[a-z][\\w:]*';
const SPACE = '[ \\t\\r\\n]*';
const LEAF = `<(${NAME})>(?:<!\\[CDATA\\[[^<>]*\\]\\]>|[^<>]*)</\\1>|<${NAME} href="[^<>"]*"${SPACE}/>`;
const LEAVES = new RegExp(`>(?:${SPACE}(?:${LEAF})){1,16}`, 'g');

/** The XML less the elements that are well-formed on their face: three levels of them, from the inside out. */
export function forValidator(xml: string): string {
  return xml.replace(LEAVES, '>').replace(LEAVES, '>').replace(LEAVES, '>');
}
