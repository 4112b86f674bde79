import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksLikeSnapshot } from '../../src/baseline/stored.js';
import { GateError } from '../../src/common/error.js';
import { readSnapshot, writeSnapshot } from '../../src/snapshot/snapshot.js';
import { scratch } from '../support/scratch.js';
import { mutated } from '../support/seeded.js';

// Never change this text: every later release must open it.
const VERSION_1 = `{"format":"robots-gate snapshot","version":1,"origin":"https://www.example.com","basePath":"/","kind":"folder","rulesKnown":true,"robots":"VXNlci1hZ2VudDogKgpEaXNhbGxvdzogL2NhcnQK"}
{"url":"https://www.example.com/","outcome":"indexable","lost":false,"title":"Café \\"A\\"\\n"}
{"url":"https://www.example.com/old?a=1","outcome":"missing","lost":true}
{"pages":2}
`;
const HEADER = {
  origin: 'https://www.example.com',
  basePath: '/',
  kind: 'folder',
  rulesKnown: true,
  robots: Buffer.from('User-agent: *\nDisallow: /cart\n'),
};
const PAGES = [
  { path: '/', outcome: 'indexable', isLost: false, title: 'Café "A"\n' },
  { path: '/old?a=1', outcome: 'missing', isLost: true },
];

const fileWith = (content) => join(scratch({ last: content }), 'last');

const write = (file, header, pages, warnings = []) =>
  writeSnapshot(
    file,
    header,
    pages.map(({ path, ...record }) => [path, record]),
    warnings,
  );

async function read(file) {
  const pages = [];
  return { ...(await readSnapshot(file, (path, record) => pages.push({ path, ...record }))), pages };
}

test.each([
  ['gzipped', gzipSync(VERSION_1)],
  ['unpacked', VERSION_1],
  ['saved on Windows', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}\r\n`],
  ['with no last line break', VERSION_1.trim()],
])('a version 1 file is read, %s', async (_, content) => {
  expect(looksLikeSnapshot(Buffer.from(content))).toBe(true);
  expect(await read(fileWith(content))).toEqual({ header: HEADER, pages: PAGES });
});

// Never change this text either.
const VERSION_2 = `{"format":"robots-gate snapshot","version":2,"origin":"https://www.example.com","basePath":"/","kind":"folder","rulesKnown":true,"cname":"https://example.com"}
{"url":"https://www.example.com/","outcome":"indexable","lost":false,"title":"Home","text":12,"shell":true,"partlyLost":true}
{"warning":"page-missing","about":["/a","/b"]}
{"pages":1}
`;

test('version 2 is written as gzipped lines, into a new folder if need be, and read again', async () => {
  const file = join(scratch(), 'new', 'last');
  const header = { ...HEADER, robots: undefined, cname: 'https://example.com' };
  const pages = [{ ...PAGES[0], title: 'Home', textLength: 12, isShell: true, isPartlyLost: true }];
  await write(file, header, pages, [{ id: 'page-missing', subjects: ['/a', '/b'] }]);
  expect(gunzipSync(readFileSync(file)).toString()).toBe(VERSION_2);
  expect(await read(file)).toEqual({ header, pages, warnings: new Map([['page-missing', new Set(['/a', '/b'])]]) });
});

test.each([[undefined], [Buffer.alloc(0)], [Buffer.from([0xff, 0xfe, 0, 10])]])(
  'any titles come back, with no origin and a robots.txt of %j',
  async (robots) => {
    const header = { origin: '', basePath: '/docs/', kind: 'server', rulesKnown: false, robots };
    const titles = fc.sample(fc.string({ unit: 'binary', maxLength: 40 }), { seed: 1, numRuns: 5000 });
    const pages = titles.map((title, n) => ({ path: `/${n}`, outcome: 'noindex', isLost: true, title }));
    const file = fileWith('');
    await write(file, header, pages, []);
    expect(await read(file)).toEqual({ header, pages, warnings: new Map() });
  },
);

test('any paths come back from lines that differ in nothing else', async () => {
  const paths = fc.sample(fc.string({ unit: fc.constantFrom(...'a/"\\,:}é') }), { seed: 1, numRuns: 500 });
  const pages = paths.map((path, n) => ({ path: `/${path}`, outcome: n % 9 ? 'unchecked' : 'blocked', isLost: false }));
  const file = fileWith('');
  await write(file, HEADER, pages);
  expect((await read(file)).pages).toEqual(pages);
});

const withoutLine = (index) => VERSION_1.split('\n').toSpliced(index, 1).join('\n');
const [FIRST_LINE] = VERSION_1.split('\n');

test.each([
  ['a report', '{\n  "version": 1,\n  "findings": []\n}\n', /is not a snapshot/],
  ['a gzipped sitemap', gzipSync('<urlset/>'), /is not a snapshot/],
  ['a newer format', VERSION_1.replace('"version":1', '"version":3'), /format 3.*Update robots-gate/],
  ['a warning with no subjects', VERSION_2.replace('about', 'urls'), /warning is not valid/],
  ['cut gzip', gzipSync(VERSION_1).subarray(0, -12), /cut short/],
  ['a wrong checksum', Buffer.concat([gzipSync(VERSION_1).subarray(0, -8), Buffer.alloc(8)]), /cannot be unpacked/],
  ['a lost last line', withoutLine(3), /cut short/],
  ['a lost page', withoutLine(1), /added to it or removed/],
  ['two in one file', VERSION_1 + VERSION_1, /after its last line/],
  ['an unknown outcome', VERSION_1.replace('missing', 'gone'), /page 2 .* not valid/],
  ['a page of another host', VERSION_1.replace('.com/old', '.com.test/old'), /page 2 .* not valid/],
  ['a bad origin', VERSION_1.replace('https://', ''), /first line/],
  ['an endless line', gzipSync(`${FIRST_LINE}\n${'x'.repeat(20 * 2 ** 20)}`), /line is over 16 MiB/],
])('%s is refused', async (_, content, message) => {
  await expect(read(fileWith(content))).rejects.toThrow(message);
});

test('any damage gives the same number of pages, or a refusal that names the file', async () => {
  const damaged = fc.oneof(mutated(VERSION_1, ['\n', '"', 'null', '[']), mutated(gzipSync(VERSION_1), ['\0']));
  for (const content of fc.sample(damaged, { seed: 1, numRuns: 300 })) {
    const result = await read(fileWith(content)).catch((error) => error);
    if (result instanceof GateError) expect(result.message).toMatch(/last`.* snapshot/);
    else expect(result.pages).toHaveLength(2);
  }
});

test.each(['User-agent: *', '{% if live %}', '{{ rules }}', '[production]', ''])(
  '%j is left to be robots.txt',
  (text) => {
    expect(looksLikeSnapshot(Buffer.from(text))).toBe(false);
  },
);

test('a write that fails halfway leaves the old file, and nothing beside it', async () => {
  const file = fileWith(VERSION_1);
  function* failing() {
    for (let n = 0; n < 20_000; n++) yield ['/', PAGES[0]];
    throw new Error('Interrupted');
  }
  await expect(writeSnapshot(file, HEADER, failing())).rejects.toThrow('Interrupted');
  expect(readFileSync(file, 'utf8')).toBe(VERSION_1);
  expect(readdirSync(join(file, '..'))).toEqual(['last']);
});

test.each([['{"name":"shop"}'], [gzipSync('<urlset/>')]])(
  'a file of another kind is not overwritten',
  async (content) => {
    const file = fileWith(content);
    await expect(writeSnapshot(file, HEADER, PAGES)).rejects.toThrow(/exists and is not a snapshot/);
    expect(readFileSync(file)).toEqual(Buffer.from(content));
  },
);

test('a snapshot that was cut short is replaced, also through a link', async () => {
  const file = fileWith(gzipSync(VERSION_1).subarray(0, -12));
  symlinkSync(file, `${file}-link`);
  await write(`${file}-link`, HEADER, PAGES, []);
  expect((await read(file)).pages).toEqual(PAGES);
});

test('a path that cannot be used is named, with the cause', async () => {
  await expect(writeSnapshot(scratch(), HEADER, [])).rejects.toThrow(/is not a snapshot/);
  await expect(writeSnapshot(join(fileWith(''), 'a'), HEADER, [])).rejects.toThrow(/could not be written \(`E/);
  await expect(read(join(scratch(), 'none'))).rejects.toThrow(/none` could not be read \(`ENOENT/);
});
