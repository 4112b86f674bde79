// The code for each platform and framework is loaded only when it is needed. These runs load it from the bundle.
import { expect, test } from 'vitest';
import { NOINDEX, page, RULES, site } from '../../fixtures/sites.js';
import { cli, gate } from '../support/run.js';

const json = JSON.stringify;
const HEADERS = [{ key: 'X-Robots-Tag', value: 'noindex' }];

test.each([
  ['vercel.json', json({ headers: [{ source: '/(.*)', headers: HEADERS }] })],
  ['netlify.toml', '[[headers]]\nfor = "/*"\n[headers.values]\nX-Robots-Tag = "noindex"'],
  ['dist/_headers', '/*\n  X-Robots-Tag: noindex', '--host', 'cloudflare-pages'],
  ['firebase.json', json({ hosting: { public: 'dist', headers: [{ source: '**', headers: HEADERS }] } })],
  ['staticwebapp.config.json', json({ globalHeaders: { 'x-robots-tag': 'noindex' } })],
  ['dist/.htaccess', 'Header set X-Robots-Tag "noindex"'],
])('a noindex header in %s fails the run', async (file, text, ...args) => {
  const report = await gate(site(RULES, { 'dist/index.html': page(), [file]: text }, ['/']), args);
  expect(report.find('sitewide-noindex')).toMatchObject({ severity: 'error', location: { file } });
});

test('so does one in a build of Next.js', async () => {
  const manifest = json({ dynamicRoutes: [], headers: [{ regex: '^/.*$', headers: HEADERS }] });
  const files = { '.next/routes-manifest.json': manifest, '.next/server/app/index.html': page() };
  expect((await gate(files)).find('sitewide-noindex').severity).toBe('error');
});

test('a catastrophic pattern does not hang the run, and the libraries print nothing', async () => {
  const long = `/${'a'.repeat(200)}-/`;
  const config = { routes: [{ src: '/(a+)+', status: 404 }], rewrites: [{ source: '/:a-:b', destination: '/:a' }] };
  const files = site(
    RULES,
    { 'vercel.json': json(config), 'dist/index.html': page(), [`dist${long}index.html`]: page('', '<p>Long</p>') },
    ['/', long],
  );
  expect(await cli(files, ['check'])).toMatchObject({ exit: 0, stderr: '' });
});

test('the start line that a build gives serves it', async () => {
  const answers = { '/': page(NOINDEX), '/robots.txt': RULES };
  const files = {
    '.output/nitro.json': '{ "preset": "node-server" }',
    '.output/public/robots.txt': RULES,
    '.output/server/index.mjs': `import { createServer } from 'node:http';
      createServer(({ url }, response) => {
        const body = ${JSON.stringify(answers)}[url];
        response.writeHead(body ? 200 : 404, { 'content-type': url === '/' ? 'text/html' : 'text/plain' }).end(body);
      }).listen(process.env.PORT, process.env.HOST);`,
  };
  const [, start] = /`start: (.+?)`/.exec((await gate(files)).find('pages-unchecked').fix);
  expect((await gate(files, ['--start', start])).ids).toContain('sitewide-noindex');
});
