import type { Build } from '../build.js';

/** All that the gate knows of one framework. Paths in it are from the project folder. */
export interface Framework {
  /** The folders that it builds into. */
  readonly outputs: readonly string[];
  /** The folders that it leaves behind, which are used only where nothing else is built. */
  readonly fallbackOutputs?: readonly string[];
  /** The build in `folder`, if this framework wrote it. This runs on every start, so it must say no quickly. */
  readBuild(folder: string, projectFolder: string): Output | undefined | Promise<Output | undefined>;
  /** The source file that generates a file such as `robots.txt`. */
  findGenerator?(name: string, projectFolder: string): string | undefined;
  /** The files that may set a header on its server's answers. */
  findMiddleware?(projectFolder: string): (string | undefined)[];
  /** A command that serves the project, whichever host it was built for. */
  previewCommand?(projectFolder: string): string | undefined;
  /** The target of a redirect that a page holds only in a script. */
  redirectInScript?(html: string): string | undefined;
}

/** The part of a build that can be told from the files that it wrote. */
export type Output = Pick<
  Build,
  'folder' | 'layers' | 'otherFolders' | 'basePath' | 'server' | 'router' | 'hasCleanUrls' | 'notes'
>;

/** An output whose public files are all in one folder. */
export function outputIn(folder: string, server?: Build['server']): Output {
  return { folder, layers: [{ folder }], server };
}
