import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { article, each, fileOf, forAll, listing, NOINDEX, ORIGIN, times, urlset } from '../../fixtures/sites.js';
import { archiveOf, mockCache } from '../support/cache.js';
import { mockGitHub } from '../support/github.js';
import { action } from '../support/run.js';
import { inProject, scratch } from '../support/scratch.js';
import { proxyTo, serve } from '../support/serve.js';
import { PROJECT } from '../support/started.js';

/** Another public address, which nothing shows to be that of a staging site. */
const OTHER = 'https://www.kettles-next.com';
/** The tests' proxy has no certificate, so a site that is contacted uses http. */
const LIVE = 'http://www.kettles.com';
const pathsOf = (section, count = 12) => ['/', ...times(count, (n) => `/${section}/item-${n}/`)];

/** A build of these pages for an origin. */
function build(paths, origin = ORIGIN, folder = 'dist') {
  return {
    [`${folder}/robots.txt`]: `${forAll('Disallow: /cart/')}\nSitemap: ${origin}/sitemap.xml`,
    [`${folder}/sitemap.xml`]: urlset(paths.map((path) => origin + path)),
    ...each(paths, (path) => [fileOf(path, folder), article(path)]),
  };
}

const [PRODUCTS, GOODS] = [pathsOf('products'), pathsOf('goods')];
const SHOP = build(PRODUCTS);
/** The same shop, with every page at a new path and no redirect. */
const MOVED = build(GOODS);

/** Serves `live.files` at any public origin, through a proxy. */
async function production(live) {
  const answer = ({ url }) => live.files[`dist${url}`] ?? live.files[fileOf(url)] ?? { status: 404 };
  const { url, requests } = await serve({ '*': answer });
  const { env } = await proxyTo(Number(new URL(url).port));
  return { requests, env: { ...env, NO_PROXY: '127.0.0.1' } };
}

/** A repository with an empty cache. `run` is one run of a workflow, by default for a push to main. */
async function repository() {
  const cache = await mockCache();
  async function run(files, { event = 'push', payload, mergeBase, ref = 'refs/heads/main', inputs, ...env } = {}) {
    const github = await mockGitHub({ event, payload, mergeBase });
    const result = await action(files, inputs, {
      ...github.env,
      ...cache.envFor(ref),
      GITHUB_REF: ref,
      GITHUB_WORKFLOW: 'Deploy',
      GITHUB_JOB: 'build',
      GITHUB_ACTION: 'gate',
      INPUT_KEY: 'null',
      ...env,
    });
    return { ...result, comments: github.comments, lines: result.stdout.trimEnd().split(/\r?\n/) };
  }
  return { ...cache, run };
}

let savedByShop;

/** A repository whose last deploy is SHOP. Many stories start so, and that run is made only once. */
async function repositoryWithShop() {
  const made = await repository();
  if (savedByShop) made.entries.push(...savedByShop.map((entry) => ({ ...entry })));
  else await made.run(SHOP);
  savedByShop ??= made.entries.map((entry) => ({ ...entry }));
  return made;
}

const PULL_REQUEST = { event: 'pull_request', ref: 'refs/pull/7/merge' };
const NIGHTLY = { event: 'schedule' };
const branch = (name) => ({ ref: `refs/heads/${name}` });
const leg = (values) => ({ INPUT_KEY: JSON.stringify(values, undefined, 2) });

const failsWith = (id) => ({ exit: 1, stdout: expect.stringContaining(id) });
const DROPPED = failsWith('page-dropped');
const COMPARED = { exit: 0, commands: [], stdout: expect.stringContaining('Compared with') };
const NOT_COMPARED = { exit: 0, commands: [], stdout: expect.stringContaining('No baseline') };

describe('a deploy', () => {
  test('is the baseline of the next run, and a pull request is not', async () => {
    const { run, entries } = await repository();
    expect(await run(SHOP)).toMatchObject({ ...NOT_COMPARED, refused: [] });
    expect(await run(MOVED, PULL_REQUEST)).toMatchObject({
      ...DROPPED,
      comments: [{ body: expect.stringContaining('12 pages dropped') }],
    });
    const checkout = scratch(build(pathsOf('products', 14)));
    expect(await run(checkout, PULL_REQUEST)).toMatchObject({
      ...COMPARED,
      summary: expect.stringContaining('2 pages added'),
      comments: [],
    });
    expect(new Set(entries.map(({ ref }) => ref))).toEqual(new Set(['refs/heads/main']));
    expect(readdirSync(checkout)).toEqual(['dist']);
  });

  test('that fails is red again on a re-run, and its rollback is green', async () => {
    const { run } = await repositoryWithShop();
    expect([await run(MOVED), await run(MOVED), await run(SHOP)]).toMatchObject([DROPPED, DROPPED, COMPARED]);
  });

  test('that is rolled back is compared with the newest deploy, and then is the baseline', async () => {
    const { run } = await repositoryWithShop();
    await run(build(pathsOf('products', 13)));
    expect(await run(SHOP)).toMatchObject({ exit: 0, summary: expect.stringContaining('1 page dropped') });
    expect(await run(SHOP)).toMatchObject(COMPARED);
  });

  test.each([
    [
      'an error that fail-on lets pass',
      { ...SHOP, 'robots-policy.yml': 'must-block: [/admin/]' },
      { 'fail-on': 'never' },
    ],
    ['a site that should be blocked', listing(['/'], forAll('Disallow: /')), { expect: 'blocked' }],
  ])('with %s saves nothing', async (_, files, inputs) => {
    const { run, entries } = await repository();
    expect((await run(files, { inputs })).exit).toBe(0);
    expect(entries).toEqual([]);
  });
});

describe('the baseline is kept', () => {
  test('when the job is renamed, origin is added, or pull requests have a workflow of their own', async () => {
    const { run } = await repositoryWithShop();
    for (const change of [
      { GITHUB_JOB: 'site' },
      { GITHUB_ACTION: 'new-id' },
      { inputs: { origin: ORIGIN, site: 'dist' } },
      { ...PULL_REQUEST, ...leg({ node: 24 }), GITHUB_WORKFLOW: 'Checks' },
    ])
      expect(await run(MOVED, change), JSON.stringify(change)).toMatchObject({ ...DROPPED, refused: [] });
  });

  test('when another workflow checks only robots.txt', async () => {
    const { run } = await repositoryWithShop();
    const inputs = { robots: 'robots.txt', sitemap: 'none', origin: ORIGIN };
    expect((await run({ 'robots.txt': SHOP['dist/robots.txt'] }, { GITHUB_WORKFLOW: 'Lint', inputs })).exit).toBe(0);
    expect(await run(MOVED)).toMatchObject(DROPPED);
  });

  test('when the port that a started server gets changes, and so is the comment', async () => {
    const { run } = await repository();
    const inputs = { start: 'node server.mjs', origin: 'https://shop.test', sitemap: 'none', comment: 'always' };
    await run(PROJECT, { inputs });
    const bodyOf = async () => (await run(PROJECT, { ...PULL_REQUEST, inputs })).comments[0].body.split('\n');
    const [first, second] = [await bodyOf(), await bodyOf()];
    expect(first[0]).toMatch(/^<!-- robots-gate:/);
    expect(second[0]).toBe(first[0]);
    expect(second.join('\n')).toContain('Compared with');
  });

  test('from version 2.0.0, with all its pages and its robots.txt', async () => {
    const { run, entries } = await repository();
    const inputs = { site: 'dist', origin: ORIGIN };
    await run(SHOP, { inputs });
    // Version 2.0.0 wrote this snapshot of SHOP, and saved it under one key with this prefix.
    const bytes = archiveOf({ 'snapshot.gz': readFileSync(inProject('fixtures/snapshot-2.0.0.gz')) });
    entries.splice(0, Infinity, { ...entries[0], key: 'robots-gate-d932c46e28cab0bc-random', bytes });

    expect(await run(SHOP, { ...PULL_REQUEST, inputs })).toMatchObject(COMPARED);
    const robots = MOVED['dist/robots.txt'].replace('/cart/', '/basket/');
    const { outputs } = await run({ ...MOVED, 'dist/robots.txt': robots }, { inputs });
    const { findings } = JSON.parse(readFileSync(outputs.report, 'utf8'));
    expect(findings.map(({ id }) => id)).toEqual(expect.arrayContaining(['newly-blocked', 'newly-allowed']));
    expect(findings[0]).toMatchObject({ id: 'page-dropped', severity: 'error', count: 12 });
  });
});

describe('with no snapshot, as after seven idle days', () => {
  test('production is the baseline if origin was given, and only then', async () => {
    const { run, expire } = await repository();
    const { env, requests } = await production({ files: build(PRODUCTS, LIVE) });
    await run(build(PRODUCTS, LIVE), env);
    expire();
    expect(await run(build(GOODS, LIVE), { ...env, ...PULL_REQUEST })).toMatchObject({
      ...NOT_COMPARED,
      summary: expect.stringContaining('`origin`'),
    });
    expect(requests).toEqual([]);
    expect(await run(build(GOODS, LIVE), { ...env, inputs: { origin: LIVE } })).toMatchObject(DROPPED);
  });

  test('a production site that cannot be reached does not stop the deploy', async () => {
    const { run } = await repository();
    expect(await run(SHOP, { inputs: { origin: ORIGIN } })).toMatchObject({
      ...NOT_COMPARED,
      refused: expect.arrayContaining(['www.example.com:443']),
    });
  });
});

describe('a build for another address', () => {
  test('fails and replaces nothing, but is only a warning where it may be a preview', async () => {
    const { run } = await repositoryWithShop();
    const warned = { exit: 0, commands: [expect.stringMatching(/^::warning .*wrong-origin/)] };
    expect(await run(build(PRODUCTS, OTHER))).toMatchObject(failsWith('wrong-origin'));
    expect(await run(build(PRODUCTS, OTHER), PULL_REQUEST)).toMatchObject(warned);
    expect(await run(build(PRODUCTS, OTHER), branch('preview'))).toMatchObject(warned);
    expect(await run(SHOP)).toMatchObject(COMPARED);
  });

  test('is compared by its paths once origin settles it', async () => {
    const { run } = await repository();
    await run(SHOP, { inputs: { origin: ORIGIN } });
    expect(await run(build(GOODS, OTHER), { inputs: { origin: OTHER } })).toMatchObject({ ...DROPPED, refused: [] });
  });
});

describe('staging and production, deployed from one branch,', () => {
  const AHEAD = build([...PRODUCTS, ...pathsOf('drafts').slice(1)], OTHER);

  test("each have a baseline in their jobs, and production may not take staging's address", async () => {
    const { run } = await repositoryWithShop();
    expect(await run(AHEAD, { GITHUB_JOB: 'staging' })).toMatchObject(NOT_COMPARED);
    expect(await run(AHEAD)).toMatchObject(failsWith('wrong-origin'));
    expect(await run(SHOP)).toMatchObject(COMPARED);
  });

  test('each have a baseline in one job that is given their origins', async () => {
    const { run } = await repository();
    await run(SHOP, { inputs: { origin: ORIGIN } });
    expect((await run(AHEAD, { inputs: { origin: OTHER } })).exit).toBe(0);
    expect(await run(SHOP, { inputs: { origin: ORIGIN } })).toMatchObject(COMPARED);
  });
});

test('a warning that the last deploy had gets no annotation and no comment', async () => {
  const { run } = await repository();
  const { [fileOf(PRODUCTS[1])]: _, ...withGap } = SHOP;
  expect((await run(withGap)).commands).toEqual([expect.stringMatching(/^::warning .*page-missing/)]);
  expect(await run(withGap, PULL_REQUEST)).toMatchObject({ ...COMPARED, comments: [], outputs: { warnings: '1' } });
});

test('a deploy that deletes CNAME fails', async () => {
  const { run } = await repository();
  await run({ ...SHOP, 'dist/CNAME': 'www.example.com\n' });
  expect(await run(SHOP)).toMatchObject(failsWith('cname-differs'));
});

describe('a side branch', () => {
  test('is no deploy, so it may rename pages that were never live', async () => {
    const { run } = await repositoryWithShop();
    await run(build([...PRODUCTS, ...pathsOf('drafts').slice(1)]), branch('new'));
    expect(await run(build([...PRODUCTS, ...pathsOf('posts').slice(1)]), branch('new'))).toMatchObject(COMPARED);
  });

  test('keeps its own snapshots only until the default branch has one', async () => {
    const { run } = await repository();
    await run(SHOP, branch('live'));
    expect(await run(MOVED, branch('live'))).toMatchObject(DROPPED);
    await run(MOVED);
    expect(await run(MOVED, branch('live'))).toMatchObject(COMPARED);
  });
});

describe('a run that is behind the default branch', () => {
  const [OLD, START, NEWEST, OWN] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(40));
  const startedAt = (mergeBase, ref = 'refs/heads/fix') => ({ ref, mergeBase, GITHUB_SHA: OWN });

  test('is compared with the commit where it started, and only warned if that has no snapshot', async () => {
    const { run } = await repository();
    await run(SHOP, { GITHUB_SHA: START });
    await run(build([...PRODUCTS, ...times(20, (n) => `/posts/post-${n}/`)]), { GITHUB_SHA: NEWEST });
    const runs = [
      run(SHOP, startedAt(START)),
      run(MOVED, startedAt(START)),
      run(SHOP, startedAt(NEWEST)),
      run(SHOP, startedAt(OLD)),
      run({ ...SHOP, ...each(PRODUCTS.slice(1, 5), (path) => [fileOf(path), article(path, NOINDEX)]) }, startedAt(OLD)),
    ];
    const warned = { exit: 0, stdout: expect.stringMatching(/page-dropped.*Merge the default branch/s) };
    const newlyLost = { summary: expect.stringContaining('4 pages newly lost') };
    expect(await Promise.all(runs)).toMatchObject([COMPARED, DROPPED, DROPPED, warned, newlyLost]);
  });

  test('may lack a CNAME, but a tag may not hide the pages that it has', async () => {
    const { run } = await repository();
    await run({ ...SHOP, 'dist/CNAME': new URL(ORIGIN).host }, { GITHUB_SHA: NEWEST });
    const hidden = { ...each(PRODUCTS, (path) => [fileOf(path), article(path, NOINDEX)]), ...build(['/']) };
    const blocked = { ...build(['/']), 'dist/robots.txt': forAll('Disallow: /products/') };
    const tag = startedAt(OLD, 'refs/tags/v1');
    const { url } = await serve({ '*': ({ url }) => blocked[`dist${url}`] ?? blocked[fileOf(url)] ?? { status: 404 } });
    const runs = [
      run(SHOP, startedAt(OLD)),
      run(hidden, tag),
      run({}, { ...tag, inputs: { site: url } }),
      run(hidden, startedAt(OLD)),
    ];
    const warned = { exit: 0, stdout: expect.stringContaining('cname-differs') };
    expect(await Promise.all(runs)).toMatchObject([warned, DROPPED, DROPPED, { exit: 0 }]);
  });

  test('is not behind its own last deploy after a forced push', async () => {
    const { run } = await repository();
    await run(SHOP, { ...branch('production'), GITHUB_SHA: NEWEST });
    expect(await run(MOVED, startedAt(OLD, 'refs/heads/production'))).toMatchObject(DROPPED);
  });

  test('is compared with production if it is a tag, and its start has no snapshot', async () => {
    const { run } = await repository();
    const { env } = await production({ files: build(PRODUCTS, LIVE) });
    await run(build(GOODS, LIVE), { GITHUB_SHA: NEWEST });
    const tag = { ...startedAt(OLD, 'refs/tags/v1'), ...env, inputs: { origin: LIVE } };
    expect(await run(build(GOODS, LIVE), tag)).toMatchObject(DROPPED);
  });
});

test('a tag is compared with the default branch, and saves nothing', async () => {
  const { run, entries } = await repository();
  const tag = { ref: 'refs/tags/v1' };
  expect(await run(SHOP, tag)).toMatchObject(NOT_COMPARED);
  expect(entries).toEqual([]);
  await run(SHOP);
  expect(await run(MOVED, tag)).toMatchObject(DROPPED);
});

describe('a scheduled run that fails', () => {
  test('saves nothing if it rebuilt the site, so the next one is red too', async () => {
    const { run } = await repository();
    await run(SHOP, NIGHTLY);
    expect([await run(MOVED, NIGHTLY), await run(MOVED, NIGHTLY)]).toMatchObject([DROPPED, DROPPED]);
  });

  test('saves if it watched a public site, so it reports each change once', async () => {
    const { run } = await repository();
    const live = { files: build(PRODUCTS, LIVE) };
    const { env } = await production(live);
    const watch = () => run({}, { ...NIGHTLY, ...env, inputs: { site: LIVE } });
    await watch();
    live.files = build(GOODS, LIVE);
    expect([await watch(), await watch()]).toMatchObject([DROPPED, { exit: 0 }]);
  });
});

describe('two sites do not share a baseline', () => {
  const withoutAddress = (paths) => each(paths, (path) => [fileOf(path), article(path)]);
  const linked = (paths) => ({
    ...withoutAddress(paths),
    'dist/index.html': article('/').replace(
      '</body>',
      `${paths.map((path) => `<a href="${path}">Go</a>`).join('')}</body>`,
    ),
    'dist/robots.txt': forAll('Disallow: /cart/'),
  });
  const inputs = { sitemap: 'none' };

  test.each([
    ['as legs of a matrix', [SHOP, leg({ app: 'shop' })], [build(GOODS, OTHER), leg({ app: 'docs' })]],
    ['as legs of a matrix, even at one address', [SHOP, leg({ locale: 'en' })], [MOVED, leg({ locale: 'fr' })]],
    [
      'as steps of one job',
      [SHOP, {}],
      [build(GOODS, ORIGIN, 'docs'), { GITHUB_ACTION: 'gate_2', inputs: { site: 'docs' } }],
    ],
    ['if one has a key', [SHOP, {}], [MOVED, { GITHUB_WORKFLOW: 'Docs', INPUT_KEY: 'docs' }]],
    ['if neither has a known address', [linked(PRODUCTS), { inputs }], [linked(GOODS), { inputs, GITHUB_JOB: 'docs' }]],
  ])('%s', async (_, first, second) => {
    const { run } = await repository();
    await run(...first);
    expect(await run(...second)).toMatchObject(NOT_COMPARED);
    expect(await run(...first)).toMatchObject(COMPARED);
  });
});

test('baseline none makes no request to the cache', async () => {
  const { run, requests } = await repository();
  expect((await run(SHOP, { inputs: { baseline: 'none' } })).exit).toBe(0);
  expect(requests).toEqual([]);
});

const oneLine = (pattern) => ({
  exit: 0,
  commands: [],
  stderr: '',
  lines: [
    expect.stringMatching(pattern),
    expect.stringMatching(/^There is no last deploy/),
    expect.stringMatching(/^✔ /),
  ],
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
  ['a read-only mode', { ACTIONS_CACHE_MODE: 'read' }, /not saved.*does not permit writes/],
  ['a runner with no cache', { ACTIONS_RESULTS_URL: '' }, /has no cache/],
  ['a cache that hangs', { faults: { POST: hang }, inputs: { timeout: '1' } }, /restored.*did not answer in 1 second/],
  ['an upload that hangs', { faults: { PUT: hang }, inputs: { timeout: '5' } }, /did not answer in 5 seconds/],
])('%s costs one line, and no annotation', async (_, { faults, ...options }, pattern) => {
  const cache = await repository();
  Object.assign(cache.faults, faults);
  expect(await cache.run(SHOP, options)).toMatchObject(oneLine(pattern));
});

test('a damaged entry costs one line, and the run replaces it', async () => {
  const { run, entries } = await repositoryWithShop();
  for (const entry of entries) entry.bytes = entry.bytes.subarray(0, 40);
  expect(await run(SHOP)).toMatchObject(oneLine(/No snapshot was restored/));
  expect(await run(MOVED)).toMatchObject(DROPPED);
});
