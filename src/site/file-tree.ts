import { type Dirent, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { firstIndexWhere } from '../common/collections.js';
import { codeOf } from '../common/error.js';
import type { Failure } from '../http/response.js';
import { inFolder, pathWithin, realPath, statOf, unreadable } from './disk.js';
import type { FileAnswer } from './routing.js';

/** A file or folder. A large site has a million of them, so it does not hold its path. */
interface TreeEntry {
  readonly name: string;
  /** The name as a URL spells it. macOS may store an accent as a character of its own. */
  readonly key: string;
  /** A `broken` one is a link to nothing, or something that no server sends, such as a pipe. */
  readonly kind: 'file' | 'folder' | 'linked-folder' | 'leads-out' | 'broken';
  /** What a folder holds, sorted by key. It is read when it is first needed. */
  listing?: TreeEntry[] | Failure;
  byLowerCase?: Map<string, TreeEntry>;
}

const LEADS_OUT: Failure = {
  kind: 'unreadable',
  cause: 'lies behind a link that leads out of the site folder, so it was not read',
  fix: 'Copy the file into the build, or name its real place in an option.',
};

/**
 * A folder as a web server sees it. Names come from its listings alone, so letter case counts on
 * every system, and no `..` or encoded slash can lead out of it.
 */
export class FileTree {
  private readonly top: TreeEntry = { name: '', key: '', kind: 'folder' };

  constructor(readonly folder: string) {}

  find(names: readonly string[], ignoreCase = false): FileAnswer | undefined {
    const found = this.walk(names, ignoreCase);
    return found === 'folder' ? undefined : found;
  }

  hasFolder(names: readonly string[]): boolean {
    return this.walk(names, false) === 'folder';
  }

  topNames(): string[] {
    const listing = this.list(this.top, this.folder);
    return Array.isArray(listing) ? listing.map(({ name }) => name) : [];
  }

  /** The names down to each file, in a fixed order. Hidden folders, linked folders and node_modules are left out. */
  *files(ending: RegExp, parent = this.top, folder = this.folder, above: string[] = []): Generator<string[]> {
    const listing = this.list(parent, folder);
    for (const entry of Array.isArray(listing) ? listing : []) {
      const { name, kind } = entry;
      if (name.startsWith('.') || name === 'node_modules') continue;
      if (kind === 'folder') yield* this.files(ending, entry, inFolder(folder, name), [...above, name]);
      else if (ending.test(name)) yield [...above, name];
    }
  }

  private walk(names: readonly string[], ignoreCase: boolean): FileAnswer | 'folder' | undefined {
    let entry = this.top;
    let file = this.folder;
    for (const name of names) {
      if (entry.kind === 'file') return undefined;
      const listing = this.list(entry, file);
      if (!Array.isArray(listing)) return { type: 'file', file: posix.join(this.folder, ...names), failure: listing };
      const key = name.normalize();
      const inner = findExact(listing, key) ?? (ignoreCase ? findInAnyCase(entry, listing, key) : undefined);
      if (!inner || inner.kind === 'broken') return undefined;
      entry = inner;
      file = inFolder(file, inner.name);
    }
    if (entry.kind === 'leads-out') return { type: 'file', file, failure: LEADS_OUT };
    return entry.kind === 'file' ? { type: 'file', file } : 'folder';
  }

  private list(entry: TreeEntry, folder: string): TreeEntry[] | Failure {
    entry.listing ??= entry.kind === 'leads-out' ? LEADS_OUT : this.readListing(folder);
    return entry.listing;
  }

  private readListing(folder: string): TreeEntry[] | Failure {
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).map((dirent) => {
        const { name } = dirent;
        return { name, key: name.normalize(), kind: this.kindOf(dirent, folder), listing: undefined };
      });
      return entries.sort((a, b) => (a.key < b.key ? -1 : 1));
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? [] : unreadable(error);
    }
  }

  private kindOf(dirent: Dirent, folder: string): TreeEntry['kind'] {
    if (dirent.isFile()) return 'file';
    if (dirent.isDirectory()) return 'folder';
    const link = inFolder(folder, dirent.name);
    const target = statOf(link);
    if (!target?.isFile() && !target?.isDirectory()) return 'broken';
    if (pathWithin(realPath(this.folder), realPath(link)) === undefined) return 'leads-out';
    return target.isFile() ? 'file' : 'linked-folder';
  }
}

function findExact(listing: readonly TreeEntry[], key: string): TreeEntry | undefined {
  const entry = listing[firstIndexWhere(0, listing.length, (index) => (listing[index] as TreeEntry).key >= key)];
  return entry?.key === key ? entry : undefined;
}

function findInAnyCase(folder: TreeEntry, listing: readonly TreeEntry[], key: string): TreeEntry | undefined {
  folder.byLowerCase ??= new Map(listing.map((entry) => [entry.key.toLowerCase(), entry]));
  return folder.byLowerCase.get(key.toLowerCase());
}
