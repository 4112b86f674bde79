import { isUnder, withoutQuery } from '../../common/address.js';
import type { Layer, Output } from '../build.js';
import { inFolder } from '../disk.js';
import { FileTree } from '../file-tree.js';
import { namesOf, spellingsOf } from '../paths.js';
import type { FileAnswer } from '../routing.js';
import { DEFAULT_SITEMAPS } from '../site.js';

export type OpenLayer = Required<Layer> & { readonly tree: FileTree };

/** Finds the files of a build by their paths, with the top of its folder served at `rootPath`. */
export class BuildFiles {
  constructor(
    readonly build: Output,
    readonly rootPath = build.rootPath ?? '/',
    readonly layers: readonly OpenLayer[] = openLayers(build),
    private readonly ignoresCase = false,
  ) {}

  /** The same files, in a site that has this base path. */
  under(basePath: string): BuildFiles {
    if (basePath === this.rootPath || (this.build.rootPath ?? '/') !== '/') return this;
    return new BuildFiles(this.build, this.hasFolderFor(basePath) ? '/' : basePath, this.layers, this.ignoresCase);
  }

  /** The same files, found whatever the letter case of their names. */
  ignoringCase(): BuildFiles {
    return new BuildFiles(this.build, this.rootPath, this.layers, true);
  }

  /** The one place where a path, with no query, becomes a file. A path that lacks the root path still finds it. */
  fileAt(path: string): FileAnswer | undefined {
    const own = this.fromTop(path);
    for (const { tree, mountPath, suffix } of this.layers) {
      const found =
        own.startsWith(mountPath) && tree.find(namesOf(own.slice(mountPath.length - 1) + suffix), this.ignoresCase);
      if (found) return found;
    }
    return undefined;
  }

  hasFolder(path: string): boolean {
    const own = this.fromTop(path);
    return this.layers.some(
      ({ tree, mountPath }) =>
        isUnder(own, mountPath) && tree.hasFolder(namesOf(own.slice(mountPath.length - 1)).filter(Boolean)),
    );
  }

  fileAtAnySpelling(path: string): FileAnswer | undefined {
    for (const spelling of spellingsOf(`${path}/` === this.rootPath ? this.rootPath : path)) {
      const found = this.fileAt(spelling);
      if (found) return found;
    }
    return undefined;
  }

  /** A path as it would be without the root path. */
  fromTop(path: string): string {
    return this.rootPath !== '/' && isUnder(path, this.rootPath) ? path.slice(this.rootPath.length - 1) || '/' : path;
  }

  /** What reports call a path that has no file. */
  nameOf(path: string): string {
    const own = this.fromTop(withoutQuery(path));
    const name = own.includes('%') ? namesOf(own.replaceAll('%2F', '%252F')).join('/') : own.slice(1);
    return inFolder(this.build.folder, name || 'index.html');
  }

  /** Most builds leave the base path off the disk. One that has it keeps its home or its sitemap in there. */
  private hasFolderFor(basePath: string): boolean {
    if (basePath === '/') return true;
    const has = (path: string): boolean => this.under('/').fileAt(path) !== undefined;
    return (
      has(`${basePath}index.html`) && (!has('/index.html') || DEFAULT_SITEMAPS.some((name) => has(basePath + name)))
    );
  }
}

/** Layers with different suffixes may have one folder, which is then listed once. */
function openLayers({ layers }: Output): OpenLayer[] {
  const trees = new Map(layers.map(({ folder }) => [folder, new FileTree(folder)]));
  return layers.map((layer) => ({ mountPath: '/', suffix: '', ...layer, tree: trees.get(layer.folder) as FileTree }));
}
