import { requestPath } from '../../common/address.js';
import { groupBy } from '../../common/collections.js';
import type { Layout } from './layout.js';

/**
 * Each path that may serve a page, likeliest first, and the names down to its file. A path that
 * two files could serve goes to the one that it fits better.
 */
export function builtPages(
  { layers, hasCleanUrls, defaultLocale }: Layout,
  root: string,
): Map<string, readonly string[]> {
  const pathsOf = (names: readonly string[]): string[] =>
    servedAs(names, defaultLocale).flatMap((each) => pathsServing(each, root, hasCleanUrls));
  const claims = [...new Set(layers.map(({ tree }) => tree))]
    .flatMap((tree) => [...tree.htmlFiles()])
    .flatMap((names) => pathsOf(names).map((path, fit) => ({ path, fit, names })))
    .sort((a, b) => a.fit - b.fit);
  return new Map([...groupBy(claims, ({ path }) => path)].map(([path, [best]]) => [path, best.names]));
}

function servedAs(names: readonly string[], defaultLocale: string | undefined): (readonly string[])[] {
  if (defaultLocale && names[0] === `${defaultLocale}.html`) return [['index.html'], names];
  return names[0] === defaultLocale ? [names.slice(1), names] : [names];
}

function pathsServing(names: readonly string[], root: string, hasCleanUrls: boolean): string[] {
  // Generators differ on whether `&`, `+` and the like are escaped.
  const spellings = new Set([pathFor(names), names.map((name) => encodeURIComponent(name.normalize())).join('/')]);
  return [...spellings].flatMap((spelling) => {
    const file = root + spelling;
    const clean = file.replace(/(\/index)?\.html?$/, '');
    if (/\/index\.html?$/.test(file)) return [`${clean}/`, clean, file].filter(Boolean);
    return hasCleanUrls ? [clean, `${clean}/`, file] : [file, clean, `${clean}/`];
  });
}

/** A file's path from the top of the site, as a crawler requests it. */
export function pathFor(names: readonly string[]): string {
  return requestPath(names.join('/').normalize().replace(/[%?#]/g, encodeURIComponent)).slice(1);
}
