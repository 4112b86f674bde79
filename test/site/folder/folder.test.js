import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { built, deploy, expectAnswers } from '../../support/folder.js';
import { scratch } from '../../support/scratch.js';

const SITE = built('index.html', 'f.html', 'd/index.html', 'robots.txt', 'app.js');
const redirecting = (rules) => ({ ...SITE, 'dist/_redirects': rules });

describe('with no host known', () => {
  test('any usual spelling finds a file, and letter case counts', () =>
    expectAnswers(
      { ...SITE, ...built("it's.html", 'cafe\u0301/index.html', 'a b.htm', '50%.html') },
      {
        '/': 'index.html',
        '/f': 'f.html',
        '/f/?page=2': 'f.html',
        '/d': 'd/index.html',
        '//d//index.html': 'd/index.html',
        '/F': '404',
        '/it%27s.html': "it's.html",
        '/caf%C3%A9/': 'cafe\u0301/index.html',
        '/a%20b': 'a b.htm',
        '/50%25': '50%.html',
        '/d%2Findex.html': '404',
        '/%2E%2E/dist/f.html': '404',
      },
    ));

  test('a file beats a redirect that is not forced, and a redirect is followed while it stays on the site', () =>
    expectAnswers(
      redirecting('/f /d/\n/d/* /f 302!\n/old/:name /:name\n/away https://other.example/a\n/a /b\n/b /a\n/bad http://'),
      {
        '/f': 'f.html',
        '/old/d?a=1': '301 /d?a=1 > 302 /f?a=1 > f.html',
        '/away': '301 https://other.example/a > 301',
        '/a': '301 /b > 301 /a > bad-redirect',
        '/bad': 'bad-redirect',
      },
    ));

  test('ten redirects are followed, and the rule of the eleventh is named', async () => {
    const rules = Array.from({ length: 11 }, (_, n) => `/${n} ${n < 10 ? `/${n + 1}` : '/f'}`);
    const [{ get }] = await deploy(redirecting(rules.join('\n')));
    expect((await get('/1')).status).toBe(200);
    expect(await get('/0')).toMatchObject({ failure: { kind: 'bad-redirect' }, source: { line: 11 } });
  });

  test('_headers may name a host, and may take a header away again', () =>
    expectAnswers(
      {
        ...SITE,
        'dist/_headers':
          '\uFEFF/*\r\n  x-robots-tag: noindex\r\n/\r\n  ! X-Robots-Tag\r\nhttps://:name.pages.dev/\r\n  X-Robots-Tag: none\r\n' +
          'https://www.example.com/d/*\r\n  X-Robots-Tag: all',
      },
      { '/': 'index.html', '/f': 'f.html [noindex]', '/d/': 'd/index.html [all]' },
    ));

  test('an app is assumed to have a fall-back', () => expectAnswers(SITE, { '/cart': 'index.html' }, { isApp: true }));

  test('a script is looked for without its leading segments only while the address is a guess', async () => {
    const scriptAt = async (options) =>
      (await (await deploy(SITE, options))[0].answers(['/v2/app.js'], { purpose: 'script' }))['/v2/app.js'];
    expect(await scriptAt({ isGiven: false })).toBe('app.js');
    expect(await scriptAt({ isGiven: false, host: 'netlify', origin: '' })).toBe('app.js');
    expect(await scriptAt({ isGiven: false, host: 'netlify' })).toBe('404');
    expect(await scriptAt({ isGiven: true })).toBe('404');
  });
});

test('only an HTML file has a body as a page', async () => {
  const [{ get }] = await deploy(SITE);
  expect((await get('/f')).body.file).toMatch(/f\.html$/);
  expect(await get('/app.js')).toMatchObject({ status: 200, body: undefined });
  expect((await get('/app.js', { purpose: 'script' })).body.file).toMatch(/app\.js$/);
});

test.each([
  ['/* /index.html 200', { '/robots.txt': 'robots.txt', '/sitemap.xml': '404' }],
  ['/* /f.html 302!', { '/robots.txt': 'robots.txt' }],
  ['/* https://other.example/:splat 301!', { '/robots.txt': 'robots.txt', '/sitemap.xml': '404' }],
  ['/sitemap.xml https://other.example/a.xml', { '/sitemap.xml': '301 https://other.example/a.xml > 301' }],
  ['/* https://other.example/:splat 200!', { '/robots.txt': 'run-time', '/sitemap.xml': 'maybe-run-time' }],
  ['/robots.txt /app.js 200!', { '/robots.txt': 'app.js' }],
  ['/sitemap.xml /robots.txt 301', { '/sitemap.xml': '301 /robots.txt > robots.txt' }],
  ['/robots.txt /.netlify/functions/robots 200!', { '/robots.txt': 'run-time' }],
  ['/* /.netlify/functions/server 200', { '/robots.txt': 'robots.txt', '/sitemap.xml': 'maybe-run-time' }],
])('no page stands in for robots.txt or a sitemap: %s', (rule, expected) =>
  expectAnswers(redirecting(rule), expected, { purpose: 'sitemap' }),
);

describe('under a base path', () => {
  const basePath = '/docs/';

  test('the top of the folder is served there, and a sitemap is found without it', async () => {
    await expectAnswers(
      SITE,
      { '/docs': 'index.html', '/docs/f': 'f.html', '/docs/docs/': '404', '/f': 'maybe-run-time' },
      { basePath },
    );
    await expectAnswers(
      built('map.xml'),
      { '/map.xml': 'map.xml', '/docs/map.xml': 'map.xml' },
      { basePath, purpose: 'sitemap' },
    );
  });

  test.each([
    [['docs/index.html'], '/'],
    [['index.html', 'docs/index.html', 'docs/sitemap.xml'], '/'],
    [['index.html', 'docs/index.html'], '/docs/'],
  ])('a folder with %j is served at %s', async (names, rootPath) => {
    expect((await deploy(built(...names), { basePath }))[0].site.files.rootPath).toBe(rootPath);
  });

  test('a build that knows its base path is served there, whatever the address', async () => {
    const build = () => ({ rootPath: '/docs/' });
    expect((await deploy(SITE, { build }))[0].site.files.rootPath).toBe('/docs/');
    await expectAnswers(SITE, { '/docs/f': 'f.html', '/': 'maybe-run-time' }, { build });
    await expectAnswers(SITE, { '/robots.txt': 'robots.txt' }, { build, purpose: 'robots' });
  });

  test('rules may name whole paths, or paths from the top of the folder', () =>
    expectAnswers(
      {
        ...redirecting('/ /docs/ 302!\n/a /f\n/docs/b /docs/f\n/docs/c /shop/'),
        'dist/_headers': '/d/*\n X-Robots-Tag: none',
      },
      {
        '/docs/': 'index.html',
        '/docs/a': '301 /docs/f > f.html',
        '/docs/b': '301 /docs/f > f.html',
        '/docs/c': '301 /shop/ > 301',
        '/docs/d/': 'd/index.html [none]',
      },
      { basePath },
    ));
});

describe('a build with a server', () => {
  test('makes each URL with no file at run time', () =>
    expectAnswers(
      SITE,
      { '/f': 'f.html', '/cart': 'maybe-run-time', '/feed.xml': 'run-time' },
      { build: () => ({ server: {}, runTimePaths: ['/feed.xml'] }), isApp: true },
    ));

  test('gets its turn before a fall-back', () =>
    expectAnswers(
      redirecting('/gone /f 410\n/old/* /f\n/* /index.html 200'),
      { '/gone': '410', '/old/a': '301 /f > f.html', '/cart': 'maybe-run-time' },
      { build: () => ({ server: {} }) },
    ));

  test("has its own router asked in place of the host's search", () => {
    const router = ({ path }) =>
      path === '/f'
        ? { type: 'run-time', isCertain: true, headers: [{ name: 'x-robots-tag', value: 'nofollow' }] }
        : { type: 'status', status: 404 };
    const config = {
      redirects: [{ source: '/old', destination: '/f' }],
      headers: [{ source: '/f', headers: [{ key: 'X-Robots-Tag', value: 'noindex' }] }],
    };
    return expectAnswers(
      { ...SITE, 'vercel.json': JSON.stringify(config) },
      { '/old': '308 /f > run-time [nofollow] [noindex]', '/d/': '404' },
      { build: () => ({ server: {}, router }) },
    );
  });
});

test('a redirect with no Location is broken', () => {
  const router = () => ({ type: 'redirect', status: 307, location: undefined });
  return expectAnswers(SITE, { '/': 'bad-redirect' }, { build: () => ({ router }) });
});

describe('the files of a site', () => {
  test('its pages leave out error pages, hidden folders and node_modules', async () => {
    const files = { ...SITE, ...built('404.html', 'a b.html', '.cache/a.html', 'node_modules/a/b.html') };
    const pagesWith = async (more) =>
      (await deploy(files, { basePath: '/docs/', build: () => more }))[0].site.files.pagePaths();
    expect(await pagesWith({})).toEqual(['/docs/a%20b.html', '/docs/d/', '/docs/f.html', '/docs/']);
    expect(await pagesWith({ hasCleanUrls: true })).toContain('/docs/f');
  });

  test('layers are searched in order, each at its path and with its suffix', async () => {
    const project = scratch({ 'app/robots.txt.body': '', 'public/robots.txt': '', 'static/a.js': '' }).replaceAll(
      '\\',
      '/',
    );
    const layers = [
      { folder: `${project}/app` },
      { folder: `${project}/app`, suffix: '.body' },
      { folder: `${project}/public` },
      { folder: `${project}/static`, mountPath: '/_next/' },
    ];
    const [{ site, short }] = await deploy(project, { build: () => ({ layers }) });
    const found = ['/robots.txt', '/_next/a.js'].map((path) => site.files.find(path));
    expect(found.map(short)).toEqual(['app/robots.txt.body', 'static/a.js']);
    expect([...found, `${project}/other.txt`].map((file) => site.files.pathOf(file))).toEqual([
      '/robots.txt',
      '/_next/a.js',
      undefined,
    ]);
  });

  test('it knows misnamed files, and the sources of its files', async () => {
    const files = {
      ...built('Robots.txt', 'a.txt', 'b.txt', 'c.txt'),
      'public/a.txt': '',
      'public/b.txt': 'overwritten',
      'public/sitemap.xml': '',
    };
    const build = (project) => ({ staticFolders: [`${project}/public`], generatedFrom: new Map([['/c.txt', 'c.ts']]) });
    const [{ site, short }] = await deploy(files, { build });
    expect([site.files.findMisnamed('/robots.txt'), site.files.findMisnamed('/sitemap.xml')].map(short)).toEqual([
      'Robots.txt',
      undefined,
    ]);
    expect(short(site.files.findUncopied('/sitemap.xml'))).toBe('public/sitemap.xml');
    expect(['/a.txt', '/b.txt', '/c.txt'].map((path) => site.files.sourceOf(site.files.find(path)))).toEqual([
      { file: expect.stringMatching(/public\/a\.txt$/), isCopy: true },
      undefined,
      { file: 'c.ts', isCopy: false },
    ]);
  });

  test('a link is followed inside the folder, and not out of it', () => {
    const project = scratch({ ...SITE, 'other/index.html': '' }).replaceAll('\\', '/');
    symlinkSync(`${project}/dist/d`, `${project}/dist/in`, 'junction');
    symlinkSync(`${project}/other`, `${project}/dist/out`, 'junction');
    return expectAnswers(project, { '/in/': 'in/index.html', '/out/': 'unreadable' });
  });
});
