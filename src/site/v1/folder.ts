import { posix } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { type Address, withoutQuery } from '../../common/address.js';
import { groupBy } from '../../common/collections.js';
import { LIMITS } from '../../common/limits.js';
import { builtPages, pathFor } from './built-pages.js';
import { fileSource } from './disk.js';
import { type Found, pathWithin } from './file-tree.js';
import type { Layout } from './layout.js';
import {
  type Absent,
  type Failed,
  type PageReply,
  type Reply,
  type Site,
  type Source,
  USUAL_SITEMAPS,
} from './site.js';

/** Names that are taken for one another. */
const LOOKALIKES = [/^robots?\.txt(\.txt)?$/i, /^sitemap([-_]index)?\.(xml|xml\.gz|txt)$/i];

const MADE_AT_RUN_TIME: Failed = {
  status: 'failed',
  kind: 'not-read',
  cause: 'is made at run time, so the build does not hold it',
  fix: 'Check the running site: start it, or deploy a preview, and give its URL as `site`.',
};

export class FolderSite implements Site {
  private pagesByPath: Map<string, readonly string[]> | undefined;

  constructor(
    readonly name: string,
    private readonly layout: Layout,
    readonly root = '/',
  ) {}

  /** Most builds leave the base path off the disk. One that has it keeps its home or its sitemap in there. */
  under(base: string): Site {
    const holds = (path: string): boolean => this.find(namesOf(path)) !== undefined;
    const isOnDisk =
      holds(`${base}index.html`) && (!holds('/index.html') || USUAL_SITEMAPS.some((name) => holds(base + name)));
    return new FolderSite(this.name, this.layout, isOnDisk ? '/' : base);
  }

  robots(): Source {
    return this.source(['robots.txt']);
  }

  file({ path }: Address): Source {
    return this.source(namesOf(path.startsWith(this.root) ? path.slice(this.root.length - 1) : path));
  }

  pathOf(file: string): string | undefined {
    const path = pathWithin(this.name, file);
    return path === undefined ? undefined : this.root + pathFor(path.split('/'));
  }

  pagePaths(): string[][] {
    return [...groupBy(this.pages(), ([, names]) => names).values()].map((page) => page.map(([path]) => path));
  }

  async page({ path }: Address): Promise<PageReply> {
    const bare = withoutQuery(path);
    const names = this.pages().get(bare);
    const source = names ? this.source(names) : this.file({ origin: '', path: bare });
    // A host's rules name paths from the top of the folder; Next's include the base path.
    const [own, whole] = [`/${bare.slice(this.root.length)}`, bare].map((each) => this.layout.headersOf(each));
    const { file = '', rules = [] } = (own?.rules.length ? own : whole) ?? {};
    return {
      name: source.name,
      reply: await source.read(LIMITS.pageBytes),
      robotsTags: rules.map(({ value = '', line }) => ({ value, location: { file, line } })),
    };
  }

  private pages(): Map<string, readonly string[]> {
    this.pagesByPath ??= builtPages(this.layout, this.root);
    return this.pagesByPath;
  }

  private source(names: readonly string[]): Source {
    const found = this.find(names);
    const source = fileSource(
      found?.file ?? posix.join(this.name, ...names.map((name) => name.replaceAll('/', '%2F'))),
    );
    if (found && !found.failure) return source;
    const absent: Absent = {
      status: 'absent',
      misnamed: this.lookalike(names.join('/')),
      stranded: this.layout.sources?.find(names)?.file,
    };
    const reply: Reply =
      found?.failure ?? (this.layout.madeAtRunTime.has(`/${names.join('/')}`) ? MADE_AT_RUN_TIME : absent);
    return { ...source, read: async () => reply };
  }

  private lookalike(wanted: string): string | undefined {
    const family = LOOKALIKES.find((names) => names.test(wanted));
    if (!family) return undefined;
    for (const { tree } of this.layout.layers) {
      const name = tree.topNames().find((each) => each !== wanted && family.test(each));
      if (name) return posix.join(tree.folder, name);
    }
    return undefined;
  }

  private find(names: readonly string[]): Found | undefined {
    for (const { tree, suffix } of this.layout.layers) {
      const found = tree.find(names.with(-1, names.at(-1) + suffix));
      if (found) return found;
    }
    return undefined;
  }
}

/** Servers take a doubled slash for one. */
function namesOf(path: string): string[] {
  return withoutQuery(path)
    .split(/\/+/)
    .slice(1)
    .map((segment) => decode(segment));
}
