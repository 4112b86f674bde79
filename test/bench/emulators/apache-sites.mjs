import fc from 'fast-check';
import { filesWith, joined, line, lines, oneOf, some, tag, weighted } from './sites.mjs';

const NO_FILE = 'RewriteCond %{REQUEST_FILENAME} !-f\nRewriteCond %{REQUEST_FILENAME} !-d';
/** What sites usually write. */
const usualRewrite = oneOf(
  `${NO_FILE}\nRewriteRule . /index.html [L]`,
  `RewriteRule ^index\\.html$ - [L]\n${NO_FILE}\nRewriteRule ^ index.html [QSA,L]`,
  `${NO_FILE}\nRewriteRule ^([^.]+)$ $1.html [NC,L]`,
  'RewriteCond %{REQUEST_FILENAME}.html -f\nRewriteRule ^(.*)$ $1.html [L]',
  'RewriteCond %{DOCUMENT_ROOT}/$1.html -f\nRewriteRule ^(.+?)/?$ /$1.html [END]',
  'RewriteCond %{REQUEST_FILENAME} -f [OR]\nRewriteCond %{REQUEST_FILENAME} -d\nRewriteRule ^ - [L]',
  'RewriteCond %{THE_REQUEST} \\s/+(.+?)\\.html[\\s?] [NC]\nRewriteRule ^ /%1 [R=301,L,NE]',
  'RewriteCond %{THE_REQUEST} ^[A-Z]{3,}\\ /(.*)index\\.html\\ HTTP\nRewriteRule ^ /%1 [R=301,L]',
  'RewriteCond %{ENV:REDIRECT_STATUS} ^$\nRewriteRule ^(.*)\\.html$ /$1 [R=301,L]',
  'RewriteRule ^(.*)index\\.html$ /$1 [R=301,L]',
  'RewriteCond %{REQUEST_FILENAME} !-d\nRewriteRule ^(.*)/$ /$1 [L,R=301]',
  'RewriteCond %{REQUEST_FILENAME} !-f\nRewriteCond %{REQUEST_URI} !/$\nRewriteRule ^ %{REQUEST_URI}/ [L,R=301]',
  'RewriteCond %{HTTP_HOST} !^www\\. [NC]\nRewriteRule ^ http://www.%{HTTP_HOST}%{REQUEST_URI} [R=301,L]',
  'RewriteCond %{HTTPS} off\nRewriteRule ^b https://%{HTTP_HOST}%{REQUEST_URI} [R=301,L]',
  'RewriteCond %{HTTP_HOST} ^www\\.(.+)$\nRewriteRule ^(a/.*)$ http://%1/$1 [R=301,L]',
  'RewriteCond %{REQUEST_URI} !^/a/\nRewriteRule ^(.*)$ a/$1 [L]',
  'RewriteRule ^a/ - [E=HIDE:1]',
);
const condition = line(
  'RewriteCond',
  oneOf(
    '%{REQUEST_FILENAME} -f',
    '%{REQUEST_FILENAME} !-d',
    '%{REQUEST_FILENAME}/index.html -s',
    '%{REQUEST_URI} ^/(a|b)/',
    '%{REQUEST_URI} !\\.html$',
    '%{REQUEST_URI} =/a/b',
    '%{QUERY_STRING} id=(\\d+)',
    '%{QUERY_STRING} =""',
    '%{HTTP_USER_AGENT} googlebot',
    '%{HTTP_COOKIE} !preview',
    '%{REMOTE_ADDR} !^203\\.0\\.113\\.',
    '%{SERVER_PORT} !=80',
    '%{REQUEST_METHOD} POST',
    '$1 ^a',
    'expr "%{REQUEST_URI} =~ m#/c#"',
  ),
  oneOf('', '', '[NC]', '[OR]'),
);
const anyRewrite = lines(
  some(condition, 2),
  line(
    'RewriteRule',
    oneOf(
      '^a$',
      '^a/?$',
      '^a/(.*)$',
      '^(b)/',
      '^(.*)/c',
      '!^a',
      '^$',
      '\\.txt$',
      '^café',
      '^/b',
      '^b\\.html$',
      '^none',
    ),
    oneOf(
      '-',
      '/b/',
      '/b/$1',
      'b.html',
      '/x.txt',
      '/a/c.html?r=%1',
      '/a?',
      '/$0/',
      'http://other.example/$1',
      'http://www.example.com/b.html',
    ),
    oneOf(...'L L L R=301,L R=301,L R R=permanent,NC,L R,QSA,L R,QSD,L END NC F G R=404 C S=1 DPI PT'.split(' ')).map(
      (flags) => `[${flags}]`,
    ),
  ),
);
const redirect = fc.oneof(
  line(
    oneOf('Redirect', 'Redirect 301', 'redirect permanent', 'RedirectPermanent'),
    oneOf('/a', '/a/', '/a/b', '/b.html', '/index.html', '/café', '"/v1.2"', '/none'),
    oneOf('/b/', '/', '/x.txt?r=1', 'http://other.example/b'),
  ),
  line(
    'RedirectMatch 301',
    oneOf('^/a/(.*)$', '(.*)\\.txt$', '(?i)^/a$', '/c/?$'),
    oneOf('/b/$1', '/', 'http://other.example$0'),
  ),
  oneOf('Redirect gone /b/a', 'RedirectMatch 404 \\.txt$'),
);
const header = line(
  oneOf('Header', 'Header', 'Header always'),
  fc.oneof(
    line(oneOf('set', 'set', 'append', 'add', 'setifempty'), 'X-Robots-Tag', tag),
    oneOf('unset X-Robots-Tag', 'set Link "<http://www.example.com/b/>; rel=\\"canonical\\""'),
  ),
  oneOf('', '', '', 'env=HIDE', 'env=!HIDE', 'env=REDIRECT_HIDE', '"expr=%{REQUEST_URI} =~ m#^/b#"'),
);
const LOGIN = 'AuthType Basic\nAuthName Staging\nAuthUserFile /dev/null';
const access = oneOf(
  'Require all denied',
  'Require all granted',
  'Require ip 203.0.113.7',
  `${LOGIN}\nRequire valid-user`,
  `${LOGIN}\nRequire valid-user\nRequire env HIDE`,
  `${LOGIN}\nRequire valid-user\nOrder deny,allow\nDeny from all\nAllow from env=HIDE\nSatisfy any`,
  '<RequireAll>\nRequire all granted\nRequire not ip 66.249\n</RequireAll>',
  '<RequireAll>\nRequire all granted\nRequire not env HIDE\n</RequireAll>',
  '<LimitExcept GET HEAD>\nRequire all denied\n</LimitExcept>',
  'Order allow,deny\nAllow from all\nDeny from 203.0.113.0/24',
  'Order allow,deny',
  'Deny from all',
  'Allow from all',
);
const setting = oneOf(
  ...['Options -Indexes', 'Options +MultiViews', 'Options -MultiViews', 'Options FollowSymLinks', 'DirectorySlash Off'],
  ...['DirectoryIndex b.html index.html', 'DirectoryIndex index.html /x.txt', 'FallbackResource /index.html'],
  ...['ErrorDocument 404 /404.html', 'ErrorDocument 404 http://www.example.com/?missing', 'ErrorDocument 403 "No"'],
  ...['SetEnvIf Request_URI ^/b HIDE', 'BrowserMatchNoCase googlebot HIDE=1', 'RewriteOptions Inherit'],
);
const inSection = weighted([4, header], [1, access], [1, redirect]);
const test = oneOf(
  "%{HTTP_HOST} == 'www.example.com'",
  '%{HTTP_HOST} !~ /^www\\./',
  "%{REQUEST_URI} =~ m#^/a/# && !(%{QUERY_STRING} == 'q=1')",
  "%{REQUEST_URI} in {'/a/', '/b.html'} || -n %{QUERY_STRING}",
);
const section = fc.oneof(
  lines(oneOf('<Files "*.txt">', '<Files index.html>', '<Files ~ "^[ab]">'), inSection, '</Files>'),
  lines('<FilesMatch "\\.html$">', inSection, '</FilesMatch>'),
  lines(joined('', '<If "', test, '">'), inSection, '</If>', some(lines('<Else>', header, '</Else>'), 1)),
  lines(oneOf('<IfModule mod_headers.c>', '<IfModule !mod_rewrite.c>'), inSection, '</IfModule>'),
);
const block = weighted([8, usualRewrite], [8, anyRewrite], [3, redirect], [3, header], [5, setting], [3, section]);
const htaccess = (base, ...more) =>
  lines(
    oneOf('RewriteEngine On', 'RewriteEngine On', `RewriteEngine on\nRewriteBase ${base}`, ''),
    some(block, 6),
    ...more,
  );
export const apache = fc
  .tuple(filesWith('/index.html'), htaccess('/'), fc.option(htaccess('/a/', some(access, 1)), { freq: 2 }))
  .map(([files, top, inner]) => ({
    ...files,
    // The gate takes a variable that no line sets for one of the server's, which the comparison could not show.
    'dist/.htaccess': `SetEnvIf Referer never HIDE\n${top}\n`,
    ...(inner && { 'dist/a/.htaccess': `${inner}\n` }),
  }));
