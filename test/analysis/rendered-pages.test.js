import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { app, CRASH, NOINDEX, ORIGIN, shell } from '../support/app.js';
import { describeWithChrome, shareChrome, WITH_CHROME } from '../support/browser.js';
import { gateInProcess, refusalInProcess } from '../support/run.js';
import { scratch, write } from '../support/scratch.js';

const numbered = (count, folder) => Array.from({ length: count }, (_, n) => `${folder}item-${n}`);
const check = (files, ...args) => gateInProcess(files, ['dist', ...args], WITH_CHROME);
const withoutChrome = (files, ...args) => gateInProcess(files, ['dist', ...args]);
const levels = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'notice').map(({ id, severity }) => `${severity} ${id}`);

const NAMES_HOME = `<link rel="canonical" href="${ORIGIN}/">`;
const OWN_CANONICAL = "route(); document.querySelector('link').href = location.href;";
const ASKS_API = "await fetch('/api/user');";

/** Checks one build against the snapshot of another. */
async function compare(before, after, { first = check, second = check } = {}) {
  const project = scratch(before);
  await first(project, '--snapshot', 'last');
  write(project, after);
  return second(project, '--baseline', 'last');
}

shareChrome();

test('with no browser, the report says why, and `render: all` stops', async () => {
  const { checked, exit } = await withoutChrome(app(CRASH));
  expect({ exit, ...checked }).toMatchObject({ exit: 0, shells: 4, rendered: 0 });
  expect(checked.notRendered).toContain('Chrome is not at');
  expect(await refusalInProcess(app(), ['dist', '--render', 'all'])).toContain('"render: all" needs a browser');
});

test('a site with no app does not look for a browser', async () => {
  const { checked } = await withoutChrome({ 'dist/index.html': '<title>Home</title><h1>Welcome</h1>' });
  expect(checked.notRendered).toBeUndefined();
});

describeWithChrome('a rendered app', () => {
  test('is not rendered with `render: none`', async () => {
    const { checked } = await check(app(CRASH), '--render', 'none');
    expect(checked).toMatchObject({ rendered: 0, notRendered: '`render` is `none`' });
  });

  test('has nine pages rendered, which stand for the others', async () => {
    const report = await check(app(OWN_CANONICAL, { paths: ['/', ...numbered(40, '/docs/')], head: NAMES_HOME }));
    expect(levels(report)).toEqual([]);
    expect(report.checked).toMatchObject({ shells: 41, rendered: 9, outcomes: { indexable: 41 } });
  });

  test('has twenty more rendered once one is lost, and loses just the section that they stand for', async () => {
    const paths = ['/', ...numbered(60, '/docs/'), ...numbered(40, '/blog/')];
    const report = await check(app(`path.startsWith('/blog/') ? show('a wrong turn') : route();`, { paths }));
    expect(levels(report)).toEqual(['error page-empty']);
    expect(report.checked).toMatchObject({ rendered: 29, outcomes: { empty: 40, indexable: 61 } });
    expect(report.notes.join()).toMatch(/\d+ pages that were not rendered count as lost/);
  });

  test('that throws has one finding, which names the exception and not the canonical that it left', async () => {
    const report = await check(app(CRASH, { head: NAMES_HOME }));
    expect(levels(report)).toEqual(['error page-empty']);
    expect(report.find('page-empty').message).toContain('The first throws `Error: Missing setting SHOP_KEY`');
  });

  test('whose data is blocked is told the rule', async () => {
    const code = "fetch('/api/pages').then(route, () => show(path === '/' ? 'home' : 'a wrong turn'));";
    const report = await check(app(code, { rules: 'Disallow: /api/' }));
    expect(levels(report)).toEqual(['error page-empty']);
    expect(report.find('page-empty').message).toContain('`/api/pages`, which `Disallow: /api/` blocks');
  });

  test.each([
    ['throws after it has rendered', `route(); ${CRASH}`, []],
    ['keeps its state in the query', "route(); history.replaceState(null, '', '?tab=1');", []],
    [
      'moves home to a page',
      "if (path === '/') history.replaceState(null, '', '/docs/install'); show(location.href.split('/').at(-1));",
      [],
    ],
    [
      'prints a stack trace',
      `try { ${CRASH} } catch (error) { console.error(error); app.append(error.stack); }`,
      ['error page-empty'],
    ],
    ['adds noindex', `route(); ${NOINDEX}`, ['error sitewide-noindex']],
    ['leaves for another host', "route(); location.href = 'https://login.invalid/';", ['error page-redirected']],
    ['shows home everywhere', "show('home');", ['warning page-empty']],
    ['is cut at the limit', `/*${' '.repeat(2 ** 21)}*/ route();`, ['warning page-empty']],
  ])('that %s', async (_, code, expected) => {
    expect(levels(await check(app(code)))).toEqual(expected);
  });

  test.each([
    ['needs an API', `await (await fetch('/api/pages')).json(); route();`, '/api/pages`'],
    ['draws on a canvas', `app.append(document.createElement('canvas')); ${CRASH}`, 'canvas'],
    ['never ends', 'for (;;);', '`timeout`', '--timeout', '1'],
  ])('that %s counts as not rendered', async (_, code, note, ...args) => {
    const report = await check(app(code, { paths: ['/'] }), ...args);
    expect(levels(report)).toEqual([]);
    expect(report.checked).toMatchObject({ rendered: 0, notRendered: expect.stringContaining('Chrome') });
    expect(report.notes.join()).toContain(note);
  });

  test('that adds noindex on a host that is not known gets a warning', async () => {
    const { 'dist/app.js': script } = app(`route(); ${NOINDEX}`);
    const report = await check({ 'dist/index.html': shell(), 'dist/app.js': script }, '--sitemap', 'none');
    expect(report.find('sitewide-noindex')).toMatchObject({
      severity: 'warning',
      fix: expect.stringContaining('origin'),
    });
    expect(report.exit).toBe(0);
  });

  test('is not excused by a request that it did without in the last deploy', async () => {
    const [healthy, broken] = ['route();', CRASH].map((code) => app(ASKS_API + code, { paths: ['/'] }));
    expect(levels(await check(broken))).toEqual([]);
    expect(levels(await compare(healthy, broken))).toEqual(['error page-empty']);
  });

  test('that starts to show home everywhere fails, but only if the last deploy was rendered', async () => {
    const broken = app("show('home');");
    const old = app('route();', { folder: 'old' });
    expect(levels(await check({ ...old, ...broken }, '--baseline', 'old'))).toEqual(['error page-empty']);
    expect(levels(await compare(broken, broken, { first: withoutChrome }))).toEqual(['warning page-empty']);
  });

  test('whose script mends its canonical is not newly lost in a run with no browser', async () => {
    const files = app(OWN_CANONICAL, { head: NAMES_HOME });
    expect(levels(await compare(files, files, { second: withoutChrome }))).toEqual(['warning page-not-canonical']);
  });

  test('has not lost the text that moved from its HTML to its script', async () => {
    const files = app('route();', { paths: ['/'] });
    const prerendered = { ...files, 'dist/index.html': `${shell()}<p>${'A long story. '.repeat(50)}` };
    expect(levels(await compare(prerendered, files))).toEqual([]);
  });

  test('has lost a home that is left with its menu, unless it asks for something new that the gate lacks', async () => {
    const home = (main, before = '') =>
      app(`${before}document.body.innerHTML = '<nav>${'Menu '.repeat(20)}</nav><main>${main}</main>';`, {
        paths: ['/'],
      });
    const whole = home('A long story. '.repeat(50));
    expect(levels(await compare(whole, home('')))).toEqual(['error page-empty']);
    expect(levels(await compare(whole, home('', ASKS_API)))).toEqual([]);
  });

  test('is not excused by an address that has gone unset, unless the last deploy lacked it too', async () => {
    const broken = app("route(); await fetch(window.API + '/pages'); app.textContent = '';", { paths: ['/'] });
    const { findings } = await compare(app('route();', { paths: ['/'] }), broken);
    expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('/undefined/pages') }]);
    expect(levels(await compare(broken, broken))).toEqual([]);
  });

  test("that shows React Router's error screen is lost, though nothing was thrown", async () => {
    const screen = "app.innerHTML = '<h2>Unexpected Application Error!</h2><h3>Failed to fetch the list of jobs</h3>';";
    expect((await check(app(screen, { paths: ['/'] }))).find('page-empty').message).toContain('an error screen');
  });

  test('that was not built is told so', async () => {
    const files = { 'dist/index.html': shell().replace('app.js', 'main.tsx'), 'dist/main.tsx': '' };
    expect((await check(files, '--sitemap', 'none')).find('page-empty').fix).toContain('Build the site before');
  });

  test('has lost an article that is emptied, though it has no <main>', async () => {
    const home = (text) =>
      app(`document.body.innerHTML = '<nav>${'Menu '.repeat(60)}</nav><article>${text}</article>';`, { paths: ['/'] });
    expect(levels(await compare(home('A long story. '.repeat(50)), home('')))).toEqual(['error page-empty']);
  });

  test('drops a page whose route is gone', async () => {
    const { find } = await compare(app(), app('route();', { paths: ['/', '/docs/install', '/docs/deploy'] }));
    expect(find('page-dropped').urls).toEqual([`${ORIGIN}/docs/upgrade`]);
  });
});

describeWithChrome('an app with no sitemap', () => {
  const LINKS = ['/docs/install', 'docs/deploy', `${ORIGIN}/docs/upgrade`, '/typo', '#top', 'https://other.test/a'];
  const MENU = `document.body.insertAdjacentHTML('beforeend', '${LINKS.map((link) => `<a href="${link}">Go</a>`).join('')}');`;
  const unlisted = (code = `route(); ${MENU}`, redirects = '/* /index.html 200') => ({
    'dist/index.html': shell(),
    'dist/app.js': app(code)['dist/app.js'],
    'dist/_redirects': redirects,
    'netlify.toml': '',
  });
  const withNone =
    (run) =>
    (files, ...args) =>
      run(files, '--sitemap', 'none', '--origin', ORIGIN, ...args);
  const runs = { first: withNone(check), second: withNone(check) };

  test('has the pages that its rendered home links to, and a broken link is not reported', async () => {
    const report = await runs.first(unlisted());
    expect(levels(report)).toEqual([]);
    expect(report.checked.outcomes).toMatchObject({ indexable: 4, empty: 1 });
  });

  test('fails when its deep links lose their fall-back', async () => {
    const report = await compare(unlisted(), unlisted(undefined, ''), runs);
    expect(levels(report)).toEqual(['error page-dropped']);
    expect(report.find('page-dropped')).toMatchObject({ count: 3, fix: expect.stringContaining('need a fall-back') });
  });

  test('that crashes has one finding, though its links are gone too', async () => {
    expect(levels(await compare(unlisted(), unlisted(CRASH), runs))).toEqual(['error page-empty']);
  });

  test('is only warned once a host shows that its deep links were never served', async () => {
    const { 'netlify.toml': _, 'dist/_redirects': __, ...anywhere } = unlisted();
    const onPages = { ...anywhere, 'dist/CNAME': 'www.example.com' };
    expect(levels(await compare(anywhere, onPages, runs))).toEqual(['warning page-dropped']);
    expect((await runs.first(onPages)).notes.join()).toMatch(/Only home was checked.*`\/docs\/install`.*GitHub Pages/);
  });

  const linking = (paths, code = '') => {
    const menu = paths.map((path) => `<a href="${path}"></a>`).join('');
    return unlisted(`show(path.replaceAll('/', ' ')); app.innerHTML += '${menu}'; ${code}`);
  };

  test('may hide its legal and private pages, also from this deploy on', async () => {
    const paths = ['/impressum', '/privacy-policy', '/login', '/cart'];
    expect(levels(await compare(linking(paths), linking(paths, `if (path !== '/') ${NOINDEX}`), runs))).toEqual([]);
  });

  test('stores no verdict of the browser for a section that was not rendered', async () => {
    const project = scratch(linking(numbered(9, '/').map((folder) => `${folder}/page`)));
    await runs.first(project, '--snapshot', 'last');
    const stored = gunzipSync(readFileSync(join(project, 'last'))).toString();
    expect([stored.match(/"url"/g).length, stored.match(/htmlOutcome/g).length]).toEqual([10, 9]);
  });

  test('drops no page in a run that has no browser', async () => {
    expect(levels(await compare(unlisted(), unlisted(), { ...runs, second: withNone(withoutChrome) }))).toEqual([]);
  });
});

describeWithChrome('a page with only an inline script', () => {
  test('is a redirect if that leaves the site', async () => {
    const files = { 'dist/index.html': `<script>location.href = 'https://other.invalid/';</script>Redirecting…` };
    expect(levels(await check(files, '--sitemap', 'none', '--origin', ORIGIN))).toEqual(['error page-redirected']);
  });

  test('is whole if it throws and stays', async () => {
    const script = `onkeydown = () => (location.href = '/next'); ${CRASH}`;
    const report = await check(
      { 'dist/index.html': `<img src="a.jpg">Dawn<script>${script}</script>` },
      '--sitemap',
      'none',
    );
    expect(report).toMatchObject({ ids: [], checked: { rendered: 1 } });
  });
});

describeWithChrome('a page with text', () => {
  const WIPE = "document.body.textContent = 'This page could not be shown, as there was an exception in the browser.';";
  const site = (script, code, text = 'A long story. '.repeat(50)) => ({
    'dist/index.html': `<title>Home</title><script defer src="${script}"></script><main>${text}</main>`,
    [`dist${script}`]: code,
  });

  test('is lost if a framework wipes it, and not if the text stays', async () => {
    expect((await check(site('/_next/main.js', WIPE + CRASH))).ids).toContain('page-empty');
    expect((await check(site('/_next/main.js', CRASH, 'Sign in'))).ids).not.toContain('page-empty');
  });

  test('is lost if its server failed while streaming, and left only the frame', async () => {
    const failure = "throw new Error('An error occurred in the Server Components render.');";
    expect((await check(site('/_next/main.js', failure, 'Menu '.repeat(30)))).ids).toContain('page-empty');
    expect((await check(site('/_next/main.js', failure))).ids).not.toContain('page-empty');
  });

  test('and a plain script is rendered only with `render: all`', async () => {
    expect((await check(site('/menu.js', WIPE + CRASH))).checked.rendered).toBe(0);
    expect((await check(site('/menu.js', WIPE + CRASH), '--render', 'all')).ids).toContain('page-empty');
  });
});
