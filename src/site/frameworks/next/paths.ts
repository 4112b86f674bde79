import { type Address, isUnder, queryOf, withoutQuery } from '../../../common/address.js';
import type { RoutesManifest } from './manifests.js';

/** A path as the routes of a build name it: with no base path, query or closing slash. */
export interface PagePath {
  /** With no locale either. */
  readonly route: string;
  /** Such as `/de`. It is empty for a site without locales. */
  readonly locale: string;
  readonly isDefaultLocale: boolean;
}

/** The base path and the locales, which Next.js puts before each path. */
export class NextPaths {
  readonly basePath: string;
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
