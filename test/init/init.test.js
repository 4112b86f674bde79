import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  article,
  built,
  declaring,
  forAll,
  listing,
  NOINDEX,
  ORIGIN,
  page,
  RULES,
  served,
  site,
  times,
  urlset,
} from '../../fixtures/sites.js';
import { fileOf, smallRules } from '../support/reference.js';
import { cliInProcess as cli, commitAll, gateInProcess as gate, pathsOf } from '../support/run.js';
import { scratch, write } from '../support/scratch.js';
import { serve } from '../support/serve.js';

async function init(folder, ...args) {
  const { exit, stdout, stderr } = await cli(folder, ['init', ...args]);
  expect(exit, stderr).toBe(0);
  const [intro, step, ...notes] = stdout.split('\n\n');
  const policy = parse(readFileSync(join(folder, /^Wrote "(.*?)"/.exec(intro)[1]), 'utf8'));
  return { intro, step: parse(step)[0], notes: notes.join(' '), policy };
}

const LINES = [
  'User-agent: *',
  'Disallow: /wp-admin/',
  'Allow: /wp-admin/admin-ajax.php',
  'Disallow: /tag/$',
  'Disallow: *?s=',
  'Disallow: /*.pdf$',
  'Allow: /press/*.pdf$',
  'Disallow: /größe',
  'User-agent: GPTBot',
  'Disallow: /',
];

test('the starter policy passes on its site, and fails when any one rule is dropped', async () => {
  const folder = scratch(site(LINES.join('\n')));
  expect((await cli(folder, ['init'])).stdout).toMatch(/- uses: .*@v\d\n\s+with:\n\s+site: dist\n$/);
  const policy = readFileSync(join(folder, 'robots-policy.yml'), 'utf8');
  expect(parse(policy).origin).toBe(ORIGIN);
  expect(Object.keys(parse(policy.replace(/^# (hosts:| {2}http)/gm, '$1')).hosts)).toEqual([
    'https://example.com',
    'http://example.com',
    'http://www.example.com',
  ]);
  expect((await gate(folder)).findings).toEqual([]);

  for (const dropped of LINES.filter((line) => !line.startsWith('User-agent'))) {
    write(folder, site(LINES.filter((line) => line !== dropped).join('\n')));
    expect((await gate(folder)).ids.join(), dropped).toMatch(/^must-/);
  }
});

test('a site with no sitemap gets a step that says so', async () => {
  expect((await init(scratch({ 'dist/robots.txt': RULES }))).step.with).toEqual({ site: 'dist', sitemap: 'none' });
});

test('a sitewide block is left out, and is pointed out', async () => {
  const folder = scratch(site(forAll('Disallow: /')));
  expect((await cli(folder, ['init'])).stdout).toMatch(/fails the gate as it stands \(sitewide-disallow\)/);
  write(folder, site());
  expect((await gate(folder)).ids).toEqual([]);
});

test.each([[[]], [['--policy', '.github/robots-policy.yml']]])('nothing is overwritten by init %j', async (args) => {
  const folder = scratch(site(RULES, { '.github/robots-policy.yml': '# mine' }));
  expect(await cli(folder, ['init', ...args])).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/already there/),
  });
  expect(readFileSync(join(folder, '.github/robots-policy.yml'), 'utf8')).toBe('# mine');
});

test('an Allow gets an entry for its pattern or its file, and a rule that breaks the site gets none', async () => {
  const rules = [
    'Disallow: /core/',
    'Allow: /core/*.css$',
    'Allow: /core/ajax.php',
    'Disallow: /*?*add-to-cart=',
    'Disallow: */feed/',
    'Disallow: /p',
  ];
  const folder = scratch(site(forAll(...rules)));
  await cli(folder, ['init', '--policy', 'new/policy.yml']);
  expect(parse(readFileSync(join(folder, 'new/policy.yml'), 'utf8'))).toMatchObject({
    'must-crawl': ['/', { path: '/core/*.css' }, '/core/ajax.php'],
    'must-block': [{ path: '/core/*' }, '/*?*add-to-cart=*', { path: '/*/feed/*' }, '/feed/*'],
  });
});

test('whatever the rules, the starter policy holds on its own site', async () => {
  for (const rules of fc.sample(smallRules, {
    seed: Number(process.env.SEED ?? 9309),
    numRuns: 12 * Number(process.env.RUNS ?? 1),
  })) {
    const folder = scratch(
      site(`${fileOf(rules)}\nUser-agent: CCBot\n${fileOf(rules.slice(1)).replace(/.*/, 'Disallow: /')}`, {}, [
        '/',
        '/z',
      ]),
    );
    await init(folder);
    const { policy } = await gate(folder);
    // Home gets an entry even where it is blocked today.
    expect(
      policy.filter(({ entry, result }) => entry !== '/' && result !== 'proved'),
      fileOf(rules),
    ).toEqual([]);
  }
});

const pagesAt = (paths, head = '') =>
  Object.fromEntries(paths.map((path) => [`dist${path}index.html`, page(head, `<p>${path}</p>`)]));

test('--waive turns an old site green, and a new blocked section still fails', async () => {
  const tags = times(40, (n) => `/blog/tag/${n}`);
  const sorted = times(40, (n) => `/shop/${n}?sort=price`);
  const paths = ['/', '/blog/a', '/docs/a', '/cart/a', '/cart/b$', ...tags, ...sorted, '/shop/1'];
  const rules = forAll('Disallow: /cart/', 'Disallow: /blog/tag/', 'Disallow: /*?sort=');
  const folder = scratch(listing(paths, rules));
  const { intro, notes, policy } = await init(folder, '--waive');
  expect([intro, notes]).toEqual([expect.stringContaining('with waivers for 3 errors'), '']);
  expect(policy.waive).toMatchObject([{ id: 'sitemap-url-blocked' }]);
  expect(policy.waive[0].path.toSorted()).toEqual(['/*?sort=*', '/blog/tag/*', '/cart/a', '/cart/b$$']);
  expect((await gate(folder)).ids).toEqual([]);

  write(folder, listing([...paths, '/cart/c'], `${rules}\nDisallow: /docs/`));
  expect((await gate(folder)).findings.flatMap(pathsOf).sort()).toEqual(['/cart/c', '/docs/a']);
});

test('--waive names no folder that holds a good page, and only the crawlers that are blocked', async () => {
  const [lost, good] = [times(12, (n) => `/docs/${n}/`), ['/', '/docs/good/', '/tmp/']];
  const rules = `${forAll('Disallow: /tmp/')}\nUser-agent: Googlebot\nAllow: /tmp/`;
  const folder = scratch(site(rules, { ...pagesAt(good), ...pagesAt(lost, NOINDEX) }, [...good, ...lost]));
  const { waive } = (await init(folder, '--waive')).policy;
  expect(waive.find(({ id }) => id === 'sitemap-url-noindex').path).toEqual(lost);
  expect(waive.find(({ id }) => id === 'sitemap-url-blocked')).toMatchObject({ path: ['/tmp/'], agents: ['*'] });
  expect((await gate(folder)).ids).toEqual([]);
});

test.each([
  ['sitewide-disallow', site(forAll('Disallow: /'))],
  ['home-blocked', site(forAll('Disallow: /$'))],
  ['sitewide-noindex', site(RULES, pagesAt(['/', '/a/'], NOINDEX), ['/', '/a/'])],
])('--waive leaves %s, and says so', async (id, files) => {
  const folder = scratch(files);
  const { policy, notes } = await init(folder, '--waive');
  expect(policy.waive).toBeUndefined();
  expect(notes).toContain(id);
  expect((await gate(folder)).ids).toContain(id);
});

test.each([
  ['a whole file', site(RULES, { 'dist/sitemap.xml': '<urlset><url>' })],
  ['home', { ...built(['/a/']), 'dist/sitemap.xml': urlset(['/', '/a/']) }],
  [
    'every page',
    { ...built(['/']), 'dist/index.html': article('/', '<link rel="canonical" href="https://old.example/">') },
  ],
  ['entries that are no URL', site(RULES, { 'dist/sitemap.xml': urlset(['None', 'no url']) })],
])('--waive accepts an error about %s', async (_, files) => {
  const folder = scratch(files);
  await init(folder, '--waive');
  expect((await gate(folder)).exit).toBe(0);
});

test.each([
  [
    'robots-policy.yml',
    '# Ours\r\nmust-block:   [/cart/, /secret/*] # spaced\r\n',
    /# Ours\r\nmust-block: {3}\[.*# spaced\r\n/,
  ],
  [
    'robots-policy.yml',
    '# Ours\nwaive:\n  # Old\n  - { id: dead-rule, reason: Known }\n',
    /# Ours\nwaive:\n {2}# Old\n.*Known/,
  ],
  ['robots-policy.json', '{ "must-block": ["/secret/*"] }', /^\{\n {2}"must-block"/],
])('--waive takes a baseline, and adds to the policy in %s', async (name, text, kept) => {
  const posts = times(12, (n) => `/blog/${n}/`);
  const folder = scratch({ ...built(['/', ...posts], 'old'), ...built(['/']), [name]: text });
  const { exit, stdout } = await cli(folder, ['init', 'dist', '--waive', '--baseline', 'old']);
  expect([exit, stdout]).toEqual([0, expect.stringMatching(/^Added waivers/)]);
  expect(readFileSync(join(folder, name), 'utf8')).toMatch(kept);
  expect((await gate(folder, ['dist', '--baseline', 'old'])).exit).toBe(0);
});

test('a secret that a server echoes stays out of the policy', async () => {
  const secret = 'tok-3141592653';
  const rules = `${forAll(`Disallow: /${secret}/`, 'Disallow: /cart/')}\nUser-agent: ${secret}\nDisallow: /`;
  const paths = ['/', `/cart/${secret}`, `https://${secret}.example/`];
  const { url } = await serve(served({ '/sitemap.xml': urlset(paths) }, rules));
  const folder = scratch();
  await cli(folder, ['init', url, '--waive', '--header', `X-Key: ${secret}`]);
  const text = readFileSync(join(folder, 'robots-policy.yml'), 'utf8');
  expect(text).toContain('sitemap-url-blocked');
  expect(text).not.toContain(secret);
});

test('a secret that comes back in lower case, as a host does, stays out of the policy and the report', async () => {
  const header = ['--header', 'X-Key: Tok-3141592653'];
  const { url } = await serve(served({ '/sitemap.xml': urlset(['/', '/a', 'https://Tok-3141592653.example/']) }));
  const folder = scratch();
  const report = await gate(folder, [url, ...header]);
  await init(folder, url, '--waive', ...header);
  const policy = readFileSync(join(folder, 'robots-policy.yml'), 'utf8');
  expect(report.stdout).toContain('https://***.example/');
  expect(report.stdout + policy).not.toContain('3141592653');
  expect((await gate(folder, [url, ...header])).ids).not.toContain('wrong-origin');
});

test('a waiver that has to cover good pages too ends in a week', async () => {
  const paths = times(1001, (n) => `/shop/${n}`);
  const folder = scratch({ ...pagesAt(['/', '/shop/good/']), ...listing(['/', '/shop/good/', ...paths]) });
  const { waive } = (await init(folder, '--waive')).policy;
  expect(waive).toMatchObject([{ id: 'page-missing', path: ['/shop/*'] }]);
  expect(Math.ceil((Date.parse(waive[0].until) - Date.now()) / 86_400_000)).toBe(7);
  expect((await gate(folder)).exit).toBe(0);
});

test('a project with config for two hosts is asked which one is production', async () => {
  const { notes } = await init(scratch({ ...built(['/']), 'netlify.toml': '', 'vercel.json': '{}' }));
  expect(notes).toMatch(/"host".*"vercel" or "netlify"/);
});

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

test('the policy goes into the project, and the step has paths from the top of the repository', async () => {
  const folder = scratch(inFolder('apps/web', site(RULES, { 'package.json': '{}' })));
  commitAll(folder);
  const inputs = { site: 'apps/web/dist', policy: 'apps/web/robots-policy.yml' };
  expect((await init(join(folder, 'apps/web'), '--policy', 'robots-policy.yml')).step.with).toEqual(inputs);
  expect((await cli(folder, ['init', 'apps/web'])).stderr).toMatch(/apps.web.robots-policy.yml" is already/);

  const other = scratch({ ...inFolder('apps/web', site(RULES, { 'package.json': '{}' })), 'robots-policy.yml': '' });
  expect(await init(other, 'apps/web/dist')).toMatchObject({
    step: { with: inputs },
    notes: expect.stringMatching(/takes the place/),
  });
  expect(existsSync(join(other, inputs.policy))).toBe(true);
});

test('the step never names a source folder', async () => {
  const { step, notes } = await init(scratch({ 'package.json': '{}', 'public/robots.txt': RULES }));
  expect(step.with).toBeUndefined();
  expect(notes).toMatch(/No build was found/);
});

test('a server build gets a step that starts it, and that step passes', async () => {
  const folder = scratch({
    'package.json': '{}',
    '.output/nitro.json': '{"preset":"node-server"}',
    '.output/public/robots.txt': declaring(RULES),
    '.output/public/sitemap.xml': urlset(['/']),
    '.output/server/index.mjs': `import { readFile } from 'node:fs';
      import { createServer } from 'node:http';
      createServer(({ url }, response) => {
        if (url === '/') response.setHeader('content-type', 'text/html').end('${page()}');
        else readFile('.output/public' + url, (error, body) => response.writeHead(error ? 404 : 200, { 'content-type': 'text/plain' }).end(body));
      }).listen(process.env.PORT, '127.0.0.1');`,
  });
  const { step, notes } = await init(folder);
  expect(step.with).toEqual({ start: 'node .output/server/index.mjs' });
  expect(notes).not.toMatch(/fails/);
  expect(await gate(folder, ['--start', step.with.start])).toMatchObject({ ids: [], checked: { pages: 1 } });
});
