// Generates small projects for the comparison with the hosts' emulators. The few names make files and rules collide.
import fc from 'fast-check';

const STEMS = ['/a', '/b', '/a/b', '/a/c', '/b/a', '/a/b/c', '/A', '/v1.2', '/r&d', '/caf%C3%A9'];
const FILES = [
  '/index.html',
  '/404.html',
  '/a/x.txt',
  '/x.txt',
  ...STEMS.flatMap((stem) => [`${stem}.html`, `${stem}/index.html`]),
];

// There is no file's name with a slash after it, as `wrangler pages dev` fails on that.
export const PATHS = [
  ...['/', '/index', '/index.html', '/x.txt', '/a/x.txt', '/a?q=1', '/none'],
  ...STEMS.flatMap((stem) => ['', '/', '.html', '/index', '/index.html'].map((ending) => stem + ending)),
];

const oneOf = (...values) => fc.constantFrom(...values);
const some = (item, maxLength) => fc.array(item, { maxLength });
const lines = (...parts) => fc.tuple(...parts).map((each) => each.flat().join('\n'));
const value = oneOf('noindex', 'nofollow', 'all');
const files = fc
  .subarray(FILES, { minLength: 6 })
  .map((paths) => Object.fromEntries(paths.map((path) => [`dist${decodeURI(path)}`, decodeURI(path)])));

const PATTERNS = [
  '/',
  '/a',
  '/a/',
  '/b.html',
  '/A',
  '/café',
  '/a/*',
  '/b*',
  '/*/c',
  '/a/:name',
  '/:name/b/',
  '/v:name',
];
const redirect = fc
  .tuple(
    oneOf(...PATTERNS, 'b', '/*', 'https://www.example.com/b'),
    oneOf(
      '/',
      '/b',
      '/b/',
      '/a/c.html',
      '/index.html',
      '/b/:splat',
      '/:name',
      '/b?r=2',
      '/x.txt',
      'https://other.example/b',
      'b',
    ),
    oneOf('', '', '301', '307', '200', '200', '404', '301!', '302 # moved', '302 Country=de'),
  )
  .map((fields) => fields.join(' '));
const headerBlock = lines(
  oneOf(...PATTERNS, '/*', '/*', '/*', '/*/*', '*', '/*.html'),
  some(
    fc.oneof(
      value.map((each) => `  X-Robots-Tag: ${each}`),
      oneOf('  ! X-Robots-Tag', '  X-Other: 1', 'x-robots-tag:none'),
    ),
    2,
  ),
);
const cloudflare = (settings) =>
  fc
    .tuple(files, lines(some(redirect, 5)), lines(some(headerBlock, 8)), settings)
    .map(([files, redirects, headers, settings]) => ({
      ...files,
      'dist/_redirects': redirects,
      'dist/_headers': headers,
      'wrangler.json': JSON.stringify({ name: 'site', compatibility_date: '2025-06-01', ...settings }),
    }));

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
    rule(pattern('b', '**', '/**', '!/a/**'), { headers: value.map((value) => [{ key: 'X-Robots-Tag', value }]) }),
    3,
  ),
});

export const PROJECTS = {
  'cloudflare-pages': cloudflare(fc.constant({ pages_build_output_dir: 'dist' })),
  'cloudflare-workers': cloudflare(
    fc.record({
      assets: fc.record({
        directory: fc.constant('dist'),
        html_handling: oneOf(undefined, 'force-trailing-slash', 'drop-trailing-slash', 'none'),
        not_found_handling: oneOf(undefined, 'single-page-application', '404-page'),
      }),
    }),
  ),
  firebase: fc
    .tuple(files, hosting)
    .map(([files, hosting]) => ({ ...files, 'firebase.json': JSON.stringify({ hosting }) })),
};
