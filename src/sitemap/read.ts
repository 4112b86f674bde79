import { isUtf8 } from 'node:buffer';
import type { Problem } from '../common/problem.js';
import { positionOf } from './position.js';
import type { ParseResult, UrlSink } from './result.js';
import { readXml } from './xml.js';

const SNIFFED_BYTES = 2048;
const SAVE_AS_UTF8 = 'Save it as UTF-8, the only encoding that a sitemap may have.';

/** Guesses the format from the start of the file, because names and content types are often wrong. */
export function formatOf(bytes: Uint8Array): 'html' | 'xml' | 'text' {
  const start = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
  if (/<(urlset|sitemapindex)\b/.test(start)) return 'xml';
  if (/<(!doctype html|html|head|body)\b/i.test(start) && !/<(rss|feed)\b/.test(start)) return 'html';
  return /^\s*(<|$)/.test(start) ? 'xml' : 'text';
}

/** Reads an unpacked sitemap of any format. */
export function readSitemap(bytes: Uint8Array, sink: UrlSink): ParseResult {
  const refuse = (cause: string, fix: string): ParseResult => ({ fatalError: { cause, fix }, warnings: [] });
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
