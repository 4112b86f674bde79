import { readFileSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf, GateError, messageOf } from '../../common/error.js';
import { formatMebibytes, quote } from '../../common/format.js';
import { maskUrl } from '../../common/mask.js';
import type { Failed, Received, Source } from './site.js';

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function fileSource(file: string): Source {
  return { key: resolve(file), name: file, read: async (mostBytes) => readFile(file, mostBytes) };
}

/** A file that the user named, which must be there. */
export function namedFile(file: string, namedBy: string): Source {
  const stats = statOf(file);
  if (!stats) throw notThere(file, namedBy);
  if (stats.isDirectory())
    throw new GateError(`${quote(file)} is a folder, and ${namedBy} takes a file. Name the file in it.`);
  return fileSource(file);
}

export function notThere(path: string, namedBy: string): GateError {
  return new GateError(
    `${quote(maskUrl(path))}, given as ${namedBy}, is not there. ` +
      'Check the path, and that the checkout and the build come first. A URL starts with `https://` or `http://`.',
  );
}

export function readFile(file: string, mostBytes: number): Received | Failed {
  try {
    return statSync(file).size > mostBytes ? tooLarge(mostBytes) : { status: 'read', bytes: readFileSync(file) };
  } catch (error) {
    return unreadable(error);
  }
}

export function unreadable(error: unknown): Failed {
  const cause = `could not be read (${quote(codeOf(error) || messageOf(error))})`;
  return { status: 'failed', kind: 'not-read', cause, fix: 'Make it a plain file that this user may read.' };
}

export function tooLarge(mostBytes: number): Failed {
  const cause = `is over ${formatMebibytes(mostBytes)}, which is too large to read`;
  return { status: 'failed', kind: 'too-large', cause, fix: 'Make it smaller, or split it.' };
}

/** For a file that the run cannot go on without. */
export function cannotUse(name: string, { cause, fix }: Pick<Failed, 'cause' | 'fix'>): GateError {
  return new GateError(`${quote(name)} ${cause}. ${fix}`);
}
