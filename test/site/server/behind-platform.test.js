import { expect, test } from 'vitest';
import { findBuild } from '../../../src/site/discover/find-build.js';
import { putBehindPlatform } from '../../../src/site/server/behind-platform.js';
import { openRunningSite } from '../../../src/site/server/running.js';
import { openSession, textOf } from '../../support/http.js';
import { redirect, serve } from '../../support/serve.js';
import { workIn } from '../../support/working-folder.js';

const origin = 'https://shop.example';
const netlify = (rules) => ({ 'netlify.toml': '', 'dist/_redirects': rules });
const vercel = (source, key, value) => ({
  'vercel.json': JSON.stringify({ headers: [{ source, headers: [{ key, value }] }] }),
});

/** `get` asks every platform at once, as a run does. */
async function open(files, routes = { '/': '<p>Home' }) {
  workIn({ 'dist/index.html': '', 'dist/new.html': '', 'dist/map.xml': '', ...files });
  const { url, requests } = await serve(routes);
  const source = await putBehindPlatform(openRunningSite(openSession(), url), await findBuild(), {});
  const sites = await source.deployedAt({ baseUrl: { origin, path: '/' }, isGiven: true });
  const get = (path, options) =>
    Promise.all(sites.map((site) => site.get({ origin, path }, { purpose: 'page', ...options })));
  return { get, requests };
}

/** What a path gives, from a server that has only a home page. */
async function answer(files, path, purpose = 'page') {
  const [{ failure, body, status }] = await (await open(files)).get(path, { purpose });
  return failure?.kind ?? body?.file ?? status;
}

test.each([
  ['a proxy', '/blog/* https://blog.example/:splat 200', '/blog/a', 'maybe-run-time'],
  ['a rewrite', '/old /new.html 200', '/old', 'dist/new.html'],
  ['a rule that refuses', '/* /new.html 503!', '/', 503],
  ['a loop', '/ /a 301!\n/a / 301!', '/', 'bad-redirect'],
  ['not a rule that sends the whole site to the server', '/* /.netlify/functions/server 200', '/gone', 404],
  ['not a file that the server does not serve', '', '/new.html', 404],
])('the host answers in place of a started server: %s', async (_, rules, path, expected) => {
  expect(await answer(netlify(rules), path)).toBe(expected);
});

test('a rule of the host may serve a sitemap', async () => {
  expect(await answer(netlify('/sitemap.xml /map.xml 301'), '/sitemap.xml', 'sitemap')).toBe('dist/map.xml');
});

test("a route to an adapter's function leads to the started server", async () => {
  const files = {
    '.vercel/output/config.json': JSON.stringify({ routes: [{ src: '/blog/[^/]+', dest: '/post' }] }),
    '.vercel/output/functions/post.func/index.js': '',
  };
  expect(await answer(files, '/blog/gone')).toBe(404);
});

test('two platforms share one request and its body, and each adds its own headers', async () => {
  const { get, requests } = await open({ ...netlify(''), ...vercel('/(.*)', 'X-Robots-Tag', 'noindex') });
  const [first, second] = await get('/');
  expect([requests.length, textOf(first)]).toEqual([1, '<p>Home']);
  expect(second.body).toBe(first.body);
  expect([first, second].map(({ robotsTags }) => robotsTags.length).sort()).toEqual([0, 1]);
});

test('a later request, or one as Googlebot, is not shared', async () => {
  const { get, requests } = await open(netlify(''));
  await Promise.all([get('/'), get('/', { asGooglebot: true })]);
  await get('/');
  expect(requests).toHaveLength(3);
});

test("after the server's redirect, the headers of its target apply", async () => {
  const routes = { '/old': redirect('/made'), '/made': 'ok' };
  const tagsWith = async (source) =>
    (await (await open(vercel(source, 'X-Robots-Tag', 'noindex'), routes)).get('/old'))[0].robotsTags;
  expect([(await tagsWith('/old')).length, (await tagsWith('/made')).length]).toEqual([0, 1]);
});

test.each([
  ['a built page', '/'],
  ['a page that only the server has', '/made'],
])("the config's Link and Refresh headers apply to %s", async (_, path) => {
  const getWith = async (key, value) => (await (await open(vercel('/(.*)', key, value), { '*': 'ok' })).get(path))[0];
  expect((await getWith('Link', '</new>; rel="canonical"')).canonical).toBe('/new');
  expect((await getWith('Refresh', '0; url=/new')).refresh).toBe('0; url=/new');
});

test.each([
  ['page', '/'],
  ['page', '/made'],
  ['resource', '/app.js'],
  ['sitemap', '/made.xml'],
])("the config's login stands in front of a %s at %s", async (purpose, path) => {
  const { get, requests } = await open(
    { ...netlify(''), 'dist/_headers': `${path}\n  Basic-Auth: ci:letmein` },
    { '*': 'ok' },
  );
  expect([(await get(path, { purpose }))[0].status, requests.length]).toEqual([401, 0]);
});
