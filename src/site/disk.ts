import { closeSync, fstatSync, openSync, readSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve } from 'node:path';
import { maskUrl } from '../common/address.js';
import { codeOf, GateError, messageOf, type Problem } from '../common/error.js';
import { quote } from '../common/format.js';
import { type Body, type Failure, type Response, tooLarge } from '../http/response.js';

const CHUNK_BYTES = 65_536;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function exists(...path: string[]): boolean {
  return statOf(posix.join(...path)) !== undefined;
}

/** The same as `posix.join` for a plain name, and much faster. */
export function inFolder(folder: string, name: string): string {
  if (folder === '.') return name;
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

/** The same for all paths to one file or folder. */
export function realPath(path: string): string {
  return statOf(path) ? realpathSync(path) : resolve(path);
}

/** The path from a folder to a file in it, with forward slashes. Undefined for a file outside it. */
export function pathWithin(folder: string, file: string): string | undefined {
  const path = relative(folder, file).replaceAll('\\', '/');
  return path === '..' || path.startsWith('../') || isAbsolute(path) ? undefined : path;
}

/** A file that the user named in `option`. Throws if it is not there. */
export function namedFile(file: string, option: string): Response {
  const stats = statOf(file);
  if (!stats) throw notFoundError(file, option);
  if (stats.isDirectory()) {
    throw new GateError(`${quote(file)} is a folder, and ${option} takes a file. Name the file in it.`);
  }
  return { name: file, status: 200, redirects: [], robotsTags: [], body: { file } };
}

export function readBody(body: Body, maxBytes: number): Uint8Array | Failure {
  return 'file' in body ? readFile(body.file, maxBytes) : body.bytes;
}

export function readFile(file: string, maxBytes: number): Uint8Array | Failure {
  return withFile(file, (descriptor) => readUpTo(descriptor, maxBytes) ?? tooLarge(maxBytes));
}

/** As much of a file as fits in `buffer`. */
export function readFileStart(file: string, buffer: Uint8Array): Uint8Array | Failure {
  return withFile(file, (descriptor) => buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, null)));
}

function withFile(file: string, read: (descriptor: number) => Uint8Array | Failure): Uint8Array | Failure {
  try {
    const descriptor = openSync(file, 'r');
    try {
      return read(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    return unreadable(error);
  }
}

/** A pipe does not tell its size, so the limit is also checked while reading. */
function readUpTo(descriptor: number, maxBytes: number): Uint8Array | undefined {
  const { size } = fstatSync(descriptor);
  const chunks: Buffer[] = [];
  for (let total = 0; Math.max(size, total) <= maxBytes; ) {
    const chunk = Buffer.allocUnsafe(size > total ? size - total : CHUNK_BYTES);
    const length = readSync(descriptor, chunk, 0, chunk.length, null);
    total += length;
    chunks.push(chunk.subarray(0, length));
    if (length === 0 || total === size) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
  }
  return undefined;
}

export function unreadable(error: unknown): Failure {
  const cause = `could not be read (${quote(codeOf(error) || messageOf(error))})`;
  return { kind: 'unreadable', cause, fix: 'Make it a plain file that this user may read.' };
}

export function notFoundError(path: string, option: string): GateError {
  return new GateError(
    `${quote(maskUrl(path))}, given as ${option}, is not there. ` +
      'Check the path, and that the checkout and the build come first. A URL starts with `https://` or `http://`.',
  );
}

/** For a file that the run needs. */
export function fileError(name: string, { cause, fix }: Problem): GateError {
  return new GateError(`${quote(name)} ${cause}. ${fix}`);
}
