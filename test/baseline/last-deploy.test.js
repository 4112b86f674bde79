import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { article, built, each, fileOf, NOINDEX, ORIGIN, RULES, times, urlset } from '../../fixtures/sites.js';
import { gateInProcess as gate, refusalInProcess as refusal } from '../support/run.js';
import { scratch, write } from '../support/scratch.js';
import { serve } from '../support/serve.js';

const DOCS = times(10, (n) => `/docs/guide-${n}/`);
const PAGES = ['/', '/about/', ...DOCS];
const MOVED = PAGES.map((path) => path.replace('/docs/', '/manual/'));

const builtFor = (address, folder, paths = PAGES) => ({
  ...built(paths, folder),
  [`${folder}/robots.txt`]: `User-agent: *\nAllow: /\nSitemap: ${address}/sitemap.xml`,
  [`${folder}/sitemap.xml`]: urlset(paths.map((path) => address + path)),
});
const levelsOf = ({ findings }) =>
  findings.flatMap(({ severity, id }) => (severity === 'notice' ? [] : `${severity} ${id}`));

/** Checks `dist` against a snapshot of `old`. */
async function deploy(files, args = []) {
  const folder = scratch(files);
  await gate(folder, ['old', '--snapshot', 'last']);
  return gate(folder, ['dist', '--baseline', 'last', ...args]);
}

test.each([
  ['http://shop.example', 'https://shop.example', []],
  ['https://shop.example', 'http://shop.example', ['error wrong-origin']],
  ['https://shop.example', 'https://www.shop.example', ['error wrong-origin']],
  ['https://shop.example', 'https://shop.example/repo', ['error wrong-origin']],
  ['https://shop.vercel.app', 'https://shop.example', []],
  ['https://shop.vercel.app', 'https://shop-git-fix-acme.vercel.app', ['error wrong-origin']],
  ['https://acme.github.io/shop', 'https://shop.example', []],
  ['https://acme.github.io/shop', 'https://acme.github.io', ['error wrong-origin']],
  ['http://localhost:4000', 'https://shop.example', []],
  ['https://example.com', 'https://shop.example', []],
])('a site that was on %s, and is built for %s, gives %j', async (before, now, levels) => {
  expect(levelsOf(await deploy({ ...builtFor(before, 'old'), ...builtFor(now, 'dist') }))).toEqual(levels);
});

test.each([
  ['CNAME', { 'dist/CNAME': 'new.example' }, []],
  ['`origin`', {}, ['--origin', 'https://new.example']],
])('a new address that %s confirms has its pages compared by their paths', async (_, more, args) => {
  const to = (paths) => ({
    ...builtFor('https://old.example/shop', 'old'),
    ...builtFor('https://new.example', 'dist', paths),
    ...more,
  });
  expect(levelsOf(await deploy(to(PAGES), args))).toEqual([]);
  expect(levelsOf(await deploy(to(MOVED), args))).toEqual(['error page-dropped']);
  expect(levelsOf(await gate(to(MOVED), ['dist', '--baseline', 'old', ...args]))).toEqual(['error page-dropped']);
});

test.each([
  ['www.example.com', undefined, ['error cname-differs']],
  ['www.example.com', '\r\n', ['error cname-differs']],
  ['www.example.com', 'preview.example.com', ['error cname-differs']],
  ['www.example.com', 'example.com', []],
  ['preview.example.com', 'preview.example.com', ['warning cname-differs']],
  ['preview.example.com', undefined, []],
  [undefined, 'preview.example.com', ['warning cname-differs']],
])('a CNAME that goes from %j to %j gives %j', async (before, now, levels) => {
  const files = { ...(before && { 'old/CNAME': before }), ...(now && { 'dist/CNAME': now }) };
  expect(levelsOf(await deploy({ ...built(PAGES, 'old'), ...built(PAGES), ...files }))).toEqual(levels);
});

test.each([
  [{ 'dist/CNAME': Buffer.from('\ufeffwww.example.com', 'utf16le') }, 'holds no domain, or is not UTF-8'],
  [{}, 'deletes `CNAME`'],
])('a CNAME that cannot be read is told from one that is gone (%#)', async (now, cause) => {
  const report = await deploy({ ...built(PAGES, 'old'), 'old/CNAME': 'www.example.com', ...built(PAGES), ...now });
  expect(report.find('cname-differs').message).toContain(cause);
});

test('a site that has left GitHub Pages needs no CNAME', async () => {
  const files = { ...built(PAGES, 'old'), 'old/CNAME': 'www.example.com', ...built(PAGES) };
  expect(levelsOf(await deploy(files, ['--host', 'netlify']))).toEqual([]);
});

describe('a warning is known', () => {
  const hiding = (paths, folder) => ({
    ...built(PAGES, folder),
    ...each(paths, (path) => [fileOf(path, folder), article(path, NOINDEX)]),
  });
  const knownOf = async (files) => (await deploy(files)).findings.map(({ known }) => known);

  test.each([
    ['with the same URLs', DOCS.slice(0, 2), true],
    ['with fewer', DOCS.slice(0, 1), true],
    ['not with another', DOCS.slice(1, 3), undefined],
    ['not once it is an error', DOCS, undefined],
  ])('%s', async (_, now, known) => {
    expect(await knownOf({ ...hiding(DOCS.slice(0, 2), 'old'), ...hiding(now, 'dist') })).toEqual([known]);
  });

  test('by its message if it has no URL, wherever its line has moved', async () => {
    const withLines = (folder, lines) => ({
      ...built(PAGES, folder),
      [`${folder}/robots.txt`]: `${RULES}\n${lines}\nSitemap: ${ORIGIN}/sitemap.xml`,
    });
    const against = (lines) => knownOf({ ...withLines('old', 'Noindex: /a'), ...withLines('dist', lines) });
    expect([await against('\n\nNoindex: /a'), await against('Noindex: /b')]).toEqual([[true], [undefined]]);
  });
});

test('one file as baseline and snapshot holds the last run that passed', async () => {
  const folder = scratch({ ...built(PAGES, 'old'), ...built(MOVED) });
  const run = (site) => gate(folder, [site, '--baseline', 'last', '--snapshot', './last']);
  expect((await run('old')).exit).toBe(0);
  const saved = readFileSync(join(folder, 'last'));
  expect([(await run('dist')).exit, (await run('dist')).exit]).toEqual([1, 1]);
  expect(readFileSync(join(folder, 'last'))).toEqual(saved);
  write(folder, built([...PAGES, ...MOVED]));
  expect((await run('dist')).exit).toBe(0);
  expect(readFileSync(join(folder, 'last'))).not.toEqual(saved);
});

describe('`baseline: production`', () => {
  async function against(routesOf, paths = MOVED) {
    const routes = {};
    const { url, requests } = await serve(routes);
    const live = { '/robots.txt': RULES, '/sitemap.xml': urlset(PAGES.map((path) => url + path)) };
    Object.assign(routes, routesOf({ ...live, ...each(PAGES, (path) => [path, article(path)]) }));
    return { ...(await gate(builtFor(url, 'dist', paths), ['--origin', url, '--baseline', 'production'])), requests };
  }

  test('is the site at `origin`', async () => {
    expect(levelsOf(await against((routes) => routes))).toEqual(['error page-dropped']);
  });

  test('has the pages that its links lead to, if it has no sitemap', async () => {
    const home = PAGES.map((path) => `<a href="${path}">More</a>`).join('');
    const report = await against((routes) => ({ ...routes, '/sitemap.xml': { status: 404 }, '/': home }));
    expect(levelsOf(report)).toEqual(['error page-dropped']);
  });

  test('did not have a page that its sitemap lists and it does not serve', async () => {
    const report = await against((routes) => ({ ...routes, ...each(DOCS, (path) => [path, { status: 404 }]) }));
    expect(levelsOf(report)).toEqual([]);
  });

  test.each(['/', '/robots.txt'])('is only a note if %s is refused', async (path) => {
    const report = await against((routes) => ({ ...routes, [path]: { status: 403 } }));
    expect(report).toMatchObject({ exit: 0, notes: [expect.stringMatching(/^Production was not compared.*403/)] });
  });

  test('never contacts an address that was assumed', async () => {
    const { url, requests } = await serve({});
    expect(await refusal(builtFor(url, 'dist'), ['--baseline', 'production'])).toContain('origin');
    expect(requests).toEqual([]);
  });
});
