import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { NS, ORIGIN, times, urlset } from '../../fixtures/sites.js';
import { parseXml } from '../../src/sitemap/entries.js';
import { readSitemap } from '../../src/sitemap/read-sitemap.js';
import { simplify } from '../../src/sitemap/simplify.js';
import { splitSitemap } from '../../src/sitemap/slices.js';
import { findSyntaxError } from '../../src/sitemap/well-formed.js';
import { forEvery, mutated, textOf } from '../support/seeded.js';

const addTo = (urls) => (kind, link) => urls.push(`${kind} ${link.replace(ORIGIN, '')}`);

function read(content) {
  const urls = [];
  const result = readSitemap(Buffer.from(content), addTo(urls));
  return { ...result, urls, isWhole: !result.syntaxError && !result.fatalError };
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
const url = (path, prefix = '') => `<${prefix}url><${prefix}loc>${ORIGIN}${path}</${prefix}loc></${prefix}url>`;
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
  [
    'one page for each Atom entry',
    `<feed><entry><link type="application/pdf" href="/a.pdf"/><link href="/a"/><link hreflang="de" href="/de"/></entry>
      <entry><link type="application/pdf" href="/b.pdf"/></entry></feed>`,
    ['page /a', 'page /b.pdf'],
  ],
  ['apostrophes in processing instructions', inRoot(`<?a it's?>${url('/a')}<?a it's?>`), ['page /a']],
  ['a processing instruction inside a URL', inRoot(url('/a<?a "?>b')), ['page /ab']],
  [
    'a second prefix',
    `<urlset xmlns="${NS}" xmlns:s="${NS}">${url('/a')}${url('/b', 's:')}</urlset>`,
    ['page /a', 'page /b'],
  ],
  [
    'a namespace that is declared on an entry',
    `<s:urlset xmlns:s="${NS}"><url xmlns="${NS}"><loc>/a</loc></url><t:url xmlns:t="${NS}"><s:loc>/b</s:loc></t:url></s:urlset>`,
    ['page /a', 'page /b'],
  ],
  ['no entry in another namespace', inRoot(url('/a', 'image:')), []],
  ['numbered characters', inRoot(url('/&#38;&#xE9;&amp;amp;')), ['page /&é&amp;']],
  [
    'an index',
    `<sitemapindex xmlns="${NS}"><sitemap><loc>${ORIGIN}/a.xml</loc></sitemap></sitemapindex>`,
    ['sitemap /a.xml'],
  ],
  ['a long comment and long padding', inRoot(`<!--${ENTRY.repeat(5000)}-->${' '.repeat(2 ** 21)}${ENTRY}`), ENTRY_URLS],
  ['a doctype', `<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE urlset>${inRoot(ENTRY)}`, ENTRY_URLS],
  ['text', `\uFEFF${ORIGIN}/a \r\r\n\t${ORIGIN}/b`, ['page /a', 'page /b']],
])('reads %s', (_, content, urls) => {
  expect(read(content)).toMatchObject({ urls, isWhole: true });
});

const declared = (declaration) => `${declaration}\n${inRoot(ENTRY)}`;
const afterEntries = (inner) => inRoot(`${ENTRY}${ENTRY}${ENTRY}${inner}`);

test.each([
  ['a bare ampersand in a URL', inRoot(`${url('/a?b&c')}\n${url('/d;e')}`), /starts no XML entity/, 2],
  ['a bare ampersand in an attribute', inRoot(ENTRY.replace('&amp;', '&')), /starts no XML entity/, 5],
  ['an HTML entity', `<!-- & -->\n${inRoot(url('/a&nbsp;b'))}`, /starts no XML entity/, 3],
  ['a reference to a control character', inRoot(url('/&#1;')), /character entity/, 2],
  ['an undeclared prefix', afterEntries('<url><news:news>a</news:news></url>'), /xmlns:news/, 17],
  ['an undeclared prefix on an attribute', inRoot('<url xsi:type="a"/>'), /xmlns:xsi/, 2],
  ['a prefix that is out of scope', inRoot('<url xmlns:a="a"/>\n<url><a:b/></url>'), /xmlns:a/, 3],
  ['a quote that is left open', inRoot(ENTRY.replace('b" />', 'b/>')), /disallowed character` at `</, 6],
  ['a repeated attribute', inRoot('<url a="1" a="2"/>'), /duplicate attribute/, 2],
  ['two hyphens in a comment', `<!-- gen --prod -->${inRoot('')}`, /malformed comment/, 1],
  ['curly quotes in the declaration', declared('<?xml version=“1.0”?>'), /must be quoted/, 1],
  ['a declaration with no version', declared('<?xml encoding="UTF-8"?>'), /version/, 1],
  ['UTF-16 declared on UTF-8 bytes', declared('<?xml version="1.0" encoding="utf-16"?>'), /declares the encoding/, 1],
  ['an unknown encoding', declared('<?xml version="1.0" encoding="UFT-8"?>'), /declares the encoding `UFT-8`/, 1],
  ['a second declaration', afterEntries('<?xml version="1.0"?>'), /declaration must be at the start/, 17],
  ['a second root', `${inRoot('')}\n<urlset/>`, /only one root/, 3],
  ['a control character', afterEntries(url('/\x01')), /disallowed character` at `\\u0001/, 17],
  ['the end of CDATA in text', afterEntries(url('/]]>')), /disallowed in char data/, 17],
  ['Latin-1', Buffer.from(urlset(['/café']), 'latin1'), /not UTF-8/, 3],
  ['a mismatch after blank lines', `\r\n\r\n${inRoot('<url></lox>')}`, /unexpected close tag/, 4],
  ['a warning from PHP', `Warning: oops\n${urlset(['/'])}`, /text before the XML/, 1],
  ['a file that is cut short', afterEntries('').slice(0, -3), /cut short/, 17],
])('%s is a syntax error, with its line', (_, content, cause, line) => {
  expect(read(content).syntaxError).toMatchObject({ cause: expect.stringMatching(cause), line });
});

test.each([
  ['a missing end tag', (xml) => xml.replace('</url>', '')],
  ['an extra end tag', (xml) => xml.replace('</url>', '</url></url>')],
  ['a declaration that is not closed', (xml) => xml.replace('?>', '>')],
  ['a second declaration', (xml) => xml.replace('</url>', '</url><?xml version="1.0"?>')],
  ['two hyphens in a comment', (xml) => xml.replace('</url>', '</url><!-- a -- b -->')],
  ['a warning from PHP', (xml) => `Warning: a & b\n${xml}`],
])('the entries after %s are still read', (_, damage) => {
  expect(read(damage(urlset(['/a', '/b', '/c'])))).toMatchObject({
    urls: ['page /a', 'page /b', 'page /c'],
    isWhole: false,
  });
});

test.each([
  [`\n${FILE}`, ['leading-space']],
  [declared('\n<?xml version="1.0" encoding="utf-8" standalone="yes"?>'), ['hugo-leading-space']],
  [`<urlset>${url('/')}</urlset>`, ['namespace']],
  [inRoot(`<loc>${ORIGIN}/</loc>`), ['stray-element']],
  [`\n${inRoot(`<image:image><image:loc>a</image:loc></image:image>${ENTRY}`)}`, []],
])('warns of what Google reads past (%#)', (content, warnings) => {
  expect(read(content)).toMatchObject({ warnings, isWhole: true });
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${urlset(['/'])}`, 'utf16le'), /UTF-16/],
  ['an error document', '<Error><Code>NoSuchKey</Code></Error>', /<Error>/],
  ['a blank file', ' \n', /blank/],
  ['entities of its own', `<!DOCTYPE urlset [<!ENTITY a "aaaa">]>${inRoot('')}`, /entities/],
  ['a name that the parser refuses', inRoot(`<constructor/>${ENTRY}`), /could not be read to its end/],
  ['deep nesting', inRoot('<a>'.repeat(33)), /over 32 deep/],
  ['a huge comment in many pieces', inRoot(`<!--${'-a'.repeat(2 ** 20)}-->`), /over 1 MiB/],
  ['a huge value', inRoot(`<url><loc>${'a'.repeat(2 ** 21)}</loc></url>`), /over 1 MiB/],
])('%s is refused', (_, content, cause) => {
  expect(read(content).fatalError.cause).toMatch(cause);
});

test('an error at the end of an entry with many fields is found without backtracking', () => {
  const fields = `${ENTRY.replace(/<\/?url>/g, '')}<loc></loc><loc><![CDATA[a]]></loc><note>a</note>`;
  expect(read(afterEntries(`<url>${fields.repeat(100)}<loc>/?a&b</loc></url>`)).syntaxError.cause).toMatch(/entity/);
});

test('no file that is cut off before its end passes as whole', () => {
  for (const file of [FILE, inRoot(DECOYS), `${FILE}<!-- made -->`]) {
    const passing = times(file.length, (length) => file.slice(0, length)).filter((part) => read(part).isWhole);
    expect(passing).toEqual(file.startsWith(`${FILE}<`) ? [FILE] : []);
  }
});

const TOKENS = [
  ...'<>&":=\x01\uffff',
  '</url>',
  '<url>',
  '<!--',
  '-->',
  '--',
  '<![CDATA[',
  ']]>',
  '<?',
  '?>',
  '/>',
  'news:',
];
const damaged = mutated(FILE.replace(ENTRY, ENTRY + ENTRY), TOKENS);

function isWellFormed(xml) {
  try {
    new SaxesParser({ xmlns: true }).write(xml).close();
    return true;
  } catch {
    return false;
  }
}

const CHILDREN = [
  `<loc>${ORIGIN}/a</loc>`,
  `<loc> ${ORIGIN}/é?a&amp;b=&#x5d;]] </loc>`,
  `<loc><![CDATA[${ORIGIN}/c?a&amp;b]]></loc>`,
  `<loc>${ORIGIN}/<!-- </loc> -->d@e>f</loc>`,
  '<loc></loc>',
  '<lastmod>2027-01-02</lastmod>',
  '<priority><![CDATA[1]]></priority>',
  `<image:image> <image:loc>${ORIGIN}/a.jpg</image:loc> </image:image>`,
  `<image:image><image:loc>${ORIGIN}/b?c&amp;d</image:loc><image:title>B</image:title></image:image>`,
  alternate('de'),
  `<xhtml:link rel="alternate" hreflang="fr" href="${ORIGIN}/fr"/>`,
  `<xhtml:link rel="alternate" hreflang="es" href="${ORIGIN}/es" media="print"/>`,
  `<xhtml:link rel="canonical" hreflang="it" href="${ORIGIN}/it"/>`,
  "<?note it's?>",
  '\n  ',
  'stray text',
  '<![CDATA[stray]]>',
];
const entry = textOf(CHILDREN, 5).map((children) => `<url>${children}</url>`);
const oddity = fc.constantFrom(...CHILDREN, DECOYS, '<url/>', `<x>${url('/x')}${url('/y')}</x>`);
const generated = fc
  .array(fc.oneof({ arbitrary: entry, weight: 6 }, { arbitrary: oddity, weight: 1 }), { maxLength: 6 })
  .map((parts) => inRoot(parts.join('')));

test('skipping valid entries never changes whether a file is well-formed', () => {
  forEvery(
    [
      fc.oneof(
        damaged,
        generated.chain((xml) => mutated(xml, TOKENS)),
      ),
    ],
    (bytes) => {
      const xml = new TextDecoder().decode(bytes).replace(/^[ \t\r\n]+/, '');
      expect(findSyntaxError(xml, 0) === undefined).toBe(isWellFormed(xml));
    },
    3000,
  );
});

test('the rewrites ahead of the parser never change the URLs', () => {
  forEvery(
    [generated],
    (xml) => {
      const urls = [];
      // The parser alone misreads processing instructions.
      const entries = parseXml(xml.replaceAll("<?note it's?>", ''), addTo(urls));
      expect(read(xml)).toMatchObject({ isWhole: true, urls, warnings: [...entries.warnings] });
    },
    2000,
  );
  expect(simplify(FILE).match(/<[^/!]/g).length).toBeLessThan(FILE.match(/<[^/!]/g).length * 0.6);
});

test('any bytes give a result, and any error in them fits on one line', () => {
  forEvery([fc.oneof(damaged, fc.uint8Array())], (bytes) => {
    const { syntaxError, fatalError } = read(bytes);
    expect(`${syntaxError?.cause}${fatalError?.cause}`).not.toMatch(/[\r\n]/);
  });
});

test('slices that are all whole hold just what the file holds', () => {
  const file = fc
    .array(fc.constantFrom(ENTRY, ENTRY, DECOYS, '<!--', '-->', '<url>'), { maxLength: 12 })
    .map((parts) => inRoot(parts.join('')));
  forEvery(
    [fc.oneof(file, damaged), fc.integer({ min: 100, max: 600 })],
    (content, size) => {
      const slices = splitSitemap(Buffer.from(content), size).map((slice) => read(slice()));
      if (slices.every(({ isWhole }) => isWhole)) {
        expect(read(content)).toMatchObject({ isWhole: true, urls: slices.flatMap(({ urls }) => urls) });
      }
    },
    1000,
  );
  expect(splitSitemap(Buffer.from(inRoot(ENTRY.repeat(9))), 500).length).toBeGreaterThan(3);
});
