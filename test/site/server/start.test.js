import { networkInterfaces } from 'node:os';
import getPort from 'get-port';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findBuild } from '../../../src/site/discover/find-build.js';
import { ServerLog } from '../../../src/site/server/server-process.js';
import { startServer, waitForHome } from '../../../src/site/server/start.js';
import { openSession } from '../../support/http.js';
import { scratch } from '../../support/scratch.js';
import { proxyTo, serve } from '../../support/serve.js';
import { isListening, PROJECT, startedIn } from '../../support/started.js';
import { workIn } from '../../support/working-folder.js';

const HAS_IPV6 = Object.values(networkInterfaces()).some((list) => list.some(({ address }) => address === '::1'));
const listenerCounts = () => ['SIGINT', 'SIGTERM', 'SIGHUP', 'exit'].map((name) => process.listenerCount(name));

function start(command, { http = openSession(), ...options } = {}) {
  const folder = scratch(PROJECT);
  return { folder, http, started: startServer({ command, folder, waitSeconds: 30, ...options }, http) };
}

async function expectServedThenEnded({ folder, http, started }) {
  const { url, stop } = await started;
  const { status } = await http.get(url, { purpose: 'page' });
  await stop();
  expect([status, await isListening(folder)]).toEqual([200, false]);
}

test.each([
  ['a plain one', 'node server.mjs'],
  ['one that ignores SIGTERM, in a process group of its own', 'node parent.mjs --stubborn'],
  ['one that writes a lot', 'node server.mjs --noisy'],
])('a server is started and ended, with no listener left: %s', async (_, command) => {
  const before = listenerCounts();
  await expectServedThenEnded(start(command));
  expect(listenerCounts()).toEqual(before);
});

test.runIf(HAS_IPV6)('a server may listen on ::1 alone', async () => {
  await expectServedThenEnded(start('node server.mjs --ipv6'));
});

test("it gets none of the runner's variables, is told to use loopback, and is not asked through a proxy", async () => {
  const proxy = await proxyTo(await getPort());
  const http = openSession({ proxy: proxy.env.HTTP_PROXY });
  const hidden = ['INPUT_HEADER', 'ACTIONS_RUNTIME_TOKEN', 'GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH'];
  for (const name of [...hidden, 'GITHUB_SHA', 'HOSTNAME']) vi.stubEnv(name, 'x');
  const run = start('node server.mjs', { http });
  await expectServedThenEnded(run);
  const { env } = startedIn(run.folder);
  expect(hidden.filter((name) => name in env)).toEqual([]);
  expect([env.GITHUB_SHA, env.HOSTNAME, proxy.hosts]).toEqual(['x', 'localhost', []]);
});

test("a server that answers only for production's host is seen to be up", async () => {
  const { started, folder } = start('node server.mjs --virtual-host', {
    baseUrl: { origin: 'https://shop.test', path: '/' },
  });
  const { stop } = await started;
  expect(await isListening(folder)).toBe(true);
  await stop();
});

test('a given address sets the port', async () => {
  const port = await getPort();
  const run = start('node server.mjs', { url: `http://127.0.0.1:${port}` });
  await expectServedThenEnded(run);
  expect(startedIn(run.folder).port).toBe(port);
});

test.each([200, 500])('a given address where another server answers %i is refused', async (status) => {
  const { url } = await serve({ '/': { status } });
  await expect(start('node server.mjs', { url }).started).rejects.toThrow(/answers before `start` has run/);
});

test('a command that exits stops the run with the last lines of its output', async () => {
  const { started } = start('node -e "for (let n = 1; n <= 30; n++) console.error(n); process.exit(3)"');
  await expect(started).rejects.toThrow(/exited with code 3\..*was:\n`11`\n.*`30`$/s);
});

test.each([
  [
    'Node.js',
    `node -e "console.error('Failed to read .env'); require('./config')"`,
    "Error: Cannot find module './config'",
  ],
  ['a command that is not there', 'no-such-server', 'no-such-server'],
])('a crash of %s is told by its cause, with no word of daemons', async (_, command, cause) => {
  const { message } = await start(command).started.catch((error) => error);
  const [sentence] = message.split('. Fix that');
  expect(sentence).toMatch(/^The `start` command exited with code \d+, after it printed `[^`]+`$/);
  expect(sentence).toContain(cause);
  expect(message).not.toContain('daemon');
});

test('a server that never answers is ended', async () => {
  const { started, folder } = start('node server.mjs --hang', { waitSeconds: 1.5 });
  await expect(started).rejects.toThrow(/gave no answer at .* in 1.5 seconds/);
  expect(await isListening(folder)).toBe(false);
});

test.skipIf(process.platform === 'win32')('a server that was sent to the background is ended', async () => {
  const { started, folder } = start('node server.mjs --hang & until test -s started.json; do sleep 0.1; done');
  await expect(started).rejects.toThrow(/exited with code 0.*foreground/);
  expect(await isListening(folder)).toBe(false);
});

test('a server that exits during the run fails it', async () => {
  const { started, http } = start('node server.mjs');
  const { url, stop } = await started;
  await http.get(`${url}crash`, { purpose: 'page' });
  await expect(stop()).rejects.toThrow(/exited with code 7/);
});

test('a 500 while the server warms up is waited out, and only what it prints during the checks explains an error', async () => {
  const { started, http } = start('node server.mjs --cold');
  const { url, stop, errorLines } = await started;
  onTestFinished(() => stop().catch(() => {}));
  const statusOf = async (path) => (await http.get(url + path, { purpose: 'page', isPoll: true })).status;
  expect([await statusOf(''), await statusOf('broken')]).toEqual([200, 500]);
  await vi.waitFor(() => expect(errorLines()).toEqual(['Error: no table named guides']));
  await stop();
  expect(errorLines()).toEqual(['Error: no table named guides']);
});

test.each([
  ['is silent', 500, () => '', undefined, 15],
  ['repeats its error', 500, (n) => `12:00:${n} Error: no database (request ${n})`, undefined, 15],
  ['prints its progress', 500, (n) => `Compiling ${'a'.repeat(n)}`, undefined, 60],
  ['was given `wait`', 500, () => '', 40, 40],
  ['is a proxy', 502, () => '', undefined, 60],
])(
  'a server that keeps failing and %s is waited for as long as that may help',
  async (_, status, lineAt, wait, seconds) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const server = { ended: new Promise(() => {}), hasEnded: false, log: new ServerLog() };
    let count = 0;
    const poll = async () => {
      server.log.add(lineAt(count++), true);
      return { status };
    };
    const began = performance.now();
    const [last] = await Promise.all([waitForHome(poll, server, wait), vi.runAllTimersAsync()]);
    expect([last.status, Math.round((performance.now() - began) / 1000)]).toEqual([status, seconds]);
  },
);

describe('a development server beside a build', () => {
  const NEXT_BUILD = {
    '.next/BUILD_ID': 'abc',
    '.next/required-server-files.json': '{}',
    '.next/routes-manifest.json': '{"version":3}',
  };
  const manifest = (scripts, name) => JSON.stringify({ name, scripts });
  const under = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

  /** Nothing is ever run: a server already answers at the address, which is the next reason to refuse. */
  async function refusalOf(command, files, site) {
    workIn(files);
    const { url } = await serve({ '/': 'ok' });
    const { message } = await startServer(
      { command, folder: '.', url, build: await findBuild(site) },
      openSession(),
    ).catch((error) => error);
    return message.includes('answers before') ? undefined : message;
  }
  const withScripts = (scripts) => ({ ...NEXT_BUILD, 'package.json': manifest(scripts) });

  test.each([
    ['npm start', { start: 'next dev' }],
    ['yarn start', { start: 'next' }],
    ['pnpm run --silent serve', { serve: "NODE_OPTIONS='--inspect' next -p 3000" }],
    [
      'bun run start',
      { start: 'npm run db && bun --bun dev', db: 'prisma migrate dev', dev: 'cross-env A=1 next dev --turbo' },
    ],
    ['node --run start', { start: 'dotenv -e .env -- next dev' }],
    ['npm start', { start: 'concurrently "npm:api" "npm:web"', api: 'node api.js', web: 'next dev' }],
    ['npm start', { start: 'run-p api web', api: 'node api.js', web: 'next dev' }],
    ['npm run next -- dev', { next: 'next' }],
    ['npx next@15 dev --port $PORT', {}],
    ['./node_modules/.bin/next', {}],
  ])('%s with %j is not run, and the right command is given', async (command, scripts) => {
    expect(await refusalOf(command, withScripts(scripts))).toMatch(/development server.*`\.next`.*`npx next start`/);
  });

  test.each([
    ['npm start', { start: 'next start', dev: 'next dev' }],
    ['npm run build && npm start', { build: 'next build', start: 'next "start" -p $PORT' }],
    ['yarn next start', { start: 'next dev' }],
    ['npm run next -- start', { next: 'next' }],
    ['npm run serve -- --mode dev', { serve: 'node server.js next', dev: 'next dev' }],
    ['npm start', { start: 'echo "do not use next dev" && next start' }],
    ['npm start', { start: 'npm run again', again: 'npm start' }],
    ['npm --prefix api start', { start: 'next dev' }],
    ['npx wrangler dev', { dev: 'next dev' }],
    ['npx vite --port 4000 preview', {}],
    ['npx docusaurus serve', {}],
  ])('%s with %j may run', async (command, scripts) => {
    expect(await refusalOf(command, withScripts(scripts))).toBeUndefined();
  });

  test.each([
    'nuxi dev',
    'nuxt',
    'vite',
    'vite dev',
    'astro dev',
    'gatsby develop',
    'ng serve',
    'remix vite:dev',
    'bundle exec jekyll serve',
  ])('%s is one, and a static build needs none', async (start) => {
    const files = { 'package.json': `\ufeff${manifest({ start })}`, 'dist/index.html': '' };
    expect(await refusalOf('npm start', files)).toMatch(/development server.*Remove `start`/);
  });

  test.each([
    'cd apps/web && npm start',
    'npm --prefix apps/web start',
    'pnpm --filter @shop/web start',
    'npm start -w apps/web',
    'yarn workspace @shop/web start',
    'npm start',
  ])('%s is followed into a workspace', async (command) => {
    const web = under('apps/web', { ...NEXT_BUILD, 'package.json': manifest({ start: 'next dev' }, '@shop/web') });
    const files = { ...web, 'package.json': manifest({ start: 'turbo run start' }) };
    expect(await refusalOf(command, files, 'apps/web')).toMatch(/`next dev` is a development server/);
  });

  test.each([
    ['vite', { 'index.html': '' }, false],
    ['next dev', { 'public/robots.txt': '' }, false],
    ['gatsby develop', { 'public/index.html': '' }, true],
  ])('%s beside %j has a build to harm: %s', async (start, files, isRefused) => {
    expect((await refusalOf('npm start', { ...files, 'package.json': manifest({ start }) })) !== undefined).toBe(
      isRefused,
    );
  });
});
