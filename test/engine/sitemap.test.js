import fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { NS, ORIGIN, times, urlset } from '../../fixtures/sites.js';
import { readSitemap } from '../../src/sitemap/read.js';
import { splitSitemap } from '../../src/sitemap/slices.js';
import { forEvery, mutated } from '../support/seeded.js';

function read(content) {
  const urls = [];
  const reading = readSitemap(Buffer.from(content), (kind, url) => urls.push(`${kind} ${url.replace(ORIGIN, '')}`));
  return { ...reading, urls, isWhole: !reading.syntaxError && !reading.fatalError };
}

const ROOT = `<urlset xmlns="${NS}" xmlns:image="i" xmlns:xhtml="x">`;
const alternate = (language) =>
  `<xhtml:link rel="alternate" hreflang="${language}" href="${ORIGIN}/${language}?a&amp;b" />`;
const ENTRY = `<url>
  <loc>${ORIGIN}/a</loc><lastmod>2027-01-02</lastmod> <priority>0.5</priority>
  <image:image><image:loc>${ORIGIN}/a.jpg</image:loc></image:image>
  ${alternate('de')}
  ${alternate('fr')}
</url>`;
const ENTRY_URLS = ['page /a', 'image /a.jpg', 'alternate /de?a&b', 'alternate /fr?a&b'];
const DECOYS = `<!-- </url><url><loc>${ORIGIN}/no</loc></url> --><url><loc>${ORIGIN}/<![CDATA[b</url>]]></loc></url>`;
const FILE = `<?xml version="1.0"?>\n${ROOT}${ENTRY}${ENTRY}</urlset>`;
const inRoot = (inner) => `${ROOT}\n${inner}</urlset>`;

test.each([
  ['extensions', inRoot(ENTRY), ENTRY_URLS],
  ['Windows line ends and a BOM', `\uFEFF${inRoot(ENTRY).replaceAll('\n', '\r\n')}`, ENTRY_URLS],
  [
    'attributes in another order',
    inRoot(`<url><xhtml:link href='${ORIGIN}/de' hreflang='de' rel='alternate'/><loc>${ORIGIN}/</loc></url>`),
    ['alternate /de', 'page /'],
  ],
  ['comments and CDATA', inRoot(DECOYS), ['page /b</url>']],
  ['a stylesheet with a bare ampersand', `<?xml-stylesheet href="/a?b&c"?>${inRoot(ENTRY)}`, ENTRY_URLS],
  ['an entry with no loc', inRoot('<url><lastmod>2027</lastmod></url><url/>'), ['page ', 'page ']],
  [
    'RSS',
    `<rss xmlns:atom="a"><channel><link>${ORIGIN}/</link><item><title>a</title></item><item><link>${ORIGIN}/a</link></item></channel></rss>`,
    ['page /a'],
  ],
  [
    'Atom',
    `<feed><link href="${ORIGIN}/"/><entry><link rel="edit" href="${ORIGIN}/e"/><link href="${ORIGIN}/a"/></entry></feed>`,
    ['page /a'],
  ],
  ['text', `\uFEFF${ORIGIN}/a \r\r\n\t${ORIGIN}/b`, ['page /a', 'page /b']],
])('reads %s', (_, content, urls) => {
  expect(read(content)).toMatchObject({ urls, isWhole: true });
});

test.each([
  [
    'a bare ampersand in an attribute',
    inRoot(`<url>${alternate('de').replace('&amp;', '&')}</url>`),
    /starts no XML entity/,
    2,
  ],
  ['a prefix that is not declared', inRoot('<url><news:news/></url>'), /xmlns:news/, 2],
  [
    'quotes that are left open in pairs',
    inRoot(`<url>${alternate('de').replace('b" />', 'b/>')}${alternate('fr').replace('rel="', 'rel="/>')}</url>`),
    /in an attribute/,
    2,
  ],
  ['a bare < in an attribute', inRoot('<url a="<"/>'), /in an attribute/, 2],
  ['a second root', `${inRoot('')}\n<urlset/>`, /second root/, 3],
  ['a control character', inRoot(`<url><loc>${ORIGIN}/\x01</loc></url>`), /control character/, 2],
  ['Latin-1', Buffer.from(urlset(['/café']), 'latin1'), /not UTF-8/, 3],
  ['a mismatch after blank lines', `\n\n${inRoot('<url></lox>')}`, /closing tag/, 4],
  ['a warning from PHP', `Warning: oops\n${urlset(['/'])}`, /not expected/, 1],
])('%s is a fault, with its line', (_, content, cause, line) => {
  expect(read(content).syntaxError).toMatchObject({ cause: expect.stringMatching(cause), line });
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${urlset(['/'])}`, 'utf16le'), /UTF-16/],
  ['an error document', '<Error><Code>NoSuchKey</Code></Error>', /<Error>/],
  ['a blank file', ' \n', /blank/],
  ['entities of its own', `<!DOCTYPE urlset [<!ENTITY a "aaaa">]>${inRoot('')}`, /entities/],
  ['deep nesting', inRoot('<a>'.repeat(33)), /over 32 deep/],
  ['a huge value', inRoot(`<url><loc>${'a'.repeat(2 ** 21)}</loc></url>`), /over 1 MiB/],
])('%s is refused', (_, content, cause) => {
  expect(read(content).fatalError.cause).toMatch(cause);
});

test('no file that is cut off before its end passes as whole', () => {
  for (const file of [FILE, inRoot(DECOYS), `${FILE}<!-- made -->`]) {
    const passing = times(file.length, (length) => file.slice(0, length)).filter((part) => read(part).isWhole);
    expect(passing).toEqual(file.startsWith(`${FILE}<`) ? [FILE] : []);
  }
});

const damaged = mutated(FILE, [
  '<',
  '>',
  '</url>',
  '<url>',
  '&',
  '"',
  '<!--',
  '-->',
  '<![CDATA[',
  ']]>',
  '<?',
  '<a>b</a>',
  '/>',
]);

test('the shortcuts pass no file that the validator would fail', () => {
  forEvery(
    [damaged],
    (bytes) => {
      const text = new TextDecoder().decode(bytes).trimStart();
      if (text.startsWith('<') && read(bytes).isWhole) expect(XMLValidator.validate(text)).toBe(true);
    },
    2000,
  );
});

test('any bytes give a reading', () => {
  forEvery([fc.oneof(damaged, fc.uint8Array())], (bytes) => {
    const { syntaxError, fatalError, urls } = read(bytes);
    expect(syntaxError?.line ?? 1).toBeGreaterThan(0);
    expect(`${syntaxError?.cause}${fatalError?.cause}`).not.toMatch(/[\r\n]/);
    expect(urls.length).toBeLessThanOrEqual(bytes.length);
  });
});

test('slices that are all whole hold just what the file holds', () => {
  const file = fc
    .array(fc.constantFrom(ENTRY, ENTRY, DECOYS, '<!--', '-->', '<url>'), { maxLength: 12 })
    .map((parts) => inRoot(parts.join('')));
  forEvery(
    [fc.oneof(file, damaged), fc.integer({ min: 100, max: 600 })],
    (content, size) => {
      const slices = splitSitemap(Buffer.from(content), size).map((parts) => read(Buffer.concat(parts)));
      if (slices.every(({ isWhole }) => isWhole)) {
        expect(read(content)).toMatchObject({ isWhole: true, urls: slices.flatMap(({ urls }) => urls) });
      }
    },
    1000,
  );
  expect(splitSitemap(Buffer.from(inRoot(ENTRY.repeat(9))), 500).length).toBeGreaterThan(3);
});

test('the entries after a missing end tag are still read', () => {
  const { urls, syntaxError } = read(urlset(['/a', '/b', '/c']).replace('</url>', ''));
  expect([urls, syntaxError.line]).toEqual([['page /a', 'page /b', 'page /c'], 6]);
});
