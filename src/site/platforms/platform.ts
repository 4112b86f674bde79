import { type Address, asFolder } from '../../common/address.js';
import type { Answer, FileAnswer, RuleSummary } from '../routing.js';
import type { ConfigProblem } from '../site.js';
import type { PlatformConfig } from './config.js';

/** Gives one for each site that the config deploys. With `isCertain`, it gives one even if no file shows the platform. */
export type PlatformReader = (config: PlatformConfig, isCertain: boolean) => Promise<Platform[]>;

/** A service or server that hosts the site, with the site's config for it. Users know it as the `host`. */
export interface Platform {
  /** Answers one request, and follows no redirect. */
  route(request: Address, build: ServedBuild): Answer;
  /** Loads what `route` needs for a path. Call it before each request. */
  prepare?(path: string, files: FileLookup): Promise<void> | undefined;
  /** As the `host` option spells it, and then any target. */
  readonly name?: string;
  /** Tells apart the sites of one config file. */
  readonly target?: string;
  /** The folder that the config deploys, as it is written there. */
  readonly outputFolder?: { readonly path: string; readonly configFile: string };
  /** The project that the config builds, from the working folder, if the config names one. */
  readonly projectFolder?: string;
  /** The platform runs this command before it reads its config. */
  readonly buildCommand?: string;
  readonly previewCommands?: string;
  /** The paths of pages that it serves from files outside the build's layers. */
  pagePaths?(): string[];
  /** Whether it sends noindex for all pages at this origin, whatever the config says. */
  hidesOrigin?(origin: string): boolean;
  readonly rules?: readonly RuleSummary[];
  /** The platform serves the paths below this one by itself. */
  readonly reservedPath?: string;
  /** A single-page app may get a fall-back that no config file shows. */
  readonly assumesAppFallback?: boolean;
  /** The server may have redirects of its own. */
  readonly hasUnseenRedirects?: boolean;
  /** The site has rules that were not read, so a URL with no file may still be served. */
  readonly hasUnseenRules?: boolean;
  /** It applies its rules under a base path by itself, so it is asked only for the whole path. */
  readonly knowsBasePath?: boolean;
  /** It finds a file whatever the letter case of its name. */
  readonly ignoresCase?: boolean;
  readonly ignoresCname?: boolean;
  readonly problems?: readonly ConfigProblem[];
  readonly notes?: readonly string[];
}

/** How a platform picks a file for a path with no query, or redirects to its proper spelling. */
export type FileSearch = (path: string, request: Address) => Answer | undefined;

/** The build, as a platform sees it. */
export interface ServedBuild {
  /** The path that the top of the folder is served at. */
  readonly rootPath: string;
  hasFolder(path: string): boolean;
  /** The file of exactly this path. */
  fileAt(path: string): FileAnswer | undefined;
  /** The most permissive search, for a platform whose own is not known. */
  anySpelling(path: string): FileAnswer | undefined;
  /** Undefined if the build has nothing. A framework that routes requests itself is asked instead of `searchFiles`. */
  search(request: Address, searchFiles?: FileSearch): Answer | undefined;
  /** The last answer, for a path that no file and no rule has. */
  notFound(request: Address, fallsBackToHome?: boolean): Answer;
}

export type FileLookup = Pick<ServedBuild, 'fileAt'>;

/** The index page of the folder at a path, which may lack its closing slash. */
export function indexAt({ fileAt }: ServedBuild, path: string): FileAnswer | undefined {
  return fileAt(`${asFolder(path)}index.html`) ?? fileAt(`${asFolder(path)}index.htm`);
}
