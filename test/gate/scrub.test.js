import { expect, test } from 'vitest';
import { scrubText } from '../../src/gate/scrub.js';

const SECRETS = ['Tok.31(41)+5926', 'Tok.31(41)', 'key-2718'];

test.each([
  ['/a?t=Tok.31(41)+5926&k=key-2718', '/a?t=***&k=***'],
  ['https://tok.31(41).example/', 'https://***.example/'],
  ['`/a/key-27…` and `/b/Tok.3…`', '`/a/***…` and `/b/***…`'],
  ['/Tokx3141/key-27', '/Tokx3141/key-27'],
])('%s is shown as %s', (text, shown) => {
  expect(scrubText(text, SECRETS)).toBe(shown);
});
