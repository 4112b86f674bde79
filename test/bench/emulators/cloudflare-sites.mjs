import fc from 'fast-check';
import { filesWith, lines, oneOf, some, tag } from './sites.mjs';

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
      tag.map((each) => `  X-Robots-Tag: ${each}`),
      oneOf('  ! X-Robots-Tag', '  X-Other: 1', 'x-robots-tag:none'),
    ),
    2,
  ),
);
const cloudflare = (settings) =>
  fc
    .tuple(filesWith(), lines(some(redirect, 5)), lines(some(headerBlock, 8)), settings)
    .map(([files, redirects, headers, settings]) => ({
      ...files,
      'dist/_redirects': redirects,
      'dist/_headers': headers,
      'wrangler.json': JSON.stringify({ name: 'site', compatibility_date: '2025-06-01', ...settings }),
    }));

export const pages = cloudflare(fc.constant({ pages_build_output_dir: 'dist' }));
export const workers = cloudflare(
  fc.record({
    assets: fc.record({
      directory: fc.constant('dist'),
      html_handling: oneOf(undefined, 'force-trailing-slash', 'drop-trailing-slash', 'none'),
      not_found_handling: oneOf(undefined, 'single-page-application', '404-page'),
    }),
  }),
);
