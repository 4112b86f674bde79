import { describe, expect, test } from 'vitest';
import { built, deploy, expectAnswers } from '../../support/folder.js';

const SITE = built('index.html', 'f.html', 'd/index.html', 'a.pdf');
const json = (value) => JSON.stringify(value, undefined, 2);
const tag = (value) => [{ key: 'X-Robots-Tag', value }];

describe('Vercel', () => {
  const vercel = (config, more) => ({ ...SITE, 'vercel.json': json(config), ...more });

  test('redirects beat files, and files beat rewrites', () =>
    expectAnswers(
      vercel(
        {
          redirects: [
            { source: '/f', destination: '/d/', permanent: false },
            { source: '/old/:path*', destination: '/:path*' },
            {
              source: '/(.*)',
              has: [{ type: 'host', value: 'example.com' }],
              destination: 'https://www.example.com/$1',
            },
          ],
          rewrites: [
            { source: '/blog/:path*', destination: 'https://blog.example.net/:path*' },
            { source: '/feed', destination: '/api/feed' },
            { source: '/((?!assets/).*)', destination: '/index.html' },
          ],
        },
        { 'api/feed.js': '' },
      ),
      {
        '/f': '307 /d/ > d/index.html',
        '/old/a.pdf': '308 /a.pdf > a.pdf',
        '/blog/a': 'maybe-run-time',
        '/feed': 'run-time',
        '/cart': 'index.html',
        '/assets/a.js': '404',
      },
    ));

  test('cleanUrls and trailingSlash redirect, and headers go by the last path', () =>
    expectAnswers(vercel({ cleanUrls: true, trailingSlash: true, headers: [{ source: '/f', headers: tag('none') }] }), {
      '/f.html': '308 /f/ > f.html',
      '/f': '308 /f/ > f.html',
    }));

  test('of two header rules, the last wins, unless the first allows indexing', () => {
    const rules = Object.entries({ '/d/': 'all', '/(.*)': 'noindex', '/f.html': 'nosnippet' });
    return expectAnswers(vercel({ headers: rules.map(([source, value]) => ({ source, headers: tag(value) })) }), {
      '/': 'index.html [noindex]',
      '/f.html': 'f.html [nosnippet]',
      '/d/': 'd/index.html [all]',
    });
  });

  test('a header and a redirect have their lines', async () => {
    const config = {
      redirects: [{ source: '/a', destination: '/f' }],
      headers: [{ source: '/f', headers: tag('none') }],
    };
    const [{ get }] = await deploy(vercel(config));
    expect(await get('/a')).toMatchObject({
      redirects: [{ source: { line: 3 } }],
      robotsTags: [{ source: { line: 12 } }],
    });
  });

  test('a condition that cannot be evaluated leaves its rule out, with a note', async () => {
    const files = vercel({
      headers: [{ source: '/', missing: [{ type: 'host', value: 'a.example' }], headers: tag('none') }],
    });
    const [[known], [unknown]] = [await deploy(files), await deploy(files, { origin: '' })];
    expect([await known.answers(['/']), known.notes]).toEqual([{ '/': 'index.html [none]' }, []]);
    expect([await unknown.answers(['/']), unknown.notes]).toEqual([
      { '/': 'index.html' },
      [expect.stringMatching(/vercel.json:12.*left out/)],
    ]);
  });

  test('thousands of rules that each double the path come to an end', () =>
    expectAnswers(vercel({ routes: Array(5000).fill({ src: '/f(.*)', dest: '/f$1$1', continue: true }) }), {
      '/fa': 'maybe-run-time',
    }));

  test("the project's middleware may serve a path with no file", () =>
    expectAnswers(vercel({}, { 'middleware.ts': '' }), { '/f': 'f.html', '/cart': 'maybe-run-time' }));

  const needing = (...names) => ({
    'package.json': json({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) }),
  });
  const toIndex = (destination) => ({ cleanUrls: true, rewrites: [{ source: '/(.*)', destination }] });

  test.each([
    [{}, needing('vite'), '404'],
    [{}, needing('vite', '@ionic/react'), 'index.html'],
    [{}, needing('webpack'), 'index.html'],
    [{ framework: null }, {}, '404'],
    [{ framework: 'vue' }, needing('vite'), 'index.html'],
    [toIndex('/index.html'), needing('vite'), '404'],
    [toIndex('/'), needing('vite'), 'index.html'],
  ])('with %j and %j, a deep link of an app gets %s', (config, more, answer) =>
    expectAnswers(vercel(config, more), { '/cart': answer }, { isApp: true }),
  );

  test('a framework brings its own paths, unless the preset is turned off', async () => {
    await expectAnswers(vercel({}, needing('next')), { '/f': 'f.html' });
    await expectAnswers(vercel({ framework: null }, needing('next')), { '/f': '404' });
  });

  test('vercel.toml is read as vercel.json is', async () => {
    const toml = 'cleanUrls = true\n[[headers]]\nsource = "/f"\nheaders = [{ key = "X-Robots-Tag", value = "none" }]';
    const [{ get }] = await deploy({ ...SITE, 'vercel.toml': toml });
    expect(await get('/f')).toMatchObject({ status: 200, robotsTags: [{ value: 'none', source: { line: 4 } }] });
  });

  test('vercel.ts is a problem, and may serve a path with no file', async () => {
    const [{ site, answers }] = await deploy({ ...SITE, 'vercel.ts': 'export const config = {};' });
    expect(await answers(['/f', '/cart'])).toEqual({ '/f': 'f.html', '/cart': 'maybe-run-time' });
    expect(site.configProblems).toMatchObject([{ message: expect.stringMatching(/vercel.ts` is a program/) }]);
  });

  test.each([
    ['{}', { 'public/logo.png': '' }, 1],
    ['{}', {}, 0],
    ['{ "outputDirectory": "." }', { 'public/logo.png': '' }, 0],
  ])('a site at the top of a project with %s and %j has %i problems', async (config, files, count) => {
    const inDist = Object.entries({ 'vercel.json': config, ...files }).map(([name, text]) => [`dist/${name}`, text]);
    const [{ site }, ...others] = await deploy(
      { ...SITE, ...Object.fromEntries(inDist) },
      { build: (top) => ({ projectFolder: `${top}/dist` }) },
    );
    expect(site.configProblems.filter(({ message }) => message.includes('will serve `public`'))).toHaveLength(count);
    // That folder is a second site, so a deploy that adds it newly loses each page there.
    expect(await Promise.all(others.map(({ answers }) => answers(['/', '/logo.png'])))).toEqual(
      Array(count).fill({ '/': '404', '/logo.png': 'public/logo.png' }),
    );
  });

  test("a site's own vercel.js is no config", async () => {
    expect((await deploy({ ...SITE, 'dist/vercel.js': 'track()' }))[0].site.platform).toBeUndefined();
  });

  const ROWS = [
    { source: '/d/', destination: '/a.pdf' },
    { source: '/Old', destination: '/f.html', permanent: true },
    { source: 'https://www.example.com/Exact', destination: '/', statusCode: 301, caseSensitive: true },
  ];
  const CSV =
    '\uFEFFsource,destination,permanent,statusCode,caseSensitive\r\n/d/,/a.pdf\r\n\r\n"/Old",/f.html,true\nhttps://www.example.com/Exact,/,,301,true\n';

  test.each([
    ['moves.csv', { 'moves.csv': CSV }],
    ['moves.json', { 'moves.json': json(ROWS) }],
    ['moves', { 'moves/a.jsonl': ROWS.map((row) => `${JSON.stringify(row)}\n`).join(''), 'moves/README.md': '' }],
  ])('the bulk redirects in %s come before all else', (bulkRedirectsPath, files) =>
    expectAnswers(vercel({ bulkRedirectsPath, redirects: [{ source: '/old', destination: '/' }] }, files), {
      '/d/': '307 /a.pdf > a.pdf',
      '/old?a=1': '308 /f.html > f.html',
      '/Exact': '301 / > index.html',
      '/exact': '404',
    }),
  );

  test.each([{}, { 'moves.csv': 'from,to\n/a,/b' }])(
    'bulk redirects that cannot be read are a problem: %j',
    async (files) => {
      const [{ site, answers }] = await deploy(vercel({ bulkRedirectsPath: 'moves.csv' }, files));
      expect([await answers(['/a']), site.configProblems.length]).toEqual([{ '/a': 'maybe-run-time' }, 1]);
    },
  );

  test('a route may change a header by a transform, or refuse the request', () => {
    const transform = (src, op, args) => ({
      src,
      continue: true,
      transforms: [{ type: 'response.headers', op, target: { key: 'X-Robots-Tag' }, args }],
    });
    const routes = [
      transform('/.*', 'set', 'noindex'),
      transform('/d/', 'delete'),
      { src: '/a.pdf', mitigate: { action: 'deny' } },
    ];
    return expectAnswers(vercel({ routes }), {
      '/': 'index.html [noindex]',
      '/d/': 'd/index.html',
      '/a.pdf': '403 [noindex]',
    });
  });

  test('a proxy may serve a path with no file, and is a problem if it may hide pages', async () => {
    const [{ site, answers }] = await deploy(
      vercel({ proxy: { entrypoint: 'edge.ts' } }, { 'edge.ts': "set('WWW-Authenticate')" }),
    );
    expect([await answers(['/cart']), site.configProblems.length]).toEqual([{ '/cart': 'maybe-run-time' }, 1]);
  });

  const output = (config, more) => ({ 'out/config.json': json(config), 'out/static/about.html': '', ...more });
  const build = (project) => ({ folder: `${project}/out`, layers: [{ folder: `${project}/out/static` }] });

  test('its build output has phases, overrides, functions and prerendered pages', async () => {
    const prerender = (name, config) => ({ [`out/functions/${name}.prerender-config.json`]: json(config) });
    const routes = [
      { src: '/.*', methods: ['POST'], status: 405 },
      { src: '/about', dest: '/about/' },
      { src: '/about/', status: 308, headers: { Location: '/about' } },
      { handle: 'filesystem' },
      { src: '^/cart$', dest: '_render' },
      { handle: 'rewrite' },
      { src: '/blog/(?<slug>.+)', dest: '/blog/[slug]?slug=$slug', check: true },
      { handle: 'resource' },
      { src: '/.*', status: 404 },
      { handle: 'hit' },
      { src: '/news', headers: { 'x-robots-tag': 'nofollow' }, continue: true },
    ];
    const files = output(
      { routes, overrides: { 'about.html': { path: 'company/us' } } },
      {
        'out/functions/_render.func/index.js': '',
        ...prerender('news', {
          fallback: { fsPath: 'news.fallback.html' },
          initialHeaders: { 'X-Robots-Tag': 'none' },
        }),
        ...prerender('gone', { fallback: 'news.fallback.html', initialStatus: 404 }),
        ...prerender('moved', {
          fallback: 'news.fallback.html',
          initialStatus: 307,
          initialHeaders: { location: '/about' },
        }),
        ...prerender('later', { expiration: 60 }),
        ...prerender('blog/[slug]', { fallback: '[slug].html' }),
        'out/functions/blog/[slug].html': '',
        'out/functions/news.fallback.html': '',
        'vercel.json': json({ headers: [{ source: '/cart', headers: tag('noindex') }] }),
      },
    );
    const expected = {
      '/about/': '308 /about > out/static/about.html',
      '/company/us': 'out/static/about.html',
      '/cart': 'run-time [noindex]',
      '/news': 'out/functions/news.fallback.html [none] [nofollow]',
      '/gone': '404',
      '/moved': '307 /about > out/static/about.html',
      '/later': 'run-time',
      '/blog/a': 'maybe-run-time',
      '/other': '404',
    };
    await expectAnswers(files, expected, { build });
    expect((await deploy(files, { build }))[0].site.files.pagePaths()).toEqual(['/about.html', '/news']);
  });

  test('a path that middleware sees is not known to be missing', () => {
    const routes = [
      { src: '/de/.*', middlewarePath: 'middleware', continue: true },
      { handle: 'resource' },
      { src: '/.*', status: 404 },
    ];
    return expectAnswers(output({ routes }), { '/de/a': 'maybe-run-time', '/a': '404' }, { build });
  });
});

describe('Netlify', () => {
  test.each(['/* index.html 200', '/* ./index.html 200', '/** /index.html 200'])('takes %s for a fall-back', (rule) =>
    expectAnswers({ ...SITE, 'netlify.toml': '', 'dist/_redirects': rule }, { '/a/b': 'index.html' }),
  );

  test.each([
    ['_headers', 'f.html'],
    ['dist/_headers', 'f.html [noindex]'],
  ])("reads a file that a preview's command names only in the build: %s", (file, answer) => {
    const toml = '[context.branch-deploy]\ncommand = "make && cp _headers dist/"';
    return expectAnswers({ ...SITE, 'netlify.toml': toml, [file]: '/*\n X-Robots-Tag: noindex' }, { '/f': answer });
  });

  const netlify = (toml, more) => ({ ...SITE, 'netlify.toml': toml, ...more });
  const header = (table, path, value) =>
    `[[${table}]]\nfor = "${path}"\n[${table}.values]\nX-Robots-Tag = "${value}"\n`;

  test('_redirects comes before netlify.toml, and its conditions are for Googlebot', async () => {
    const rules = [
      '/a/ /f 302 # A slash makes no difference.',
      '/c/* /d/:splat',
      '/shop id=:id /:id',
      '/*/x /f',
      '/d/* /f 302! Language=de',
      '/d/* /f 302! Country=de',
      'http://www.example.com/* https://www.example.com/:splat 301!',
      'https://www.example.com/e /f',
      '/proxy/* https://other.example/:splat 200',
      '/gone /404.html 410',
    ];
    const files = netlify(
      '[[redirects]]\nfrom = "/a"\nto = "/"\n[[redirects]]\nfrom = "/f"\nto = "/"\nstatus = 200\nforce = true',
      {
        'dist/_redirects': rules.join('\n'),
      },
    );
    await expectAnswers(files, {
      '/a': '302 /f > index.html',
      '/A': '404',
      '/c': '301 /d/ > d/index.html',
      '/shop': '404',
      '/shop?id=d': '301 /d?id=d > 301 /d/?id=d > d/index.html',
      '/y/x': '404',
      '/e': '301 /f > index.html',
      '/proxy/a': 'maybe-run-time',
      '/gone': '410',
    });
    const [{ notes, get }] = await deploy(files);
    expect(notes).toEqual([expect.stringMatching(/_redirects:6/)]);
    expect((await get('/f')).source.line).toBe(4);
  });

  test("production's headers replace the others, and ignore case and a closing slash", async () => {
    const toml =
      header('headers', '/*', 'none') +
      header('context.production.headers', '/D/*', 'noindex') +
      header('context.staging.headers', '/*', 'none');
    await expectAnswers(netlify(toml), { '/': 'index.html', '/d': '301 /d/ > d/index.html [noindex]' });
    expect((await (await deploy(netlify(toml)))[0].get('/d')).robotsTags[0].source.line).toBe(8);
  });

  test('a `!` line removes no header', () =>
    expectAnswers(netlify('', { 'dist/_headers': '/*\n X-Robots-Tag: none\n/f\n ! X-Robots-Tag' }), {
      '/f': 'f.html [none]',
    }));

  test('letter case does not count in file names, and pages are redirected to lower case', () =>
    expectAnswers(netlify('', built('Caf\u00e9/Menu.html', 'App.js')), {
      '/D/': '301 /d/ > d/index.html',
      '/Caf%C3%A9/Menu': '301 /caf%C3%A9/menu > Caf\u00e9/Menu.html',
      '/APP.js': 'App.js',
    }));

  test.each([
    ['/d/ /d/index.html 200\n/d /d/ 301!', { '/d/': 'd/index.html' }],
    [
      '/a/:slug.html /:slug\n/b/:slug.html /:slug.html\n/c-:id /f',
      { '/a/f.html': '301 /:slug > 404', '/b/f.html': '301 /f.html > f.html', '/c-1': '404' },
    ],
    ['/d/* 200! Role=admin\n/f 200! Role=admin\n/f / 401!', { '/d/': '404', '/f': '401' }],
  ])('reads the rules %j', (rules, expected) => expectAnswers(netlify('', { 'dist/_redirects': rules }), expected));

  test("a framework's first redirects, the older keys and spa_fallback", () =>
    expectAnswers(
      netlify('spa_fallback = true\n[[redirects]]\norigin = "/b"\ndestination = "/a.pdf"\nparams = { id = 1 }', {
        'dist/_redirects': '/a /d/',
        '.netlify/v1/config.json': json({ 'redirects!': [{ from: '/a', to: '/f' }] }),
      }),
      { '/a': '301 /f > f.html', '/b?id=1': '301 /a.pdf?id=1 > a.pdf', '/b': 'index.html' },
    ));

  test('the rules for the main branch are a second site, as it may or may not be production', async () => {
    const sites = await deploy(netlify(header('context.main.headers', '/*', 'none')));
    expect(await Promise.all(sites.map(async ({ site, answers }) => [site.platform, await answers(['/'])]))).toEqual([
      ['netlify', { '/': 'index.html' }],
      ['netlify main', { '/': 'index.html [none]' }],
    ]);
  });

  test('the status 307 is a problem', async () => {
    const [{ site }] = await deploy(netlify('', { 'dist/_redirects': '/a /f\n/b /f 307' }));
    expect(site.configProblems).toMatchObject([{ location: { line: 2 }, fix: 'Use 302.' }]);
  });

  test.each([
    [netlify('[[headers]]\nfor = "/d/*"\n[headers.values]\nBasic-Auth = "me:letmein"'), 4],
    [netlify('', { 'dist/_headers': '/d/*\n  basic-auth: me:letmein' }), 2],
    [{ ...SITE, 'dist/_headers': '/d/*\n  Basic-Auth: me:letmein' }, 2],
  ])('Basic-Auth is a login, and its password is not kept (%#)', async (files, line) => {
    const [{ get }] = await deploy(files);
    expect([await get('/d/'), await get('/')]).toMatchObject([{ status: 401, source: { line } }, { status: 200 }]);
    expect(json(await get('/d/'))).not.toMatch(/letmein/);
  });

  test.each([
    ['/*', { '/robots.txt': 'robots.txt', '/sitemap.xml': '404' }],
    ['/robots.txt', { '/robots.txt': '401' }],
  ])('a login for %s is reported for robots.txt only if the pages are open', (path, expected) =>
    expectAnswers(netlify('', { ...built('robots.txt'), 'dist/_headers': `${path}\n Basic-Auth: a:b` }), expected, {
      purpose: 'robots',
    }),
  );

  test('a function answers only the paths that it declares, and gets no headers', () =>
    expectAnswers(
      netlify(`${header('headers', '/*', 'none')}[[edge_functions]]\npath = "/geo/*"\nfunction = "geo"`, {
        'netlify/functions/contact.js': 'export default () => {}',
        'netlify/functions/feed/index.mts': "export const config = { path: ['/feed', '/items/:id?'] };",
        '.netlify/v1/functions/ssr/ssr.mjs': 'export const config = {"path":"/app/*"}',
        '.netlify/v1/config.json': json({ redirects: [{ from: '/old', to: '/feed' }] }),
      }),
      {
        '/old': '301 /feed > run-time',
        '/items/a': 'maybe-run-time',
        '/app/a': 'maybe-run-time',
        '/geo/a': 'maybe-run-time',
        '/contact': '404',
      },
    ));

  test('a file that the build command names is left out', async () => {
    const files = netlify('[build]\ncommand = "hugo && rm dist/_headers && cp live dist/_redirects"', {
      'dist/_headers': '/*\n X-Robots-Tag: none',
    });
    await expectAnswers(files, { '/': 'index.html', '/cart': 'maybe-run-time' });
    const [{ notes, site }] = await deploy(files);
    expect([notes, site.knowsEveryRedirect]).toEqual([
      [expect.stringMatching(/_headers/), expect.stringMatching(/_redirects/)],
      false,
    ]);
  });
});

describe('Firebase', () => {
  test('a redirect gets no headers', () => {
    const redirects = [{ source: '/a', destination: 'https://other.example/' }];
    const hosting = { public: 'dist', redirects, headers: [{ source: '**', headers: tag('noindex') }] };
    return expectAnswers({ ...SITE, 'firebase.json': json({ hosting }) }, { '/a': '301 https://other.example/ > 301' });
  });

  test.each([{ source: '.' }, { public: 'dist', i18n: { root: '/d' } }])('has rules of its own with %j', (site) => {
    const hosting = { ...site, headers: [{ source: '/f.html', headers: tag('noindex') }] };
    const expected = { '/f.html': 'f.html [noindex]', '/gone': 'maybe-run-time' };
    return expectAnswers({ ...SITE, 'firebase.json': json({ hosting }) }, expected);
  });
});

describe('a Link header', () => {
  const link = (path) => `</a.css>; rel=preload, <https://www.example.com${path}>; rel="canonical"`;
  const rule = (source, path) => ({ source, headers: [{ key: 'Link', value: link(path) }] });

  test.each([
    ['Vercel', { 'vercel.json': json({ headers: [rule('/:name/', '/v2/:name')] }) }],
    ['Netlify', { 'netlify.toml': `[[headers]]\nfor = "/d"\nvalues.Link = '${link('/v2/d')}'` }],
    [
      'Cloudflare',
      { 'wrangler.toml': 'assets.directory = "dist"', 'dist/_headers': `/:name/\n Link: ${link('/v2/:name')}` },
    ],
    ['Firebase', { 'firebase.json': json({ hosting: { public: 'dist', headers: [rule('/d/**', '/v2/d')] } }) }],
    ['no known platform', { 'dist/_headers': `/*\n link: ${link('/v2/d')}\n/\n ! Link` }],
  ])('names a canonical on %s', async (_, files) => {
    const [{ get }] = await deploy({ ...SITE, ...files });
    expect([(await get('/d/')).canonical, (await get('/')).canonical]).toEqual([
      'https://www.example.com/v2/d',
      undefined,
    ]);
  });
});

test('rules on a query keep their order among the others', () =>
  expectAnswers(
    { ...SITE, 'dist/_redirects': '/p a=1 b=2 /f?\n/p b=:b /d/?\n/p c=x.y /a.pdf?\n/p /?\n/p d=1 /f?' },
    {
      '/p?b=2&a=1': '301 /f? > f.html',
      '/p?a=1&b=3': '301 /d/? > d/index.html',
      '/p?c=x%2Ey': '301 /a.pdf? > a.pdf',
      '/p?d=1': '301 /? > index.html',
    },
  ));
