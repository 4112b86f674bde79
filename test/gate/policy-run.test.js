import { expect, test } from 'vitest';
import { forAll, ORIGIN, RULES, site, times, withPolicy } from '../../fixtures/sites.js';
import { commitAll, gateInProcess as gate, pathsOf, refusalInProcess as refusal } from '../support/run.js';
import { scratch, write } from '../support/scratch.js';

test('the report says of each entry whether it was proved, and for whom', async () => {
  const report = await gate(
    withPolicy(`${RULES}\nUser-agent: Googlebot\nAllow: /`, 'must-crawl: [/docs/*]\nmust-block: [/cart/]'),
  );
  expect(report.policy).toMatchObject([
    { entry: '/docs/*', result: 'proved', provedFor: ['*', 'Googlebot'] },
    { entry: '/cart/', result: 'broken', provedFor: ['*'] },
  ]);
});

test('a waiver reaches every URL, and what it waives stays in the report', async () => {
  const paths = [...times(300, (n) => `/cart/old/${n}`), '/cart/new'];
  const report = await gate(
    withPolicy(RULES, 'waive: [{ id: sitemap-url-blocked, path: /cart/old/*, reason: Going }]', paths),
  );
  expect(report.findings.map(pathsOf)).toEqual([['/cart/new']]);
  expect(report.waived).toMatchObject([{ id: 'sitemap-url-blocked', count: 300, reason: 'Going' }]);
  expect(report.checked.blocked).toBe(301);
});

test('a waived open path does not hide another from the same rule', async () => {
  const policy = 'must-block: [/cart/]\nwaive: [{ id: must-block-open, path: /cart/x*, reason: Known }]';
  const report = await gate(withPolicy(`${RULES}\nAllow: /*.css$`, policy));
  expect([report.findings.map(pathsOf), report.waived.map(pathsOf)]).toEqual([[['/cart/.css']], [['/cart/x.css']]]);
});

test('a waiver for a baseline is not stale in a run that has none', async () => {
  expect((await gate(withPolicy(RULES, 'waive: [{ id: newly-blocked, reason: Planned }]'))).ids).toEqual([]);
});

test('an unchecked host is said to be unchecked', async () => {
  const report = await gate(
    withPolicy(RULES, 'hosts: { "https://help.example.com": unchecked }', ['/', 'https://help.example.com/cart/a']),
  );
  expect(report).toMatchObject({ ids: [], notes: [expect.stringMatching(/1 URL on .*help.* went unchecked/)] });
});

test.each([
  ['two policies', { 'robots-policy.yml': '', '.github/robots-policy.json': '{}' }, /each a policy/],
  [
    "a host's file that is not there",
    { 'robots-policy.yml': 'hosts: { "https://a.example": gone.txt }' },
    /gone.txt.*not there/,
  ],
  ['an entry on another origin', { 'robots-policy.yml': 'must-block: ["https://a.example/cart/"]' }, /is not on/],
])('%s stops the run', async (_, files, message) => {
  expect(await refusal(site(RULES, files))).toMatch(message);
});

test('a git baseline names the line that was lost', async () => {
  const folder = scratch(site());
  commitAll(folder);
  write(folder, site(forAll('Disallow:')));
  expect((await gate(folder, ['--baseline', 'git:HEAD'])).findings).toMatchObject([
    { id: 'newly-allowed', location: { file: 'git:HEAD:dist/robots.txt', line: 2 }, urls: [`${ORIGIN}/cart/x`] },
  ]);
  expect(await refusal(folder, ['--baseline', 'git:--help'])).toMatch(/names no commit/);
});

test('a built copy of a tracked file has that file as its baseline, and a generated one has none', async () => {
  const folder = scratch({ 'public/robots.txt': RULES });
  commitAll(folder);
  const changed = site(`${RULES}\nDisallow: /tmp/`);
  write(folder, changed);
  expect((await gate(folder, ['--baseline', 'git:HEAD'])).notes).toEqual([
    expect.stringMatching(/generated.*production's URL/),
  ]);
  write(folder, { 'public/robots.txt': changed['dist/robots.txt'] });
  expect((await gate(folder, ['--baseline', 'git:HEAD'])).find('newly-blocked').location.line).toBe(3);
});

test('a pattern that starts with a star matches from the first slash', async () => {
  const report = await gate(withPolicy(forAll('Disallow: /*/admin/'), 'must-block: ["*/admin/*"]'));
  expect(report.findings.map(pathsOf)).toEqual([['/admin/x']]);
});

test('many entries with exceptions are proved under one must-crawl', async () => {
  const rules = times(40, (n) => `Disallow: /d${n}/\nAllow: /d${n}/*.css$\nDisallow: /*?p${n}=`);
  const entries = times(40, (n) => [`/d${n}/*`, `/*?p${n}=*`])
    .flat()
    .map((path) => ({ path, except: ['/*.css$', '/*.js$'] }));
  const policy = { 'must-crawl': [{ path: '/*', except: ['/*.js$', '/*?*.css$', '/d0/'] }], 'must-block': entries };
  const { policy: results } = await gate(withPolicy(forAll(...rules), JSON.stringify(policy)));
  expect(new Set(results.map(({ result }) => result))).toEqual(new Set(['proved']));
});

test("waiving one crawler's sitewide block does not silence another's entry", async () => {
  const policy =
    'must-crawl: [{ path: /pricing, agents: [Bingbot] }]\nwaive: [{ id: sitewide-disallow, agents: ["*"], reason: Google only }]';
  expect((await gate(withPolicy(`${forAll('Disallow: /')}\nUser-agent: Googlebot\nAllow: /`, policy))).ids).toEqual([
    'must-crawl-blocked',
  ]);
});

test('what a waiver leaves is worded for what is left', async () => {
  const rules = `${forAll('Disallow: /a/', 'Disallow: /b/')}\nUser-agent: Googlebot\nDisallow:`;
  const { findings } = await gate(withPolicy(rules, 'waive: [{ id: group-drops-rules, path: /a/*, reason: Meant }]'));
  expect(findings).toMatchObject([{ message: expect.stringContaining('`Disallow: /b/`,'), urls: [`${ORIGIN}/b/x`] }]);
});

test('an empty policy is said to be empty', async () => {
  expect((await gate(withPolicy(RULES, ''))).notes).toEqual([expect.stringMatching(/robots-policy.yml.* is empty/)]);
});

test('past 1,000 changed lines, those that block no known URL share one finding', async () => {
  const rules = forAll(...times(1004, (n) => `Disallow: /old-${n}/`), 'Disallow: /docs/');
  const { findings } = await gate(site(rules, { 'old.txt': forAll() }), ['--baseline', 'old.txt']);
  const messages = findings.filter(({ id }) => id === 'newly-blocked').map(({ message }) => message);
  expect(messages).toHaveLength(1001);
  expect(messages[0]).toMatch(/^`Disallow: \/docs\/` now blocks 1 known URL/);
  expect(messages.at(-1)).toMatch(/^`Disallow: \/old-999\/` .*and 4 more rules like it/);
});
