// Each fix is applied as it is printed, and must then make the gate pass.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { article, built, fileOf, page, site, times } from '../../fixtures/sites.js';
import { splitMessage } from '../../src/report/message.js';
import { app } from '../support/app.js';
import { cliInProcess, gateInProcess } from '../support/run.js';
import { scratch, write } from '../support/scratch.js';
import { serve } from '../support/serve.js';

const REDIRECTS = (lines) => ({ 'dist/_redirects': lines });
const WRANGLER = (assets) => ({
  'wrangler.json': JSON.stringify({ name: 'shop', assets: { directory: 'dist', ...assets } }),
});

/** For each host, the files that hold some lines of its config. */
const CONFIG = {
  vercel: (lines) => ({ 'vercel.json': `{ ${lines} }` }),
  netlify: REDIRECTS,
  'cloudflare-pages': REDIRECTS,
  'cloudflare-workers': (lines) => ({ ...WRANGLER(), ...REDIRECTS(lines) }),
  firebase: (lines) => ({ 'firebase.json': `{ "hosting": { ${lines}${lines && ','} "public": "dist" } }` }),
  azure: (lines) => ({ 'dist/staticwebapp.config.json': `{ ${lines} }` }),
  apache: (lines) => ({ 'dist/.htaccess': lines }),
  'github-pages': (lines) =>
    Object.fromEntries([...lines.matchAll(/^(\S+) +(.*)$/gm)].map(([, path, tag]) => [fileOf(path), tag])),
};

const gate = (host, files, lines = '', args = []) =>
  gateInProcess({ ...CONFIG[host](lines), ...files }, ['dist', '--host', host, ...args]);
const linesToPaste = ({ fix }) => splitMessage(fix).find(({ isCode }) => isCode).text;
const firstQuotation = ({ fix }) => fix.match(/(?:add|put) `(.*?)`/)[1];

const withMoves = (moves, kept = []) => ({
  ...built(['/', ...kept, ...moves.map(([from]) => from)], 'old'),
  ...built(['/', ...kept, ...moves.map(([, to]) => to)]),
  ...Object.fromEntries(moves.map(([from, to]) => [fileOf(to), article(from)])),
});
const SINCE = ['--baseline', 'old'];

describe.each(Object.keys(CONFIG))('the redirects for %s', (host) => {
  test.each([
    ['a folder', times(4, (n) => [`/blog/2026/post-${n}/`, `/news/2026/post-${n}/`]), []],
    [
      'single pages',
      [
        ['/v1.0/', '/start/'],
        ['/team/', '/about/us/'],
      ],
      ['/team/jobs/', '/v1-0/'],
    ],
  ])('move %s, and nothing else', async (_, moves, kept) => {
    const files = withMoves(moves, kept);
    const lines = linesToPaste((await gate(host, files, '', SINCE)).find('page-dropped'));
    expect(await gate(host, files, lines, SINCE)).toMatchObject({
      findings: [],
      changes: { moved: { count: moves.length }, added: { count: 0 } },
    });
  });
});

test('of many moves, those that can be pasted are shown', async () => {
  const moves = [['/c++/', '/cpp/'], ...times(21, (n) => [`/old-${n}/`, `/new/${n}/`])];
  const finding = (await gate('netlify', withMoves(moves), '', SINCE)).find('page-dropped');
  expect(finding.fix).toContain('These are 20 of 22');
  expect(linesToPaste(finding)).toMatch(/^\/old-0\/ \/new\/0\/ 301/);
});

test('the message tells pages that moved from pages that are gone', async () => {
  const files = withMoves([['/team/', '/about/']]);
  const messageOf = async (more) =>
    (await gate('netlify', { ...files, ...more }, '', SINCE)).find('page-dropped').message;
  expect(await messageOf()).toBe('1 page of the last deploy has moved, but its old URL is missing');
  const withJobs = built(['/', '/team/', '/jobs/'], 'old');
  expect(await messageOf(withJobs)).toMatch(/^2 pages .* they are missing. At least 1 of them is at a new URL$/);
});

test('a redirect matches the spelling that the host gives a URL first', async () => {
  const files = withMoves([['/team/', '/about/']]);
  const setting = '"trailingSlash": false';
  const lines = linesToPaste((await gate('vercel', files, setting, SINCE)).find('page-dropped'));
  expect((await gate('vercel', files, `${setting}, ${lines}`, SINCE)).findings).toEqual([]);
});

test.each([
  ['vercel', '/c++/'],
  ['apache', '/caf%C3%A9/'],
  ['netlify', `/${'long'.repeat(48)}/`],
])('no rule is written for %s where %s would not be matched as it is', async (host, from) => {
  const { fix } = (await gate(host, withMoves([[from, '/new/']]), '', SINCE)).find('page-dropped');
  expect(fix).toMatch(/^Redirect `.*` to `\/new\/`\./);
});

describe('an app with no fall-back', () => {
  const APP = {
    ...site(),
    'dist/index.html': page('<script src="/app.js"></script>', '<div id="app"></div>'),
    'dist/app.js': '',
  };
  const VITE = '"framework": "vite"';

  test.each(['netlify', 'firebase', 'azure'])('is given one for %s', async (host) => {
    const lines = firstQuotation((await gate(host, APP)).find('page-missing'));
    expect((await gate(host, APP, lines)).findings).toEqual([]);
  });

  test('is given one for apache', async () => {
    const setting = 'ErrorDocument 404 /index.html';
    const lines = firstQuotation((await gate('apache', APP, setting)).find('page-missing'));
    expect((await gate('apache', APP, `${setting}\n${lines}`)).findings).toEqual([]);
  });

  test.each([VITE, `${VITE}, "cleanUrls": true`])('is given one for vercel with %s', async (settings) => {
    const lines = firstQuotation((await gate('vercel', APP, settings)).find('page-missing'));
    expect((await gate('vercel', APP, `${settings}, ${lines}`)).findings).toEqual([]);
  });

  test("is told of Cloudflare's own switches", async () => {
    expect((await gate('cloudflare-pages', { ...APP, 'dist/404.html': page() })).find('page-missing').fix).toContain(
      'leave `404.html` out',
    );
    expect((await gate('cloudflare-pages', APP)).findings).toEqual([]);
    expect((await gate('cloudflare-workers', APP)).find('page-missing').fix).toMatch(
      /`not_found_handling` to `single-page-application`/,
    );
    const fixed = { ...APP, ...WRANGLER({ not_found_handling: 'single-page-application' }) };
    expect((await gate('cloudflare-workers', fixed)).findings).toEqual([]);
  });

  test('is not told to add one on GitHub Pages', async () => {
    const { fix } = (await gate('github-pages', APP)).find('page-missing');
    expect(fix).toMatch(/GitHub Pages.*Prerender/);
    expect(fix).not.toContain('fall-back');
  });
});

describe('a page that is listed without its .html', () => {
  const listedAs = (path) => ({
    ...built(['/']),
    ...site(undefined, {}, ['/', path]),
    'dist/about.html': article('/about'),
  });

  test.each([
    ['vercel', ''],
    ['firebase', ''],
    ['apache', 'Options -MultiViews\n'],
  ])('gets the setting of %s', async (host, before) => {
    const lines = firstQuotation((await gate(host, listedAs('/about'), before)).find('page-missing'));
    expect((await gate(host, listedAs('/about'), before + lines)).findings).toEqual([]);
  });

  test('gets no setting on a host that has none', async () => {
    expect((await gate('github-pages', listedAs('/about/'))).find('page-missing').fix).toMatch(
      /List the URL that it does serve\.$/,
    );
  });
});

test('middleware that was not run is named in the result, with the line that runs it', async () => {
  const server = {
    'package.json': '{}',
    '.output/nitro.json': '{ "preset": "node-server" }',
    '.output/server/index.mjs': '',
    'server/middleware/auth.ts': '',
  };
  const { stdout } = await cliInProcess({ ...built(['/', '/a/'], '.output/public'), ...server }, ['check']);
  expect(stdout).toMatch(
    /^✔ Passed.*"server\/middleware\/auth\.ts" went unchecked.*"start: node \.output\/server\/index\.mjs"/,
  );
});

test('staging on GitHub Pages is not told to add a login or a header', async () => {
  const { fix } = (await gate('github-pages', built(['/']), '', ['--expect', 'blocked'])).find('unexpectedly-open');
  expect(fix).toMatch(/^Put `<meta/);
  expect(fix).not.toMatch(/login|X-Robots-Tag/);
});

test("a login in the host's config is not taken for a preview's", async () => {
  const { fix } = (await gate('apache', built(['/', '/a/']), 'Require all denied')).find('page-missing');
  expect(fix).toMatch(/^Take this login or access rule out of production's config/);
});

test('pages that a stray `public` folder may hide on Vercel are told the setting that keeps them', async () => {
  const files = { ...built(['/', '/about/'], '.'), 'public/logo.png': '' };
  const { findings } = await gateInProcess(files, ['.', '--host', 'vercel']);
  expect(findings).toMatchObject([{ id: 'config-unread', fix: expect.stringContaining('outputDirectory') }]);
  const fixed = { ...files, 'vercel.json': '{ "outputDirectory": "." }' };
  expect((await gateInProcess(fixed, ['.', '--host', 'vercel'])).ids).toEqual([]);
});

test('a page that a 307 on Netlify loses is not told to use another status', async () => {
  const { find } = await gate('netlify', built(['/', '/a/']), '/* https://other.org/:splat 307!');
  expect(find('page-redirected').fix).toMatch(/^Remove the redirect for production/);
});

test("a deploy that leaves an app's fall-back out of the build fails, and one that always did is warned", async () => {
  const { 'dist/_redirects': rules, ...rest } = { ...app(), 'netlify.toml': '' };
  const levelAfter = async (before, ...args) => {
    const project = scratch({ ...rest, ...before });
    await gateInProcess(project, [...args, '--snapshot', 'last']);
    renameSync(join(project, Object.keys(before)[0]), join(project, '_redirects'));
    return (await gateInProcess(project, ['dist', '--baseline', 'last'])).find('config-unread').severity;
  };
  expect(await levelAfter({ 'dist/_redirects': rules })).toBe('error');
  expect(await levelAfter({ 'dist/_redirects': rules, _headers: '/*\n  X-Robots-Tag: all' })).toBe('error');
  expect(await levelAfter({ _redirects: rules })).toBe('warning');
  const { url } = await serve({ '*': ({ url }) => rest[`dist${url}`] ?? rest['dist/index.html'] });
  expect(await levelAfter({ _redirects: rules }, url)).toBe('warning');
});

test('pages that lead to the login that home leads to are told so', async () => {
  const { find } = await gate(
    'netlify',
    built(['/', '/a/', '/b/', '/login/']),
    ['/', '/a/', '/b/'].map((path) => `${path} /login/ 302!`).join('\n'),
  );
  expect(find('page-redirected').message).toContain('to `/login/`, where home leads too');
});

test('a run that fails for one of two hosts does not call its pages indexable on both', async () => {
  const hosts = { 'vercel.json': '{}', 'netlify.toml': '' };
  const project = scratch({ ...built(['/', '/a/']), ...hosts });
  await gateInProcess(project, ['dist', '--snapshot', 'last']);
  write(project, { 'dist/_headers': '/*\n  X-Robots-Tag: noindex' });
  const { stdout } = await cliInProcess(project, ['check', 'dist', '--baseline', 'last']);
  expect(stdout).toContain('Failed: 1 error. 2 of 2 pages are indexable on at least one host.');
});
