import { withoutQuery } from '../../common/address.js';
import { LIMITS } from '../../common/limits.js';
import { inFolder, pathWithin, readFile } from '../disk.js';
import { FileTree } from '../file-tree.js';
import { HTML_FILE, namesOf, pathFor, stemOf } from '../paths.js';
import type { Platform } from '../platforms/platform.js';
import type { Server, SiteFiles, SourceFile } from '../site.js';
import type { BuildFiles, OpenLayer } from './build-files.js';

// Platforms serve 200.html in place of a page that is not there.
const ERROR_PAGE = /\/(200|404|500|_not-found|_global-error)(\.html|\/)?$/;
/** Names that people take for one another. */
const LOOKALIKES = [/^robots?\.txt(\.txt)?$/i, /^sitemap([-_]index)?\.(xml|xml\.gz|txt)$/i];

/** What a folder tells of its files, besides answering requests. */
export class FolderFiles implements SiteFiles {
  readonly rootPath: string;
  readonly server: Server | undefined;
  private allPagePaths: string[] | undefined;

  constructor(
    private readonly files: BuildFiles,
    private readonly platform: Platform,
  ) {
    this.rootPath = files.rootPath;
    this.server = files.build.server;
  }

  find(path: string): string | undefined {
    return this.files.fileAtAnySpelling(withoutQuery(path))?.file;
  }

  pagePaths(): readonly string[] {
    if (!this.allPagePaths) {
      const inLayers = this.files.layers.flatMap((layer) => this.pagePathsIn(layer));
      const paths = new Set(inLayers.concat(this.platform.pagePaths?.() ?? []));
      this.allPagePaths = [...paths].filter((path) => !ERROR_PAGE.test(path));
    }
    return this.allPagePaths;
  }

  pathOf(file: string): string | undefined {
    // A layer with a suffix may share its folder with one that has none, so it goes first.
    for (const { tree, mountPath, suffix } of this.files.layers.toSorted((a, b) => b.suffix.length - a.suffix.length)) {
      const path = pathWithin(tree.folder, file);
      if (!path?.endsWith(suffix)) continue;
      return this.rootPath + mountPath.slice(1) + pathFor(path.slice(0, path.length - suffix.length).split('/'));
    }
    return undefined;
  }

  topNames(): readonly string[] {
    return [...new Set(this.topTrees().flatMap((tree) => tree.topNames()))];
  }

  findMisnamed(path: string): string | undefined {
    const wanted = this.files.fromTop(withoutQuery(path)).slice(1);
    const family = LOOKALIKES.find((names) => names.test(wanted));
    if (!family) return undefined;
    for (const tree of this.topTrees()) {
      const name = tree.topNames().find((each) => each !== wanted && family.test(each));
      if (name) return inFolder(tree.folder, name);
    }
    return undefined;
  }

  findUncopied(path: string): string | undefined {
    const names = namesOf(this.files.fromTop(withoutQuery(path)));
    return this.files.build.staticFolders?.map((folder) => new FileTree(folder).find(names)?.file).find(Boolean);
  }

  sourceOf(file: string): SourceFile | undefined {
    const path = this.pathOf(file);
    if (!path) return undefined;
    const generator = this.files.build.generatedFrom?.get(this.files.fromTop(path));
    if (generator) return { file: generator, isCopy: false };
    // A file that a later step overwrote has another source.
    const original = this.findUncopied(path);
    return original && haveSameBytes(original, file) ? { file: original, isCopy: true } : undefined;
  }

  private topTrees(): FileTree[] {
    return this.files.layers.flatMap(({ tree, mountPath, suffix }) => (mountPath === '/' && !suffix ? tree : []));
  }

  private pagePathsIn({ tree, mountPath, suffix }: OpenLayer): string[] {
    if (suffix) return [];
    const prefix = this.rootPath + mountPath.slice(1);
    return Array.from(tree.files(HTML_FILE), (names) => {
      const path = prefix + pathFor(names);
      if (/\/index\.html?$/.test(path)) return `${stemOf(path)}/`;
      return this.files.build.hasCleanUrls ? stemOf(path) : path;
    });
  }
}

/** For robots.txt and sitemaps, of which a sitemap may be the larger. */
function haveSameBytes(...files: [string, string]): boolean {
  const [a, b] = files.map((file) => readFile(file, LIMITS.sitemapBytes));
  return a instanceof Uint8Array && b instanceof Uint8Array && Buffer.compare(a, b) === 0;
}
