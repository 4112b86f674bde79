import { expect, test } from 'vitest';
import { maskUrl } from '../../src/common/address.js';
import { scrubText, secretsIn } from '../../src/http/credentials.js';

test.each([
  ['https://ci:pw@shop.test/a', 'https://shop.test/a'],
  ['https://ci:p#w@shop.test/a', 'https://shop.test/a'],
  ['https://ci:12#w@shop.test/a', 'https://shop.test/a'],
  ['https://ci:p/w?x@shop.test/a', 'https://shop.test/a'],
  ['https://ci:p@w@shop.test/a', 'https://shop.test/a'],
  ['https://to#ken@shop.test/a', 'https://shop.test/a'],
  ['ci:p#w@shop.test', 'shop.test'],
  ['https://shop.test/a?key=ab#cd&page=2', 'https://shop.test/a?key=***'],
  ['https://shop.test/a?page=2&key=abcd', 'https://shop.test/a?page=2&key=***'],
  ['https://shop.test:8443/@kettles', 'https://shop.test:8443/@kettles'],
  ['https://shop.test:8443?mail=a@b', 'https://shop.test:8443?mail=***'],
  ['http://[::1]:3000/@kettles', 'http://[::1]:3000/@kettles'],
  ['packages/@shop/dist', 'packages/@shop/dist'],
])('%s is shown as %s', (url, shown) => {
  expect(maskUrl(url)).toBe(shown);
});

test('flags, common settings and headers that only say how to answer hold no secret', () => {
  const headers = { a: '1', b: 'true', c: 'False', d: 'enabled', host: 'www.shop.test', e: 'opensesame' };
  expect(secretsIn(Object.entries(headers), [])).toEqual(['opensesame']);
});

test("a cookie's value is a secret by itself, and its flag is not", () => {
  const secrets = secretsIn([['cookie', 'preview=true; id=abc12345']], []);
  expect([secrets.includes('abc12345'), secrets.includes('true')]).toEqual([true, false]);
});

const SECRETS = ['Tok.31(41)+5926', 'Tok.31(41)', 'key-2718'];

test.each([
  ['/a?t=Tok.31(41)+5926&k=key-2718', '/a?t=***&k=***'],
  ['https://tok.31(41).example/', 'https://***.example/'],
  ['`/a/key-27…` and `/b/Tok.3…`', '`/a/***…` and `/b/***…`'],
  ['/Tokx3141/key-27', '/Tokx3141/key-27'],
])('%s is shown as %s', (text, shown) => {
  expect(scrubText(text, SECRETS)).toBe(shown);
});

test('a secret as long as a key store is masked', () => {
  const key = 'Ab9'.repeat(16_000);
  expect(scrubText(`İ ${key} İ`, [key])).toBe('İ *** İ');
});
