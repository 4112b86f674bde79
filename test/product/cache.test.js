import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listing, page, times } from '../../fixtures/sites.js';
import { mockCache } from '../support/cache.js';
import { mockGitHub } from '../support/github.js';
import { action } from '../support/run.js';
import { scratch } from '../support/scratch.js';
import { PROJECT } from '../support/started.js';

function shop(products) {
  const names = times(products, (n) => `product-${n}`);
  return {
    ...listing(['/', ...names.map((name) => `/${name}/`)]),
    'dist/index.html': page(),
    ...Object.fromEntries(names.map((name) => [`dist/${name}/index.html`, `<title>${name}</title><p>About ${name}`])),
  };
}

const FULL = shop(12);
const SHRUNK = shop(2);
const WITH_ERROR = { ...FULL, 'robots-policy.yml': 'must-block: [/admin/]' };

/** A repository with an empty cache. `run` is one run of its workflow, by default for a push to main. */
async function repository() {
  const cache = await mockCache();
  async function run(files, { event = 'push', payload, ref, inputs, env } = {}) {
    const github = await mockGitHub({ event, payload });
    const result = await action(files, inputs, { ...github.env, ...cache.envFor(ref), GITHUB_JOB: 'build', ...env });
    return { ...result, comments: github.comments, lines: result.stdout.trimEnd().split(/\r?\n/) };
  }
  return { ...cache, run };
}

const PULL_REQUEST = { event: 'pull_request', ref: 'refs/pull/7/merge' };
const DROPPED = { exit: 1, stdout: expect.stringContaining('page-dropped') };
const NOT_COMPARED = { exit: 0, lines: [expect.stringMatching(/^✔ .* No baseline\./)] };

test('the first run says in one line that it has no baseline, and the next is compared with it', async () => {
  const { run, entries } = await repository();
  expect(await run(FULL)).toMatchObject(NOT_COMPARED);
  const checkout = scratch(FULL);
  expect(await run(checkout)).toMatchObject({ exit: 0, lines: [expect.stringMatching(/^✔ .* Compared with /)] });
  expect(entries).toMatchObject([{ isFinal: true }, { isFinal: true }]);
  expect(readdirSync(checkout)).toEqual(['dist']);
});

test('a pull request is compared with the newest deploy, and saves nothing', async () => {
  const { run, entries } = await repository();
  await run(SHRUNK);
  await run(FULL);
  expect(await run(SHRUNK, PULL_REQUEST)).toMatchObject({
    ...DROPPED,
    comments: [{ body: expect.stringContaining('10 pages dropped') }],
  });
  expect(await run(shop(14), PULL_REQUEST)).toMatchObject({
    exit: 0,
    summary: expect.stringContaining('2 pages added'),
    comments: [],
  });
  expect(entries).toHaveLength(2);
});

test('the port that a started server gets changes neither its snapshot nor its comment', async () => {
  const { run } = await repository();
  const inputs = { start: 'node server.mjs', origin: 'https://shop.test', sitemap: 'none', comment: 'always' };
  await run(PROJECT, { inputs });
  const bodyOf = async () => (await run(PROJECT, { ...PULL_REQUEST, inputs })).comments[0].body.split('\n');
  const [first, second] = [await bodyOf(), await bodyOf()];
  expect(first[0]).toMatch(/^<!-- robots-gate:/);
  expect(second[0]).toBe(first[0]);
  expect(second.join('\n')).toContain('Compared with');
});

test('a failed run saves nothing, so it fails again', async () => {
  const { run } = await repository();
  await run(FULL);
  expect([await run(SHRUNK), await run(SHRUNK)]).toMatchObject([DROPPED, DROPPED]);
});

test('a scheduled run always saves, so it reports each change once', async () => {
  const { run } = await repository();
  const watch = { event: 'schedule' };
  await run(FULL, watch);
  expect([await run(SHRUNK, watch), await run(SHRUNK, watch)]).toMatchObject([DROPPED, { exit: 0 }]);
});

const deployment = (environment) => ({ event: 'deployment_status', payload: { deployment: { environment } } });
const after = (event) => ({ event: 'workflow_run', payload: { workflow_run: { event } } });

test.each([
  ['a merge queue', 0, FULL, { event: 'merge_group' }],
  ['an error that fail-on lets pass', 0, WITH_ERROR, { inputs: { 'fail-on': 'never' } }],
  ['a site that should be blocked', 0, listing(['/'], 'User-agent: *\nDisallow: /'), { inputs: { expect: 'blocked' } }],
  ['a preview deployment', 0, FULL, deployment('Preview')],
  ['a production deployment', 1, FULL, deployment('Production')],
  ["a run that follows a pull request's", 0, FULL, after('pull_request')],
  ["a run that follows a push's", 1, FULL, after('push')],
])('%s saves %i snapshots', async (_, count, files, options) => {
  const { run, entries } = await repository();
  expect((await run(files, options)).exit).toBe(0);
  expect(entries).toHaveLength(count);
});

test('another job, step or leg of a matrix has snapshots of its own', async () => {
  const { run } = await repository();
  await run(FULL);
  for (const env of [{ GITHUB_JOB: 'smoke' }, { GITHUB_ACTION: 'second' }, { INPUT_KEY: '{\n"locale": "fr"\n}' }])
    expect(await run(SHRUNK, { env })).toMatchObject(NOT_COMPARED);
  expect(await run(SHRUNK)).toMatchObject(DROPPED);
});

test('baseline none makes no request to the cache', async () => {
  const { run, requests } = await repository();
  expect((await run(FULL, { inputs: { baseline: 'none' } })).exit).toBe(0);
  expect(requests).toEqual([]);
});

const oneLine = (pattern) => ({
  exit: 0,
  commands: [],
  stderr: '',
  lines: [expect.stringMatching(pattern), expect.stringMatching(/^✔ /)],
});
const hang = () => {};

test.each([
  [
    'a denied write',
    { faults: { CreateCacheEntry: '{"ok":false,"message":"cache write denied: read only"}' } },
    /not saved.*write denied/,
  ],
  [
    'a denied read and write',
    { faults: { POST: { status: 403, body: '{"msg":"No"}' } } },
    /No snapshot was restored.*403/,
  ],
  ['a read-only mode', { env: { ACTIONS_CACHE_MODE: 'read' } }, /not saved.*does not permit writes/],
  ['a runner with no cache', { env: { ACTIONS_RESULTS_URL: '' } }, /has no cache/],
  ['a cache that hangs', { faults: { POST: hang }, inputs: { timeout: '3' } }, /restored.*did not answer in 3 seconds/],
  ['an upload that hangs', { faults: { PUT: hang }, inputs: { timeout: '5' } }, /did not answer in 5 seconds/],
])('%s costs one line, and no annotation', async (_, { faults, ...options }, pattern) => {
  const cache = await repository();
  Object.assign(cache.faults, faults);
  expect(await cache.run(FULL, options)).toMatchObject(oneLine(pattern));
});

test('a damaged entry costs one line, and the run replaces it', async () => {
  const { run, entries } = await repository();
  await run(FULL);
  entries[0].bytes = entries[0].bytes.subarray(0, 40);
  expect(await run(FULL)).toMatchObject(oneLine(/No snapshot was restored/));
  expect(await run(SHRUNK)).toMatchObject(DROPPED);
});
