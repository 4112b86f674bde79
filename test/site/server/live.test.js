import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  article,
  declaring,
  forAll,
  index,
  NOINDEX,
  ORIGIN,
  PATHS,
  page,
  RULES,
  served,
  site,
  times,
  urlset,
} from '../../../fixtures/sites.js';
import { gateInProcess as gate, refusalInProcess as refusal } from '../../support/run.js';
import { inTurn, proxyTo, redirect, serve } from '../../support/serve.js';

const STAGING = forAll('Disallow: /');
const urlsAsked = ({ requests }) => requests.map(({ url }) => url);

test('a preview is asked for production addresses, query included, over few connections', async () => {
  const names = times(30, (n) => `/map.xml?page=${n}`);
  const maps = Object.fromEntries(
    names.map((name, n) => [
      name,
      { headers: { 'content-encoding': 'br' }, body: brotliCompressSync(urlset([`/${n}`])) },
    ]),
  );
  const server = await serve(served({ '/sitemap.xml': index(names), ...maps, '*': ({ url }) => article(url) }));
  expect(await gate({}, [server.url])).toMatchObject({ ids: [], checked: { urls: 30, origin: ORIGIN } });
  expect(server.requests[0].headers).toMatchObject({
    'user-agent': expect.stringMatching(/^robots-gate\/\d/),
    'accept-encoding': 'gzip, br',
  });
  expect(new Set(server.requests.map(({ socket }) => socket)).size).toBeLessThan(20);
});

test('the report is the same whatever order answers come in', async () => {
  const names = times(6, (n) => `/${n}.xml`);
  let delayOf;
  const slow = (n) => async () => sleep(delayOf(n) * 20, urlset([`/cart/${n}`]));
  const { url } = await serve(
    served({ '/sitemap.xml': index(names), ...Object.fromEntries(names.map((name, n) => [name, slow(n)])) }),
  );
  delayOf = (n) => n;
  const rising = await gate({}, [url]);
  delayOf = (n) => 6 - n;
  expect((await gate({}, [url])).stdout).toBe(rising.stdout);
  expect(rising.checked.blocked).toBe(6);
});

test('pages are a repeatable sample from all over the sitemap', async () => {
  const server = await serve(
    served({ '/sitemap.xml': urlset(times(1000, (n) => `/${n}`)), '*': ({ url }) => article(url) }),
  );
  const run = async () => {
    const report = await gate({}, [server.url]);
    expect(report).toMatchObject({
      ids: [],
      checked: { pagesSampled: true, outcomes: { indexable: 200, unchecked: 801 } },
    });
    return server.requests
      .splice(0)
      .map(({ url }) => Number(url.slice(1) || Number.NaN))
      .filter((n) => n >= 0)
      .sort();
  };
  const sample = await run();
  expect(await run()).toEqual(sample);
  expect(new Set(sample.map((n) => Math.floor(n / 200))).size).toBe(5);
});

test('a failure is tried four times', async () => {
  let asked = 0;
  const busy = () => ++asked && { status: 429, headers: { 'retry-after': '1' } };
  const { url } = await serve(served({ '/robots.txt': busy }));
  expect((await gate({}, [url])).ids).toEqual(['robots-unreachable']);
  expect(asked).toBe(4);
});

test('an app shell at one usual name does not hide the sitemap at the next', async () => {
  const { url } = await serve({
    '/robots.txt': RULES,
    '/sitemap-index.xml': urlset(PATHS),
    '*': ({ url }) => article(url),
  });
  expect(await gate({}, [url])).toMatchObject({ ids: [], checked: { urls: 3 } });
});

test('production is never read in place of the candidate', async () => {
  const production = await serve(served());
  const robots = `${RULES}\nSitemap: ${production.url}/new.xml`;
  const args = ['--origin', production.url];
  const preview = await serve({ '/robots.txt': robots, '/new.xml': redirect(`${production.url}/new.xml`) });
  expect((await gate({}, [preview.url, ...args])).find('sitemap-unreadable').message).toMatch(
    /redirects to production/,
  );
  expect(
    (await gate({ 'dist/robots.txt': robots }, [...args, '--baseline', `${production.url}/robots.txt`])).ids,
  ).toEqual(['sitemap-unreadable']);
  expect(urlsAsked(production)).toEqual(['/robots.txt']);
});

test("a named index's children come from its server", async () => {
  const { url } = await serve({ '/sitemap.xml': index(['/a.xml']), '/a.xml': urlset(['/cart/a']) });
  expect((await gate({ 'public/robots.txt': RULES }, ['--sitemap', `${url}/sitemap.xml`])).ids).toEqual([
    'sitemap-url-blocked',
  ]);
});

test("an old file on another host fails the gate, but a redirect to production's is the candidate", async () => {
  const production = await serve({ '/robots.txt': STAGING });
  const run = async (answer) => {
    const apex = await serve({ '/robots.txt': answer });
    const files = {
      'dist/robots.txt': RULES,
      'robots-policy.yml': `origin: ${production.url}\nhosts: { "${apex.url}": "${apex.url}" }`,
    };
    return gate(files, ['--sitemap', 'none']);
  };
  expect((await run(STAGING)).find('sitewide-disallow').fix).toMatch(/about a day.*recrawl/);
  expect((await run(redirect(`${production.url}/robots.txt`))).ids).toEqual([]);
});

test('wait polls until the served file agrees, and gives up when its time is over', async () => {
  const run = async (answer, wait) =>
    gate(site(), [
      (await serve(served({ '/robots.txt': answer }))).url,
      '--matches',
      'dist/robots.txt',
      '--wait',
      wait,
    ]);
  expect((await run(inTurn(STAGING, declaring(RULES)), '30')).ids).toEqual([]);
  expect((await run(STAGING, '0.2')).ids).toEqual(['sitewide-disallow', 'served-differs']);
});

test('a baseline that was named and cannot be read stops the run', async () => {
  const { url } = await serve({ '*': { status: 403 } });
  expect(await refusal(site(), ['--baseline', url])).toMatch(/403.*baseline: none/);
});

test('a noindex header is a notice on a public preview, and an error after the deploy; a tag is always an error', async () => {
  const run = async (home, args = []) => {
    const { env } = await proxyTo(new URL((await serve(served({ '/': home }))).url).port);
    return (await gate(site(), ['http://preview.test', ...args], env)).find('sitewide-noindex').severity;
  };
  const hidden = { headers: { 'x-robots-tag': 'noindex' }, body: page() };
  expect(await run(hidden)).toBe('notice');
  expect(await run(hidden, ['--sitemap', 'none'])).toBe('notice');
  expect(await run(hidden, ['--matches', 'dist/robots.txt'])).toBe('error');
  expect(await run({ ...hidden, body: page(NOINDEX) })).toBe('error');
});

test('production is not read in place of the candidate where its origin is only assumed', async () => {
  const home = 'http://www.shop.test';
  const live = {
    '/robots.txt': `${RULES}\nSitemap: ${home}/sitemap.xml`,
    '/sitemap.xml': urlset([`${home}/`]),
    '/': page(),
  };
  const { url } = await serve({
    '*': ({ headers, url: path }) =>
      headers.host.startsWith('preview') && path === '/robots.txt'
        ? redirect(home + path)
        : (live[path] ?? { status: 404 }),
  });
  const { env } = await proxyTo(new URL(url).port);
  expect((await gate({}, ['http://preview.test'], env)).find('robots-unreachable').message).toMatch(
    /redirects to production/,
  );
  const files = {
    'dist/robots.txt': live['/robots.txt'],
    'robots-policy.yml': `hosts: { "${home}": "${home}/robots.txt" }`,
  };
  expect((await gate(files, [], env)).ids).toEqual(['sitemap-unreadable']);
});

test("a host's own file decides for it, even where production serves it", async () => {
  const { url } = await serve({ '/shop.txt': STAGING });
  const files = {
    'dist/robots.txt': RULES,
    'robots-policy.yml': `origin: ${url}\nhosts: { "https://shop.example": "${url}/shop.txt" }`,
  };
  expect((await gate(files, ['--sitemap', 'none'])).ids).toEqual(['sitewide-disallow']);
});

test('wait alone gives a server time to have a robots.txt', async () => {
  const { url } = await serve(served({ '/robots.txt': inTurn({ status: 404 }, STAGING) }));
  expect((await gate({}, [url, '--wait', '30'])).ids).toEqual(['sitewide-disallow']);
});

test.each([
  [
    'one login page is not a sitewide noindex',
    ['/', '/a', '/b'],
    { '/a': redirect('/login'), '/b': redirect('/login'), '/login': page(NOINDEX) },
    ['page-redirected'],
  ],
  [
    'home is not one of the other pages',
    ['/', '/en/', '/a', '/b'],
    { '/': redirect('/en/'), '/en/': page(), '*': page(NOINDEX) },
    ['sitewide-noindex'],
  ],
  [
    'a closing slash is the same page',
    ['/', '/a'],
    { '/a': redirect('/a/'), '/a/': page(NOINDEX) },
    ['sitemap-url-noindex'],
  ],
])('after redirects, %s', async (_, paths, routes, ids) => {
  expect((await gate({}, [(await serve(served({ '/sitemap.xml': urlset(paths), ...routes }))).url])).ids).toEqual(ids);
});

test('a canonical in a Link header counts', async () => {
  const headers = {
    'content-type': 'application/pdf',
    link: `</a.css>; rel=preload, <${ORIGIN}/cart/a>; rel="canonical"`,
  };
  expect((await gate({}, [(await serve(served({ '/pricing': { headers } }))).url])).ids).toEqual(['canonical-blocked']);
});

test("a folder in the site's URL is a section where the host's sitemap covers it, and a site of its own where not", async () => {
  const { url } = await serve(served({ '/docs/': page(), '/project/': page() }));
  expect(await gate({}, [`${url}/docs/`])).toMatchObject({ ids: [], checked: { origin: ORIGIN, urls: 3 } });
  expect((await gate({}, [`${url}/project/`])).ids).toEqual(['sitemap-missing']);
});
