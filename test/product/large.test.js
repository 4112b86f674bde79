import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { index, NOINDEX, NS, ORIGIN, page, RULES, site, times, urlset, withSitemap } from '../../fixtures/sites.js';
import { gate, node, refusal } from '../support/run.js';
import { inProject, scratch } from '../support/scratch.js';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=192' };

test.runIf(availableParallelism() > 1)('worker threads give the report of one thread, byte for byte', async () => {
  const maps = times(8, (file) => [
    `dist/${file}.xml`,
    urlset(times(14_000, (n) => `/${n % 7 ? 'item' : 'cart'}/${String(file).repeat(file * 60 + 1)}/${n}`)),
  ]);
  const pages = times(300, (n) => [`dist/item/0/${n}.html`, page(n % 2 ? NOINDEX : '', '<p>Text</p>'.repeat(8000))]);
  const folder = scratch(
    site(RULES, {
      'dist/sitemap.xml': index(times(8, (n) => `/${n}.xml`)),
      ...Object.fromEntries([...maps, ...pages]),
    }),
  );
  const copy = scratch();
  cpSync(inProject('dist'), copy, { recursive: true });
  const run = () => node([join(copy, 'cli.js'), 'check', '--format', 'json'], folder, SMALL_HEAP);

  const spy = `import { appendFileSync } from 'node:fs';
    import { parentPort, workerData } from 'node:worker_threads';
    parentPort.once('message', () => appendFileSync('jobs', workerData));`;
  appendFileSync(join(copy, 'worker.js'), spy);
  const { stdout } = await run();
  expect(JSON.parse(stdout).checked).toMatchObject({ urls: 112_000, blocked: 8 * 2000, outcomes: { noindex: 129 } });
  const jobs = readFileSync(join(folder, 'jobs'), 'utf8');
  expect(jobs).toContain('sitemap');
  expect(jobs).toContain('pages');

  // A worker that cannot start leaves all the work to the main thread.
  rmSync(join(copy, 'worker.js'));
  expect((await run()).stdout).toBe(stdout);
});

test('a site with more paths than are kept in memory is compared with its snapshot', async () => {
  const paths = times(12_000, (n) => `/${n % 4000 === 3999 ? 'cart' : 'item'}/${'x'.repeat(1800)}/${n}`);
  const folder = scratch(withSitemap(urlset(paths)));
  const run = async (...args) => {
    const command = [inProject('dist', 'cli.js'), 'check', '--format', 'json', '--pages', 'none', ...args];
    return JSON.parse((await node(command, folder)).stdout);
  };
  const { findings } = await run('--snapshot', 'last');
  const blocked = paths.filter((path) => path.startsWith('/cart/')).map((path) => ORIGIN + path);
  expect(findings.find(({ id }) => id === 'sitemap-url-blocked').urls).toEqual(blocked);

  writeFileSync(join(folder, 'dist/sitemap.xml'), urlset(paths.with(11_000, '/new')));
  expect((await run('--baseline', 'last')).changes.added.urls).toEqual([`${ORIGIN}/new`]);
});

test('a large file with a syntax error gives its true line, and one with a large comment is whole', async () => {
  const paths = times(9000, (n) => `/item/${n}`);
  const faulty = await gate(withSitemap(urlset(paths.with(8000, '/a&b'))));
  expect([faulty.find('sitemap-malformed').location.line, faulty.checked.urls]).toEqual([8003, 9000]);
  const commented = urlset(paths).replace(/<url><loc>[^<]*\/1000<.*\/8000<\/loc><\/url>/s, '<!-- $& -->');
  expect(await gate(withSitemap(commented))).toMatchObject({ ids: [], checked: { urls: 1999 } });
});

test.each([
  ['white space', ' '.repeat(53e6)],
  ['a comment', `<!--${'x'.repeat(53e6)}-->`],
])('a sitemap that %s takes over 50 MB is still checked', async (_, padding) => {
  const content = `<urlset xmlns="${NS}"><url><loc>${ORIGIN}/</loc></url>${padding}<url><loc>${ORIGIN}/cart/a</loc></url></urlset>`;
  expect((await gate(withSitemap(content), [], SMALL_HEAP)).ids).toEqual(['sitemap-url-blocked', 'sitemap-over-limit']);
});

const CHAIN = Object.fromEntries(times(8, (n) => [`dist/${n}.xml`, index([`/${n + 1}.xml`])]));

test.each([
  ['robots.txt', () => site('#'.repeat(9e6)), 'robots-too-large', /over 8 MiB/],
  [
    'an index chain',
    () => site(RULES, { 'dist/sitemap.xml': index(['/0.xml']), ...CHAIN }),
    'sitemap-unreadable',
    /over 5 indexes deep/,
  ],
  ['XML nesting', () => withSitemap(`<urlset>${'<a>'.repeat(5e6)}`), 'sitemap-unreadable', /over 32 deep/],
  ['an XML value', () => withSitemap(`<urlset><url><loc>${'a'.repeat(4e7)}`), 'sitemap-unreadable', /over 1 MiB/],
])('%s past its limit fails in a small heap', async (_, files, id, message) => {
  expect((await gate(files(), [], SMALL_HEAP)).find(id)).toMatchObject({
    severity: 'error',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['the policy', () => site(RULES, { 'robots-policy.yml': '#'.repeat(3e6) }), /over 2 MiB/],
  ['the number of sitemaps', () => withSitemap(index(times(100_001, (n) => `/${n}.xml`))), /over 100,000 sitemaps/],
  [
    'the number of hosts',
    () => withSitemap(urlset(times(10_001, (n) => `https://h${n}.example/`))),
    /over 10,000 hosts/,
  ],
])('%s past its limit stops the run', async (_, files, message) => {
  expect(await refusal(files())).toMatch(message);
});

test('a page is read as far as Googlebot reads it', async () => {
  const idsWith = async (padding) =>
    (await gate(site(RULES, { 'dist/pricing.html': page('', `Prices${' '.repeat(padding)}${NOINDEX}`) }))).ids;
  expect([await idsWith(2_000_000), await idsWith(17_000_000)]).toEqual([['sitemap-url-noindex'], []]);
});
