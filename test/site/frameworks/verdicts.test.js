import { expect, test } from 'vitest';
import { declaring, forAll, NOINDEX, ORIGIN, page, RULES, site, urlset } from '../../../fixtures/sites.js';
import { gateInProcess as gate, pathsOf, refusalInProcess as refusal } from '../../support/run.js';

const LISTED = ['/', '/about'];
const NEXT = {
  '.next/server/app/index.html': page(),
  '.next/server/app/about.html': page('', '<p>About</p>'),
  '.next/server/app/sitemap.xml.body': urlset(LISTED),
  'public/robots.txt': declaring(RULES),
};
const next = (manifest, files) => ({
  ...NEXT,
  '.next/routes-manifest.json': JSON.stringify({ dynamicRoutes: [], ...manifest }),
  ...files,
});
const without = (files, pattern) => Object.fromEntries(Object.entries(files).filter(([name]) => !pattern.test(name)));
const HIDE_ALL = { regex: '^/.*$', headers: [{ key: 'X-Robots-Tag', value: 'noindex' }] };

test('two builds are refused, and so is none', async () => {
  expect(await refusal({ ...site(), 'build/index.html': page() })).toMatch(/"dist" and "build" each hold a site/);
  expect(await refusal({ 'dist/app.js': '' })).toMatch(/Build the site first/);
});

test('the build is checked, and not the sources beside it', async () => {
  const files = {
    'angular.json': '{}',
    'public/robots.txt': RULES,
    'dist/shop/browser/robots.txt': RULES,
    'dist/shop/browser/index.html': page(NOINDEX),
  };
  expect((await gate(files)).find('sitewide-noindex').location.file).toBe('dist/shop/browser/index.html');
});

test.each([
  ['a healthy build', next(), []],
  [
    'a prerendered robots.txt',
    without(next({}, { '.next/server/app/robots.txt.body': forAll('Disallow: /') }), /^public/),
    ['sitewide-disallow'],
  ],
  ['a noindex header', next({ headers: [HIDE_ALL] }), ['sitewide-noindex']],
  [
    'a noindex header for previews',
    next({ headers: [{ ...HIDE_ALL, has: [{ type: 'host', value: 'preview' }] }] }),
    [],
  ],
  ['middleware that sets the header', next({}, { 'proxy.js': "set('X-Robots-Tag')" }), ['pages-unchecked']],
])('Next.js: %s', async (_, files, ids) => {
  expect((await gate(files)).ids).toEqual(ids);
});

test('Next.js: a listed page that no route serves is missing', async () => {
  const report = await gate(without(next(), /about/));
  expect(pathsOf(report.find('page-missing'))).toEqual(['/about']);
});

test.each([
  ['tag', [], page(NOINDEX)],
  ['header', [{ ...HIDE_ALL, regex: '^/(en|de)(/.*)?$' }], page()],
])("Next.js: a noindex %s on the default language's home is sitewide", async (_, headers, home) => {
  const files = next({ headers, i18n: { defaultLocale: 'en' } }, { '.next/server/pages/en.html': home });
  expect((await gate(without(files, /index\.html/))).ids).toEqual(['sitewide-noindex']);
});

test.each([[[]], [['--origin', `${ORIGIN}/shop`]]])('Next.js: a site under a base path, with %j', async (args) => {
  const files = {
    '.next/server/app/sitemap.xml.body': urlset(['/shop/', '/shop/about']),
    'public/robots.txt': `${RULES}\nSitemap: ${ORIGIN}/shop/sitemap.xml`,
  };
  expect(await gate(next({ basePath: '/shop' }, files), args)).toMatchObject({
    ids: ['robots-not-at-root'],
    checked: { origin: `${ORIGIN}/shop/`, outcomes: { indexable: 2 } },
  });
});

test('Next.js: a sitemap written to public after the export is named', async () => {
  const files = { 'out/index.html': page(), 'out/_next/a.js': '', 'public/sitemap.xml': urlset(LISTED) };
  expect((await gate(files)).find('sitemap-missing').fix).toMatch(/public\/sitemap.xml/);
});

test.each([
  ['pages', next({ staticRoutes: LISTED.map((page) => ({ page })) }), /\.html$/, 'pages-unchecked'],
  ['a sitemap', next({ staticRoutes: [{ page: '/sitemap.xml' }] }), /sitemap/, 'sitemap-unreadable'],
  ['a robots.txt', next({ staticRoutes: [{ page: '/robots.txt' }] }), /robots/, 'robots-unreachable'],
])('Next.js: a build that makes %s at run time fails, and gives the start line', async (_, files, absent, id) => {
  expect((await gate(without(files, absent))).find(id)).toMatchObject({
    severity: 'error',
    fix: expect.stringContaining('start: npx next start'),
  });
});

const nuxt = (routeRules, files, baseURL = '/') => ({
  '.output/nitro.json': '{ "preset": "node-server" }',
  '.output/server/index.mjs': '',
  '.output/server/chunks/nitro/nitro.mjs': `const _inlineRuntimeConfig = ${JSON.stringify({ app: { baseURL }, nitro: { routeRules } }, null, 2)};\n`,
  '.output/public/index.html': page(),
  '.output/public/about/index.html': page('', '<p>About</p>'),
  '.output/public/robots.txt': declaring(RULES),
  '.output/public/sitemap.xml': urlset(LISTED),
  'nuxt.config.ts': '',
  ...files,
});
const tagged = (value) => ({ headers: { 'X-Robots-Tag': value } });

test.each([
  [{ '/**': tagged('noindex') }, ['sitewide-noindex']],
  [{ '/admin/**': tagged('noindex'), '/:section/drafts': tagged('noindex') }, []],
  [{ '/about/**': tagged('noindex') }, ['sitemap-url-noindex']],
  [{ '/about': tagged('all'), '/*': tagged('noindex') }, []],
  [{ '/**': tagged('noindex'), '/:page': tagged('all'), '/': tagged('all') }, []],
])('Nuxt: the route rules %j', async (routeRules, ids) => {
  const { findings } = await gate(nuxt(routeRules));
  expect(findings.map(({ id, location }) => [id, location.file])).toEqual(ids.map((id) => [id, 'nuxt.config.ts']));
});

test('Nuxt: route rules name paths below the base path', async () => {
  const files = {
    '.output/public/robots.txt': RULES,
    '.output/public/sitemap.xml': urlset(['/shop/', '/shop/about']),
  };
  const report = await gate(nuxt({ '/about': tagged('noindex') }, files, '/shop/'));
  expect(report.checked).toMatchObject({ origin: `${ORIGIN}/shop/`, outcomes: { indexable: 1, noindex: 1 } });
  expect(pathsOf(report.find('sitemap-url-noindex'))).toEqual(['/shop/about']);
});

test.each([{}, { '/admin/**': tagged('noindex') }])(
  'Nuxt: a robots.txt from a module fails, beside %j',
  async (rules) => {
    const files = without(nuxt(rules, { 'nuxt.config.ts': "modules: ['@nuxtjs/robots']" }), /robots/);
    expect((await gate(files)).find('robots-unreachable').fix).toContain('start: node .output/server/index.mjs');
  },
);

const serverUnder = (base) => `import { createServer } from 'node:http';
  const answers = ${JSON.stringify({ [base]: page(), [`${base}sitemap.xml`]: urlset([base]) })};
  createServer(({ url }, response) => {
    const headers = { 'content-type': url.endsWith('.xml') ? 'application/xml' : 'text/html' };
    response.writeHead(url in answers ? 200 : 404, headers).end(answers[url]);
  }).listen(process.env.PORT, process.env.HOST);`;
const astro = (base) => ({ 'astro.config.mjs': `export default { base: '${base}' }`, 'dist/server/entry.mjs': '' });

test.each([
  ['Astro', astro('/docs'), '/docs/'],
  ['Astro, whose config only seems to set one,', astro('/api'), '/'],
  [
    'React Router',
    { 'react-router.config.ts': 'basename: "/docs/",', 'build/client/a.js': '', 'build/server/index.js': '' },
    '/docs/',
  ],
  [
    'Angular',
    { 'angular.json': '{ "baseHref": "/docs/" }', 'dist/a/browser/a.js': '', 'dist/a/server/server.mjs': '' },
    '/docs/',
  ],
  ['Nuxt', nuxt({}, {}, '/docs/'), '/docs/'],
])('a started server of %s is asked under its base path, with no `origin`', async (_, files, base) => {
  const report = await gate({ ...files, 'serve.mjs': serverUnder(base) }, ['--start', 'node serve.mjs']);
  expect(report).toMatchObject({ exit: 0, checked: { outcomes: { indexable: 1 } } });
  expect(new URL(report.checked.origin).pathname).toBe(base);
});
