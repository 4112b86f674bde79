// The answers for routes, fall-backs and overrides are those of Azure's emulator: see test/bench/emulators.mjs.
import { expect, test } from 'vitest';
import { built, deploy, expectAnswers } from '../../support/folder.js';

const SITE = built('index.html', '404.html', 'f.html', 'a.pdf', 'd/index.html');
const azure = (config) => ({ ...SITE, 'dist/staticwebapp.config.json': JSON.stringify(config) });

test('only the first route applies, and it may take a global header away', () =>
  expectAnswers(
    azure({
      globalHeaders: { 'X-Robots-Tag': 'noindex' },
      routes: [
        { route: '/d/index.html', headers: { 'x-robots-tag': '' } },
        { route: '/*.{pdf,png}', headers: { 'x-robots-tag': 'none' } },
        { route: '/d/*', statusCode: 404 },
        { route: '/old', redirect: '/d/', statusCode: 301 },
        { route: '/app*', rewrite: '/f.html' },
        { route: '/admin/*', allowedRoles: ['authenticated'] },
        { route: '/*', methods: ['POST'], statusCode: 403 },
      ],
      navigationFallback: { rewrite: 'index.html', exclude: ['/assets/*'] },
    }),
    {
      '/old?q=1': '301 /d/ > d/index.html',
      '/OLD': 'index.html [noindex]',
      '/d': 'd/index.html',
      '/d/a': '404',
      '/a.pdf': 'a.pdf [none]',
      '/app/a': 'f.html [noindex]',
      '/admin': '401',
      '/assets/a.js': '404',
      '/api/a': 'maybe-run-time',
    },
  ));

test('a rule for HTML files takes folders too', () =>
  expectAnswers(azure({ routes: [{ route: '*.html', headers: { 'X-Robots-Tag': 'none' } }] }), {
    '/': 'index.html [none]',
    '/d/': 'd/index.html [none]',
    '/a.pdf': 'a.pdf',
  }));

test('a redirect to the URL that was asked for is skipped', () =>
  expectAnswers(azure({ routes: [{ route: '/index.html', redirect: '/' }] }), { '/index.html': '302 / > index.html' }));

test.each([
  [undefined, '/f /f /f.html /d /d/ /d/index.html 404 / /a.pdf'],
  ['always', '/f/ /f/ /f/ /d/ /d/ /d/ 404 / /a.pdf'],
  ['never', '/f /f /f /d /d /d 404 / /a.pdf'],
  ['auto', '/f /f /f /d/ /d/ /d/ 404 / /a.pdf'],
])('trailingSlash %s: where each spelling ends', async (trailingSlash, expected) => {
  const [{ get }] = await deploy(azure({ trailingSlash }));
  const ends = '/f /f/ /f.html /d /d/ /d/index.html /d.html / /a.pdf'.split(' ').map(async (path) => {
    const { status, redirects } = await get(path);
    return status === 200 ? (redirects.at(-1)?.to.path ?? path) : status;
  });
  expect((await Promise.all(ends)).join(' ')).toBe(expected);
});

test.each([
  [{ 404: { rewrite: '/index.html' } }, { '/cart': '404' }],
  [{ 404: { rewrite: '/index.html', statusCode: 200 } }, { '/cart': 'index.html', '/d/': '401' }],
  [{ 401: { redirect: '/.auth/login/aad', statusCode: 302 } }, { '/d/': '401' }],
  [{ 401: { redirect: '/f.html' } }, { '/d/': '302 /f.html > f.html' }],
])('the overrides %j', (responseOverrides, expected) =>
  expectAnswers(azure({ routes: [{ route: '/d/*', allowedRoles: ['staff'] }], responseOverrides }), expected),
);

test.each([
  [[], 'index.html', 0],
  [['10.0.0.0/8', '203.0.113.0/24', '2001:db8::/32'], '403', 0],
  [['10.0.0.0/24', 'AzureFrontDoor.Backend'], 'index.html', 0],
  [['0.0.0.0/0'], 'index.html', 0],
  [['173.245.48.0/20'], 'index.html', 1],
])('the allowed addresses %j', async (allowedIpRanges, answer, noteCount) => {
  const [{ answers, notes }] = await deploy(azure({ networking: { allowedIpRanges } }));
  expect([await answers(['/']), notes.length]).toEqual([{ '/': answer }, noteCount]);
});

test('a Link names a canonical', async () => {
  const [{ get }] = await deploy(azure({ globalHeaders: { Link: '<https://www.example.com/>; rel="canonical"' } }));
  expect((await get('/d/')).canonical).toBe('https://www.example.com/');
});
