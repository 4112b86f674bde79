import { posix } from 'node:path';
import { type Address, isUnder, queryOf, withoutQuery } from '../../../common/address.js';
import type { BuildFiles } from '../../folder/build-files.js';
import { namesOf, pathFor } from '../../paths.js';
import {
  type Answer,
  type FileAnswer,
  findHeader,
  MAYBE_RUN_TIME,
  NOT_FOUND,
  pickHeaders,
  RUN_TIME,
} from '../../routing.js';
import { compileRegex, type Regex } from '../../rules/regex.js';
import { RuleList } from '../../rules/rule-list.js';
import { type PageMeta, type PrerenderManifest, type RoutesManifest, readManifest } from './next-manifests.js';

/** A path as the routes of a build name it: with no base path, query or closing slash. */
interface PagePath {
  /** With no locale either. */
  readonly route: string;
  /** Such as `/de`. It is empty for a site without locales. */
  readonly locale: string;
  readonly isDefaultLocale: boolean;
}

/** The base path and the locales, which Next.js puts before each path. */
class NextPaths {
  private readonly basePath: string;
  private readonly i18n: RoutesManifest['i18n'];
  private readonly addsSlash: boolean;

  constructor({ basePath = '', i18n, redirects = [] }: RoutesManifest) {
    this.basePath = basePath;
    this.i18n = i18n;
    this.addsSlash = redirects.some(({ internal, destination }) => internal && destination?.endsWith('/'));
  }

  /** Undefined for a path outside the base path. */
  parse({ origin, path }: Address): PagePath | undefined {
    const bare = withoutQuery(path);
    if (!isUnder(bare, `${this.basePath}/`)) return undefined;
    const rest = bare.slice(this.basePath.length).replace(/\/$/, '');
    const named = this.localeIn(rest);
    const defaultLocale = this.defaultLocale(origin);
    const locale = named ?? defaultLocale;
    const route = rest.slice(named ? named.length + 1 : 0) || '/';
    return { route, locale: locale ? `/${locale}` : '', isDefaultLocale: locale === defaultLocale };
  }

  /** Rules and middleware are matched against a path that always names its locale. */
  withLocale(request: Address): Address {
    return this.spell(request, ({ route, locale }) => (route.startsWith('/_next/') ? '' : locale));
  }

  /** The redirects that add or remove a slash are matched against the shortest spelling. */
  withoutDefaultLocale(request: Address): Address {
    return this.spell(request, ({ locale, isDefaultLocale }) => (isDefaultLocale ? '' : locale));
  }

  private spell(request: Address, prefixOf: (page: PagePath) => string): Address {
    const page = this.i18n && this.parse(request);
    if (!page) return request;
    const bare = withoutQuery(request.path);
    const isHome = page.route === '/';
    const slash = bare.endsWith('/') && (this.addsSlash || !isHome || !page.isDefaultLocale) ? '/' : '';
    const path = this.basePath + prefixOf(page) + (isHome ? '' : page.route) + slash;
    return { origin: request.origin, path: (path || '/') + queryOf(request.path) };
  }

  private defaultLocale(origin: string): string | undefined {
    const { defaultLocale, domains = [] } = this.i18n ?? {};
    return domains.find(({ domain }) => origin.endsWith(`//${domain}`))?.defaultLocale ?? defaultLocale;
  }

  private localeIn(path: string): string | undefined {
    const first = path.split('/')[1]?.toLowerCase();
    const locales = this.i18n ? [this.i18n.defaultLocale, ...(this.i18n.locales ?? [])] : [];
    return locales.find((locale) => locale.toLowerCase() === first);
  }
}

const ERROR_PAGES = ['/404', '/500'];

interface RouteFiles {
  readonly pages: BuildFiles;
  /** The files of `public` and `/_next/static`. */
  readonly statics: BuildFiles;
  /** Something besides these and the routes of the manifest may serve a path. */
  readonly hasOthers: boolean;
}

/** The routes of the app and pages routers, and the files that were prerendered for them. */
export class NextRoutes {
  readonly paths: NextPaths;
  private readonly fixedRoutes: ReadonlySet<string>;
  private readonly dynamicRoutes: RuleList<{ readonly page: string; readonly regex: Regex }>;
  private prerenders: { readonly closedRoutes: Set<string>; readonly notFound: Set<string> } | undefined;

  constructor(
    private readonly folder: string,
    manifest: RoutesManifest,
    private readonly files: RouteFiles,
  ) {
    const { staticRoutes = [], dynamicRoutes = [] } = manifest;
    this.paths = new NextPaths(manifest);
    this.fixedRoutes = new Set([
      ...staticRoutes.map(({ page }) => page),
      ...Object.values(readManifest<Record<string, string>>(posix.join(folder, 'app-path-routes-manifest.json'))),
      ...Object.keys(readManifest(posix.join(folder, 'server/pages-manifest.json'))),
    ] as string[]);
    this.dynamicRoutes = new RuleList(
      dynamicRoutes.map(({ page, regex }) => ({ page, regex: compileRegex(regex) ?? invalidRoute(page) })),
    );
  }

  /** The answer of a static file, or of a route that has no parameter. */
  findFixed(request: Address): Answer | undefined {
    const page = this.paths.parse(request);
    const file = page?.isDefaultLocale && this.files.statics.fileAt(page.route);
    if (file) return file;
    if (!page || isTemplate(page)) return undefined;
    if (this.fixedRoutes.has(decode(page.route))) return this.prerendered(page) ?? this.notFoundPage(page) ?? RUN_TIME;
    // With locales, the pages manifest names a static page only with its locale.
    const isFixed = this.fixedRoutes.has(keyOf(page)) || this.dynamicRoutesFor(page).length === 0;
    return isFixed ? this.prerendered(page) : undefined;
  }

  /** The same, or else the answer of the first route with parameters that serves the path. */
  find(request: Address): Answer | undefined {
    const [fixed, page] = [this.findFixed(request), this.paths.parse(request)];
    if (fixed || !page) return fixed;
    const routes = this.dynamicRoutesFor(page);
    if (routes.length === 0) return undefined;
    const answer = isTemplate(page) ? undefined : (this.prerendered(page) ?? this.notFoundPage(page));
    if (answer) return answer;
    return routes.every((route) => this.readPrerenders().closedRoutes.has(route)) ? undefined : MAYBE_RUN_TIME;
  }

  /** The answer for a path that no route has. Another app may serve what lies outside the base path. */
  notFound(request: Address): Answer {
    return this.files.hasOthers || !this.paths.parse(request) ? MAYBE_RUN_TIME : NOT_FOUND;
  }

  private dynamicRoutesFor({ route }: PagePath): string[] {
    return this.dynamicRoutes.matches({ origin: '', path: route }).map(({ rule }) => rule.page);
  }

  private prerendered(page: PagePath): Answer | undefined {
    if (ERROR_PAGES.includes(page.route)) return NOT_FOUND;
    // The app router does not keep its files by locale.
    for (const key of new Set([keyOf(page), decode(page.route)])) {
      const name = key === '/' ? '/index' : key.replace(/^\/index(?=\/|$)/, '/index/index');
      const found = this.files.pages.fileAt(`/${pathFor(name.split('/').slice(1))}`);
      if (found) return answerFrom(found);
    }
    return undefined;
  }

  /** The pages router writes no file for a page that was not found. */
  private notFoundPage(page: PagePath): Answer | undefined {
    return this.readPrerenders().notFound.has(keyOf(page)) ? NOT_FOUND : undefined;
  }

  /** This manifest grows with the site, so it is read only once a path has no file. */
  private readPrerenders(): NonNullable<NextRoutes['prerenders']> {
    if (!this.prerenders) {
      const manifest = readManifest<PrerenderManifest>(posix.join(this.folder, 'prerender-manifest.json'));
      const closed = Object.entries(manifest.dynamicRoutes ?? {}).filter(([, route]) => route?.fallback === false);
      this.prerenders = {
        closedRoutes: new Set(closed.map(([page]) => page)),
        notFound: new Set(manifest.notFoundRoutes),
      };
    }
    return this.prerenders;
  }
}

/** In the names of its files, Next.js keeps the escapes that would change how a path is split. */
function decode(route: string): string {
  return namesOf(route)
    .map((name) => `/${name.replace(/[/#?\\]/g, encodeURIComponent)}`)
    .join('');
}

function keyOf({ locale, route }: PagePath): string {
  return locale && route === '/' ? locale : locale + decode(route);
}

/** A file such as `[slug].html` is the shell of a route, and not a page of that name. */
function isTemplate({ route }: PagePath): boolean {
  return /\/\[.+\](\/|$)/.test(decode(route));
}

function answerFrom(found: FileAnswer): Answer {
  const file = found.file.replace(/\.(html|body)$/, '.meta');
  const { status = 200, headers = {}, postponed } = found.failure ? ({} as PageMeta) : readManifest<PageMeta>(file);
  if (status >= 400) return { type: 'status', status };
  if (status >= 300) return { type: 'redirect', status, location: findHeader(headers, 'location') };
  if (postponed) return RUN_TIME;
  return { ...found, headers: pickHeaders(headers, { file }) };
}

function invalidRoute(page: string): never {
  throw new Error(`The route ${page} has an invalid expression`);
}
