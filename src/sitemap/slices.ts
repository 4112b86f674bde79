import { formatOf, readSitemap } from './read-sitemap.js';

/** V8 frees strings of this size quickly. Larger ones wait for a full garbage collection, and the heap grows. */
const SLICE_BYTES = 96 * 1024;

/** Gives the bytes of a slice. They are copied only when its turn comes. */
type Slice = () => Uint8Array;

/**
 * Splits a large sitemap into small, complete sitemaps that any thread can read. A split can fall inside
 * a comment or CDATA. That makes a slice malformed, and the caller must then read the file in one piece.
 */
export function splitSitemap(bytes: Uint8Array, size = SLICE_BYTES): Slice[] {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < 2 * size) return [() => bytes];
  if (formatOf(file) === 'text') return cut(file, size, '\n', Buffer.alloc(0), Buffer.alloc(0));

  const head = file.subarray(0, Math.max(file.subarray(0, size).indexOf('<url>'), 0));
  const tail = Buffer.from('</urlset>');
  let entries = 0;
  const { syntaxError, fatalError } = readSitemap(Buffer.concat([head, tail]), () => entries++);
  return syntaxError || fatalError || entries > 0 ? [() => bytes] : cut(file, size, '</url>', head, tail);
}

function cut(file: Buffer, size: number, boundary: string, head: Buffer, tail: Buffer): Slice[] {
  const slices: Uint8Array[][] = [];
  let start = head.length;
  for (;;) {
    const at = file.indexOf(boundary, start + size);
    if (at < 0 || at + size / 2 > file.length) break;
    const end = at + boundary.length;
    slices.push([head, file.subarray(start, end), tail]);
    start = end;
  }
  return [...slices, [head, file.subarray(start)]].map((parts) => () => Buffer.concat(parts));
}
