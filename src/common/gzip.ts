import { promisify } from 'node:util';

/** Some servers compress a .gz file a second time. */
const MAX_LAYERS = 2;

/** The first bytes decide, because names and content types are often wrong. */
export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** Unpacks a file if it is gzip. Throws zlib's error if it is broken, or grows past `maxBytes`. */
export async function unpack(packed: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  let bytes = packed;
  for (let layer = 0; layer < MAX_LAYERS && isGzip(bytes); layer++) {
    const { gunzip } = await import('node:zlib');
    const chunkSize = Math.min(bytes.length * 16 + 64, 2 ** 24);
    bytes = await promisify(gunzip)(bytes, { maxOutputLength: maxBytes, chunkSize });
  }
  return bytes;
}
