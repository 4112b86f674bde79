import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { readHtml } from '../../../src/html/read-html.js';
import { startChrome } from '../../../src/site/browser/chrome.js';
import { Gateway } from '../../../src/site/browser/gateway.js';
import { renderPage } from '../../../src/site/browser/render.js';
import { openRunningSite } from '../../../src/site/server/running.js';
import { describeWithChrome, WITH_CHROME } from '../../support/browser.js';
import { deploy } from '../../support/folder.js';
import { openSession } from '../../support/http.js';
import { listen, redirect, serve } from '../../support/serve.js';

const ORIGIN = 'https://www.example.com';
const STORY = 'This story is long enough for the page to count as one that has text.';
const shell = (script = '/app.js') =>
  `<!doctype html><title>App</title><script type="module" src="${script}"></script><div id="app"></div>`;
const program = (code) => `const show = (text = '${STORY}') => app.append(text);\n${code}`;
const script = (code) => ({ headers: { 'content-type': 'text/javascript' }, body: program(code) });
const unservedOf = ({ unserved }) =>
  unserved.map(({ address, reason }) => `${reason} ${address.origin.replace(ORIGIN, '')}${address.path}`);

let chrome;

function rendererOf(site, { origin = ORIGIN, blocked = [], ...more } = {}) {
  const isBlocked = (path) => blocked.some((prefix) => path.startsWith(prefix));
  const gateway = new Gateway({ site, origin, isBlocked, secrets: [], ...more });
  return (path = '/', options = {}) =>
    renderPage(chrome, gateway, { origin, path }, { timeoutSeconds: 20, ...options });
}

async function inFolder(code, files = {}, options = {}) {
  const all = { 'index.html': shell(), 'app.js': program(code), _redirects: '/* /index.html 200', ...files };
  const inDist = Object.entries(all).map(([name, content]) => [`dist/${name}`, content]);
  const [{ site }] = await deploy(Object.fromEntries(inDist), options);
  return rendererOf(site, options);
}

async function onServer(routes, { headers = [], ...options } = {}) {
  const { url, requests } = await serve({ '/': shell(), ...routes });
  const http = openSession();
  http.setHeaders(url, headers);
  const [site] = await openRunningSite(http, url).deployedAt({ baseUrl: { origin: ORIGIN, path: '/' }, isGiven: true });
  return { render: rendererOf(site, { servedOrigin: url, ...options }), requests, url };
}

const rendered = async (...args) => (await inFolder(...args))();

describeWithChrome('rendering', () => {
  beforeAll(async () => {
    vi.stubEnv('CHROME_PATH', WITH_CHROME.CHROME_PATH);
    chrome = await startChrome();
    expect(chrome.cause).toBeUndefined();
  }, 60_000);
  afterAll(() => chrome.close());

  test('a healthy app gives its HTML and nothing else', async () => {
    expect(await rendered('show();')).toEqual({
      html: `<!doctype html><html><head><title>App</title></head><body><div id="app">${STORY}</div></body></html>`,
      showsErrorScreen: false,
      unserved: [],
      drawsOnCanvas: false,
    });
  });

  test('shadow DOM is flattened, even when it is closed', async () => {
    const { html } = await rendered(`app.innerHTML = '<b slot="a">slotted</b><i>unused</i>';
      app.attachShadow({ mode: 'closed' }).innerHTML = '<style>p::before{content:"x"}</style><p>${STORY}<slot name="a"></slot></p>';`);
    expect(html).toContain(`<div id="app"><p>${STORY}<slot name="a"><b slot="a">slotted</b></slot></p></div>`);
  });

  test('the HTML is read back as the page that it was', async () => {
    const { html } = await rendered(`show('<meta name="robots" content="noindex"> é ${STORY}');
      document.head.append(document.createElement('div'), 'text');
      document.head.insertAdjacentHTML('beforeend', '<link rel="canonical" href="/a?b&amp;c=&quot;">');`);
    expect(readHtml(Buffer.from(html))).toMatchObject({ title: 'App', directives: [], canonicals: ['/a?b&c="'] });
    expect(html).toContain('é');
  });

  test.each([
    ['a timer', 'setTimeout(show, 17_000);'],
    ['a timer after a menu', `show('${'Menu '.repeat(20)}'); setTimeout(show, 8000);`],
    ['animation frames', 'requestAnimationFrame(() => requestAnimationFrame(() => show()));'],
    [
      'coming into view',
      "app.style.marginTop = '3000px'; new IntersectionObserver(([at]) => at.isIntersecting && show()).observe(app);",
    ],
    [
      'IndexedDB',
      "for (const name of 'abc') await new Promise((done) => (indexedDB.open(name).onsuccess = done)); show();",
    ],
    ['a slow worker, behind a menu', `show('${'Menu '.repeat(20)}'); new Worker('/slow.js').onmessage = () => show();`],
    ['a worker', "new Worker('/worker.js').onmessage = () => show();"],
    ['a dialog', "alert('Welcome'); show();"],
    ['a permission', 'navigator.geolocation.getCurrentPosition(() => {}, () => show());'],
    ['an image', "Object.assign(new Image(), { src: 'https://other.invalid/a.png', onload: () => show() });"],
    [
      'a stylesheet that imports a font',
      "document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/app.css', onload: () => show() }));",
    ],
    ['an answer that is never read', "await fetch('/app.css'); setTimeout(show, 1000);"],
    ['a clock that never stops', 'show(); setInterval(() => app.append(Date.now()), 100);'],
  ])('text that waits for %s is there', async (_, code) => {
    const files = {
      'worker.js': "fetch('/app.css').then(() => postMessage(1));",
      'slow.js': 'for (let count = 0; count < 1e7; count++); postMessage(1);',
      'app.css': '@import "https://fonts.invalid/a.css";',
    };
    const { html, unserved, exception } = await rendered(code, files);
    expect(html).toContain(STORY);
    expect({ unserved, exception }).toEqual({ unserved: [] });
  });

  test.each([
    ["throw new TypeError('first\\nsecond line');", 'TypeError: first'],
    ["Promise.reject('a string');", 'a string'],
    ["console.error('ERROR', new Error('caught by a framework'));", 'Error: caught by a framework'],
    ["console.error('only words'); navigator.serviceWorker.register('/sw.js');", undefined],
  ])('the exception of %s', async (code, exception) => {
    expect((await rendered(`show(); ${code}`)).exception).toBe(exception);
  });

  test.each([
    ["location.replace('/login')", `${ORIGIN}/login`, STORY],
    ["history.replaceState(null, '', '/login'); show()", `${ORIGIN}/login`, STORY],
    ["location.href = 'https://other.invalid/a'", 'https://other.invalid/a', 'id="app"'],
    ["location.href = '/private/a'", `${ORIGIN}/private/a`, 'id="app"'],
    ["location.hash = '#/a'; show()", undefined, STORY],
    ['if (sessionStorage.seen) show(); else { sessionStorage.seen = 1; location.reload(); }', undefined, STORY],
    ['show(); location.reload()', undefined, STORY],
  ])('where %s sends the page', async (code, target, text) => {
    const options = { blocked: ['/private/'] };
    const { movedTo, html } = await rendered(`if (location.pathname === '/') { ${code}; } else show();`, {}, options);
    expect(movedTo && movedTo.origin + movedTo.path).toBe(target);
    expect(html).toContain(text);
  });

  test('each request that was not served has its reason', async () => {
    const code = `show();
      for (const url of ['/gone.js', '/private/a.js', '/large.js', '/__/firebase/init.js', '/_vercel/insights/script.js',
        '/cdn-cgi/rum', 'https://cdn.invalid/a.js']) import(url).catch(() => {});
      for (const url of ['/api/items', '/data.json', '/index.html', 'https://example.com/data.json']) fetch(url);
      fetch('/data.json?post', { method: 'POST' }).catch(() => {});
      fetch('/next', { headers: { 'next-router-prefetch': '1' } }).catch(() => {});
      document.body.insertAdjacentHTML('beforeend', '<iframe src="https://maps.invalid/"></iframe><iframe src="https://id.invalid/oauth"></iframe>');
      navigator.sendBeacon('/seen');`;
    const files = { 'data.json': '{}', 'large.js': `/*${' '.repeat(2 ** 21)}*/` };
    expect(unservedOf(await rendered(code, files, { blocked: ['/private/'] }))).toEqual([
      'out-of-reach https://cdn.invalid/a.js',
      'out-of-reach https://id.invalid/oauth',
      'out-of-reach /__/firebase/init.js',
      'out-of-reach /api/items',
      'out-of-reach /data.json?post',
      'missing /gone.js',
      'too-large /large.js',
      'blocked /private/a.js',
    ]);
  });

  test.each(["app.append(document.createElement('canvas'))", "document.createElement('canvas').getContext('webgl')"])(
    '%s draws on a canvas',
    async (code) => expect((await rendered(`show(); ${code}`)).drawsOnCanvas).toBe(true),
  );

  test('a page that never ends gives nothing, and does not hold up the next', async () => {
    const render = await inFolder("while (location.pathname === '/endless'); show();");
    expect(await render('/endless', { timeoutSeconds: 1 })).toBeUndefined();
    expect((await render('/')).html).toContain(STORY);
  });

  test('each visit starts afresh as Googlebot, and gives the same', async () => {
    const render = await inFolder(`show([localStorage.seen, document.cookie, navigator.language].join('|'));
      show(navigator.userAgent + Math.random()); localStorage.seen = document.cookie = 'a=1';`);
    const first = await render();
    expect(first.html).toMatch(/>\|\|en-US.*Googlebot/);
    expect(await render()).toEqual(first);
  });

  test('a site with a base path and no known origin', async () => {
    const code = `show(); history.replaceState(null, '', '/shop/en/');
      document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: location.href }));`;
    const render = await inFolder(code, { 'index.html': shell('/shop/app.js') }, { origin: '', basePath: '/shop/' });
    const { html, movedTo } = await render('/shop/');
    expect(movedTo).toEqual({ origin: '', path: '/shop/en/' });
    expect(html).toContain('<link rel="canonical" href="/shop/en/">');
  });

  test('a screenshot is a small JPEG', async () => {
    const { screenshot } = await (await inFolder('show();'))('/', { withScreenshot: true });
    expect(Buffer.from(screenshot).toString('hex', 0, 3)).toBe('ffd8ff');
    expect(screenshot.length).toBeLessThan(10_000);
  });

  test('a server is asked once for each file, only by GET, and its redirects are followed', async () => {
    const { render, requests } = await onServer({
      '/old': redirect('/'),
      '/app.js': redirect('/v2/app.js'),
      '/v2/app.js': script("import './part.js'; show(); fetch('/vote', { method: 'POST' }).catch(() => {});"),
      '/v2/part.js': script(''),
    });
    const [first, second] = [await render('/old'), await render('/')];
    expect(first.html).toContain(STORY);
    expect(first).toEqual(second);
    const asked = requests.map(({ method, url }) => `${method} ${url}`);
    expect(asked).toEqual(['GET /old', 'GET /', 'GET /app.js', 'GET /v2/app.js', 'GET /v2/part.js']);
  });

  test('a page may name the address that its server runs at', async () => {
    const { render } = await onServer({
      '/': ({ socket }) => shell(`http://127.0.0.1:${socket.localPort}/app.js`),
      '/app.js': script('show();'),
    });
    expect((await render()).html).toContain(STORY);
  });

  test('a page sees no secret, however the server echoes it', async () => {
    const secret = 'opensesame/a+b&c';
    const echo = ({ headers }) => headers['x-token'];
    const { render, requests } = await onServer(
      {
        '/': (request) => `${shell()}<p>${echo(request).replace('&', '&amp;')}</p>`,
        '/app.js': script(`const answer = await fetch('/json');
          show(btoa([await answer.json(), ...answer.headers, (await fetch('/moved')).url, document.body.innerText]));`),
        '/json': (request) => ({
          headers: { 'content-type': `application/json; a="${echo(request)}"`, 'x-echo': echo(request) },
          body: JSON.stringify(echo(request)).replace('/', '\\/').replace('&', '\\u0026'),
        }),
        '/moved': (request) => redirect(`/json?${encodeURIComponent(echo(request))}`),
      },
      { headers: [['x-token', secret]], secrets: [secret] },
    );
    const seen = atob(/id="app">([^<]+)/.exec((await render()).html)[1]);
    expect(echo(requests[0])).toBe(secret);
    expect(seen.match(/hidden/g)).toHaveLength(4);
    expect(seen).not.toContain('opensesame');
  });

  test('a page reaches no other server', async () => {
    let contacts = 0;
    const port = await listen(createServer().on('connection', () => contacts++));
    const udp = createSocket('udp4').on('message', () => contacts++);
    await once(udp.bind(0, '127.0.0.1'), 'listening');
    onTestFinished(() => udp.close());
    const code = `const url = 'http://127.0.0.1:${port}/';
      fetch(url).catch(() => {});
      new WebSocket(url.replace('http', 'ws'));
      new EventSource(url);
      navigator.sendBeacon(url);
      open(url);
      new Worker(URL.createObjectURL(new Blob(['fetch("' + url + '").catch(() => {})'])));
      document.body.insertAdjacentHTML('beforeend', '<iframe src="' + url + '"></iframe><link rel="preconnect" href="' + url + '">');
      const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
      peer.createDataChannel('a');
      await peer.setLocalDescription();
      show('Done');`;
    expect((await rendered(code)).html).toContain('Done');
    expect(contacts).toBe(0);
  });
});
