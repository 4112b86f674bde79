import fc from 'fast-check';
import { filesWith, oneOf, some, tag } from './sites.mjs';

// There is no `/b*`: the emulator reads it as a regular expression, where Azure's manual says it is a prefix.
const PATTERNS = [
  '/',
  '/a',
  '/a/',
  '/A',
  '/a/*',
  '/*',
  '/*.html',
  '/a/*.{txt,png}',
  '/index.html',
  '/a/index.html',
  '/b.html',
  '/v1.2',
];
const headers = fc.oneof(
  fc.record({ 'X-Robots-Tag': fc.oneof(tag, fc.constant('')) }),
  fc.constant({ Link: '<http://www.example.com/b/>; rel="canonical"' }),
);
const action = fc.oneof(
  fc.record({ redirect: oneOf('/', '/b/', '/a/c.html', 'http://other.example/b'), statusCode: oneOf(undefined, 301) }),
  fc.record({ rewrite: oneOf('/index.html', '/b.html', '/x.txt', 'a/index.html', '/a/') }),
  fc.record({ statusCode: oneOf(401, 403, 404) }),
  fc.record({ allowedRoles: oneOf(['anonymous'], ['authenticated'], ['admin', 'anonymous']) }),
  fc.record({ headers }),
);
const route = fc
  .tuple(oneOf(...PATTERNS), action, oneOf(undefined, undefined, undefined, ['GET'], ['POST']))
  .map(([route, action, methods]) => ({ route, ...action, methods }));
const override = oneOf(
  { rewrite: '/x.txt' },
  { rewrite: '/index.html', statusCode: 200 },
  { redirect: '/', statusCode: 302 },
  { redirect: 'http://other.example/login' },
);
const optional = (model) => fc.record(model, { requiredKeys: [] });
export const azure = fc
  .tuple(
    filesWith('/index.html'),
    some(route, 4),
    optional({
      globalHeaders: headers,
      navigationFallback: fc.record({
        rewrite: oneOf('/index.html', 'index.html', '/b.html'),
        exclude: some(oneOf('/a/*', '/*.{txt,png}', '*.html', '/none'), 2),
      }),
      responseOverrides: optional({ 401: override, 403: override, 404: override }),
    }),
  )
  .map(([files, routes, rest]) => ({ ...files, 'dist/staticwebapp.config.json': JSON.stringify({ routes, ...rest }) }));
