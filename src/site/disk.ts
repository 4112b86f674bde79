import { closeSync, openSync, readSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve } from 'node:path';
import { maskUrl } from '../common/address.js';
import { codeOf, GateError, messageOf, type Problem } from '../common/error.js';
import { quote } from '../common/format.js';
import { type Body, type Failure, type Response, tooLarge } from '../http/response.js';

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
  const stats = statOf(file);
  // A pipe does not tell its size, so one byte more than the limit is asked for.
  const size = stats?.isFile() ? stats.size : maxBytes + 1;
  if (stats?.isFile() && size > maxBytes) return tooLarge(maxBytes);
  const bytes = readFileStart(file, Buffer.allocUnsafe(size));
  return bytes instanceof Uint8Array && bytes.length > maxBytes ? tooLarge(maxBytes) : bytes;
}

/** As much of a file as fits in `buffer`. */
export function readFileStart(file: string, buffer: Uint8Array): Uint8Array | Failure {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    for (let total = 0; ; ) {
      const length = readSync(descriptor, buffer, total, buffer.length - total, null);
      if (length === 0) return buffer.subarray(0, total);
      total += length;
    }
  } catch (error) {
    return unreadable(error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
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
