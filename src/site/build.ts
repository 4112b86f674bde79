import type { ConfigHeader, Router, RuleSummary } from './routing.js';
import type { ConfigProblem, Server } from './site.js';

/** What a framework's build wrote. All paths are from the working folder, with forward slashes. */
export interface Build {
  /** The folder that reports name. */
  readonly folder: string;
  /** The nearest folder at or above it with a package.json or a platform's config, up to the working folder. */
  readonly projectFolder: string;
  /** Where the file for a path is looked for, first to last. */
  readonly layers: readonly Layer[];
  /** The folders, from the project folder, that the same project builds into on a platform's own machines. */
  readonly otherFolders?: readonly string[];
  /** The base path that the build was made for, with both slashes, where it records one. */
  readonly basePath?: string;
  /** Set where its layers are served at this path, whatever the site's address. */
  readonly rootPath?: string;
  /** Set where the build needs a server for some of its URLs. A URL with no file is then made at run time. */
  readonly server?: Server;
  /** Paths that the build is known to make at run time, such as `/robots.txt`. */
  readonly runTimePaths?: readonly string[];
  /** Set by a framework that routes requests itself. It takes the place of the platform's search for a file. */
  readonly router?: Router;
  /** The headers that its own server adds to the answer for a path. */
  readonly headersFor?: (path: string) => ConfigHeader[];
  /** Its pages are linked without their `.html`. */
  readonly hasCleanUrls?: boolean;
  /** Source folders whose files the build copies as they are, such as `public`. */
  readonly staticFolders?: readonly string[];
  /** For a path such as `/robots.txt`, the source file that generates it. */
  readonly generatedFrom?: ReadonlyMap<string, string>;
  /** The rules that its router applies. */
  readonly rules?: readonly RuleSummary[];
  /** Reasons to doubt that this is the folder that is deployed. */
  readonly problems?: readonly ConfigProblem[];
}

export interface Layer {
  readonly folder: string;
  /** The path that the folder is served at, from the root path and with both slashes. The default is `/`. */
  readonly mountPath?: string;
  /** What ends each file's name here and not its URL, such as `.body`. */
  readonly suffix?: string;
}

/** The part of a build that can be told from the files that it wrote. */
export type Output = Omit<Build, 'projectFolder'>;

/** An output whose public files are all in one folder. */
export function outputIn(folder: string, server?: Server): Output {
  return { folder, layers: [{ folder }], server };
}
