import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOINDEX, page } from '../../fixtures/sites.js';
import { saysNoindex } from '../../src/html/directives.js';
import { readMarkup } from '../../src/html/read.js';
import { parseHeadersFile } from '../../src/site/v1/headers-file.js';
import { forEvery, mutated } from '../support/seeded.js';

const NOW = Date.parse('2027-01-02');

test.each([
  ['index, NOINDEX', true],
  ['none', true],
  ['googlebot: nofollow, noindex', true],
  ['max-snippet: 20, noindex', true],
  ['unavailable_after: Friday, 25-Jun-2010 15:00:00 PST', true],
  ['unavailable_after: 2999-01-01, nofollow', false],
  ['max-image-preview: none', false],
  ['otherbot: nofollow, noindex', false],
  ['googlebot-news: noindex', false],
  ['noimageindex', false],
])('"%s" keeps a page out: %s', (directives, isOut) => {
  expect(saysNoindex(directives, NOW)).toBe(isOut);
});

test.each([
  ['a tag in a template', page('', `<template>${NOINDEX}</template>`), { directives: [] }],
  ['a tag in a text area', page('', `<textarea>${NOINDEX}</textarea>`), { directives: [] }],
  [
    'an escaped link',
    page('<link rel="preload StyleSheet" href="/a?b&amp;c&copy=1">'),
    { resources: [{ link: '/a?b&c&copy=1', kind: 'style' }] },
  ],
  ['a script for old browsers', page('<script nomodule src=/old.js></script>'), { resources: [] }],
  [
    'a canonical after a tracking pixel',
    page('<noscript><img src=/p></noscript><link rel=canonical href=/a>'),
    { canonical: '/a' },
  ],
  ['a quoted refresh', page(`<meta http-equiv=Refresh content="0;URL='/en/'">`), { redirect: '/en/' }],
  [
    'a stub with its refresh in noscript',
    page(
      '<noscript><meta http-equiv=refresh content="1; url=latest/"></noscript><script>location.replace("latest/")</script>',
    ),
    { redirect: 'latest/' },
  ],
  ['text after an SVG style', page('', '<svg><style/></svg>Hello'), { hasText: true }],
  ['an app shell', page('<style>a{}</style>', '<noscript>Enable it</noscript><div></div>'), { hasText: false }],
  [
    "Next's redirect page",
    `<html id="__next_error__">${NOINDEX}<script>push("NEXT_REDIRECT;replace;/en;307;")</script>`,
    { redirect: '/en' },
  ],
])('reads %s', (_, html, markup) => {
  expect(readMarkup(Buffer.from(html))).toMatchObject(markup);
});

const HEADERS =
  '\uFEFF/docs/:page/print\r\n  x-robots-tag: noindex\r\n# /*\r\nhttps://preview.test/*\r\n  X-Robots-Tag: none\r\n';

test('a _headers rule binds its own paths, and one with a host binds none', () => {
  const rules = parseHeadersFile(HEADERS);
  const valuesFor = (path) => rules.filter((rule) => rule.appliesTo(path)).map(({ value }) => value.trim());
  expect(['/docs/a/print', '/docs/a/b/print', '/'].map(valuesFor)).toEqual([['noindex'], [], []]);
});

test('any bytes are read as a page and as headers, and none says noindex without the word', () => {
  const html = mutated(page('<meta name=robots content="index, follow"><script src=/a></script>'), [
    '<',
    '>',
    '"',
    '<!--',
    '</script>',
    ':',
    ',',
  ]);
  forEvery([fc.oneof(html, mutated(HEADERS, ['*', ':', '\n', '!']), fc.uint8Array()), fc.string()], (bytes, path) => {
    const text = new TextDecoder().decode(bytes);
    const headers = parseHeadersFile(text).filter((rule) => rule.appliesTo(`/${path}`));
    const values = [text, ...readMarkup(bytes).directives, ...headers.map(({ value = '' }) => value)];
    if (values.some((value) => saysNoindex(value, NOW))) expect(text).toMatch(/noindex|none/i);
  });
});

test.each(['', '<script src=/app.js></script>'])(
  'a page with a version for browsers without scripts is no stub %s',
  (script) => {
    const html = page(`<noscript><meta http-equiv=refresh content="0; url=/basic"></noscript>${script}`);
    expect(readMarkup(Buffer.from(html)).redirect).toBeUndefined();
  },
);
