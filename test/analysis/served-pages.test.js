import { expect, test } from 'vitest';
import {
  article,
  canonical,
  declaring,
  each,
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
} from '../../fixtures/sites.js';
import { gateInProcess as gate, pathsOf } from '../support/run.js';
import { inTurn, proxyTo, redirect, serve } from '../support/serve.js';

const isBot = ({ headers }) => headers['user-agent'].includes('Googlebot');
const listing = (paths, answerOf = article) =>
  served({ '/sitemap.xml': urlset(paths), '*': (request) => answerOf(request.url, request) });
const run = async (routes, args = [], files = {}) => gate(files, [(await serve(routes)).url, ...args]);
const DOCS = times(20, (n) => `/docs/${n}`);

test('three pages that fail are an error, and two are not', async () => {
  const levelWith = async (count) => {
    const routes = listing(DOCS, (path) => (DOCS.slice(0, count).includes(path) ? { status: 500 } : article(path)));
    return (await run(routes)).find('page-error').severity;
  };
  expect([await levelWith(2), await levelWith(3)]).toEqual(['warning', 'error']);
});

test('each status is a finding of its own', async () => {
  const { findings } = await run(served({ '/pricing': { status: 404 }, '/docs/start': { status: 401 } }));
  expect(findings.map(({ message }) => message.match(/status \d+/)[0])).toEqual(['status 404', 'status 401']);
});

test('a sample gives an estimate, and sees a small sitemap and a small section', async () => {
  const [items, offers, help] = [
    times(3000, (n) => `/item/${n}`),
    times(3, (n) => `/offer-${n}`),
    times(10, (n) => `/help/${n}`),
  ];
  const answerOf = (path) =>
    path.startsWith('/item/') ? article(path, /[0-3]$/.test(path) ? NOINDEX : '') : { status: 404 };
  const maps = {
    '/sitemap.xml': index(['/a.xml', '/b.xml']),
    '/a.xml': urlset([...items, ...help]),
    '/b.xml': urlset(offers),
  };
  const report = await run({ ...listing([], answerOf), ...maps });
  expect(report.find('sitemap-url-noindex')).toMatchObject({
    severity: 'error',
    message: expect.stringMatching(/^About (9\d0|1,[0-5]00) listed/),
  });
  expect(new Set(pathsOf(report.find('page-missing')).map((path) => path.slice(0, 5)))).toEqual(
    new Set(['/offe', '/help']),
  );
});

test('failing pages count together, whatever their statuses', async () => {
  const statuses = { '/docs/0': 500, '/docs/1': 502, '/docs/2': 504 };
  const { findings } = await run(
    listing(DOCS, (path) => (statuses[path] ? { status: statuses[path] } : article(path))),
  );
  expect(findings.map(({ id, severity }) => `${severity} ${id}`)).toEqual(times(3, () => 'error page-error'));
});

test.each(['/login?next=', '/?from='])('redirects to %s with the old path share one target', async (start) => {
  const answerOf = (path) => (path.startsWith('/docs/') ? redirect(start + encodeURIComponent(path)) : article(path));
  const { findings } = await run(listing(DOCS, answerOf));
  expect(findings).toMatchObject([{ id: 'page-redirected', severity: 'error', count: 20 }]);
});

test('a login whose canonical leaves out the way back does not excuse the pages that lead to it', async () => {
  const other = (path) => (path.startsWith('/login') ? page(canonical('/login')) : article(path));
  const answerOf = (path) => (DOCS.includes(path) ? redirect(`/login?from=${path}`) : other(path));
  const { findings } = await run(listing(DOCS, answerOf));
  expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('one and the same page') }]);
});

test('redirects to one path with other queries do not', async () => {
  const answerOf = (path) => (path.startsWith('/docs/') ? redirect(`/page?id=${path.slice(6)}`) : article(path));
  expect((await run(listing(DOCS, answerOf))).findings).toMatchObject([{ id: 'page-redirected', severity: 'notice' }]);
});

test('a sample takes in the listed pages of each must-crawl entry', async () => {
  const items = times(2000, (n) => `/item/${n}`);
  const routes = listing(items, (path) => (path === '/item/777' ? { status: 404 } : article(path)));
  const report = await run(routes, ['--pages', '20'], { 'robots-policy.yml': 'must-crawl: [/item/777]' });
  expect(report.findings).toMatchObject([{ id: 'page-missing', severity: 'error' }]);
  expect(report.policy[0].result).toBe('broken');
});

test('one lost page of a tiny sample is no large part', async () => {
  const routes = listing(DOCS, (path) => (path.startsWith('/docs/') ? { status: 404 } : article(path)));
  expect((await run(routes, ['--pages', '2'])).find('page-missing').severity).toBe('warning');
});

test.each([
  ['a redirect to home', () => redirect('/')],
  ['one error page', () => page('<title>Error</title>', 'Prerender failed')],
  ['a refresh to a missing page', () => page('<meta http-equiv="refresh" content="0;url=/gone">')],
])('pages that give only Googlebot %s are an error', async (_, forBot) => {
  const answerOf = (path, request) => {
    if (path === '/gone') return { status: 404 };
    return isBot(request) && path.startsWith('/docs/') ? forBot() : article(path);
  };
  expect((await run(listing(DOCS, answerOf))).findings).toMatchObject([{ id: 'googlebot-differs', severity: 'error' }]);
});

test('a staging site that says noindex everywhere may list a page that is gone', async () => {
  const routes = listing(DOCS, (path) => (path === '/docs/3' ? { status: 404 } : article(path, NOINDEX)));
  expect(await run({ ...routes, '/': article('/', NOINDEX) }, ['--expect', 'blocked'])).toMatchObject({
    verdict: 'pass',
    checked: { hidden: true },
  });
});

test('a blocked page is not asked for', async () => {
  const server = await serve(listing(['/', '/cart/a']));
  await gate({}, [server.url]);
  expect(server.requests.map(({ url }) => url)).not.toContain('/cart/a');
});

test('an unlisted must-crawl path counts only where it is gone or fails, and as a warning', async () => {
  const routes = served({ '/api': { status: 400 }, '/login': page(NOINDEX) });
  const report = await run(routes, [], { 'robots-policy.yml': 'must-crawl: [/api, /login, /gone]' });
  expect(report.findings).toMatchObject([{ id: 'page-missing', severity: 'warning', urls: [`${ORIGIN}/gone`] }]);
  expect(report.policy.map(({ result }) => result)).toEqual(['proved', 'proved', 'broken']);
});

test('over a fifth of the pages unchecked is a warning, and all of them an error', async () => {
  const limited = async (paths) =>
    (await run({ ...listing(DOCS.slice(0, 4)), ...Object.fromEntries(paths.map((path) => [path, { status: 429 }])) }))
      .findings;
  expect(await limited(DOCS.slice(0, 1))).toEqual([]);
  expect(await limited(DOCS.slice(0, 2))).toMatchObject([{ id: 'pages-unchecked', severity: 'warning', count: 2 }]);
  expect(await limited(['/', ...DOCS.slice(0, 4)])).toMatchObject([{ id: 'pages-unchecked', severity: 'error' }]);
});

test.each([
  ['a local server', undefined, 'error'],
  ['the bare domain', 'http://shop.example', 'error'],
  ['a preview', 'http://pr-7.shop.example', 'notice'],
])('a noindex header from %s has the right level', async (_, address, level) => {
  const { url } = await serve({ '/robots.txt': RULES, '/': { headers: { 'x-robots-tag': 'noindex' }, body: page() } });
  const env = address ? (await proxyTo(new URL(url).port)).env : {};
  const report = await gate({}, [address ?? url, '--origin', 'http://www.shop.example', '--sitemap', 'none'], env);
  expect(report.find('sitewide-noindex').severity).toBe(level);
});

test.each([
  ['http://staging.shop.example', 'error'],
  ['http://www.store.example', 'notice'],
])('a noindex header from a public host whose sitemap names %s has the level %s', async (named, level) => {
  const { url } = await serve({
    '/robots.txt': RULES,
    '/sitemap.xml': urlset([`${named}/`]),
    '/': { headers: { 'x-robots-tag': 'noindex' }, body: page() },
  });
  const report = await gate({}, ['http://www.shop.example'], (await proxyTo(new URL(url).port)).env);
  expect(report.find('sitewide-noindex').severity).toBe(level);
});

test.each([
  ['a 403', 'warning', 'notice', { status: 403 }],
  ['a 503', 'error', 'notice', { status: 503 }],
  ['a redirect to another site', 'error', 'error', redirect('http://127.0.0.1:1/')],
])('%s for Googlebot alone is a %s on a local host, and a %s on a public one', async (_, local, remote, answer) => {
  const { url } = await serve(served({ '/pricing': (request) => (isBot(request) ? answer : article('/pricing')) }));
  const { env } = await proxyTo(new URL(url).port);
  const levelAt = async (address, variables) =>
    (await gate({}, [address], variables)).find('googlebot-differs').severity;
  expect([await levelAt(url), await levelAt('http://preview.example', env)]).toEqual([local, remote]);
});

test("Googlebot's robots.txt is compared by meaning", async () => {
  const withRules = (rules) => run(served({ '/robots.txt': (request) => declaring(isBot(request) ? rules : RULES) }));
  expect((await withRules(`# for bots\n${RULES}*`)).findings).toEqual([]);
  expect((await withRules(forAll('Disallow: /'))).find('googlebot-differs').message).toMatch(/adds `Disallow: \/`/);
});

test("the second look is left out where the user's own agent is sent", async () => {
  const server = await serve(served());
  await gate({}, [server.url, '--header', 'User-Agent: our-checker']);
  expect(server.requests.filter(isBot)).toEqual([]);
});

test.each([
  ['behind a login', { '*': { status: 401 } }, []],
  [
    'with noindex on every page',
    served({ '/sitemap.xml': urlset(['/', '/a']), '/': page(NOINDEX), '/a': page(NOINDEX) }),
    [],
  ],
  ['with noindex on home alone', served({ '/': page(NOINDEX) }), ['unexpectedly-open']],
])('staging %s gives %j', async (_, routes, ids) => {
  expect((await run(routes, ['--expect', 'blocked'])).ids).toEqual(ids);
});

test('a local server that refuses its own name is asked with the host of its sitemap', async () => {
  const onlyProduction = (path) => (request) =>
    request.headers.host === 'www.example.com' ? article(path) : { status: 400 };
  const report = await run(served(each(PATHS, (path) => [path, onlyProduction(path)])));
  expect(report).toMatchObject({ findings: [], checked: { outcomes: { indexable: 3 } } });
});

test('wait does not wait for a difference that is waived', async () => {
  const server = await serve(
    served({ '/robots.txt': inTurn(declaring(`${RULES}\nDisallow: /cdn-cgi/`), forAll('Disallow: /')) }),
  );
  const files = site(RULES, {
    'robots-policy.yml': 'waive: [{ id: served-differs, path: /cdn-cgi/*, reason: The CDN adds it }]',
  });
  const args = [server.url, '--matches', 'dist/robots.txt', '--wait', '10', '--pages', 'none'];
  expect(await gate(files, args)).toMatchObject({ ids: [], waived: [{ id: 'served-differs' }] });
});

test('wait does not take an unfinished comparison for agreement', async () => {
  const stars = (letters) => `/cart/*${[...letters].join('*')}*`;
  const expected = `${RULES}\nAllow: ${stars('opqrstuvwxyz01')}\nDisallow: ${stars('opqrstuvwxyz0')}***`;
  // The added rule changes nothing, but only every way to mix its letters with the Allow's shows that.
  const tangled = `${expected}\nDisallow: ${stars('abcdefghijklmn2')}`;
  const run = async (answer, wait) =>
    gate(site(expected), [
      (await serve(served({ '/robots.txt': answer }))).url,
      '--matches',
      'dist/robots.txt',
      '--wait',
      wait,
      '--pages',
      'none',
    ]);
  expect((await run(declaring(tangled), '0')).ids).toEqual(['policy-undecided']);
  expect((await run(inTurn(declaring(tangled), declaring(expected)), '100')).ids).toEqual([]);
});
