import { formatMebibytes, quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import { parseXml } from './parse.js';
import type { ParseResult, UrlSink } from './result.js';
import { hasHugeSection, removeComments } from './sections.js';
import { simplify } from './simplify.js';
import { findSyntaxError } from './well-formed.js';

/** The built-in template of some Hugo versions starts like this, so their users did not write the blank line. */
const HUGO_START = '\n<?xml version="1.0" encoding="utf-8" standalone="yes"?>';
/** The repeat is bounded because the regular expression engine keeps a note for each one. */
const PADDING = /[ \t\r\n]{64,4096}/g;

export function readXml(text: string, sink: UrlSink): ParseResult {
  // Google reads past white space before the declaration, though XML forbids it.
  const start = text.search(/[^ \t\r\n]/);
  let xml = removeComments(text);
  if (hasHugeValue(xml)) xml = xml.replace(PADDING, ' ');
  if (hasHugeValue(xml) || hasHugeSection(text)) {
    return refuse(`holds a tag or value of over ${formatMebibytes(LIMITS.xmlValueBytes)}`);
  }

  const syntaxError = findSyntaxError(text, start);
  const { entries, declaresEntities, isTooDeep, error } = parseXml(syntaxError ? xml : simplify(xml), sink);
  const { root, format, warnings } = entries;
  if (declaresEntities) return refuse('declares entities of its own, which are not expanded');
  if (isTooDeep) return refuse(`nests elements over ${LIMITS.xmlDepth} deep`);
  if (error && !syntaxError) return refuse(`could not be read to its end (${quote(error)})`);
  if (root !== undefined && !format) {
    const expected = '`<urlset>`, `<sitemapindex>`, `<rss>` or `<feed>`';
    return refuse(`has the root element ${quote(`<${root}>`)}, not ${expected}`);
  }

  if (start > 0 && text.startsWith('<?xml ', start)) {
    warnings.add(text.startsWith(HUGO_START) ? 'hugo-leading-space' : 'leading-space');
  }
  return { warnings: [...warnings], syntaxError };
}

/** The parser gathers text one character at a time, and a long value takes many times its size in memory. */
function hasHugeValue(xml: string): boolean {
  for (let start = 0; start + LIMITS.xmlValueBytes < xml.length; ) {
    const next = xml.lastIndexOf('<', start + LIMITS.xmlValueBytes);
    if (next <= start) return true;
    start = next;
  }
  return false;
}

function refuse(cause: string): ParseResult {
  return { fatalError: { cause, fix: 'Publish a plain sitemap there, as sitemaps.org describes.' }, warnings: [] };
}
