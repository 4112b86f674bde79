import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  article,
  built,
  canonical,
  declaring,
  each,
  fileOf,
  listing,
  NOINDEX,
  ORIGIN,
  page,
  RULES,
  served,
  times,
  urlset,
} from '../../fixtures/sites.js';
import { gateInProcess as gate, pathsOf } from '../support/run.js';
import { scratch } from '../support/scratch.js';
import { redirect, serve } from '../support/serve.js';

const DOCS = times(10, (n) => `/docs/guide-${n}/`);
const SMALL = ['/', '/about/', ...DOCS];
const POSTS = times(50, (n) => `/blog/post-${n}/`);
const LARGE = [...SMALL, ...POSTS];
const SINCE = ['dist', '--baseline', 'old'];
const CATCH_ALL = { 'netlify.toml': '', 'dist/_redirects': '/* /index.html 200' };

const replacing = (paths, contentOf, folder) => each(paths, (path) => [fileOf(path, folder), contentOf(path)]);
const withHead = (paths, headOf, folder) => replacing(paths, (path) => article(path, headOf(path)), folder);
const levelsOf = ({ findings }) => findings.map(({ severity, id, count }) => `${severity} ${id} ${count}`);
const levels = async (files, args) => levelsOf(await gate(files, args));
const onServer = async (routes, args = [], files = {}) =>
  gate(files, [(await serve(served({ '/sitemap.xml': urlset(SMALL), ...routes }))).url, ...args]);
const answering = (answerOf) => each(SMALL, (path) => [path, answerOf(path)]);

describe('a former page', () => {
  const since = (before, after, more) => levels({ ...built(before, 'old'), ...built(after), ...more }, SINCE);

  test('that is newly disallowed is dropped, on the line of the rule, and is counted once', async () => {
    const files = { ...built(SMALL, 'old'), ...built(SMALL), 'dist/sitemap.xml': urlset(['/', '/about/']) };
    const report = await gate({ ...files, 'dist/robots.txt': declaring(`${RULES}\nDisallow: /docs/`) }, SINCE);
    expect(levelsOf(report)).toEqual(['error page-dropped 10', 'notice newly-blocked 10']);
    expect(report.find('page-dropped').location).toEqual({ file: 'dist/robots.txt', line: 3 });
  });

  test('is asked for as it was spelled', async () => {
    const flat = DOCS.map((path) => path.replace(/\/$/, '.html'));
    const old = { 'old/sitemap.xml': urlset(['/', ...flat]), ...each(flat, (path) => [`old${path}`, article(path)]) };
    const files = { ...built(['/'], 'old'), ...old, ...built(['/', ...DOCS]) };
    const report = await gate(files, [...SINCE, '--host', 'github-pages']);
    expect(levelsOf(report)).toEqual(['error page-dropped 10']);
    expect(report.find('page-dropped').fix).toContain('/docs/guide-0.html');
  });

  test('has not moved if it is only left in an archived version', async () => {
    const copyTo = (paths) => ({
      ...each(paths, (path) => [fileOf(`/v1${path}`), article(path)]),
      'dist/sitemap.xml': urlset([...LARGE.slice(0, -3), ...paths.map((path) => `/v1${path}`)]),
      'netlify.toml': '',
    });
    expect(await since(LARGE, LARGE.slice(0, -3), copyTo(POSTS))).toEqual(['warning page-dropped 3']);
    expect(await since(LARGE, LARGE.slice(0, -3), copyTo(POSTS.slice(-3)))).toEqual(['error page-dropped 3']);
  });

  test('that is a list page may move without a redirect', async () => {
    const moveIn = (folder) => {
      const [before, after] = ['old', 'new'].map((name) => times(3, (n) => `/${folder}/${name}-${n}/`));
      const titles = replacing(after, (path) => article(path.replace('new', 'old')));
      return since([...LARGE, ...before], [...LARGE, ...after], { ...titles, 'netlify.toml': '' });
    };
    expect(await moveIn('tags')).toEqual(['warning page-dropped 3']);
    expect(await moveIn('guides')).toEqual(['error page-dropped 3']);
  });

  test('that a catch-all answers for is dropped, also where home loads a script', async () => {
    const home = page('<script src="/menu.js"></script>', `<p>${'Welcome to the shop. '.repeat(5)}</p>`);
    const files = { ...CATCH_ALL, 'dist/index.html': home, 'old/index.html': home };
    expect(await since(SMALL, ['/', '/about/'], files)).toEqual(['error page-dropped 10']);
  });

  test('adds to the pages that are newly lost', async () => {
    const hidden = withHead(DOCS.slice(0, 3), () => NOINDEX);
    expect(await since(SMALL, SMALL.slice(0, -3), hidden)).toEqual([
      'error sitemap-url-noindex 3',
      'error page-dropped 3',
    ]);
    expect(await since(SMALL, SMALL.slice(0, -2), hidden)).toEqual([
      'warning sitemap-url-noindex 3',
      'warning page-dropped 2',
    ]);
  });

  test.each([
    [9, 'warning'],
    [10, 'error'],
  ])('with the title of a page that stays, and of %i dropped pages, is a(n) %s', async (count, level) => {
    const copies = times(count, (n) => `/v${n}/about/`);
    const old = replacing(copies, (path) => article(path) + path, 'old');
    expect(await since(['/', '/about/', ...copies], ['/', '/about/'], old)).toEqual([`${level} page-dropped ${count}`]);
  });

  test('that is a list page does not make a large part', async () => {
    const lists = [...times(6, (n) => `/tag/t${n}/`), ...times(6, (n) => `/archives/2020/${n}/`)];
    expect(await since(['/', '/about/', ...lists], ['/', '/about/'])).toEqual(['warning page-dropped 12']);
  });

  test('is asked for as Googlebot too', async () => {
    const isBot = ({ headers }) => headers['user-agent'].includes('Googlebot');
    const routes = {
      ...answering(article),
      '/old/': (request) => (isBot(request) ? { status: 500 } : article('/old/')),
    };
    const report = await onServer(routes, ['--baseline', 'old'], built([...SMALL, '/old/'], 'old'));
    expect(pathsOf(report.find('googlebot-differs'))).toEqual(['/old/']);
  });
});

describe('with no sitemap', () => {
  const NONE = ['dist', '--sitemap', 'none'];
  const linking = (links, head) => page(head, links.map((link) => `<a href="${link}">More</a>`).join(''));

  test('links are followed from page to page, and those that lead to no page are left alone', async () => {
    const report = await gate(
      {
        ...built(SMALL),
        'dist/index.html': linking(['about', '/gone/', '/cart/a', '/logo.png', '/?sort=1', 'https://other.example/']),
        'dist/about/index.html': linking([`${ORIGIN}${DOCS[0]}#top`, '/moved/']),
        'dist/moved/index.html': page(`<meta http-equiv="refresh" content="0;url=${DOCS[1]}">`, ''),
      },
      NONE,
    );
    expect(report).toMatchObject({ findings: [], checked: { outcomes: { indexable: 4, missing: 0, redirected: 0 } } });
  });

  test('relative links in a catch-all end', async () => {
    const report = await gate({ ...built(['/']), ...CATCH_ALL, 'dist/index.html': linking(['more/']) }, NONE);
    expect(report).toMatchObject({ findings: [], checked: { outcomes: { indexable: 1, empty: 1 } } });
  });

  test('`pages` limits the requests', async () => {
    const server = await serve({
      '/robots.txt': RULES,
      '*': ({ url }) => linking([`${url}1`, `${url}2`], `<!--${url}-->`),
    });
    await gate({}, [server.url, '--sitemap', 'none', '--pages', '5', '--header', 'User-Agent: test']);
    expect(server.requests.filter(({ url }) => /^\/\d*$/.test(url))).toHaveLength(5);
  });

  test.each([
    [5, []],
    [6, ['warning sitewide-noindex 6']],
    [11, ['error sitewide-noindex 11']],
  ])('noindex on %i of 12 pages gives %j', async (count, findings) => {
    const hidden = withHead(SMALL.slice(-count), () => NOINDEX);
    expect(await levels({ ...built(SMALL), 'dist/index.html': linking(SMALL), ...hidden }, NONE)).toEqual(findings);
  });

  test('a landing page that links only to its login and its sign-up may hide both', async () => {
    const paths = ['/login/', '/signup/'];
    const files = { ...built(['/']), 'dist/index.html': linking(paths), ...withHead(paths, () => NOINDEX) };
    expect(await levels(files, NONE)).toEqual([]);
  });

  const HIDDEN = ['/guide/', '/faq/', '/about/'];

  test('a base path with the name of a private page hides no noindex', async () => {
    const home = linking(HIDDEN.map((path) => `/dashboard${path}`));
    const files = { ...built(['/']), 'dist/index.html': home, ...withHead(HIDDEN, () => NOINDEX) };
    expect(await levels(files, [...NONE, '--origin', `${ORIGIN}/dashboard/`])).toContain('error sitewide-noindex 3');
  });

  test('a host that wants a login for the pages does not excuse their noindex on another', async () => {
    const hosts = { 'vercel.json': '{}', 'netlify.toml': '', 'dist/_headers': '/*\n  Basic-Auth: name:word' };
    const files = { ...built(['/']), 'dist/index.html': linking(HIDDEN), ...withHead(HIDDEN, () => NOINDEX), ...hosts };
    expect(await levels(files, NONE)).toContain('error sitewide-noindex 3');
  });
});

describe('a page is empty', () => {
  const framed = (length) => (path) =>
    `<title>${path}</title><nav>${'Menu '.repeat(200)}</nav><main>${'x'.repeat(length)}</main>`;

  test.each([
    [499, 1, []],
    [500, 49, ['warning page-empty 1']],
    [500, 50, []],
    [5000, 199, ['warning page-empty 1']],
    [5000, 200, []],
  ])('if its main text goes from %i to %i characters: %j', async (before, now, findings) => {
    const texts = { ...replacing(['/about/'], framed(before), 'old'), ...replacing(['/about/'], framed(now)) };
    expect(await levels({ ...built(SMALL, 'old'), ...built(SMALL), ...texts }, SINCE)).toEqual(findings);
  });

  test('if a running baseline shows that it had text', async () => {
    const { url } = await serve(served({ '/sitemap.xml': urlset(SMALL), ...answering(framed(900)) }));
    const files = { ...built(SMALL), ...replacing(SMALL, framed(0)) };
    expect(await levels(files, ['--baseline', url])).toEqual(['error page-empty 12']);
  });

  test('if it had text, and is now a shell', async () => {
    const shell = page('<script src="/app.js"></script>', '<div id="app"></div>');
    const files = { ...built(SMALL), ...replacing(DOCS, () => shell), 'dist/app.js': '' };
    expect(await levels(files)).toEqual([]);
    expect(await levels({ ...built(SMALL, 'old'), ...files }, SINCE)).toEqual(['error page-empty 10']);
  });

  test("if its section's not-found view answers with a 200, and repeats the path", async () => {
    const notFound = (path) => page('', `We have no guide at ${path}.`);
    const routes = { ...answering(article), [DOCS[0]]: notFound(DOCS[0]) };
    const report = await onServer({
      ...routes,
      '*': ({ url }) => (url.startsWith('/docs/') ? notFound(url) : { status: 404 }),
    });
    expect(report.findings).toMatchObject([{ id: 'page-empty', urls: [ORIGIN + DOCS[0]] }]);
  });

  test('but not if it is the page that the catch-all serves', async () => {
    expect(await levels({ ...built(SMALL), ...CATCH_ALL, 'dist/_redirects': '/* /about/index.html 200' })).toEqual([]);
  });

  test.each([
    ['/about/', { 'content-type': 'application/json' }, ['warning page-empty 1']],
    ['/about/', { 'content-disposition': 'attachment' }, ['warning page-empty 1']],
    ['/prices.json', { 'content-type': 'application/json' }, []],
    ['/about/', { 'content-type': 'application/pdf' }, []],
  ])('if %s is served with %j: %j', async (path, headers, findings) => {
    const routes = { ...answering(article), '/sitemap.xml': urlset([...SMALL, path]), [path]: { headers, body: '{}' } };
    expect(levelsOf(await onServer(routes))).toEqual(findings);
  });
});

describe('a doubtful loss is a warning, and an error once it is new', () => {
  const TAGS = times(12, (n) => `/tags/t${n}/`);

  test.each([
    ['noindex on list pages', 'sitemap-url-noindex', [...SMALL, ...TAGS], TAGS, () => NOINDEX],
    ['list pages that name home', 'page-not-canonical', [...SMALL, ...TAGS], TAGS, () => canonical('/')],
    ['a canonical with http', 'page-not-canonical', SMALL, DOCS, (path) => canonical(`http://www.example.com${path}`)],
    ['a doubled slash', 'page-not-canonical', SMALL, DOCS, (path) => canonical(`${ORIGIN}/${path}`)],
  ])('%s', async (_, id, paths, affected, headOf) => {
    const site = (folder) => ({ ...built(paths, folder), ...withHead(affected, headOf, folder) });
    const finding = `${id} ${affected.length}`;
    expect(await levels({ ...site('old'), ...site('dist') }, SINCE)).toEqual([`warning ${finding}`]);
    expect(await levels({ ...built(paths, 'old'), ...site('dist') }, SINCE)).toEqual([`error ${finding}`]);
  });

  test('a canonical that only drops the query', async () => {
    const paths = ['/', ...times(10, (n) => `/?lang=${n}`)];
    const files = { ...built(['/']), 'dist/sitemap.xml': urlset(paths), ...withHead(['/'], () => canonical('/')) };
    expect(await levels(files)).toEqual(['warning page-not-canonical 10']);
  });

  test('a loss on one of two hosts, which only a snapshot can show to be new', async () => {
    const hosts = (name, headers) => ({
      ...built(SMALL, `${name}/dist`),
      [`${name}/netlify.toml`]: '',
      [`${name}/vercel.json`]: '{}',
      [`${name}/dist/_headers`]: headers,
    });
    const folder = scratch({ ...hosts('clean', ''), ...hosts('hiding', '/docs/*\n  X-Robots-Tag: noindex') });
    for (const name of ['clean', 'hiding']) await gate(folder, [name, '--snapshot', `${name}.gz`]);
    const against = (baseline) => levels(folder, ['hiding', '--baseline', baseline]);
    expect(await against('clean.gz')).toEqual(['error sitemap-url-noindex 10']);
    expect(await against('hiding.gz')).toEqual(['warning sitemap-url-noindex 10']);
    expect(await against('clean/dist')).toEqual(['warning sitemap-url-noindex 10']);
  });

  test('but an app that lists more of its routes has changed nothing', async () => {
    const shell = page('<script src="/app.js"></script>', `<p>${'Please wait for the shop. '.repeat(4)}</p>`);
    const app = (folder, paths) => ({
      ...built(['/'], folder),
      [`${folder}/sitemap.xml`]: urlset(paths),
      [`${folder}/index.html`]: shell,
    });
    expect(await levels({ ...app('old', ['/']), ...app('dist', SMALL) }, SINCE)).toEqual(['warning page-empty 12']);
  });
});

test.each([
  ['/blog/page/2/', 'warning'],
  ['/archives/2020/05/', 'warning'],
  ['/authors/kim/', 'warning'],
  ['/archives/my-post/', 'error'],
  ['/page/pricing/', 'error'],
])('noindex on ten pages like %s is a(n) %s', async (path, level) => {
  const paths = times(10, (n) => `/site-${n}${path}`);
  const files = { ...built(['/', '/about/', ...paths]), ...withHead(paths, () => NOINDEX) };
  expect(await levels(files)).toEqual([`${level} sitemap-url-noindex 10`]);
});

describe('some judged page must be indexable, or lead to a good place', () => {
  const project = (headOf, more) => ({
    ...built(SMALL),
    'dist/robots.txt': '',
    'dist/sitemap.xml': urlset(SMALL.map((path) => `/project${path}`)),
    ...withHead(SMALL, headOf),
    ...more,
  });
  const levelOf = async (files) => (await gate(files)).find('page-not-canonical').severity;

  test('a URL outside the base path is none', async () => {
    expect(await levelOf(project((path) => canonical(`/other${path}`)))).toBe('error');
  });

  test('the bare domain is one', async () => {
    expect(await levelOf(project((path) => canonical(`https://example.com/project${path}`)))).toBe('warning');
  });

  test('a level in the policy lifts that', async () => {
    const policy = { 'robots-policy.yml': 'severity: { page-not-canonical: warning }' };
    expect(await levelOf(project((path) => canonical(`/other${path}`), policy))).toBe('warning');
  });
});

test('waived pages leave both sides of a share', async () => {
  const files = {
    ...built(SMALL),
    ...withHead(DOCS.slice(0, 6), () => NOINDEX),
    'dist/sitemap.xml': urlset(LARGE),
    'robots-policy.yml': 'waive: [{ id: page-missing, path: /blog/*, reason: Known }]',
  };
  expect(await levels(files)).toEqual(['error sitemap-url-noindex 6']);
});

test('harmless redirects are a warning where they are new and a large part', async () => {
  const moving = (paths) => ({
    ...built(SMALL, 'old'),
    ...built([...SMALL, ...DOCS.map((path) => `/v2${path}`)]),
    'dist/sitemap.xml': urlset(SMALL),
    ...replacing(paths, (path) => page(`<meta http-equiv="refresh" content="0;url=/v2${path}">`, '')),
  });
  expect(await levels(moving(DOCS), SINCE)).toEqual(['warning page-redirected 10']);
  expect(await levels(moving(DOCS.slice(0, 5)), SINCE)).toEqual(['notice page-redirected 5']);
  expect(await levels(moving(DOCS))).toEqual(['notice page-redirected 10']);
});

describe('a signal is read as Google reads it', () => {
  test('two spellings of one canonical agree, and two pages cancel each other', async () => {
    const naming = (other) =>
      levels({ ...built(SMALL), ...withHead(DOCS, () => canonical('/about/') + canonical(other)) });
    expect(await naming('/about')).toEqual(['error page-not-canonical 10']);
    expect(await naming('/')).toEqual([]);
  });

  test('a Refresh header is a redirect', async () => {
    const routes = each(DOCS, (path) => [path, { headers: { refresh: '0;url=/' }, body: article(path) }]);
    expect(levelsOf(await onServer({ ...answering(article), ...routes }))).toEqual(['error page-redirected 10']);
  });

  test('redirects whose queries differ lead to one target if its text is the same', async () => {
    const routes = each(DOCS, (path) => [path, redirect(`/login?state=${DOCS.indexOf(path)}`)]);
    const login = ({ url }) => (url.startsWith('/login') ? page('', `Sign in<input value="${url}">`) : { status: 404 });
    expect(levelsOf(await onServer({ ...answering(article), ...routes, '*': login }))).toEqual([
      'error page-redirected 10',
    ]);
  });

  test.each([
    ['its own address', [], ({ socket }) => `http://127.0.0.1:${socket.localPort}`, ['error page-not-canonical 12']],
    ['the Host header', [], ({ headers }) => `${headers['x-forwarded-proto'] ?? 'http'}://${headers.host}`, []],
    [
      'its own address',
      ['--origin', ORIGIN],
      ({ socket }) => `http://127.0.0.1:${socket.localPort}`,
      ['error page-not-canonical 12'],
    ],
  ])('a local server that builds canonicals from %s, with %j', async (_, args, originOf, findings) => {
    const routes = answering((path) => (request) => article(path, canonical(originOf(request) + path)));
    expect(levelsOf(await onServer(routes, args))).toEqual(findings);
  });

  test.each([
    [400, 'warning'],
    [451, 'warning'],
    [404, 'error'],
    [410, 'error'],
  ])('a %i for a false Googlebot is a(n) %s', async (status, level) => {
    const routes = answering(
      (path) =>
        ({ headers }) =>
          headers['user-agent'].includes('Googlebot') ? { status } : article(path),
    );
    expect((await onServer(routes)).find('googlebot-differs').severity).toBe(level);
  });
});

test('a login on home alone does not hide a site', async () => {
  expect((await onServer({ ...answering(article), '/': { status: 401 } }, ['--expect', 'blocked'])).ids).toEqual([
    'unexpectedly-open',
  ]);
});

test('under a base path, robots.txt blocks nothing in any count', async () => {
  const files = {
    ...built(SMALL),
    'dist/robots.txt': 'User-agent: *\nDisallow: /project/docs/',
    'dist/sitemap.xml': urlset(SMALL.map((path) => `/project${path}`)),
  };
  expect(await gate(files)).toMatchObject({
    ids: ['robots-not-at-root'],
    checked: { blocked: 0, outcomes: { blocked: 0 } },
  });
});

test('with two hosts, a started server is asked once for each page', async () => {
  const server = `const seen = new Set();
    require('http').createServer(({ url, headers }, response) => {
      const key = url + headers['user-agent'];
      const isRepeat = url.startsWith('/docs/') && seen.has(key);
      seen.add(key);
      const file = 'pages' + url.replace(/\\/$/, '/index.html');
      response.setHeader('content-type', url.endsWith('/') ? 'text/html' : 'text/plain');
      require('fs').readFile(file, (error, bytes) => response.writeHead(error || isRepeat ? 404 : 200).end(bytes));
    }).listen(process.env.PORT);`;
  const files = { ...built(SMALL, 'pages'), 'server.cjs': server, 'netlify.toml': '', 'vercel.json': '{}' };
  const report = await gate(files, ['--start', 'node server.cjs', '--origin', ORIGIN]);
  expect(report).toMatchObject({
    findings: [],
    checked: { hosts: ['vercel', 'netlify'], outcomes: { indexable: 12 } },
  });
});

describe('a small fault of a sitemap is a warning', () => {
  test.each([
    [1, 'warning'],
    [10, 'error'],
  ])('%i entries with no URL beside twelve good ones are a(n) %s', async (count, level) => {
    const files = { ...built(SMALL), 'dist/sitemap.xml': urlset([...SMALL, ...times(count, (n) => `None${n}`)]) };
    expect(await levels(files)).toEqual([`${level} sitemap-bad-url ${count}`]);
  });

  test('a stale Sitemap line, but not if it is the only one', async () => {
    const stale = `Sitemap: ${ORIGIN}/old.xml`;
    expect(await levels({ ...built(SMALL), 'dist/robots.txt': declaring(stale) })).toEqual([
      'warning sitemap-unreadable 1',
    ]);
    expect(await levels({ ...built(SMALL), 'dist/robots.txt': stale })).toEqual(['error sitemap-unreadable 1']);
  });
});

test('a header rule for a few of the pages that a server makes is no large part', async () => {
  const [legal, items] = [times(4, (n) => `/legal/${n}`), times(50, (n) => `/shop/${n}`)];
  const config = {
    rewrites: [{ source: '/(legal|shop)/(.*)', destination: 'https://app.example.net/$1/$2' }],
    headers: [{ source: '/legal/(.*)', headers: [{ key: 'X-Robots-Tag', value: 'noindex' }] }],
  };
  const files = { ...built(['/']), 'dist/sitemap.xml': urlset(['/', ...legal, ...items]) };
  expect(await levels({ ...files, 'vercel.json': JSON.stringify(config) })).toEqual(['warning sitemap-url-noindex 4']);
});

test('a canonical on another host loses a home that is a shell, if no other page shares its HTML', async () => {
  const shell = page(`${canonical('https://old.example/')}<script src="/app.js"></script>`, '');
  const files = { ...built(['/']), 'dist/index.html': shell, 'dist/app.js': '' };
  expect(await levels(files)).toEqual(['error page-not-canonical 1']);
  expect(await levels({ ...files, 'dist/sitemap.xml': urlset(SMALL) })).toEqual(['warning page-not-canonical 12']);
});

describe('with a snapshot of the last deploy', () => {
  const text = (path) => `The story of ${path}. `.repeat(40);
  const withBody = (paths, bodyOf, head = '') =>
    replacing(paths, (path) => page(head, bodyOf(path)).replace('Shop', `About ${path}`));
  const linked = (head) => withBody(SMALL, () => SMALL.map((path) => `<a href="${path}">More</a>`).join(''), head);
  const NO_SITEMAP = { 'dist/robots.txt': RULES };

  const NONE = ['--sitemap', 'none'];

  async function deploy(before, after, args = [], argsBefore = args) {
    const snapshot = join(scratch({}), 'last.snapshot');
    expect((await gate(before, ['dist', '--snapshot', snapshot, ...argsBefore])).exit).toBe(0);
    const report = await gate(after, ['dist', '--baseline', snapshot, ...args]);
    return levelsOf(report).filter((line) => !line.startsWith('notice'));
  }

  test('an unlisted home that lost its file is missing', async () => {
    expect(await deploy(built(SMALL), built(SMALL.slice(1)))).toEqual(['error page-missing 1']);
    expect(await deploy(built(SMALL.slice(1)), built(SMALL.slice(1)))).toEqual([]);
  });

  test('listed pages that lost their files are dropped, even if a function may make them', async () => {
    const config = { 'netlify.toml': '', 'dist/_redirects': '/* /.netlify/functions/other 200' };
    const after = { ...built(['/']), 'dist/sitemap.xml': urlset(SMALL), ...config };
    expect(await deploy({ ...built(SMALL), ...config }, after)).toContain('error page-dropped 11');
  });

  test('former pages that all show one notice are dropped', async () => {
    const notices = replacing(DOCS, () => page('', '<p>Sorry, we could not find this page.</p>'));
    expect(await deploy(built(SMALL), { ...built(['/', '/about/']), ...notices })).toEqual(['error page-dropped 10']);
  });

  test('list pages count if no other page is left', async () => {
    const shoes = times(12, (n) => `/category/shoes/model-${n}/`);
    expect(await deploy(built(['/', ...shoes]), built(['/']))).toEqual(['error page-dropped 12']);
    expect(await deploy(built([...SMALL, ...shoes]), built(SMALL))).toEqual(['warning page-dropped 12']);
  });

  test('a doubtful loss is not new if other pages had it', async () => {
    const tags = times(6, (n) => `/tag/name-${n}/`);
    const hiding = (count) => ({
      ...built(['/', '/about/', ...tags]),
      ...withHead(tags.slice(0, count), () => NOINDEX),
    });
    expect(await deploy(hiding(2), hiding(6))).toEqual(['warning sitemap-url-noindex 6']);
    expect(await deploy(hiding(0), hiding(6))).toEqual(['error sitemap-url-noindex 6']);
  });

  test('a first small article takes no text from its page, but an emptied one does', async () => {
    const site = (bodyOf) => ({ ...built(SMALL), ...withBody(SMALL, bodyOf) });
    const withCard = site((path) => `${text(path)}<article>Join us</article>`);
    expect(await deploy(site(text), withCard)).toEqual([]);
    const inArticle = site((path) => `<article>${text(path)}</article>`);
    expect(await deploy(inArticle, withCard)).toEqual(['error page-empty 12']);
  });

  test('short pages are lost if their main text is gone altogether', async () => {
    const site = (length) => ({
      ...built(SMALL),
      ...withBody(SMALL, (path) => `<h1>${path}</h1><main>${'a'.repeat(length)}</main>`),
    });
    expect(await deploy(site(50), site(0))).toEqual(['error page-empty 12']);
    expect(await deploy(site(49), site(0))).toEqual([]);
    expect(await deploy(site(50), site(1))).toEqual([]);
  });

  test('with no origin, found pages are lost if all name one canonical', async () => {
    const after = { ...NO_SITEMAP, ...linked(canonical('/')) };
    expect(await deploy({ ...NO_SITEMAP, ...linked('') }, after, NONE)).toEqual(['error page-not-canonical 11']);
  });

  test('a first sitemap has not shrunk', async () => {
    const before = { ...NO_SITEMAP, ...linked('') };
    const after = { ...built(['/', '/about/']), ...linked('') };
    expect(await deploy(before, after, [], NONE)).toEqual([]);
    expect(await deploy({ ...built(SMALL), ...linked('') }, after)).toEqual(['warning sitemap-shrank 10']);
  });

  test('a folder of a user site on github.io may be another repository, unless this build had it', async () => {
    const projects = ['/snake/', '/maze/', '/thesis/', '/notes/'];
    const onGitHub = (paths) => ({
      ...built(paths),
      ...NO_SITEMAP,
      'dist/sitemap.xml': urlset(['/', ...projects]).replaceAll(ORIGIN, 'https://owner.github.io'),
    });
    expect(await deploy(onGitHub(['/']), onGitHub(['/']))).toEqual(['warning page-missing 4']);
    expect(await deploy(onGitHub(['/', ...projects]), onGitHub(['/']))).toEqual(['error page-missing 4']);
    // One of them was in another repository all along, which is no excuse for the others.
    expect(await deploy(onGitHub(['/', ...projects.slice(1)]), onGitHub(['/']))).toContain('error page-missing 3');
  });
});

test('pages that production shows to be twins have not moved', async () => {
  const [older, newer] = ['/v1', '/v2'].map((version) => DOCS.map((path) => version + path));
  const routes = {};
  const { url } = await serve(routes);
  const sitemapOf = (paths) => urlset(paths).replaceAll(ORIGIN, url);
  const deployed = ['/', ...older, ...newer];
  const long = (path) => article(path).replace('</h1>', `</h1>${`All about ${path}. `.repeat(20)}`);
  Object.assign(
    routes,
    { '/robots.txt': RULES, '/sitemap.xml': sitemapOf(deployed) },
    each(deployed, (path) => [path, long(path)]),
  );
  const kept = ['/', ...newer];
  const files = {
    ...replacing(kept, long),
    'dist/robots.txt': RULES,
    'dist/sitemap.xml': sitemapOf(kept),
    'netlify.toml': '',
  };
  expect(await levels(files, ['dist', '--origin', url, '--baseline', 'production'])).toContain(
    'warning page-dropped 10',
  );
});

test('on a host that is not known, a PHP file is a page that was not checked', async () => {
  const files = {
    ...built(['/about/']),
    ...listing(['/', '/shop.php', '/about/']),
    'dist/index.php': '',
    'dist/shop.php': '',
  };
  const { exit, checked } = await gate(files);
  expect({ exit, ...checked.outcomes }).toMatchObject({ exit: 0, indexable: 1, unchecked: 2, missing: 0 });
});
