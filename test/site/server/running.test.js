import { describe, expect, test } from 'vitest';
import { parseAddress, parseBaseUrl } from '../../../src/common/address.js';
import { openRunningSite } from '../../../src/site/server/running.js';
import { openSession, textOf } from '../../support/http.js';
import { proxyTo, redirect, serve } from '../../support/serve.js';

const PRODUCTION = 'https://www.shop.test';

/** Serves `routes` as a local server or, through a proxy, under every name. `site` may hold `LOCAL`. */
async function open(routes, { site = 'LOCAL', production = PRODUCTION, isGiven = true, headers = [] } = {}) {
  const { url, requests } = await serve(routes);
  const proxy = await proxyTo(new URL(url).port);
  const session = openSession({ proxy: proxy.env.HTTP_PROXY });
  session.bypassProxy(url);
  session.setHeaders(url, headers);
  const baseUrl = production ? parseBaseUrl(production) : { origin: '', path: '/' };
  const [running] = await openRunningSite(session, site.replace('LOCAL', url)).deployedAt({ baseUrl, isGiven });
  const get = (path, options) => running.get({ origin: baseUrl.origin, path }, { purpose: 'page', ...options });
  return { running, get, url, requests, contacted: proxy.hosts };
}

const targetsOf = ({ redirects }) => redirects.map(({ to }) => to);

test("a local server gets production's host and scheme, unless they are a guess or the user set them", async () => {
  const sent = async (settings) => {
    const { get, requests } = await open({ '/': 'ok' }, settings);
    await get('/');
    return ['host', 'x-forwarded-host', 'x-forwarded-proto'].map((name) => requests[0].headers[name]);
  };
  expect(await sent({})).toEqual(['www.shop.test', 'www.shop.test', 'https']);
  expect(await sent({ headers: [['Host', 'mine']] })).toEqual(['mine', 'www.shop.test', 'https']);
  expect(await sent({ isGiven: false })).toEqual([expect.stringMatching(/^127/), undefined, undefined]);
  expect(await sent({ site: 'http://preview.test' })).toEqual(['preview.test', undefined, undefined]);
});

test.each([
  ['400', () => ({ status: 400 })],
  ['421', () => ({ status: 421 })],
  ['a redirect to its own name', ({ socket, url }) => redirect(`http://127.0.0.1:${socket.localPort}${url}`)],
])('a server that answers that host with %s is asked without it from then on', async (_, refuse) => {
  const isOwnName = ({ headers }) => headers.host.startsWith('127.');
  const { get, running, requests } = await open({ '*': (request) => (isOwnName(request) ? 'ok' : refuse(request)) });
  expect((await Promise.all([get('/a'), get('/b')])).map(textOf)).toEqual(['ok', 'ok']);
  requests.length = 0;
  await get('/c');
  expect(requests.map(isOwnName)).toEqual([true]);
  expect(running.notes).toEqual([expect.stringContaining('www.shop.test')]);
});

test("one page that refuses production's host keeps its status", async () => {
  const { get } = await open({
    '/': 'ok',
    '*': ({ headers }) => (headers.host.startsWith('127.') ? 'ok' : { status: 403 }),
  });
  expect((await get('/a')).status).toBe(403);
});

test.each([
  ['a path', () => '/b'],
  ['production', () => `${PRODUCTION}/b`],
  ["production's host with the server's own scheme and port", (port) => `http://www.shop.test:${port}/b`],
  ["the server's own name with production's scheme", (port) => `https://localhost:${port}/b`],
])("a local server's redirect to %s is asked of it, and reported in production's terms", async (_, locationAt) => {
  const { get, contacted } = await open({ '/a': ({ socket }) => redirect(locationAt(socket.localPort)), '/b': 'ok' });
  const response = await get('/a');
  expect([textOf(response), targetsOf(response), contacted]).toEqual(['ok', [parseAddress(`${PRODUCTION}/b`)], []]);
});

test.each([
  ['a preview', { site: 'http://preview.test' }, PRODUCTION, /Let the preview/],
  ['a preview, by another spelling', { site: 'http://preview.test' }, 'https://shop.test', /Let the preview/],
  ['a local server', {}, PRODUCTION, /X-Forwarded-Proto/],
  ['a local server with another host', {}, 'https://shop.test', /set `origin` to `https:\/\/shop.test`/],
  ['a local server with no origin', { production: '', isGiven: false }, PRODUCTION, /Set `origin`/],
])('%s that only redirects to production is not reached', async (_, settings, target, fix) => {
  const { get, requests, contacted } = await open({ '*': ({ url }) => redirect(target + url) }, settings);
  const { failure } = await get('/robots.txt', { purpose: 'robots' });
  expect(failure).toEqual({
    kind: 'not-reached',
    cause: expect.stringMatching(/redirects to production/),
    fix: expect.stringMatching(fix),
  });
  expect([requests.length, contacted.filter((host) => host.includes('shop'))]).toEqual([1, []]);
});

test('with no origin, a local server that refuses its own name or insists on https is told apart from a broken site', async () => {
  const settings = { production: '', isGiven: false };
  const toHttps = ({ headers, url }) => redirect(`https://${headers.host}${url}`);
  for (const answer of [{ status: 400 }, toHttps]) {
    const { failure } = await (await open({ '*': answer }, settings)).get('/robots.txt', { purpose: 'robots' });
    expect(failure).toMatchObject({ kind: 'not-reached', fix: expect.stringMatching(/^Set `origin`/) });
  }
});

test('the bare domain is really followed to production, and that is no redirect of the page', async () => {
  const { get } = await open(
    { '*': ({ headers, url }) => (headers.host === 'shop.test' ? redirect(`http://www.shop.test${url}`) : 'ok') },
    { site: 'http://shop.test', production: 'http://www.shop.test' },
  );
  expect(await get('/a')).toMatchObject({ status: 200, redirects: [], servedFrom: 'http://www.shop.test' });
});

test("a preview's redirect from http to https is followed, and is no redirect of the page", async () => {
  const { get, contacted } = await open({ '/a': redirect('https://preview.test/a') }, { site: 'http://preview.test' });
  expect((await get('/a', { isPoll: true })).redirects).toEqual([]);
  expect(contacted).toEqual(['preview.test:80', 'preview.test:443']);
});

test('a page stops at a redirect to another origin, and a sitemap follows it', async () => {
  const { get, contacted } = await open({ '/a': redirect('http://cdn.test/b'), '/b': 'ok' });
  expect(await get('/a')).toMatchObject({ status: 302, redirects: [{ to: parseAddress('http://cdn.test/b') }] });
  expect(contacted).toEqual([]);
  expect(textOf(await get('/a', { purpose: 'sitemap' }))).toBe('ok');
});

test("a preview's folder and token are in each request, and in no target", async () => {
  const { get, url } = await open(
    { '/pr/7/a?x=1&key=abc': redirect('/pr/7/a/?x=1&key=abc'), '/pr/7/a/?x=1&key=abc': 'ok' },
    { site: 'LOCAL/pr/7/?key=abc', production: `${PRODUCTION}/docs/` },
  );
  const response = await get('/docs/a?x=1');
  expect([response.name, textOf(response)]).toEqual([`${url}/pr/7/a?x=1`, 'ok']);
  expect(targetsOf(response)).toEqual([parseAddress(`${PRODUCTION}/docs/a/?x=1`)]);
});

test("Googlebot's user agent carries the gate's name, and cannot be used beside the user's own", async () => {
  const { get, running, requests } = await open({ '/': 'ok' });
  await get('/', { asGooglebot: true });
  expect(requests[0].headers['user-agent']).toMatch(/compatible; Googlebot\/2\.1;.* robots-gate\/\d/);
  const own = await open({}, { headers: [['user-agent', 'mine']] });
  expect([running.canAskAsGooglebot, own.running.canAskAsGooglebot]).toEqual([true, false]);
});

describe.each([
  ['no origin', { production: '', isGiven: false }],
  ['an assumed origin', { isGiven: false }],
])("with %s, a local server's redirect to a public host is not followed", (_, settings) => {
  test.each(['robots', 'sitemap'])('%s is read from the local server', async (purpose) => {
    const { get, contacted } = await open({ '/a': redirect('http://other.test/b'), '/b': 'local' }, settings);
    expect([textOf(await get('/a', { purpose })), contacted]).toEqual(['local', []]);
  });

  test.each(['/a', '/missing'])('a sitemap that is only at %s there is not reached', async (path) => {
    const { get, contacted } = await open({ '/a': redirect(`http://other.test${path}`) }, settings);
    const { failure } = await get('/a', { purpose: 'sitemap' });
    expect(failure).toEqual({
      kind: 'not-reached',
      cause: expect.stringContaining('other.test'),
      fix: expect.stringMatching(/^Set `origin`/),
    });
    expect(contacted).toEqual([]);
  });
});
