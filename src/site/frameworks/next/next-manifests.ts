import { posix } from 'node:path';
import { GateError, messageOf } from '../../../common/error.js';
import { quote } from '../../../common/format.js';
import { LIMITS } from '../../../common/limits.js';
import { exists, fileError, readFile } from '../../disk.js';
import type { Conditional } from '../../rules/conditions.js';

/** A redirect, rewrite or header rule of next.config. */
export interface ManifestRule extends Conditional {
  readonly source?: string;
  readonly regex: string;
  readonly destination?: string;
  readonly statusCode?: number;
  readonly headers?: readonly { readonly key: string; readonly value: string }[];
  /** Next.js added it, to put a slash on a path or take it off. */
  readonly internal?: boolean;
}

export interface RoutesManifest {
  readonly basePath?: string;
  readonly caseSensitive?: boolean;
  readonly i18n?: {
    readonly locales?: readonly string[];
    readonly defaultLocale: string;
    readonly domains?: readonly { readonly domain: string; readonly defaultLocale: string }[];
  };
  readonly redirects?: readonly ManifestRule[];
  readonly headers?: readonly ManifestRule[];
  readonly rewrites?: ManifestRule[] | Partial<Record<'beforeFiles' | 'afterFiles' | 'fallback', ManifestRule[]>>;
  readonly staticRoutes?: readonly { readonly page: string }[];
  readonly dynamicRoutes?: readonly { readonly page: string; readonly regex: string }[];
}

export interface PrerenderManifest {
  /** With `fallback: false`, a route serves only the paths that were prerendered. */
  readonly dynamicRoutes?: Readonly<Record<string, { readonly fallback?: unknown }>>;
  readonly notFoundRoutes?: readonly string[];
}

interface MiddlewareEntry {
  readonly matchers?: readonly (Conditional & { readonly regexp: string })[];
}

/** The `.meta` file beside a prerendered page. */
export interface PageMeta {
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string | string[]>>;
  /** Set where the file is only a shell, and the server renders the rest. */
  readonly postponed?: string;
}

/** Which manifests a build has depends on its version and its routers, so a missing one counts as empty. */
export function readManifest<T extends object>(file: string): Partial<T> {
  if (!exists(file)) return {};
  const bytes = readFile(file, LIMITS.manifestBytes);
  if (!(bytes instanceof Uint8Array)) throw fileError(file, bytes);
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) ?? {};
  } catch (error) {
    throw damagedError(file, error);
  }
}

/** Middleware is in one manifest if it runs on the edge, and in another if it runs on Node.js. */
export function readMiddlewareMatchers(folder: string): ManifestRule[] {
  type Manifest = Record<'middleware' | 'functions', Record<string, MiddlewareEntry>>;
  const read = (name: string): Partial<Manifest> => readManifest<Manifest>(posix.join(folder, 'server', name));
  const entry =
    read('middleware-manifest.json').middleware?.['/'] ??
    read('functions-config-manifest.json').functions?.['/_middleware'];
  if (!entry) return [];
  return (entry.matchers ?? [{ regexp: '.*' }]).map(({ regexp, ...conditions }) => ({ ...conditions, regex: regexp }));
}

export function damagedError(path: string, cause: unknown): GateError {
  return new GateError(`${quote(path)} is damaged (${quote(messageOf(cause))}). Run \`next build\` again.`);
}
