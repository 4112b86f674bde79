import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { cached } from '../common/collections.js';
import { codeOf } from '../common/error.js';
import { pathWithin, statOf, unreadable } from './disk.js';
import type { Failure } from './response.js';

/** A file in the tree, and why it is not to be read if it is not. */
export interface Found {
  readonly file: string;
  readonly failure?: Failure;
}

interface Node extends Found {
  readonly isFolder: boolean;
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
  private readonly listings = new Map<string, Map<string, Dirent> | Failure>();

  constructor(readonly folder: string) {}

  find(names: readonly string[]): Found | undefined {
    let node: Node | undefined = { file: this.folder, isFolder: true };
    for (const name of names) {
      if (!node?.isFolder) return undefined;
      const listing = this.list(node.file);
      const entry = listing instanceof Map ? listing.get(name.normalize()) : undefined;
      const failure = listing instanceof Map ? undefined : listing;
      node = failure ? { ...node, failure } : entry && this.enter(node.file, entry);
      if (node?.failure) return { file: posix.join(this.folder, ...names), failure: node.failure };
    }
    return node?.isFolder ? undefined : node;
  }

  topNames(): string[] {
    return this.entries(this.folder).map((entry) => entry.name);
  }

  /** The names down to each HTML file, in a fixed order. Linked folders hold nothing that is not elsewhere. */
  *htmlFiles(folder = this.folder, above: readonly string[] = []): Generator<string[]> {
    for (const entry of this.entries(folder)) {
      const { name } = entry;
      if (name.startsWith('.') || name === 'node_modules') continue;
      if (entry.isDirectory()) yield* this.htmlFiles(posix.join(folder, name), [...above, name]);
      else if (/\.html?$/.test(name)) yield [...above, name];
    }
  }

  private entries(folder: string): Dirent[] {
    const listing = this.list(folder);
    return listing instanceof Map ? [...listing.values()].sort((a, b) => (a.name < b.name ? -1 : 1)) : [];
  }

  private list(folder: string): Map<string, Dirent> | Failure {
    return cached(this.listings, folder, () => {
      try {
        // macOS may store an accent as a character of its own, where URLs do not.
        return new Map(readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name.normalize(), entry]));
      } catch (error) {
        return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? new Map() : unreadable(error);
      }
    });
  }

  private enter(folder: string, entry: Dirent): Node | undefined {
    const file = posix.join(folder, entry.name);
    const target = entry.isSymbolicLink() ? statOf(file) : entry;
    if (!target?.isFile() && !target?.isDirectory()) return undefined;
    const leadsOut = entry.isSymbolicLink() && pathWithin(realpathSync(this.folder), realpathSync(file)) === undefined;
    return { file, isFolder: target.isDirectory(), failure: leadsOut ? LEADS_OUT : undefined };
  }
}
