import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { escapeRegex } from '../../src/common/format.js';
import { compileConditions } from '../../src/site/rules/conditions.js';
import { compileRegex, fillGroups, fillPlaceholders } from '../../src/site/rules/regex.js';
import { RuleList } from '../../src/site/rules/rule-list.js';
import { built, deploy } from '../support/folder.js';
import { forEvery, textOf } from '../support/seeded.js';

const { source } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('a', 'B', '/', '.', '[^/]', '[a-b]', '\\w', '\\.'),
    fc.tuple(fc.constantFrom('(', '(?:'), tie('source')).map(([open, inside]) => `${open}${inside})`),
  ),
  part: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(tie('atom'), fc.constantFrom('', '', '*', '+', '?', '+?', '{2}', '{1,2}')).map((parts) => parts.join('')),
    fc.constantFrom('^', '$', '.*', '\\b', '|', '(?<!a)', '(?!a|/)', '(?=.*/)'),
  ),
  source: fc.array(tie('part'), { maxLength: 3 }).map((parts) => parts.join('')),
}));

test('a pattern matches the texts that a RegExp matches', () => {
  const texts = fc.array(textOf(['a', 'b', 'B', '/', '.'], 4), { minLength: 20, maxLength: 20 });
  forEvery([source, fc.boolean(), texts], (source, ignoreCase, texts) => {
    const [ours, native] = [compileRegex(source, { ignoreCase }), new RegExp(`^(?:${source})$`, ignoreCase ? 'i' : '')];
    expect(texts.filter((text) => ours.exec(text))).toEqual(texts.filter((text) => native.test(text)));
  });
});

test('groups are captured by number and by name', () => {
  const captures = compileRegex('/(?P<lang>en|de)(/v\\d)?/(.+?)(?:\\.html)?', { ignoreCase: true }).exec(
    '/EN/A/b.html',
  );
  expect(fillGroups('/$3$2/$lang/$other', captures)).toBe('/A/b/EN/$other');
  expect(fillPlaceholders('https://a.example:8080/:lang', captures)).toBe('https://a.example:8080/EN');
  expect(fillPlaceholders('/a/:2*/:lang+/:2', captures)).toBe('/a/EN/');
});

test('a search matches any part of a text', () => {
  expect(compileRegex('(b+)c', { isSearch: true }).exec('abbcd')).toEqual({ 0: 'bbc', 1: 'bb' });
});

test.each([
  ['/(?i)A', '/a'],
  ['/a\\.(?i:pdf|png)', '/a.PDF'],
  ['\\A/[[:alpha:][:digit:]]+\\z', '/a1'],
  ['/(\\w+)/\\1', '/en/en'],
])('%s matches %s', (source, text) => {
  expect(compileRegex(source).exec(text)).toBeDefined();
});

test.each(['(', 'a++', '(?>a)', '\\Qa\\E', '[[:punct:]]'])('%s is refused', (source) => {
  expect(compileRegex(source)).toBeUndefined();
});

describe('the time limit', () => {
  const compileMany = (count) => Array.from({ length: count }, () => compileRegex('a'));

  /** How often a pattern matches before it is given up, on a clock where each match takes 90 ms. */
  function countSlowMatches(regex) {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 90));
    const matches = Array.from({ length: 20 }, () => regex.exec('a'));
    clock.mockRestore();
    return matches.filter(Boolean).length;
  }

  /** The pattern has the shortest limit, so that the test does not wait a second. */
  function compileWithShortLimit(source) {
    const regex = compileRegex(source);
    compileMany(4).forEach(countSlowMatches);
    return regex;
  }

  test('is a second at first, and shrinks with each pattern of a config that is given up', () => {
    expect(compileMany(6).map(countSlowMatches)).toEqual([11, 5, 2, 1, 1, 1]);
    expect(compileMany(1).map(countSlowMatches)).toEqual([11]);
  });

  // With no limit, each of these would take longer than the age of the Earth.
  test.each([
    '/(a+)+',
    '/(a|a)*',
    '/(.*)*b',
    '/(?:a{1,2}){1,400}',
    '/(?=(a*)*b)',
    '/.*(?<=b(a+)+)',
    `/${'.*'.repeat(40)}b`,
    `/${'(?:a|a)'.repeat(100)}b`,
    `/${'a?'.repeat(100)}b`,
  ])('ends the pattern %#, which is right until then', (source) => {
    const regex = compileWithShortLimit(source);
    expect([regex.exec('!'), regex.isTooSlow]).toEqual([undefined, false]);
    expect([regex.exec(`/${'a'.repeat(500)}!`), regex.isTooSlow]).toEqual([undefined, true]);
  });

  test('ends a pattern whose matches are each a little slow', () => {
    const regex = compileWithShortLimit('/.*.*.*b');
    for (let count = 0; count < 100_000 && !regex.isTooSlow; count++) regex.exec(`/${'a'.repeat(200)}`);
    expect(regex.isTooSlow).toBe(true);
  });

  test('a rule that ran out of time gets a note', async () => {
    const config = JSON.stringify({ routes: [{ src: '/(a+)+', status: 410 }] });
    const [{ site, answers }] = await deploy({ ...built('index.html'), 'vercel.json': config });
    const long = `/${'a'.repeat(100)}!`;
    expect([await answers(['/aa']), site.notes]).toEqual([{ '/aa': '410' }, []]);
    expect([await answers([long]), site.notes]).toEqual([
      { [long]: '404' },
      [expect.stringContaining('vercel.json:1')],
    ]);
  });
});

test('the index finds the rules that trying each one finds', () => {
  const pieces = ['/', '/docs', '/Blog', '-1', '.html'];
  const sources = fc.array(textOf([...pieces.map(escapeRegex), '.*', '(/en)?', '(/docs)', '|'], 4), { maxLength: 30 });
  forEvery([sources, textOf([...pieces, '/en', '/blog'], 4)], (sources, path) => {
    const rules = sources.map((source, index) => ({ regex: compileRegex(source, { ignoreCase: index % 2 === 0 }) }));
    const found = new RuleList(rules).matches({ origin: '', path }).map(({ rule }) => rule);
    expect(found).toEqual(rules.filter(({ regex }) => regex.exec(path)));
  });
});

test.each([
  ['path', (n) => [`(/en|/de)?/blog/old-${n}/?`], '/de/blog/old-1234/'],
  ['query', (n) => ['/', { type: 'query', key: 'p', value: `${n}` }], '/?a=1&p=1234'],
  ['host', (n) => ['/', { type: 'host', value: { inc: [`a${n}.example`] } }], '/'],
])('of thousands of rules for a %s, few are tried', (_, written, path) => {
  let tries = 0;
  const rules = Array.from({ length: 2000 }, (_, n) => {
    const [source, ...has] = written(n);
    const regex = compileRegex(source);
    const exec = (path) => ++tries && regex.exec(path);
    return { regex: { literals: regex.literals, exec }, conditions: compileConditions({ has }) };
  });
  const matches = new RuleList(rules).matches({ origin: 'https://a1234.example', path });
  expect(matches.map(({ position }) => position)).toEqual([1234]);
  expect(tries).toBeLessThan(20);
});

const REQUEST = { origin: 'https://www.example.com', path: '/a?page=2' };

test.each([
  [{ has: [{ type: 'host', value: '(?<sub>.*)\\.example\\.com' }] }, { sub: 'www', host: 'www.example.com' }],
  [{ has: [{ type: 'host', value: 'example.com' }] }, undefined],
  [{ missing: [{ type: 'host', value: { suf: '.vercel.app' } }] }, {}],
  [{ has: [{ type: 'host', value: { ninc: ['www.example.com'] } }] }, undefined],
  [{ has: [{ type: 'header', key: 'User-Agent', value: '.*Googlebot.*' }] }, {}],
  [{ has: [{ type: 'header', key: 'x-forwarded-proto', value: 'http' }] }, undefined],
  [{ has: [{ type: 'cookie', key: 'draft' }] }, undefined],
  [{ has: [{ type: 'query', key: 'page' }], missing: [{ type: 'cookie', key: 'draft' }] }, { page: '2' }],
])('conditions are evaluated for Googlebot: %j', (rule, captures) => {
  expect(compileConditions(rule).canEvaluate(REQUEST.origin)).toBe(true);
  expect(compileConditions(rule).evaluate(REQUEST)).toEqual(captures);
});

test.each([
  [{ type: 'host', value: 'www.example.com' }, ''],
  [{ type: 'header', key: 'x-vercel-ip-country', value: 'US' }, REQUEST.origin],
  [{ type: 'query', key: 'a', value: '(' }, REQUEST.origin],
])('a rule with the condition %j is left out', (condition, origin) => {
  const conditions = compileConditions({ missing: [condition] });
  expect([conditions.canEvaluate(origin), conditions.evaluate({ origin, path: '/' })]).toEqual([false, undefined]);
});
