import { PROTOCOL } from '../../common/limits.js';
import type { Markup } from '../../html/markup.js';
import { readHtml } from '../../html/read-html.js';
import type { Body, Failure } from '../../http/response.js';
import { readFileStart } from '../../site/disk.js';

export interface ParseRequest {
  readonly body: Body;
  readonly contentType?: string;
  readonly readsAllText?: boolean;
  readonly ownPath?: string;
}

// Each file is read into this one buffer, which also cuts it where Googlebot stops reading.
const buffer = Buffer.allocUnsafeSlow(PROTOCOL.pageBytes);

export function parsePages(requests: readonly ParseRequest[]): (Markup | Failure)[] {
  return requests.map(({ body, ...options }) => {
    const bytes = 'file' in body ? readFileStart(body.file, buffer) : body.bytes;
    return bytes instanceof Uint8Array ? readHtml(bytes, options) : bytes;
  });
}
