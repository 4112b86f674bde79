import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import { codeOf } from '../../common/error.js';

export const ACCEPT_ENCODING = 'gzip, br';

const DECODERS = new Map([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', brotliDecompress],
]);

/** Undefined as soon as the body, packed or unpacked, is known to be over `mostBytes`. */
export async function readBody(
  body: AsyncIterable<Buffer>,
  encoding: string,
  mostBytes: number,
): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > mostBytes) return undefined;
    chunks.push(chunk);
  }
  let bytes = Buffer.concat(chunks);
  try {
    for (const coding of encoding.toLowerCase().split(',').reverse()) {
      const decoder = DECODERS.get(coding.trim());
      if (decoder && size > 0) bytes = await promisify(decoder as typeof unzip)(bytes, { maxOutputLength: mostBytes });
    }
    return bytes;
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
}
