import { describe, expect, test } from 'vitest';
import { ORIGIN, page, RULES, site } from '../../../fixtures/sites.js';
import { gateInProcess as gate, refusalInProcess as refusal } from '../../support/run.js';

const DOCS = ['install', 'deploy', 'upgrade', 'backup'].map((name) => `/docs/${name}/`);
const article = (path) => [`dist${path}index.html`, page('', `<p>All about ${path}</p>`)];
const whole = (more, built = DOCS) => ({
  ...site(RULES, {}, ['/', ...DOCS]),
  ...Object.fromEntries(['/', ...built].map(article)),
  ...more,
});
const json = (value) => JSON.stringify(value, undefined, 2);
const TAG = [{ key: 'X-Robots-Tag', value: 'noindex' }];
const VERCEL = json({ headers: [{ source: '/(.*)', headers: TAG }] });

describe.each([
  ['vercel', 'vercel.json', VERCEL, 6],
  ['netlify', 'netlify.toml', '[[headers]]\nfor = "/*"\n[headers.values]\nX-Robots-Tag = "noindex"', 4],
  ['cloudflare-pages', 'dist/_headers', `${ORIGIN}/*\n  X-Robots-Tag: noindex`, 2],
  ['cloudflare-workers', 'dist/_headers', '/*\n  X-Robots-Tag: noindex', 2],
  ['firebase', 'firebase.json', json({ hosting: { public: 'dist', headers: [{ source: '**', headers: TAG }] } }), 8],
  ['azure', 'staticwebapp.config.json', json({ globalHeaders: { 'x-robots-tag': 'noindex' } }), 3],
  ['apache', 'dist/.htaccess', '# Staging\nHeader set X-Robots-Tag "noindex"', 2],
])('%s', (host, file, text, line) => {
  test('a sitewide noindex fails at its line, also in a file saved on Windows', async () => {
    for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
      const report = await gate(whole({ [file]: saved }), saved === text ? [] : ['--host', host]);
      expect([report.exit, report.ids]).toEqual([1, ['sitewide-noindex']]);
      expect(report.find('sitewide-noindex').location).toEqual({ file, line });
    }
  });

  test('another value passes', async () => {
    expect((await gate(whole({ [file]: text.replace('noindex', 'noarchive') }), ['--host', host])).ids).toEqual([]);
  });
});

test('a page that only one of two hosts loses is a warning, until `host` says which one counts', async () => {
  const files = whole({ 'vercel.json': VERCEL, 'netlify.toml': '' });
  expect((await gate(files)).find('sitewide-noindex')).toMatchObject({
    severity: 'warning',
    fix: expect.stringMatching(/host/),
  });
  const exitWith = async (host) => (await gate(files, ['--host', host])).exit;
  expect([await exitWith('vercel'), await exitWith('netlify'), await exitWith('none')]).toEqual([1, 0, 0]);
});

test('`host` may stand in the policy, and the option wins over it', async () => {
  const files = whole({ 'vercel.json': VERCEL, 'netlify.toml': '', 'robots-policy.yml': 'host: netlify' });
  expect([(await gate(files)).ids, (await gate(files, ['--host', 'vercel'])).exit]).toEqual([[], 1]);
});

test('config that is not read is a warning', async () => {
  const report = await gate(whole({ 'vercel.ts': 'export const config = {};' }));
  expect(report.find('config-unread')).toMatchObject({ severity: 'warning', location: { file: 'vercel.ts' } });
});

test('a login fails once, and its password is not shown', async () => {
  const report = await gate(whole({ 'netlify.toml': '', 'dist/_headers': '/*\n  Basic-Auth: staging:letmein' }));
  expect([report.exit, report.ids]).toEqual([1, ['page-missing']]);
  expect(JSON.stringify(report)).not.toMatch(/letmein/);
});

test('a redirect is judged by where it leads', async () => {
  const moved = (to) =>
    whole(
      { 'netlify.toml': '', 'dist/_redirects': `# Moved\n/docs/* ${to}/docs/:splat` },
      DOCS.map((path) => `/v2${path}`),
    );
  expect((await gate(moved('/v2'))).ids).toEqual([]);
  expect((await gate(moved('/v3'))).find('page-redirected')).toMatchObject({
    severity: 'error',
    location: { file: 'dist/_redirects', line: 2 },
  });
});

test('config that does not parse stops the run, and names its line', async () => {
  expect(await refusal(whole({ 'wrangler.toml': '[assets]\ndirectory = dist' }))).toMatch(
    /wrangler.toml:2.*not valid TOML/,
  );
});
