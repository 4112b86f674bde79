import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { forAll, ORIGIN, RULES, site } from '../../fixtures/sites.js';
import { fileOf, smallRules } from '../support/reference.js';
import { cli, gate } from '../support/run.js';
import { scratch, write } from '../support/scratch.js';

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
  expect((await cli(folder, ['init'])).stdout).toMatch(/- uses: .*@v1\n\s+with:\n\s+site: dist\n$/);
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
  expect((await cli({ 'public/robots.txt': RULES }, ['init'])).stdout).toMatch(/site: public\n\s+sitemap: none\n$/);
});

test('a sitewide block is not pinned, and is pointed out', async () => {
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

test('an Allow is pinned by its pattern or its file, and a rule that breaks the site is not pinned', async () => {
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
    await cli(folder, ['init']);
    const { policy } = await gate(folder);
    // Home is pinned open even where it is blocked today.
    expect(
      policy.filter(({ entry, result }) => entry !== '/' && result !== 'proved'),
      fileOf(rules),
    ).toEqual([]);
  }
});
