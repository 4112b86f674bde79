import { posix } from 'node:path';
import { liesUnder, withoutQuery } from '../../common/address.js';
import { LIMITS } from '../../common/limits.js';
import type { Build } from '../build.js';
import { pathWithin, readFile } from '../disk.js';
import { FileTree, type Found, inFolder } from '../file-tree.js';
import type { Server, SiteFiles, SourceFile } from '../site.js';
import { HTML_FILE, namesOf, pathFor, spellingsOf, stemOf } from './paths.js';

interface OpenLayer {
  readonly tree: FileTree;
  readonly servedAt: string;
  readonly suffix: string;
}

const ERROR_PAGE = /\/(200|404|500|_not-found|_global-error)(\.html|\/)?$/;
const ROBOTS_NAME = /^robots?\.txt(\.txt)?$/i;
const SITEMAP_NAME = /^sitemap([-_]index)?\.(xml|xml\.gz|txt)$/i;

/** The files of a build, with the top of its folder served at `rootPath`. */
export class BuildFiles implements SiteFiles {
  readonly server: Server | undefined;
  private allPagePaths: string[] | undefined;

  constructor(
    readonly build: Build,
    readonly rootPath = '/',
    private readonly layers: readonly OpenLayer[] = openLayers(build),
  ) {
    this.server = build.server;
  }

  /** Most builds leave the base path off the disk. One that has it keeps its home or its sitemap in there. */
  under(basePath: string): BuildFiles {
    return basePath === this.rootPath
      ? this
      : new BuildFiles(this.build, this.holds(basePath) ? '/' : basePath, this.layers);
  }

  /** The one place where a path, with no query, becomes a file. A path that lacks the root path still finds it. */
  fileAt(path: string): Found | undefined {
    const own = this.fromTop(path);
    for (const { tree, servedAt, suffix } of this.layers) {
      const found = own.startsWith(servedAt) && tree.find(namesOf(own.slice(servedAt.length - 1) + suffix));
      if (found) return found;
    }
    return undefined;
  }

  fileAtAnySpelling(path: string): Found | undefined {
    for (const spelling of spellingsOf(`${path}/` === this.rootPath ? this.rootPath : path)) {
      const found = this.fileAt(spelling);
      if (found) return found;
    }
    return undefined;
  }

  /** A path as it would be without the root path. */
  fromTop(path: string): string {
    return this.rootPath !== '/' && liesUnder(path, this.rootPath) ? path.slice(this.rootPath.length - 1) || '/' : path;
  }

  /** What reports call a path that has no file. */
  nameOf(path: string): string {
    const names = namesOf(this.fromTop(withoutQuery(path))).map((name) => name.replaceAll('/', '%2F'));
    return inFolder(this.build.folder, names.join('/') || 'index.html');
  }

  find(path: string): string | undefined {
    return this.fileAtAnySpelling(withoutQuery(path))?.file;
  }

  pagePaths(): readonly string[] {
    this.allPagePaths ??= [...new Set(this.layers.flatMap((layer) => this.pagePathsIn(layer)))];
    return this.allPagePaths;
  }

  pathOf(file: string): string | undefined {
    for (const { tree, servedAt, suffix } of this.layers) {
      const path = pathWithin(tree.folder, file);
      if (!path?.endsWith(suffix)) continue;
      // A layer with a suffix may share its folder with one that has none.
      const own = servedAt.slice(1) + pathFor(path.slice(0, path.length - suffix.length).split('/'));
      if (!this.layers.some((other) => other.tree === tree && other.suffix > suffix && path.endsWith(other.suffix))) {
        return this.rootPath + own;
      }
    }
    return undefined;
  }

  topNames(): readonly string[] {
    return [...new Set(this.topLayers().flatMap(({ tree }) => tree.topNames()))];
  }

  findMisnamed(path: string): string | undefined {
    const wanted = this.fromTop(withoutQuery(path)).slice(1);
    const family = [ROBOTS_NAME, SITEMAP_NAME].find((names) => names.test(wanted));
    const isLike = (name: string): boolean => name !== wanted && family?.test(name) === true;
    const namesIn = ({ tree }: OpenLayer): string[] =>
      tree
        .topNames()
        .filter(isLike)
        .map((name) => inFolder(tree.folder, name));
    return family && this.topLayers().flatMap(namesIn)[0];
  }

  findUncopied(path: string): string | undefined {
    const names = namesOf(this.fromTop(withoutQuery(path)));
    return this.build.staticFolders?.map((folder) => new FileTree(folder).find(names)?.file).find(Boolean);
  }

  sourceOf(file: string): SourceFile | undefined {
    const path = this.pathOf(file);
    if (!path) return undefined;
    const generator = this.build.generatedFrom?.get(this.fromTop(path));
    if (generator) return { file: generator, isCopy: false };
    // A file that a later step overwrote has another source.
    const original = this.findUncopied(path);
    return original && haveSameBytes(original, file) ? { file: original, isCopy: true } : undefined;
  }

  private holds(basePath: string): boolean {
    if (basePath === '/' || this.layers.some(({ servedAt }) => servedAt === basePath)) return true;
    const atTop = this.under('/');
    if (!atTop.fileAt(`${basePath}index.html`)) return false;
    const isSitemap = (name: string): boolean => SITEMAP_NAME.test(name);
    const namesInBase = ({ tree }: OpenLayer): string[] =>
      new FileTree(posix.join(tree.folder, ...namesOf(basePath))).topNames();
    return !atTop.fileAt('/index.html') || this.topLayers().flatMap(namesInBase).some(isSitemap);
  }

  private topLayers(): OpenLayer[] {
    return this.layers.filter(({ servedAt, suffix }) => servedAt === '/' && !suffix);
  }

  private pagePathsIn({ tree, servedAt, suffix }: OpenLayer): string[] {
    if (suffix) return [];
    const prefix = this.rootPath + servedAt.slice(1);
    const paths = Array.from(tree.files(HTML_FILE), (names) => {
      const path = prefix + pathFor(names);
      if (/\/index\.html?$/.test(path)) return `${stemOf(path)}/`;
      return this.build.hasCleanUrls ? stemOf(path) : path;
    });
    return paths.filter((path) => !ERROR_PAGE.test(path));
  }
}

function openLayers({ layers }: Build): OpenLayer[] {
  const trees = new Map(layers.map(({ folder }) => [folder, new FileTree(folder)]));
  return layers.map(({ folder, servedAt = '/', suffix = '' }) => ({
    tree: trees.get(folder) as FileTree,
    servedAt,
    suffix,
  }));
}

function haveSameBytes(...files: [string, string]): boolean {
  const [a, b] = files.map((file) => readFile(file, LIMITS.sitemapBytes));
  return a instanceof Uint8Array && b instanceof Uint8Array && Buffer.compare(a, b) === 0;
}
