import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { declaring, forAll, index, PATHS, page, RULES, served, times, urlset } from '../../fixtures/sites.js';
import { action, cli, cliInProcess, gateInProcess as gate, gate as gateAsProcess } from '../support/run.js';
import { scratch } from '../support/scratch.js';
import { answering, listen, proxyTo, redirect, serve } from '../support/serve.js';

const BOMB = Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20, ' '))));

const healthy = () => served(Object.fromEntries(PATHS.map((path) => [path, page('', `<p>About ${path}</p>`)])));

test.each([
  ['/robots.txt', { headers: { 'content-encoding': 'gzip' }, body: 'plain' }, /broken compression/],
  ['/sitemap.xml', { headers: { 'content-encoding': 'gzip' }, body: BOMB }, /too large/],
])('%s that cannot be fetched fails the run, and the cause is named', async (path, answer, cause) => {
  const { exit, findings } = await gate({}, [(await serve(served({ [path]: answer }))).url]);
  expect({ exit, message: findings[0].message }).toEqual({ exit: 1, message: expect.stringMatching(cause) });
});

test('a gzip bomb in a file is refused', async () => {
  expect((await gate({ 'dist/sitemap.xml.gz': BOMB })).find('sitemap-unreadable').message).toMatch(
    /unpacks to over 128 MiB/,
  );
});

test('a server that has stopped answering is not asked for every sitemap', async () => {
  const names = times(200, (n) => `/${n}.xml`);
  const server = await serve(served({ '/sitemap.xml': index(names), '*': (request) => void request.socket.destroy() }));
  const { findings } = await gate({}, [server.url]);
  expect(findings.reduce((total, { count }) => total + count, 0)).toBe(200);
  expect(server.requests.length).toBeLessThan(50);
});

test('an encoding that the gate cannot read is not said to stop Google', async () => {
  const { url } = await serve(served({ '/robots.txt': { headers: { 'content-encoding': 'zstd' }, body: RULES } }));
  expect((await gate({}, [url])).find('robots-unreachable').message).toMatch(/zstd(?!.*Google)/);
});

test('after a long Retry-After the pages are left unchecked, and that is no pass', async () => {
  const busy = { status: 429, headers: { 'retry-after': '3600' } };
  const server = await serve(served({ '/sitemap.xml': urlset(times(100, (n) => `/${n}`)), '/': busy, '*': busy }));
  expect(await gate({}, [server.url])).toMatchObject({ exit: 1, ids: ['pages-unchecked'] });
  expect(server.requests.length).toBeLessThan(10);
});

test('a bad certificate fails, until its authority is named', async () => {
  const folder = scratch();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  const url = `https://127.0.0.1:${await listen(createTlsServer({ key, cert }, answering(healthy())))}`;
  const { message, fix } = (await gate({}, [url])).find('robots-unreachable');
  expect(message).toMatch(/certificate that is not trusted/);
  expect([fix.includes('NODE_EXTRA_CA_CERTS'), /renew/i.test(fix)]).toEqual([true, false]);
  expect((await gateAsProcess({}, [url], { NODE_EXTRA_CA_CERTS: join(folder, 'cert') })).ids).toEqual([]);
});

test('a proxy is used, but not for a host in NO_PROXY', async () => {
  const { url } = await serve(healthy());
  const { env, hosts } = await proxyTo(new URL(url).port);
  expect((await gate({}, [url], { ...env, NO_PROXY: '127.0.0.1' })).ids).toEqual([]);
  expect(hosts).toEqual([]);
  expect((await gate({}, ['http://preview.test'], env)).ids).toEqual([]);
  expect(new Set(hosts)).toEqual(new Set(['preview.test:80']));
});

test('a proxy with no scheme is used, with no warning', async () => {
  const { env } = await proxyTo(new URL((await serve(healthy())).url).port);
  const result = await cli({}, ['check', 'http://preview.test'], { HTTP_PROXY: env.HTTP_PROXY.replace('http://', '') });
  expect(result).toMatchObject({ exit: 0, stderr: '' });
});

test.each(['socks5://ci:hunter22@127.0.0.1:1', 'ci:hunter22@bad host'])(
  'the proxy %s is refused, and not shown',
  async (proxy) => {
    const { url } = await serve(healthy());
    const { exit, stderr } = await cliInProcess({}, ['check', url], { HTTP_PROXY: proxy });
    expect([exit, stderr.includes('HTTP_PROXY'), stderr.includes('hunter22')]).toEqual([2, true, false]);
  },
);

test.each([
  ['refuses', (_, socket) => socket.end('HTTP/1.1 407 No\r\n\r\n'), /through the proxy.*407(?!.*Google)/],
  ['never answers', (_, socket) => socket.on('error', () => {}).resume(), /timed out/],
])('a proxy that %s fails the run', async (_, onConnect, cause) => {
  const port = await listen(createServer().on('connect', onConnect));
  // Only a process shows that no socket keeps the run from ending.
  const report = await gateAsProcess({}, ['http://preview.test', '--timeout', '0.4'], {
    HTTP_PROXY: `http://127.0.0.1:${port}`,
  });
  expect(report.find('robots-unreachable').message).toMatch(cause);
});

describe('secrets', () => {
  const SECRET = 'tok-3141592653';

  test('a header stops at the first redirect off its origin, and does not come back', async () => {
    const routes = served({ '/real.txt': declaring(RULES) });
    const preview = await serve(routes);
    const other = await serve({ '*': redirect(`${preview.url}/real.txt`) });
    routes['/robots.txt'] = redirect(`${other.url}/robots.txt`);
    await gate({}, [preview.url, '--header', `X-Key: ${SECRET}`, '--baseline', `${other.url}/old.txt`]);
    const keyed = ({ requests }) => requests.filter(({ headers }) => headers['x-key']).map(({ url }) => url);
    expect(keyed(other)).toEqual([]);
    expect(keyed(preview)).toContain('/sitemap.xml');
    expect(keyed(preview)).not.toContain('/real.txt');
  });

  test("a URL's password and token are sent with each request, and shown nowhere", async () => {
    const routes = served({}, forAll('Disallow: /'));
    const isKeyed = ({ headers, url }) =>
      headers.authorization === `Basic ${btoa('ci:p@ss')}` && url.endsWith('?t=abc');
    const server = await serve({
      '*': (request) => (isKeyed(request) ? (routes[request.url.split('?')[0]] ?? { status: 404 }) : { status: 401 }),
    });
    const report = await gate({}, [`${server.url.replace('//', '//ci:p%40ss@')}/?t=abc`]);
    expect(report.ids).toEqual(['sitewide-disallow']);
    expect(report.stdout).not.toMatch(/p(@|%40)ss|abc/);
  });

  test('one that the server echoes is in no output of the Action but its mask', async () => {
    const { url } = await serve(served({}, forAll(`Disalow: /${SECRET}`)));
    const folder = scratch();
    const { stdout, summary, outputs } = await action(folder, {
      site: url,
      header: `Authorization: Bearer ${SECRET}`,
      sarif: 'out.sarif',
    });
    expect(stdout).toContain(`::add-mask::${SECRET}`);
    const written = [
      stdout.replace(/^::add-mask::.*/gm, ''),
      summary,
      readFileSync(outputs.report),
      readFileSync(join(folder, 'out.sarif')),
    ];
    for (const text of written.map(String))
      expect([text.includes('Disalow: /***'), text.includes(SECRET)]).toEqual([true, false]);
  });

  test('a long one is not shown in part, and a plain word leaves the advice alone', async () => {
    const long = SECRET.repeat(20);
    const { url } = await serve(served({}, forAll(`Disalow: /${long}`, 'Disallow: /')));
    const report = await gate({}, [url, '--header', `X-Key: ${long}`, '--header', 'X-Env: staging']);
    expect(report.stdout).not.toContain('tok-');
    expect(report.find('sitewide-disallow').fix).toContain('staging');
  });

  test('one with a # in it is not shown in part, though robots.txt ends a rule there', async () => {
    const secret = 'first-part#second-part';
    const routes = served({}, forAll(`Disallow: ${secret}`, `Disalow: /${secret}`));
    const { url } = await serve({ '*': (request) => routes[request.url.split('?')[0]] ?? { status: 404 } });
    for (const args of [[url, '--header', `X-Key: ${secret}`], [`${url}/?key=${secret}`]]) {
      const { stdout } = await gate({}, args);
      expect([stdout.includes('Disalow: /***'), stdout.includes('-part')]).toEqual([true, false]);
    }
  });

  test('values such as 1 and true are not masked', async () => {
    const { url } = await serve(healthy());
    const { stdout } = await action({}, { site: url, header: `A: 1\nB: true\nC: enabled\nD: ${SECRET}` });
    expect(stdout.match(/^::add-mask::.*/gm)).toEqual([`::add-mask::${SECRET}`]);
  });

  test('a URL in place of the command, or in the policy, is not repeated', async () => {
    const url = `https://ci:${SECRET}@preview.test`;
    const results = [await cli({}, [url]), await cli({ 'robots-policy.yml': `origin: ${url}` }, ['check'])];
    expect(results.map(({ exit, stderr }) => [exit, stderr.includes(SECRET)])).toEqual([
      [2, false],
      [2, false],
    ]);
  });

  test.each([
    [['--header', SECRET]],
    [[`--heder=X-Key: ${SECRET}`]],
    [[`https://ci:${SECRET}@bad host/`]],
    [[`ci:${SECRET}@preview.test`]],
    [[`ci:${SECRET}#more@preview.test`]],
    [[`https://${SECRET}#more@preview.test`]],
    [['--origin', `https://ci:${SECRET}#more@preview.test`]],
    [['--origin', `https://preview.test/?key=${SECRET}`]],
  ])('the refusal of %j does not repeat it', async (args) => {
    const { exit, stderr } = await cliInProcess({}, ['check', ...args]);
    expect([exit, stderr.includes(SECRET)]).toEqual([2, false]);
  });
});
