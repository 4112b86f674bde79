import { posix } from 'node:path';
import { LIMITS } from '../../common/limits.js';
import { cannotUse, readFile } from './disk.js';
import { FileTree } from './file-tree.js';
import { type HeaderRule, parseHeadersFile } from './headers-file.js';

/** How a build's files become a site. */
export interface Layout {
  /** Where a path is looked for, first to last, and what ends the file's name there. */
  readonly layers: readonly { readonly tree: FileTree; readonly suffix: string }[];
  /** Paths that a server makes on request, so that the build holds no file for them. */
  readonly madeAtRunTime: ReadonlySet<string>;
  /** Pages are served without their `.html`. */
  readonly hasCleanUrls: boolean;
  /** The language whose pages are built in a folder of their own, and served without it. */
  readonly defaultLocale?: string;
  /** The rules whose X-Robots-Tag a path is served with. */
  headersOf(path: string): { readonly file: string; readonly rules: readonly HeaderRule[] };
  /** Files that a build should have copied. */
  readonly sources?: FileTree;
}

export function plainLayout(folder: string): Layout {
  const tree = new FileTree(folder);
  const rules = parseHeadersFile(readText(tree, '_headers') ?? '');
  const isNextExport = tree.topNames().includes('_next');
  return {
    layers: [{ tree, suffix: '' }],
    madeAtRunTime: new Set(),
    hasCleanUrls: isNextExport,
    sources: isNextExport ? new FileTree(posix.join(folder, '../public')) : undefined,
    headersOf(path) {
      const applying = rules.filter((rule) => rule.appliesTo(path));
      const lastRemoval = applying.findLastIndex((rule) => rule.value === undefined);
      return { file: posix.join(folder, '_headers'), rules: applying.slice(lastRemoval + 1) };
    },
  };
}

/** A build's own settings file, if it has one. */
export function readText(tree: FileTree, ...names: string[]): string | undefined {
  const found = tree.find(names);
  const reply = found && (found.failure ?? readFile(found.file, LIMITS.pageBytes));
  if (reply?.status === 'failed') throw cannotUse(posix.join(tree.folder, ...names), reply);
  return reply && new TextDecoder().decode(reply.bytes);
}
