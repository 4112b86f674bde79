// Where Apache's answer does not depend on the server's own config, it is the one here: see test/bench/emulators.mjs.
import { describe, expect, test } from 'vitest';
import { built, deploy, expectAnswers } from '../../support/folder.js';

const SITE = built('index.html', '404.html', 'f.html', 'a.pdf', 'd/index.html', 'img/a.png');
const apache = (...lines) => ({ ...SITE, 'dist/.htaccess': `\ufeff${lines.join('\r\n')}` });
const rewrite = (...lines) => apache('RewriteEngine On', ...lines);
const NO_FILE = ['RewriteCond %{REQUEST_FILENAME} !-f', 'RewriteCond %{REQUEST_FILENAME} !-d'];
const NOINDEX = 'Header set X-Robots-Tag noindex';
const LOGIN = ['AuthType Basic', 'AuthUserFile /srv/.htpasswd', 'Require valid-user'];

/** The answers for some paths, and then the places that the notes name. */
async function answersAndNotes(files, paths, options) {
  const [{ site, answers, short }] = await deploy(files, options);
  return [
    await answers(paths),
    site.notes.map((note) => /\S*htaccess:\d+/.exec(short(note))?.[0].replace(/^\W(?=\.)/, '')),
  ];
}

describe('files', () => {
  test('a folder gets its slash and its index, and the server may have MultiViews', () =>
    expectAnswers(apache('Redirect /old /'), {
      '/d?q=1': '301 /d/?q=1 > d/index.html',
      '/f': 'f.html',
      '/f/': '404',
      '/f.html/x': '404',
      '/d.html': '404',
      '/d%2Findex.html': '404',
      '/img/': '404',
    }));

  test.each([
    ['Options -MultiViews -Indexes', { '/f': '404', '/img/': '403' }],
    ['Options FollowSymLinks', { '/f': '404', '/img/': '403' }],
    ['Options +Indexes', { '/f': 'f.html', '/img/': 'maybe-run-time' }],
    ['DirectorySlash Off', { '/d': '404', '/d/': 'd/index.html' }],
    ['DirectoryIndex f.html', { '/': 'f.html', '/d/': '404' }],
    ['DirectoryIndex f.html\nDirectoryIndex index.html', { '/': 'f.html', '/d/': 'd/index.html' }],
    ['FallbackResource /index.html', { '/cart/index.html': 'index.html', '/img/': 'index.html', '/f.html': 'f.html' }],
    ['FallbackResource /f.html\nDirectoryIndex index.php index.html', { '/d/': 'f.html' }],
    ['FallbackResource /index.html\nDirectoryIndex index.html /f.html', { '/img/': 'index.html' }],
    ['FallbackResource /index.html\nRewriteEngine On\nRewriteRule ^img/. /f.html', { '/img/': '404' }],
    ['FallbackResource /none.html', { '/cart': '404' }],
    ['FallbackResource /index.php', { '/cart': 'maybe-run-time', '/f.html': 'f.html' }],
    ['ErrorDocument 404 /index.html', { '/cart': '404' }],
    ['ErrorDocument 404 /404.php', { '/cart': '404' }],
    ['ErrorDocument 404 /index.php', { '/cart': 'maybe-run-time' }],
    ['ErrorDocument 404 https://www.example.com/', { '/cart': '302 / > index.html', '/f': 'f.html' }],
  ])('%s', (line, expected) => expectAnswers(apache(line), expected, { host: 'apache' }));

  test("the build's own server gets what has no file, and its answers get the headers", () =>
    expectAnswers(
      apache(NOINDEX, 'Options -Indexes', 'ErrorDocument 404 https://www.example.com/'),
      { '/img/': 'maybe-run-time [noindex]', '/cart': 'maybe-run-time [noindex]' },
      { build: () => ({ server: {} }) },
    ));

  test('a script as the index of a folder is made at run time', () =>
    expectAnswers({ ...apache(NOINDEX), ...built('shop/index.php') }, { '/shop/': 'run-time [noindex]' }));

  test.each([
    [NOINDEX.replace('noindex', 'all'), 'index.html [all]'],
    ['RewriteEngine On\nRewriteRule ^old$ / [R]', '404'],
    ['ErrorDocument 404 /index.html', '404'],
  ])('beside %j, a deep link of an app gets %s', (text, answer) =>
    expectAnswers(apache(text), { '/cart': answer }, { isApp: true, host: 'apache' }),
  );
});

describe('which site is on Apache', () => {
  const TEMPLATE = ['Options -Indexes', '<Files *.bak>', 'Require all denied', '</Files>', 'Header set Vary Accept'];

  test.each([
    [{}, 'd/e/index.html'],
    [{ 'dist/d/.htaccess': 'Options -Indexes\nExpiresActive On' }, 'd/e/index.html'],
    [{ 'dist/d/.htaccess': NOINDEX }, 'd/e/index.html [noindex]'],
    [{ 'dist/d/e/.htaccess': LOGIN.join('\n') }, '401'],
  ])('a template does not show it, and %j counts only for its own folder', async (more, answer) => {
    const files = { ...apache(...TEMPLATE), ...built('d/e/index.html'), ...more };
    await expectAnswers(files, { '/d/e/': answer, '/f/': 'f.html' });
    expect((await deploy(files))[0].site.platform).toBeUndefined();
  });

  test('a login in a section that takes pages shows it', () =>
    expectAnswers(apache(...TEMPLATE, '<Files *.html>', ...LOGIN, '</Files>'), { '/': '401', '/a.pdf': 'a.pdf' }));

  const INNER = { ...SITE, ...built('a/b/café/index.html'), 'dist/a/b/café/.htaccess': NOINDEX };
  const PATH = '/a/b/caf%C3%A9/';

  test.each([
    [{}, {}, PATH, ' [noindex]'],
    [{}, { basePath: '/app/' }, `/app${PATH}?q=1`, ' [noindex]'],
    [{}, { host: 'none' }, PATH, ''],
    [{ 'vercel.json': '{}' }, {}, PATH, ''],
    [{ 'dist/_headers': '/*\n X-Robots-Tag: none' }, {}, PATH, ' [none]'],
  ])('a lone inner file counts at any depth, unless the site is elsewhere: %j %j', (more, options, path, tags) =>
    expectAnswers({ ...INNER, ...more }, { [path]: `a/b/café/index.html${tags}` }, options),
  );

  test('a lone inner file counts for its folder with no slash, and after a path of many segments', () =>
    expectAnswers(INNER, {
      ['/a'.repeat(20_000)]: '404',
      [PATH.slice(0, -1)]: `301 ${PATH} > a/b/café/index.html [noindex]`,
    }));

  test('a rule of a lone inner file that is left out gets a note', async () => {
    expect(await answersAndNotes({ ...SITE, 'dist/d/.htaccess': 'RewriteRule ^x index.html' }, ['/d/x'])).toEqual([
      { '/d/x': 'maybe-run-time' },
      [expect.stringContaining('d/.htaccess:1')],
    ]);
  });

  test('a lone inner file that cannot be read gets a note, and does not stop the run', async () => {
    expect(await answersAndNotes({ ...SITE, 'dist/d/.htaccess': 'x'.repeat(20_000) }, ['/d/x'])).toEqual([
      { '/d/x': '404' },
      [expect.stringContaining('d/.htaccess:1')],
    ]);
  });

  test('a file beside the sources counts, unless it leads into the build', async () => {
    await expectAnswers({ ...SITE, '.htaccess': NOINDEX }, { '/': 'index.html [noindex]' });
    await expectAnswers({ ...SITE, '.htaccess': 'RewriteEngine On\nRewriteRule (.*) dist/$1' }, { '/': 'index.html' });
  });
});

describe('Redirect', () => {
  test('takes whole segments, passes on the rest and the query, and beats a file', () =>
    expectAnswers(
      apache(
        'Redirect 301 /old /d',
        'redirect gone /f.html',
        'RedirectMatch permanent (?i)^/V(\\d)/(.*)$ https://v$1.example.com/$2',
        'Redirect "/café au lait" /',
      ),
      {
        '/old/index.html?q=1': '301 /d/index.html?q=1 > d/index.html',
        '/older': '404',
        '/f.html': '410',
        '/v2/a': '301 https://v2.example.com/a > 301',
        '/caf%C3%A9%20au%20lait': '302 / > index.html',
      },
    ));

  test('from the index file to its folder is a loop', () =>
    expectAnswers(apache('Redirect 301 /index.html /'), { '/': '301 / > bad-redirect' }));
});

describe('RewriteRule', () => {
  const TO_HTTPS = 'RewriteRule ^ https://%{HTTP_HOST}%{REQUEST_URI} [R=301,L]';

  test.each([
    '%{HTTPS} off',
    '%{HTTPS} !=on',
    '%{SERVER_PORT} 80',
    '%{HTTP:X-Forwarded-Proto} !https',
    '%{HTTP:CF-Visitor} http',
  ])('forcing https by %s serves no missing page', (condition) =>
    expectAnswers(rewrite(`RewriteCond ${condition}`, TO_HTTPS), { '/': 'index.html', '/gone': '404' }),
  );

  test('the host is that of the origin, and a move to www serves no missing page while it is not known', async () => {
    const files = rewrite('RewriteCond %{HTTP_HOST} !^www\\.', 'RewriteRule (.*) https://www.example.com/$1 [R=301,L]');
    await expectAnswers(files, { '/d/': 'd/index.html' });
    await expectAnswers(files, { '/d/': '301 https://www.example.com/d/ > 301' }, { origin: 'https://example.com' });
    await expectAnswers(files, { '/d/': 'd/index.html', '/gone': '404' }, { origin: '' });
  });

  test('clean URLs', () =>
    expectAnswers(
      rewrite(
        'RewriteCond %{THE_REQUEST} \\s/+(.+?)\\.html[\\s?] [NC]',
        'RewriteRule ^ /%1 [R=301,L]',
        'RewriteCond %{REQUEST_FILENAME}.html -f',
        'RewriteRule ^(.*)$ $1.html [L]',
      ),
      { '/f': 'f.html', '/f.html': '301 /f > f.html', '/f/': '500', '/gone': '404' },
    ));

  test('a page is read from its own file, and not from a compressed copy', () => {
    const files = rewrite('RewriteCond %{HTTP:Accept-Encoding} gzip', 'RewriteRule \\.html$ %{REQUEST_URI}.gz [L]');
    return expectAnswers({ ...files, ...built('f.html.gz') }, { '/f.html': 'f.html' });
  });

  test('with no RewriteEngine line, only the server knows whether a rule applies', async () => {
    expect(await answersAndNotes(apache('RewriteRule ^x /f.html'), ['/x', '/gone'])).toEqual([
      { '/x': 'maybe-run-time', '/gone': '404' },
      ['.htaccess:1'],
    ]);
  });

  test('a script leaves only the URLs that reach it unchecked', () =>
    expectAnswers(
      {
        ...rewrite('RewriteRule ^form$ form.php', ...NO_FILE, 'RewriteRule ^shop/ index.php [L]'),
        ...built('form.php'),
      },
      { '/form': 'run-time', '/shop/a': 'maybe-run-time', '/gone': '404' },
    ));

  test.each([
    [['RewriteRule ^f - [F]', 'RewriteRule ^d - [G]'], { '/f.html': '403', '/d/': '410' }],
    [['RewriteRule ^x$ /d/?a=1 [R,QSA]'], { '/x?b=2': '302 /d/?a=1&b=2 > d/index.html' }],
    [['RewriteRule ^x$ /d/? [R]'], { '/x?b=2': '302 /d/ > d/index.html' }],
    [['RewriteBase /d', 'RewriteRule ^x$ index.html [R]'], { '/x': '302 /d/index.html > d/index.html' }],
    [['RewriteRule ^x - [C]', 'RewriteRule y$ f.html'], { '/xy': 'f.html', '/zy': '404' }],
    [['RewriteRule ^x - [S=1]', 'RewriteRule y$ f.html'], { '/xy': '404', '/zy': 'f.html' }],
    [['RewriteRule ^(.*)_(.*)$ $1$2 [N]'], { '/_f_.html': 'f.html' }],
    [['RewriteRule ^f gone [END]'], { '/f.html': '404' }],
    [['RewriteRule ^x$ y [END]', 'RewriteRule ^y$ f.html'], { '/x': '404', '/y': 'f.html' }],
    [['RewriteRule ^ /d/ [END]'], { '/x': '500' }],
    [['RewriteRule ^x$ https://www.example.com/f.html'], { '/x': 'f.html' }],
    [['RewriteRule ^api/ http://127.0.0.1:3000/ [P]'], { '/api/a': 'maybe-run-time' }],
    [['RewriteRule ^x(.*)$ x$1$1x [N]', 'RewriteRule ^y y [N]'], { '/x': '500', '/y': '500' }],
    [['RewriteRule ^ f.html', 'RewriteEngine Off'], { '/x': '404' }],
    [['RewriteCond %{REMOTE_ADDR} !^203\\.0\\.113\\.7$', 'RewriteRule ^ - [R=503]'], { '/': '503' }],
    [
      ['RewriteCond %{HTTP_USER_AGENT} ahrefs [NC,OR]', 'RewriteCond %{HTTP_USER_AGENT} bot', 'RewriteRule ^ - [F]'],
      { '/': '403' },
    ],
    [['RewriteCond %{HTTP_REFERER} !^$', 'RewriteRule ^ - [F]'], { '/': 'index.html' }],
  ])('%j', (lines, expected) => expectAnswers(rewrite(...lines), expected));

  test('the rules of an inner folder replace those above, unless it inherits them', async () => {
    const files = (text) => ({ ...rewrite('RewriteRule x$ /f.html'), 'dist/d/.htaccess': text });
    await expectAnswers(files('RewriteRule ^y$ index.html'), { '/d/x': '404', '/d/y': 'd/index.html' });
    await expectAnswers(files('RewriteOptions Inherit'), { '/d/x': 'f.html' });
    await expectAnswers(files('Options -Indexes'), { '/d/x': 'f.html' });
  });

  test('under a base path, a rewrite is relative to the folder, and a Redirect names the whole path', () =>
    expectAnswers(
      rewrite('Redirect /app/old /app/d/', 'RewriteRule ^out$ /index.html [L]', ...NO_FILE, 'RewriteRule . index.html'),
      { '/app/old': '302 /app/d/ > d/index.html', '/app/cart': 'index.html', '/app/out': 'maybe-run-time' },
      { basePath: '/app/' },
    ));

  test.each([
    ['RewriteCond %{TIME_HOUR} <06', 'RewriteRule ^[fx] /d/ [R,L]'],
    ['', `RewriteRule ^([fx].*) \${moved:$1} [R,L]`],
    ['', 'RewriteRule ^[fx] d/ [R,L]'],
    ['', 'Redirect 301 /x /d/ # moved'],
    ['', 'RewriteRule ^[fx] https://other.example/ [PT]'],
  ])('%j %j cannot be evaluated, and leaves only its own missing URLs unchecked', async (...lines) => {
    expect(await answersAndNotes(rewrite(...lines), ['/f.html', '/x', '/gone'])).toEqual([
      { '/f.html': 'f.html', '/x': 'maybe-run-time', '/gone': '404' },
      ['.htaccess:3'],
    ]);
  });

  test('a rewrite of the file that MultiViews finds cannot be evaluated', async () => {
    const expected = [{ '/f': 'maybe-run-time', '/f.html': 'd/index.html' }, ['.htaccess:2']];
    expect(await answersAndNotes(rewrite('RewriteRule ^f\\.html$ /d/'), ['/f', '/f.html'])).toEqual(expected);
  });

  test('a `?` that comes from the request cannot be evaluated, as newer versions refuse it', () =>
    expectAnswers(rewrite('RewriteRule ^x(.*) /f.html$1 [R,L]'), {
      '/x': '302 /f.html > f.html',
      '/x%3Fa': 'maybe-run-time',
    }));

  test('each of thousands of rules is found', () => {
    const rules = Array.from({ length: 2000 }, (_, n) => [
      `Redirect 301 /old-${n} /d/?${n}`,
      `RewriteCond %{QUERY_STRING} ^page=${n}$`,
      `RewriteRule ^ /d/?${n} [R=301,L]`,
    ]);
    return expectAnswers(rewrite(...rules.flat()), {
      '/old-1234': '301 /d/?1234 > d/index.html',
      '/?page=1999': '301 /d/?1999 > d/index.html',
      '/old-2000': '404',
    });
  });
});

describe('access', () => {
  test.each([
    [LOGIN, '401'],
    [[...LOGIN, 'Require host googlebot.com'], 'index.html'],
    [['SetEnvIf Host ^staging LOCKED', ...LOGIN, 'Deny from env=LOCKED', 'Satisfy any'], 'index.html'],
    [['SetEnvIf Host ^www LOCKED', ...LOGIN, 'Deny from env=LOCKED', 'Satisfy any'], '401'],
    [[`<If "%{HTTP_HOST} == 'staging.example.com'">`, ...LOGIN, '</If>'], 'index.html'],
    [['<Limit POST>', ...LOGIN, '</Limit>'], 'index.html'],
    [['<IfModule !mod_authz_core.c>', 'Deny from all', '</IfModule>'], 'index.html'],
    [['Require ip 203.0.113.0/24 10.0.0.0/8'], '403'],
    [['<RequireAll>', 'Require all granted', 'Require not ip 203.0.0.0/16', '</RequireAll>'], 'index.html'],
    [['Order allow,deny', 'Allow from all', 'Deny from 66.249.64.0/255.255.224.0'], '403'],
    [['Order deny,allow', 'Deny from all', 'Allow from 66.249.'], 'index.html'],
    [['<FilesMatch "\\.html$">', 'Require all denied', '</FilesMatch>'], '403'],
  ])('%j gives %s', async (lines, answer) => {
    expect(await answersAndNotes(apache(...lines), ['/'], { host: 'apache' })).toEqual([{ '/': answer }, []]);
  });

  test.each(['Require ip 173.245.48.0/20', 'Require env FROM_CDN'])('%s may let a CDN in', async (line) => {
    expect(await answersAndNotes(apache(line), ['/'])).toEqual([{ '/': 'index.html' }, ['.htaccess:1']]);
  });

  test('an inner folder may lift a login', () =>
    expectAnswers(
      { ...apache(...LOGIN), 'dist/d/.htaccess': 'Require all granted' },
      { '/': '401', '/d/': 'd/index.html' },
    ));
});

describe('Header', () => {
  test('lines run in order, then those of inner folders, and then those for files', () =>
    expectAnswers(
      {
        ...apache(
          '<FilesMatch "\\.pdf$">',
          '  Header set X-Robots-Tag none',
          '</FilesMatch>',
          '<IfModule mod_headers.c>',
          '  header set x-robots-tag: \\',
          '    "noindex, nofollow"',
          '</IfModule>',
          '<Files "f.*">',
          "  Header append X-Robots-Tag 'nosnippet'",
          '</Files>',
        ),
        'dist/d/.htaccess': 'Header unset X-Robots-Tag',
      },
      {
        '/': 'index.html [noindex, nofollow]',
        '/f': 'f.html [noindex, nofollow] [nosnippet]',
        '/a.pdf': 'a.pdf [none]',
        '/d/': 'd/index.html',
      },
    ));

  test.each([
    ["%{HTTP_HOST} == 'www.example.com'", 'index.html [none]', []],
    ["%{HTTP_HOST} != 'www.example.com'", 'index.html [all]', []],
    ['%{HTTP_HOST} =~ /^staging\\./', 'index.html [all]', []],
    ["req('Host') !~ m#^STAGING#i && -z %{QUERY_STRING}", 'index.html [none]', []],
    ["!(%{HTTP_HOST} in {'a.example', 'www.example.com'})", 'index.html [all]', []],
    ["%{TIME_HOUR} == '05' || true", 'index.html [none]', []],
    ['%{TIME_HOUR} -lt 6', 'index.html', ['.htaccess:1']],
  ])('<If "%s">', async (condition, answer, notes) => {
    const set = (value) => `Header set X-Robots-Tag ${value}`;
    const files = apache(`<If "${condition}">`, set('none'), '</If>', '<Else>', set('all'), '</Else>');
    expect(await answersAndNotes(files, ['/'])).toEqual([{ '/': answer }, notes]);
  });

  test.each([
    [`${NOINDEX} env=STAGING`, 'index.html'],
    [`${NOINDEX}\nHeader unset X-Robots-Tag env=PRODUCTION`, 'index.html'],
    [`SetEnvIfNoCase Host ^live\\. LIVE\n${NOINDEX} env=!LIVE`, 'index.html [noindex]'],
    [`${NOINDEX.replace('set', 'always set')}\nHeader unset X-Robots-Tag`, 'index.html [noindex]'],
    [`<If true>\nHeader unset X-Robots-Tag\n</If>\n<Files *>\n${NOINDEX}\n</Files>`, 'index.html'],
  ])('%j gives %s', (text, answer) => expectAnswers(apache(text), { '/': answer }));

  test('a Link names a canonical', async () => {
    const link = 'Header add Link "<https://www.example.com/%{NAME}e.html>; rel=\\"canonical\\""';
    const [{ get }] = await deploy(rewrite('RewriteRule (.*)\\.pdf$ - [E=NAME:$1]', `${link} env=NAME`));
    expect([(await get('/a.pdf')).canonical, (await get('/')).canonical]).toEqual([
      'https://www.example.com/a.html',
      undefined,
    ]);
  });
});

test('a line that Apache cannot read is refused', () =>
  expect(deploy(apache(NOINDEX, `Redirect /${'a'.repeat(20_000)} /`))).rejects.toThrow(/htaccess:2.*longer line/));

test('sections that are nested too deep are refused', () =>
  expect(deploy(apache(...Array(40).fill('<IfModule mod_dir.c>')))).rejects.toThrow(/htaccess:33.*nested/));
