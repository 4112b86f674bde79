import { posix } from 'node:path';
import { GateError, messageOf } from '../../common/error.js';
import { quote } from '../../common/format.js';
import { statOf } from './disk.js';
import { FileTree } from './file-tree.js';
import type { HeaderRule } from './headers-file.js';
import { type Layout, readText } from './layout.js';

const ROUTES_MANIFEST = 'routes-manifest.json';

interface Route {
  source: string;
  regex: string;
  has?: unknown[];
  missing?: unknown[];
  headers?: { key: string; value: string }[];
}

interface RoutesManifest {
  basePath?: string;
  i18n?: { defaultLocale: string };
  headers?: Route[];
  rewrites?: Route[] | Record<string, Route[]>;
}

export function isNextBuild(folder: string): boolean {
  return (
    statOf(posix.join(folder, ROUTES_MANIFEST)) !== undefined && statOf(posix.join(folder, 'index.html')) === undefined
  );
}

/** A Next.js server build: prerendered routes as `.body` and `.html` files, over the `public` folder beside it. */
export function nextLayout(folder: string): Layout {
  const build = new FileTree(folder);
  const tree = (path: string): FileTree => new FileTree(posix.join(folder, path));
  const json = <T>(...names: string[]): T => JSON.parse(readText(build, ...names) ?? '{}');
  try {
    const { headers = [], rewrites = [], basePath = '', i18n } = json<RoutesManifest>(ROUTES_MANIFEST);
    const rules = headers.filter((route) => !route.has?.length && !route.missing?.length).flatMap(robotsTagRules);
    // With i18n, Next matches its routes against paths that start with the language.
    const spellingsOf = (path: string): string[] =>
      i18n ? [path, path.replace(basePath, `$&/${i18n.defaultLocale}`)] : [path];
    const app = tree('server/app');
    return {
      layers: [
        { tree: app, suffix: '.body' },
        { tree: tree('../public'), suffix: '' },
        { tree: app, suffix: '' },
        { tree: tree('server/pages'), suffix: '' },
      ],
      madeAtRunTime: new Set([
        // Home may hide behind a route such as `/[locale]`.
        '/',
        ...Object.values(json<Record<string, string>>('app-path-routes-manifest.json')),
        ...Object.keys(json<object>('server', 'pages-manifest.json')),
        ...Object.values(rewrites)
          .flat()
          .map((route: Route) => route.source),
      ]),
      hasCleanUrls: true,
      defaultLocale: i18n?.defaultLocale,
      // Of two rules for one header, Next serves the last.
      headersOf: (path) => ({
        file: posix.join(folder, ROUTES_MANIFEST),
        rules: rules.filter((rule) => spellingsOf(path).some(rule.appliesTo)).slice(-1),
      }),
    };
  } catch (error) {
    throw new GateError(
      `The manifests in ${quote(folder)} are damaged (${quote(messageOf(error))}). Run \`next build\` again.`,
    );
  }
}

function robotsTagRules({ regex, headers = [] }: Route): HeaderRule[] {
  const route = new RegExp(regex, 'i');
  return headers
    .filter(({ key }) => key.toLowerCase() === 'x-robots-tag')
    .map(({ value }) => ({ value, appliesTo: (path) => route.test(path) }));
}
