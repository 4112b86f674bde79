import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { forAll, listing, ORIGIN, page, RULES, site, times, withPolicy } from '../../fixtures/sites.js';
import { FixVerifier } from '../../src/fixes/verifier.js';
import { robotsOf } from '../support/reference.js';
import { cliInProcess, gateInProcess as gate } from '../support/run.js';
import { seeded } from '../support/seeded.js';

const withScript = (rules, path) => site(rules, { 'dist/index.html': page(`<script src="${path}"></script>`) }, ['/']);
const GPTBOT = 'must-block: [{ path: /*, agents: [GPTBot] }]';
const NEXT_GROUP = 'User-agent: CCBot\nDisallow: /';

// biome-ignore format: one case on each line
test.each([
  ['closes a folder name', listing(['/', '/pricing'], forAll('Disallow: /p')), /^If you meant the folder, write `Disallow: \/p\/`/],
  ['anchors an ending', listing(['/', '/a.json'], forAll('Disallow: /*.js')), /^If you meant the ending, write `Disallow: \/\*\.js\$`/],
  ['leads with the sitemap where the rule looks meant', listing(['/', '/admin'], forAll('Disallow: /admin')), /^If the rule is meant, remove it from the sitemap.*`Allow: \/admin\$`/],
  ['opens a folder for many URLs', listing(times(9, (n) => `/cart/help/${n}`)), /add `Allow: \/cart\/help\/`/],
  ['does not open what must be blocked', withPolicy(forAll('Disallow: /p'), 'must-block: [/private]', ['/', '/press']), /^(?!.*\/p\/).*`Allow: \/press\$`/],
  ['names no edit where none keeps the policy', withPolicy(RULES, 'must-block: [/cart/]', ['/', '/cart/a']), /^(?!.*`)/],
  ['names no line that a message would cut', listing(['/', `/cart/${'a'.repeat(200)}`]), /replace `Disallow: \/cart\/`/],
  ['keeps a group apart from the next', site(`${forAll('Disallow: /')}\n${NEXT_GROUP}`), /^Replace `Disallow: \/` with an empty `Disallow:`/],
  ['ends a group that runs into the next', site(forAll(NEXT_GROUP)), /meant for `User-agent: CCBot`.*`Allow: \/`/],
  ["does not give Bing's rule to the group above", site(`${RULES}\nUser-agent: Bingbot\nDisallow: /`), /^Replace `Disallow: \/`/],
  ['takes Bing out of a list of crawlers', site(`${RULES}\nUser-agent: Bingbot\n${NEXT_GROUP}`), /^Remove `User-agent: Bingbot`/],

  ['allows scripts by type, not by their hashed names', withScript(RULES, '/cart/Bx3f/index-DiwrgTda.js'), /^Add `Allow: \/cart\/\*\.js\$` under/],
  ['allows any version of a script', withScript(forAll('Disallow: /*?'), '/a.js?v=1'), /^Add `Allow: \/\*\.js\?` under/],
  ['allows any query of a script that has no extension', withScript(RULES, '/cart/bundle?v=f3a9c1'), /^Add `Allow: \/cart\/bundle\?` under/],
  ['outranks a long wildcard rule by the folder', withScript(forAll('Disallow: /*?version='), '/assets/a.js?version=1'), /`Allow: \/assets\/\*\.js\?`/],

  ['repeats a rule in a named group', withPolicy(`${RULES}\nUser-agent: Googlebot\nDisallow: /tmp/`, 'must-block: [/cart/]'), /^Add `Disallow: \/cart\/` to the group of `User-agent: Googlebot`/],
  ['removes an Allow that cannot be outranked', withPolicy(`${RULES}\nAllow: /cart/a`, 'must-block: [/cart/]'), /^Remove `Allow: \/cart\/a`/],
  ['says when its edit blocks listed URLs', withPolicy(RULES, 'must-block: [/docs/]'), /also blocks sitemap URLs.* Add `Disallow: \/docs\/`/],
  ['gives one crawler its own group', withPolicy(forAll('Allow: /', 'Disallow: /api/', 'Disallow: tmp/'), GPTBOT), /end of robots.txt:\n`User-agent: GPTBot`\n`Disallow: \/`$/],
  ['keeps the rules that the crawler had', withPolicy(RULES, GPTBOT.replace('/*', '/docs/*')), /GPTBot`\n`Disallow: \/docs\/`\n`Disallow: \/cart\/`$/],
  ['keeps must-crawl paths open in the new group', withPolicy(RULES, `${GPTBOT}\nmust-crawl: [{ path: /docs/*, agents: [GPTBot] }]`), /`Disallow: \/`\n`Allow: \/docs\/`/],
  ['puts a group above one that has no rule', withPolicy(forAll('Crawl-delay: 1'), GPTBOT), /^Add these lines above line 1:/],
  ['moves a crawler out of a shared group', withPolicy(forAll('User-agent: GPTBot', 'Allow: /'), GPTBOT), /^Remove `User-agent: GPTBot`, and add these/],
  ["replaces the Allow of a crawler's own group", withPolicy(`${RULES}\nUser-agent: GPTBot\nAllow: /`, GPTBOT), /^Replace `Allow: \/` with `Disallow: \/`/],

  ['corrects a line', site(`${RULES}\nDisallow: größe/`), /^Write `Disallow: \/größe\/`\.$/],
  ['splits a line', site(`${RULES}\nDisallow: /a/, /b c/`), /instead:\n`Disallow: \/a\/`\n`Disallow: \/b%20c\/`$/],
  ['does not correct a line that would block home', site(`${RULES}\nDisallow: ${ORIGIN}/$`, {}, ['/pricing']), /^Correcting it would block `\/` for \*.* remove `Disallow: https/],
  ['does not correct a line that would block a listed page', site(`${RULES}\nDisallow: docs/`), /^Correcting it would block `\/docs\/start`/],
  ['does not correct a line that would block every new page', site(forAll('Allow: /$', 'Disallow: ./'), {}, ['/']), /would block most of the site/],
  ['starts a group for a stray rule', site(`Disallow: /tmp/\n${RULES}`), /put `User-agent: \*` above it/],
  ['removes a stray rule for the whole site', site(`Disallow: /\n${forAll('Allow: /')}`), /^Remove `Disallow: \/`\.$/],
  ['respells an Allow', site(`${RULES}\nAllow: /cart/*Help`, { 'dist/index.html': page(), 'dist/cart/a-help.html': page() }, ['/']), /^Add `Allow: \/cart\/\*help`/],
  ['repeats dropped rules with their exceptions', site(`${RULES}\nAllow: /cart/help\nUser-agent: Googlebot\nDisallow:`), /Googlebot:\n`Disallow: \/cart\/`\n`Allow: \/cart\/help`$/],
])('a fix %s', async (_, files, fix) => {
  expect((await gate(files)).findings[0].fix).toMatch(fix);
});

test('the group that blocks AI training can be pasted as it is printed', async () => {
  const policy = 'must-block: [{ path: /*, agents: [ai-training] }]\nmust-crawl: [{ path: /, agents: [ai-search] }]';
  const rules = forAll('Disallow: /cart/', 'Allow: /docs/');
  const { stdout } = await cliInProcess(withPolicy(rules, policy), ['check']);
  const groups = stdout.match(/^(User-agent: .+\n)+Disallow: \/$/gm);
  expect(groups).toHaveLength(1);
  expect(await gate(withPolicy(`${rules}\n${groups[0]}`, policy))).toMatchObject({ exit: 0, ids: [] });
});

test('a made-up URL is marked in the text, and has a count of 0 in JSON', async () => {
  const files = site(`${RULES}\nUser-agent: Googlebot\nDisallow: /tmp/`);
  expect((await cliInProcess(files, ['check'])).stdout).toContain('/cart/x (made-up example)');
  expect((await gate(files)).findings).toMatchObject([{ count: 0, urls: [`${ORIGIN}/cart/x`] }]);
});

const LISTED = ['/a', '/a/b', '/B/', '/ab.js'];
const UNLISTED = '/ab-c.html';
const pathText = fc.constantFrom(
  '/',
  '/',
  '/*',
  '/$',
  '/a',
  '/a/',
  '/a$',
  '/b/',
  '/*b',
  '/*.js',
  'a',
  '.',
  `${ORIGIN}/`,
  '/x /',
  '',
);
const nameText = fc.constantFrom(
  '*',
  '*',
  'Googlebot',
  'GPTBot',
  'Bingbot',
  '"*"',
  'GPTBot, Googlebot',
  'Googlebot News',
);
const line = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('Disallow', 'Disallow', 'Allow', 'Disalllow'), pathText) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom('User-agent', 'User-agent', 'User-agnet'), nameText) },
  fc.constant(['Crawl-delay', '1']),
);
const entry = fc.record(
  { path: fc.constantFrom('/*', '/a*', '/a/*', '/B/*'), agents: fc.constantFrom(['GPTBot'], ['Googlebot'], ['*']) },
  { requiredKeys: ['path'] },
);
const world = fc.tuple(fc.boolean(), fc.array(line, { minLength: 2, maxLength: 7 }), fc.array(entry, { maxLength: 2 }));

test('every edit that a fix names was tried, and blocks no known page unless the policy asks for it', async () => {
  const trials = vi.spyOn(FixVerifier.prototype, 'tryInOrder');
  onTestFinished(() => trials.mockRestore());
  const idsWithEdits = new Set();
  for (const [startsWithGroup, lines, mustBlock] of fc.sample(world, seeded())) {
    const text = [...(startsWithGroup ? ['User-agent: *'] : []), ...lines.map((each) => each.join(': '))].join('\n');
    const files = { 'robots-policy.json': JSON.stringify({ 'must-block': mustBlock }), [`dist${UNLISTED}`]: page() };
    trials.mockClear();
    const { findings } = await gate(site(text, { ...files, 'dist/index.html': page() }, LISTED));
    const tried = trials.mock.results.flatMap(({ value }) => value.fix ?? []);

    for (const { id, fix } of findings.filter((each) => /`((Dis)?allow|User-agent):/i.test(each.fix))) {
      expect(
        tried.filter(({ advice }) => fix.includes(advice.slice(1))),
        fix,
      ).not.toEqual([]);
      idsWithEdits.add(id);
    }
    const before = robotsOf(text);
    for (const { edited, advice } of tried) {
      for (const agent of ['*', 'Googlebot']) {
        const isAsked = (path) =>
          mustBlock.some((each) => (each.agents?.includes(agent) ?? true) && path.startsWith(each.path.slice(0, -1)));
        const isNewlyBlocked = (path) => before.match(agent, path).allowed && !edited.match(agent, path).allowed;
        const harmed = ['/', UNLISTED, ...LISTED].filter((path) => isNewlyBlocked(path) && !isAsked(path));
        expect(harmed, `${text}\n${advice}`).toEqual([]);
      }
    }
  }
  expect(idsWithEdits.size).toBeGreaterThanOrEqual(9);
});

test("Googlebot's group is not told to block the scripts and styles that `*` blocks", async () => {
  const rules = `${forAll('Disallow: /_astro/', 'Disallow: /*.css$', 'Disallow: /cart/')}\nUser-agent: Googlebot\nAllow: /`;
  const { fix } = (await gate(site(rules))).find('group-drops-rules');
  expect(fix.match(/Disallow: [^`]*/g)).toEqual(['Disallow: /cart/']);
});
