import { promisify } from 'node:util';
import { codeOf, messageOf } from '../common/error.js';
import { formatMebibytes, quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import type { Problem } from '../common/problem.js';

/** Some servers compress a .gz file a second time. */
const MAX_GZIP_LAYERS = 2;

export const SPLIT_ADVICE = 'Split it into files of at most 50,000 URLs and 50 MB, and list them in a sitemap index.';

/** Unpacks the file if it is gzip. The first bytes decide, because names and content types are often wrong. */
export async function unpack(packed: Uint8Array): Promise<Uint8Array | Problem> {
  let bytes = packed;
  try {
    for (let layer = 0; layer < MAX_GZIP_LAYERS && bytes[0] === 0x1f && bytes[1] === 0x8b; layer++) {
      const { gunzip } = await import('node:zlib');
      const chunkSize = Math.min(bytes.length * 16 + 64, 2 ** 20);
      bytes = await promisify(gunzip)(bytes, { maxOutputLength: LIMITS.sitemapBytes, chunkSize });
    }
    return bytes;
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
      ? {
          cause: `unpacks to over ${formatMebibytes(LIMITS.sitemapBytes)}, which is too large to read`,
          fix: SPLIT_ADVICE,
        }
      : { cause: `is broken gzip (${quote(messageOf(error))})`, fix: 'Write it again, and copy it as binary.' };
  }
}
