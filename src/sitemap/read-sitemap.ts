import { isUtf8 } from 'node:buffer';
import type { Problem } from '../common/error.js';
import { formatMebibytes, quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import { parseXml } from './entries.js';
import type { ParseResult, UrlSink } from './formats.js';
import { simplify } from './simplify.js';
import { findSyntaxError } from './well-formed.js';
import { positionOf, prepareXml } from './xml-text.js';

const SNIFFED_BYTES = 2048;
export const SPLIT_ADVICE = 'Split it into files of at most 50,000 URLs and 50 MB, and list them in a sitemap index.';
const SAVE_AS_UTF8 = 'Save it as UTF-8, the only encoding that a sitemap may have.';
const PUBLISH_PLAIN = 'Publish a plain sitemap there, as sitemaps.org describes.';
/** The built-in template of some Hugo versions starts like this, so their users did not write the blank line. */
const HUGO_START = '\n<?xml version="1.0" encoding="utf-8" standalone="yes"?>';

/** Guesses the format from the start of the file, because names and content types are often wrong. */
export function formatOf(bytes: Uint8Array): 'html' | 'xml' | 'text' {
  const start = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
  if (/<(urlset|sitemapindex)\b/.test(start)) return 'xml';
  if (/<(!doctype html|html|head|body)\b/i.test(start) && !/<(rss|feed)\b/.test(start)) return 'html';
  return /^\s*(<|$)/.test(start) ? 'xml' : 'text';
}

/** Reads an unpacked sitemap of any format. */
export function readSitemap(bytes: Uint8Array, sink: UrlSink): ParseResult {
  const format = formatOf(bytes);
  if (format === 'html') {
    return refuse(
      'is a web page, not a sitemap',
      'Publish the sitemap at that address. If the page is a login, pass the secret in `header`.',
    );
  }
  if (bytes.subarray(0, 8).includes(0)) return refuse('is UTF-16 or binary', SAVE_AS_UTF8);
  const text = new TextDecoder().decode(bytes);
  if (!/\S/.test(text)) return refuse('is blank', 'Check the step that writes it, or stop listing it.');

  const result = format === 'xml' ? readXml(text, sink) : readLines(text, sink);
  return isUtf8(bytes) ? result : { ...result, syntaxError: result.syntaxError ?? notUtf8(text) };
}

function readLines(text: string, sink: UrlSink): ParseResult {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) sink('page', line.trimEnd());
  return { warnings: [] };
}

function notUtf8(text: string): Problem {
  return { cause: 'it holds bytes that are not UTF-8', fix: SAVE_AS_UTF8, ...positionOf(text, text.indexOf('\ufffd')) };
}

function readXml(text: string, sink: UrlSink): ParseResult {
  // Google reads past white space before the declaration, though XML forbids it.
  const start = text.search(/[^ \t\r\n]/);
  const xml = prepareXml(text);
  if (xml === undefined) return refuse(`holds a tag or value of over ${formatMebibytes(LIMITS.xmlValueBytes)}`);

  const syntaxError = findSyntaxError(text, start);
  const { root, format, warnings, declaresEntities, isTooDeep, error } = parseXml(
    syntaxError ? xml : simplify(xml),
    sink,
  );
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

function refuse(cause: string, fix = PUBLISH_PLAIN): ParseResult {
  return { fatalError: { cause, fix }, warnings: [] };
}
