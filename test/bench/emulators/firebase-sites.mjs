import fc from 'fast-check';
import { filesWith, oneOf, some, tag } from './sites.mjs';

const GLOBS = [
  '/',
  '/a',
  '/a/',
  '/A',
  '/a/*',
  '/a/**',
  '/a{,/**}',
  '**/c',
  '**/*.html',
  '/*',
  '/@(a|b)/*',
  '**/*.@(txt|js)',
  '/a/**/c',
];
const pattern = (...more) =>
  fc.oneof(
    { weight: 4, arbitrary: oneOf(...GLOBS, ...more).map((source) => ({ source })) },
    { weight: 1, arbitrary: oneOf('^/b/.+$', '/c', '\\.txt$').map((regex) => ({ regex })) },
  );
const rule = (pattern, fields) => fc.tuple(pattern, fc.record(fields)).map(([a, b]) => ({ ...a, ...b }));
const CAPTURING = [
  { source: '/a/:name', destination: '/b/:name' },
  { source: '/b/:rest*', destination: '/a/:rest*' },
  { regex: '^/a/(.+)/c$', destination: '/:1' },
  { regex: '^/b/(?<name>.+)$', destination: '/:name', type: 302 },
];
const hosting = fc.record({
  public: fc.constant('dist'),
  cleanUrls: fc.boolean(),
  trailingSlash: oneOf(undefined, true, false),
  redirects: some(
    fc.oneof(
      rule(pattern('b'), { destination: oneOf('/', '/b', '/v1.2/', 'https://other.example/b') }),
      oneOf(...CAPTURING),
    ),
    2,
  ),
  rewrites: some(rule(pattern('**', '**', '!/a/**'), { destination: oneOf('/index.html', '/x.txt') }), 2),
  headers: some(
    rule(pattern('b', '**', '/**', '!/a/**'), { headers: tag.map((value) => [{ key: 'X-Robots-Tag', value }]) }),
    3,
  ),
});

export const firebase = fc
  .tuple(filesWith(), hosting)
  .map(([files, hosting]) => ({ ...files, 'firebase.json': JSON.stringify({ hosting }) }));
