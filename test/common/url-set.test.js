import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { times } from '../../fixtures/sites.js';
import { pageKey, sectionOf } from '../../src/common/address.js';
import { HashIndex, hashPath } from '../../src/common/hash.js';
import { isLargePart } from '../../src/common/outcome.js';
import { ChunkStore, PathList, PathListBuilder, toChunk } from '../../src/common/path-list.js';
import { UrlSet } from '../../src/common/url-set.js';
import { coveringPaths } from '../../src/policy/cover.js';
import { fileOf, robotsOf, SMALL_PATHS, smallRules } from '../support/reference.js';
import { scratch } from '../support/scratch.js';
import { forEvery, textOf } from '../support/seeded.js';

const path = textOf(['/', 'a', 'b', 'é', '\n', '😀'], 5);

test('a list of chunks reads as its paths do, in memory or on the disk, in any order', () => {
  forEvery([fc.array(fc.array(path)), fc.nat(40), fc.array(fc.nat())], (chunks, maxBytesInMemory, picks) => {
    const paths = chunks.flat();
    const stored = chunks.map((some) => toChunk(some));
    const store = new ChunkStore(maxBytesInMemory);
    for (const chunk of stored) store.add(chunk);
    const list = new PathList(stored);
    const indexes = paths.length > 0 ? [...paths.keys(), ...picks.map((pick) => pick % paths.length)] : [];
    expect(list.length).toBe(paths.length);
    expect(indexes.map((index) => list.at(index))).toEqual(indexes.map((index) => paths[index]));
    expect(indexes.map((index) => list.hashAt(index))).toEqual(indexes.map((index) => hashPath(paths[index])));
  });
});

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['leave no file behind', '', 'function'],
  ['stay in memory where no file can be made', 'absent', 'object'],
])('paths that do not fit in memory %s', (_, inner, bytesType) => {
  const folder = scratch();
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, join(folder, inner));
  const paths = times(100, (n) => `/${n}`);
  const chunk = toChunk(paths);
  new ChunkStore(0).add(chunk);
  expect(typeof chunk.bytes).toBe(bytesType);
  expect([...new UrlSet('', new PathList([chunk]))]).toEqual(paths);
  expect(readdirSync(folder)).toEqual([]);
});

test('a URL is found by its hash, in whatever order it is asked for', () => {
  forEvery([fc.uniqueArray(path), fc.array(path), fc.nat(5)], (paths, others, at) => {
    const idOf = new UrlSet('', paths).idFinder();
    const asked = paths.toSpliced(at, 1, ...others);
    expect(asked.map((each) => idOf(hashPath(each)) ?? -1)).toEqual(asked.map((each) => paths.indexOf(each)));
  });
});

test('a builder gives each path the index that it is read at', () => {
  const builder = new PathListBuilder();
  const indexes = times(2500, (n) => builder.add(`/${n}`));
  const list = builder.finish();
  expect(indexes.map((index) => list.at(index))).toEqual(times(2500, (n) => `/${n}`));
});

test('merged subsets hold each URL once, in the order of the list', () => {
  forEvery([fc.array(path, { minLength: 2 })], (paths) => {
    const all = new UrlSet('', paths);
    const merged = UrlSet.merge(['a', 'b'].map((letter) => all.filter((each) => each.includes(letter))));
    expect(merged.flatMap((set) => [...set])).toEqual(paths.filter((each) => /[ab]/.test(each)));
  });
});

test('a hashed set answers as a Set does', () => {
  forEvery([fc.array(path), fc.array(path)], (added, asked) => {
    const hashed = new HashIndex(added.length);
    expect(added.map((each) => hashed.add(hashPath(each)))).toEqual(
      added.map((each, index) => added.indexOf(each) === index),
    );
    expect(asked.map((each) => hashed.idOf(hashPath(each)) !== undefined)).toEqual(
      asked.map((each) => added.includes(each)),
    );
  });
});

test('every spelling of a page has one key, and a query or letter case makes another page', () => {
  const keys = (paths) => new Set(paths.map(pageKey)).size;
  expect(keys(["/it's", '/it%27s/', '/it%27s.html', "/it's/index.html", "/it's/index.htm"])).toBe(1);
  expect(keys(['/', '/index.html'])).toBe(1);
  expect(keys(['/a?b', '/a/?b'])).toBe(1);
  expect(keys(['/a', '/A', '/a?b', '/a?to=/b/', '/a?to=/b', '/a/reindex.html'])).toBe(6);
});

test.each([
  ['/docs/a/', '/', '/docs/'],
  ['/docs/', '/', '/'],
  ['/about?from=/a/b', '/', '/'],
  ['/project/docs/a', '/project/', '/project/docs/'],
  ['/project', '/project/', '/project/'],
])('%s under %s is in the section %s', (each, basePath, section) => {
  expect(sectionOf(each, basePath)).toBe(section);
});

test.each([
  [1, 1, true],
  [0, 0, false],
  [2, 3, false],
  [3, 6, true],
  [3, 7, false],
  [9, 45, false],
  [10, 50, true],
  [10, 51, false],
])('%i of %i pages are a large part: %s', (pages, total, isLarge) => {
  expect(isLargePart(pages, total)).toBe(isLarge);
});

test('a waiver names a few URLs one by one, and many by a folder that holds no other page', () => {
  const cover = (paths, others = []) => coveringPaths(new UrlSet('', paths), [new UrlSet('', others)], '/');
  const [old, flat] = [times(20, (n) => `/blog/2019/${n}`), times(12, (n) => `/post-${n}/`)];
  expect(cover(['/blog/a', '/price$'])).toEqual(['/blog/a', '/price$$']);
  expect(cover([...old, '/news/a', '/about'])).toEqual(['/blog/2019/*', '/news/a', '/about']);
  expect(cover(old, ['/blog/2019/kept'])).toEqual(old);
  expect(cover(flat)).toEqual(flat);
});

test('the filter for Disallows keeps every URL that is blocked, in any letter case', () => {
  const paths = SMALL_PATHS.flatMap((each) => [each, each.toUpperCase()]);
  const many = new UrlSet(
    '',
    times(2000, (n) => paths[n % paths.length]),
  );
  forEvery(
    [smallRules],
    (rules) => {
      const robots = robotsOf(fileOf(rules));
      const kept = new Set(robots.disallowFilter(['*']).apply(many));
      const blocked = [...many].filter((each) => robots.rulesFor('*').blocker(each.toLowerCase()));
      expect(blocked.filter((each) => !kept.has(each))).toEqual([]);
    },
    50,
  );
  expect([...new Set(robotsOf('User-agent: *\nDisallow: /ab$').disallowFilter(['*']).apply(many))]).toEqual([
    '/ab',
    '/AB',
  ]);
});
