import { describe, expect, test } from 'vitest';
import { readHtml } from '../../../src/html/read-html.js';
import { findBuild } from '../../../src/site/discover/find-build.js';
import { workIn } from '../../support/working-folder.js';

const ORIGIN = 'https://www.example.com';
const SEGMENT = '(?:/([^/]+?))';
const SEGMENTS = '(?:/((?:[^/]+?)(?:/(?:[^/]+?))*))';

/** A rule as `next build` records it, for a source with `:name`, `:name*` and `:name(a|b)`. */
function rule(source, more) {
  const pattern = source
    .replace(/\/:\w+(\(.*?\)|\*)?/g, (_, rest) => (rest === '*' ? `${SEGMENTS}?` : rest ? `(?:/${rest})` : SEGMENT))
    .replaceAll('.', '\\.');
  return { source, regex: `^${pattern}(?:/)?$`, ...more };
}
const redirect = (source, destination, more) => rule(source, { destination, statusCode: 308, ...more });
const rewrite = (source, destination) => rule(source, { destination });
const robotsTag = (source, value, more) => rule(source, { headers: [{ key: 'X-Robots-Tag', value }], ...more });
const dynamicRoute = (page) => ({ page, regex: `^${page.replace(/\[\w+\]/, '([^/]+?)')}(?:/)?$` });
const DROP_SLASH = { ...redirect('/:path+/', '/:path+', { internal: true }), regex: `^${SEGMENTS}/$` };

function build(manifest, files = {}) {
  const all = {
    '.next/routes-manifest.json': { staticRoutes: [{ page: '/live' }], dynamicRoutes: [], ...manifest },
    '.next/server/app/index.html': '',
    '.next/server/app/about.html': '',
    ...files,
  };
  const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
  workIn(Object.fromEntries(Object.entries(all).map(([name, value]) => [name, asText(value)])));
  return findBuild();
}

function summarize({ type, file, status, location, isCertain }) {
  if (type === 'run-time') return isCertain ? 'run time' : 'maybe';
  return type === 'file' ? file.replace('.next/server/', '') : [status, location].join(' ').trim();
}

async function expectAnswers(building, expected, origin = ORIGIN) {
  const { router } = await building;
  const answers = Object.keys(expected).map((path) => [path, summarize(router({ origin, path }))]);
  expect(Object.fromEntries(answers)).toEqual(expected);
}

describe('files and routes', () => {
  test('prerendered routes, public files and assets', () => {
    const files = {
      '.next/server/app/robots.txt.body': '',
      '.next/server/app/é b.html': '',
      '.next/server/pages/old.html': '',
      '.next/server/pages/404.html': '',
      '.next/static/a.js': '',
      'public/a b.html': '',
    };
    return expectAnswers(build({ redirects: [DROP_SLASH] }, files), {
      '/': 'app/index.html',
      '/about?a=1': 'app/about.html',
      '/about/': '308 /about',
      '//about': '308 /about',
      '/About': '404',
      '/about.html': '404',
      '/index': '404',
      '/%C3%A9%20b': 'app/é b.html',
      '/old': 'pages/old.html',
      '/404': '404',
      '/robots.txt': 'app/robots.txt.body',
      '/_next/static/a.js': '.next/static/a.js',
      '/a%20b.html': 'public/a b.html',
      '/a%20b': '404',
      '/..%2Fpackage.json': '404',
      '/live': 'run time',
    });
  });

  test("an adapter's route cache", () => {
    const files = {
      '.next/server/route-cache/APP_PAGE/1a/$/pricing.html': '',
      '.next/server/route-cache/APP_ROUTE/2b/$/sitemap.xml.body': '',
    };
    return expectAnswers(build({}, files), {
      '/pricing': 'route-cache/APP_PAGE/1a/$/pricing.html',
      '/sitemap.xml': 'route-cache/APP_ROUTE/2b/$/sitemap.xml.body',
    });
  });

  test.each([
    [{ status: 404 }, '404'],
    [{ status: 307, headers: { location: '/' } }, '307 /'],
    [{ postponed: 'the rest' }, 'run time'],
    [{ status: 200 }, 'app/about.html'],
    [{ status: 307, headers: {} }, '307'],
  ])('a .meta file with %j', (meta, answer) =>
    expectAnswers(build({}, { '.next/server/app/about.meta': meta }), { '/about': answer }),
  );

  test('routes with parameters, with and without a fall-back', () => {
    const files = {
      '.next/prerender-manifest.json': {
        dynamicRoutes: { '/blog/[slug]': { fallback: false }, '/shop/[id]': { fallback: null } },
        notFoundRoutes: ['/shop/sold'],
      },
      '.next/server/app/blog/one.html': '',
      '.next/server/app/blog/a%2Fb.html': '',
      '.next/server/pages/shop/[id].html': '',
    };
    return expectAnswers(build({ dynamicRoutes: ['/blog/[slug]', '/shop/[id]'].map(dynamicRoute) }, files), {
      '/blog/one': 'app/blog/one.html',
      '/blog/a%2Fb': 'app/blog/a%2Fb.html',
      '/blog/two': '404',
      '/shop/1': 'maybe',
      '/shop/[id]': 'maybe',
      '/shop/sold': '404',
      '/shop/1/2': '404',
    });
  });

  const MATCHERS = { matchers: [{ regexp: '^/(about|members)$' }] };
  test.each([
    ['on the edge', { '.next/server/middleware-manifest.json': { middleware: { '/': MATCHERS } } }],
    ['on Node.js', { '.next/server/functions-config-manifest.json': { functions: { '/_middleware': MATCHERS } } }],
  ])('middleware %s may serve what it matches', (_, files) =>
    expectAnswers(build({}, files), { '/members': 'maybe', '/about': 'app/about.html', '/other': '404' }),
  );

  test.each([
    ['a manifest that lists no routes', { dynamicRoutes: undefined }, {}],
    ["a server of the project's own", {}, { 'server.js': '', 'package.json': { scripts: { start: 'node server' } } }],
  ])('nothing is missing beside %s', (_, manifest, files) => expectAnswers(build(manifest, files), { '/a': 'maybe' }));
});

describe('rules', () => {
  test('redirects beat files, and fill in their parameters', () => {
    const redirects = [
      redirect('/about', '/team'),
      redirect('/news/:year(19|20)/:slug', '/blog/:slug?year=:year', { statusCode: 307 }),
      redirect('/docs/:path*', 'https://docs.example.net:8443/:path*'),
      redirect('/old/:path*', '/:path*'),
      redirect('/post', '/blog/:id', { has: [{ type: 'query', key: 'p', value: '(?<id>\\d+)' }] }),
    ];
    return expectAnswers(build({ redirects }), {
      '/ABOUT?a=1': '308 /team?a=1',
      '/news/20/hello': '307 /blog/hello?year=20',
      '/docs/a/b': '308 https://docs.example.net:8443/a/b',
      '/old': '308 /',
      '/post?p=7': '308 /blog/7?p=7',
      '/post': '404',
    });
  });

  test('rewrites come before files, after them, or last', () => {
    const rewrites = {
      beforeFiles: [rewrite('/about', '/')],
      afterFiles: [
        rewrite('/live', '/'),
        rewrite('/blog/team', '/about'),
        rewrite('/robots.txt', '/live'),
        rewrite('/gone', '/nowhere'),
        rewrite('/shop/:path*', 'https://shop.example.net/:path*'),
      ],
      fallback: [rewrite('/blog/:path*', '/')],
    };
    return expectAnswers(build({ rewrites, dynamicRoutes: [dynamicRoute('/blog/[slug]')] }), {
      '/about': 'app/index.html',
      '/live': 'run time',
      '/blog/team': 'app/about.html',
      '/robots.txt': 'run time',
      '/gone': '404',
      '/shop/a': 'maybe',
      '/blog/a': 'maybe',
      '/blog/a/b': 'app/index.html',
    });
  });

  const onHost = (value) => ({ has: [{ type: 'host', value }] });
  test.each([
    ['the last rule wins', [robotsTag('/:path*', 'noindex'), robotsTag('/about', 'all')], ['all']],
    ["production's host", [robotsTag('/about', 'noindex', onHost('www.example.com'))], ['noindex']],
    ["a preview's host", [robotsTag('/about', 'noindex', onHost('.*\\.vercel\\.app'))], []],
  ])('headers: %s', async (_, headers, values) => {
    const { router } = await build({ headers });
    expect(router({ origin: ORIGIN, path: '/about' }).headers.map(({ value }) => value)).toEqual(values);
  });

  test('a rule is traced to its line of the config, where one line spells it out', async () => {
    const config = ["source: '/old',", "source: '/twice',", 'source: "/twice",', "key: 'X-Robots-Tag'"].join('\r\n');
    const manifest = {
      redirects: [redirect('/old', '/'), redirect('/twice', '/')],
      headers: [robotsTag('/about', 'none')],
    };
    const { router } = await build(manifest, { 'next.config.ts': config });
    const ask = (path) => router({ origin: ORIGIN, path });
    expect([ask('/old').source, ask('/twice').source, ask('/about').headers[0].source]).toEqual([
      { file: 'next.config.ts', line: 1 },
      { file: 'next.config.ts' },
      { file: 'next.config.ts', line: 4 },
    ]);
  });

  test('a rule that cannot be evaluated is left out, and named', async () => {
    const building = build({
      redirects: [redirect('/about', '/de', { missing: [{ type: 'header', key: 'cf-ipcountry' }] })],
    });
    await expectAnswers(building, { '/about': 'app/about.html' });
    expect((await building).rules.flatMap((list) => list.leftOut(ORIGIN))).toHaveLength(1);
  });

  test('a Link header gets the parameters of its rule', async () => {
    const link = (path) => `<${ORIGIN}/${path}>; rel="canonical"`;
    const { router } = await build({
      headers: [rule('/:name', { headers: [{ key: 'Link', value: link('en/:name') }] })],
    });
    expect(router({ origin: ORIGIN, path: '/about' }).headers).toMatchObject([
      { name: 'link', value: link('en/about') },
    ]);
  });
});

test('a base path', () =>
  expectAnswers(build({ basePath: '/shop' }, { 'public/a.txt': '' }), {
    '/shop': 'app/index.html',
    '/shop/about': 'app/about.html',
    '/shop/a.txt': 'public/a.txt',
    '/shop/none': '404',
    '/about': 'maybe',
  }));

describe('locales', () => {
  const i18n = { locales: ['en', 'de'], defaultLocale: 'en', domains: [{ domain: 'example.de', defaultLocale: 'de' }] };
  const redirects = [DROP_SLASH, redirect('/:nextInternalLocale(en|de)/old', '/:nextInternalLocale/a')];
  const pages = ['en', 'de', 'en/a', 'de/a'].map((name) => [`.next/server/pages/${name}.html`, '']);
  const localized = () => build({ i18n, redirects }, { ...Object.fromEntries(pages), 'public/robots.txt': '' });

  test('a path without one is in the default locale', () =>
    expectAnswers(localized(), {
      '/': 'pages/en.html',
      '/a': 'pages/en/a.html',
      '/en/a/': '308 /a',
      '/de': 'pages/de.html',
      '/de/a/': '308 /de/a',
      '/de/old': '308 /de/a',
      '/robots.txt': 'public/robots.txt',
      '/de/robots.txt': '404',
    }));

  test('a domain may have a default of its own', () =>
    expectAnswers(localized(), { '/a': 'pages/de/a.html' }, 'https://example.de'));
});

test.each([
  ['.next/routes-manifest.json', '{"headers": ['],
  ['.next/routes-manifest.json', '{"headers": 1}'],
  ['.next/server/pages-manifest.json', '<<<<<<<'],
])('a damaged %s stops the run', (file, text) =>
  expect(build({}, { [file]: text })).rejects.toThrow(/^`\.next.*` is damaged .* Run `next build` again\.$/),
);

test('a redirect is read from the script of an error page only', () => {
  const script = '<script>push("NEXT_REDIRECT;replace;/en;307;")</script>';
  const pages = [`<html id="__next_error__">${script}`, script, `<html id="__next_error__">${script}Sorry`];
  expect(pages.map((html) => readHtml(Buffer.from(html)).redirect)).toEqual(['/en', undefined, undefined]);
});
