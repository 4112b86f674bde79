import fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../fixtures/sites.js';
import { parseAddress } from '../../src/common/address.js';
import { readRobots } from '../../src/robots/robots.js';
import { fileOf, referenceVerdict, robotsOf } from '../support/reference.js';
import { forEvery, mutated, textOf } from '../support/seeded.js';

const allows = (text, url, agent = 'Googlebot') => robotsOf(text).match(agent, url).allowed;

test('the compiled matcher gives the verdict and the line of a plain one', () => {
  const pieces = ['/', '/', 'a', 'b', 'ab', '.', '?', '$', '*', '/index.html', '%D0%BF%D1%80', 'x'.repeat(70)];
  const rules = fc.array(fc.tuple(fc.boolean(), textOf([...pieces, '*'], 6)), { maxLength: 20 });
  forEvery(
    [rules, fc.array(textOf([...pieces, 'é', '\n'], 8), { minLength: 100 })],
    (some, paths) => {
      const robots = robotsOf(fileOf(some));
      for (const path of paths.map((each) => `/${each}`)) {
        expect(robots.match('Googlebot', `https://host${path}`)).toEqual(referenceVerdict(some, path));
      }
    },
    300,
  );
});

test('a rule wins in any letter case as it does where all is in lower case', () => {
  const text = textOf(['/', '/', 'a', 'A', 'shop', 'Shop', 'SHOPPING', 'shopping', '*'], 5);
  const lowerCased = ([allow, value]) => [allow, value.toLowerCase()];
  forEvery([fc.array(fc.tuple(fc.boolean(), text)), fc.array(text)], (some, paths) => {
    const rules = robotsOf(fileOf(some)).rulesFor('*');
    for (const path of paths.map((each) => `/${each}`)) {
      const { line } = referenceVerdict(some.map(lowerCased), path.toLowerCase());
      expect(rules.winner(path, true)?.line.number ?? 0).toBe(line);
    }
  });
});

test('it stays right with thousands of rules that differ in a few characters', () => {
  const paths = times(3000, (n) => `/${(n * 7919).toString(36)}/some-long-page-name`);
  const robots = robotsOf(fileOf(paths.map((path) => [false, `${path}$`])));
  expect(paths.map((path) => robots.match('*', path).line)).toEqual(times(3000, (n) => n + 2));
});

test('a pattern of many stars does not backtrack', () => {
  expect(allows(`User-agent: *\nDisallow: /${'*a'.repeat(2000)}*b`, `/b${'a'.repeat(10_000)}`)).toBe(true);
});

test.each([
  ['a key by its prefix', 'User-agent: *\nDisallowed: /a', '/a', false],
  ['an accepted typo, with no colon', 'user agent: *\ndiasllow /a', '/a', false],
  ['no typo of allow', 'User-agent: *\nDisallow: /\nAlow: /a', '/a', false],
  ['three words with no colon', 'User-agent: *\nDisallow /a /b', '/a', true],
  ['a no-break space, which is not trimmed', 'User-agent: *\nDisallow:\u00a0/a', '/a', true],
  ['a NUL, which ends the line', 'User-agent: *\nDisallow: /a\0b', '/ac', false],
  ['a BOM after the start', '\n\uFEFFUser-agent: *\nDisallow: /', '/', true],
  ['an overlong line', `User-agent: *\nDisallow: /${'a'.repeat(20_000)}`, `/${'a'.repeat(16_652)}b`, false],
  ['a star with more after it', 'User-agent: * and all\nDisallow: /', '/', false],
  ['a star in a name', 'User-agent: *bot\nDisallow: /', '/', true],
  ['a named group with no rules', 'User-agent: *\nDisallow: /\nUser-agent: Googlebot2', '/', true],
  ['length after escaping', 'User-agent: *\nAllow: /*abcd\nDisallow: /é', '/%C3%A9abcd', false],
  ['the URL as it is', 'User-agent: *\nDisallow: /é', '/é', true],
  ['a query with no path', 'User-agent: *\nDisallow: /?q', 'https://host?q#/x', false],
])('Google reads %s', (_, text, url, allowed) => {
  expect(allows(text, url)).toBe(allowed);
});

test.each([
  ['Googlebot-News', 'googlebot'],
  ['Applebot', 'googlebot'],
  ['BINGBOT', 'msnbot'],
  ['MJ12bot', 'mj12bot'],
  ['MJ13bot', '*'],
  ['AdsBot-Google', undefined],
])('%s obeys the group for %s', (agent, token) => {
  const robots = robotsOf(
    ['*', 'Googlebot/2.1', 'msnbot', 'MJ12bot'].map((name) => `User-agent: ${name}\nDisallow:`).join('\n'),
  );
  expect(robots.groupsFor(agent).token).toBe(token);
});

test.each([
  ['HTTPS://Bücher.Example:443', 'https://xn--bcher-kva.example', '/'],
  ['https://host/a b/ü/%c3%a9%2f', 'https://host', '/a%20b/%C3%BC/%C3%A9%2F'],
  ['https://host/a/./b/../c/..?d/../e#f', 'https://host', '/a/?d/../e'],
  ["https://host:8443/{a}'?", 'https://host:8443', "/{a}'?"],
])('a crawler requests %s as %s%s', (url, origin, path) => {
  expect(parseAddress(url)).toEqual({ origin, path });
});

test('a rule that the size limit cuts in half is dropped, not shortened', () => {
  const head = 'User-agent: *\n'.padEnd(512_000 - 'Disallow: /'.length, '\n');
  const { robots, unread } = readRobots(Buffer.from(`${head}Disallow: /private`));
  expect(robots.match('*', '/').allowed).toBe(true);
  expect(unread.map(({ text }) => text)).toEqual(['Disallow: /private']);
});

test.each([
  ['Disallow: /*/{{url}}', undefined],
  ['Allow: *{{ product.link }}', undefined],
  ['Disallow: {{ path }}', 'template'],
  ['Disallow: /{% if a %}b{% endif %}', 'template'],
  ['Sitemap: https://{{ host }}/sitemap.xml', 'template'],
])('the format problem of a file with %s is %s', (line, problem) => {
  expect(readRobots(Buffer.from(`User-agent: *\n${line}`)).invalidFormat).toBe(problem);
});

test('any bytes give a verdict from a rule that the file holds', () => {
  const file = mutated('User-agent: *\nDisallow: /a*b$\r\nAllow: /é # c\rSitemap: /x', [
    '\n',
    '*',
    '$',
    ':',
    '#',
    '%',
    '\uFEFF',
  ]);
  forEvery([fc.oneof(file, fc.uint8Array()), fc.string()], (bytes, url) => {
    const { robots } = readRobots(bytes);
    const { allowed, line } = robots.match('Googlebot', url);
    expect(robots.lines[line - 1]?.kind ?? 'allow').toBe(allowed ? 'allow' : 'disallow');
  });
});
