import { decodeBuffer, getEncoding } from 'encoding-sniffer';

const CHARSET = /;\s*charset=["']?([^\s"';]+)/i;

/** The page as UTF-8 without a byte order mark. Most pages already are, and they are not copied. */
export function toUtf8(bytes: Uint8Array, contentType = ''): Buffer {
  const page = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const options = { transportLayerEncodingLabel: CHARSET.exec(contentType)?.[1], defaultEncoding: 'utf-8' };
  const isPlainUtf8 = getEncoding(page, options) === 'UTF-8' && page[0] !== 0xef;
  return isPlainUtf8 ? page : Buffer.from(decodeBuffer(page, options));
}
