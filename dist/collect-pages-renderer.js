export const id = 9936;
export const ids = [9936];
export const modules = {

/***/ 79936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openRenderer: () => (/* binding */ openRenderer),
  startBrowser: () => (/* binding */ startBrowser)
});

// EXTERNAL MODULE: ./src/common/address.ts
var common_address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/async.ts
var common_async = __webpack_require__(12897);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/html/read-html.ts + 3 modules
var read_html = __webpack_require__(27762);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/paths.ts
var paths = __webpack_require__(1319);
;// CONCATENATED MODULE: ./src/site/browser/gateway.ts









/** The browser needs some origin. No real site can have this one. */
const STAND_IN_ORIGIN = 'https://site.invalid';
const CONTENT_TYPES = {
    '.css': 'text/css',
    '.htm': 'text/html',
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.json': 'application/json',
    '.mjs': 'text/javascript',
    '.svg': 'image/svg+xml',
    '.wasm': 'application/wasm',
    '.xhtml': 'text/html',
    '.xml': 'application/xml',
};
const OUT_OF_REACH = { unserved: 'out-of-reach' };
const EMPTY_STYLESHEET = { status: 200, headers: { 'content-type': 'text/css' } };
const PIXEL = {
    status: 200,
    headers: { 'content-type': 'image/svg+xml' },
    body: btoa('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'),
};
const CODE_TYPES = ['Script', 'Stylesheet'];
const DATA_TYPES = ['Document', 'EventSource', 'Fetch', 'XHR'];
/** A page renders without these. `Other` includes the script of a worker. */
const OPTIONAL_TYPES = ['Font', 'Other'];
const PREFETCH_HEADER = /^((sec-)?purpose|next-router-(segment-)?prefetch)$/i;
/** Analytics, advertising and error reports. No page gets its own content from these. */
const TRACKER_HOSTS = `
  ads-twitter.com ahrefs.com amplitude.com bat.bing.com clarity.ms cloudflareinsights.com doubleclick.net facebook.com
  facebook.net fullstory.com goatcounter.com google-analytics.com analytics.google.com googleadservices.com
  googlesyndication.com googletagmanager.com heapanalytics.com hotjar.com hs-analytics.net hs-scripts.com licdn.com
  matomo.cloud mc.yandex.ru mixpanel.com mxpnl.com nr-data.net piwik.pro plausible.io posthog.com segment.com
  segment.io sentry-cdn.com sentry.io simpleanalyticscdn.com analytics.tiktok.com umami.is usefathom.com
  vercel-insights.com vercel-scripts.com zgo.at 51.la busuanzi.ibruce.info cnzz.com hm.baidu.com`
    .trim()
    .split(/\s+/);
const TRACKER_PATH = /^\/(_vercel\/(speed-)?insights|cdn-cgi\/(rum|zaraz|challenge-platform)|\.netlify\/scripts)\b/;
/** An app may wait for a hidden frame that signs the visitor in. It does not wait for a map or a video. */
const LOGIN_FRAME = /auth|login|oidc|openid|sso|accounts/i;
/** A platform serves these itself, so no build holds them. */
const PLATFORM_PATH = /^\/(__|_vercel|\.netlify|cdn-cgi)\//;
/** Answers the browser's requests from a site, as Googlebot would get them. It asks the site once for each file. */
class Gateway {
    options;
    replies = new Map();
    browserOrigin;
    secrets;
    constructor(options) {
        this.options = options;
        this.browserOrigin = options.origin || STAND_IN_ORIGIN;
        this.secrets = options.secrets.map(patternOf);
    }
    /** The URL that the browser has for an address. */
    urlOf({ origin, path }) {
        return (origin || this.browserOrigin) + path;
    }
    /** The address of a URL that the browser has. Undefined unless it is on the web. */
    addressOf(url) {
        const address = (0,common_address/* parseAddress */.or)(url);
        const isSite = address && [this.browserOrigin, this.options.servedOrigin].includes(address.origin);
        return isSite ? { origin: this.options.origin, path: address.path } : address;
    }
    /** Makes the URLs that a script has built from the stand-in origin relative again. */
    withoutStandIn(text) {
        return text.replaceAll(`${STAND_IN_ORIGIN}/`, '/').replaceAll(STAND_IN_ORIGIN, '/');
    }
    async answer({ request, resourceType: type }) {
        const address = this.addressOf(request.url);
        const isIcon = type === 'Other' && request.headers.Accept?.startsWith('image/');
        // An app may wait for an image or a stylesheet, and stay blank if it fails.
        if (type === 'Image' || isIcon)
            return { content: PIXEL };
        if (!address || isUnneeded(request, type))
            return {};
        const isOwn = (0,origins/* isProductionOrVariant */.wJ)(address.origin, this.options.origin);
        if (!isOwn && type === 'Stylesheet')
            return { content: EMPTY_STYLESHEET };
        if (!isOwn && type === 'Document' && !LOGIN_FRAME.test(request.url))
            return {};
        const reply = isOwn ? await this.askSite(address.path, request.method, type) : OUT_OF_REACH;
        return OPTIONAL_TYPES.includes(type) ? { content: reply.content } : reply;
    }
    async askSite(path, method, type) {
        if (this.options.isBlocked(path))
            return { unserved: PLATFORM_PATH.test(path) ? 'out-of-reach' : 'blocked' };
        if (!['GET', 'HEAD'].includes(method) || type === 'EventSource')
            return OUT_OF_REACH;
        const { content, unserved } = await this.fetch(path, type === 'Document' ? 'page' : 'resource');
        if (!content || unserved || content.headers.location)
            return { content, unserved };
        // A fall-back page answers for any file that is not there.
        const isFallback = type !== 'Document' && /html/i.test(content.headers['content-type'] ?? '');
        if ((0,response/* isOk */.HQ)(content) && (!isFallback || (0,paths/* isHtmlFile */.aR)((0,common_address/* withoutQuery */.j$)(path))))
            return { content };
        // A server's error may pass, but that of a folder comes from a rule.
        const isFinal = (0,response/* isOk */.HQ)(content) || (0,response/* isNotFound */.c4)(content) || (content.status >= 500 && this.options.site.files);
        const isMissing = CODE_TYPES.includes(type) && isFinal;
        return { content, unserved: isMissing && !PLATFORM_PATH.test(path) ? 'missing' : 'out-of-reach' };
    }
    fetch(path, purpose) {
        const { site, origin, isApp } = this.options;
        return (0,collections/* cached */.PO)(this.replies, `${purpose} ${path}`, async () => {
            const response = await site.get({ origin, path }, { purpose, isApp });
            const target = response.redirects.at(-1)?.to;
            if (!target || response.failure || (0,common_address/* formatAddress */.M0)(target) === origin + path)
                return this.read(response);
            // The browser must learn where the file is, as links in it start from there.
            if (target.origin === origin)
                (0,collections/* cached */.PO)(this.replies, `${purpose} ${target.path}`, async () => this.read(response));
            return { content: { status: 302, headers: { location: this.hideSecrets(this.urlOf(target)) } } };
        });
    }
    read({ status, failure, contentType, body = { bytes: new Uint8Array() } }) {
        const bytes = 'file' in body ? (0,disk/* readFileStart */.t)(body.file, Buffer.alloc(limits/* PROTOCOL */.n.pageBytes)) : body.bytes;
        if (failure || !(bytes instanceof Uint8Array))
            return OUT_OF_REACH;
        const text = Buffer.from(bytes).toString('latin1');
        const shown = this.hideSecrets(text);
        const type = 'file' in body ? CONTENT_TYPES[(0,external_node_path_.extname)(body.file).toLowerCase()] : contentType;
        const headers = { 'content-type': withCharset(this.hideSecrets(type ?? ''), bytes) };
        const content = { status, headers, body: btoa(shown) };
        // A file that the gate has changed may no longer work, and that is no fault of the site.
        if (shown !== text)
            return { content, unserved: 'out-of-reach' };
        return { content, unserved: text.length === limits/* PROTOCOL */.n.pageBytes ? 'too-large' : undefined };
    }
    /** Letters take a secret's place, so that a script or JSON text that holds it stays valid. */
    hideSecrets(text) {
        return this.secrets.reduce((clean, secret) => clean.replace(secret, 'hidden'), text);
    }
}
function isUnneeded({ url, headers }, type) {
    const { hostname, pathname } = new URL(url);
    return (![...CODE_TYPES, ...DATA_TYPES, ...OPTIONAL_TYPES].includes(type) ||
        Object.keys(headers).some((name) => PREFETCH_HEADER.test(name)) ||
        TRACKER_PATH.test(pathname) ||
        (type !== 'Stylesheet' && TRACKER_HOSTS.some((host) => `.${hostname}`.endsWith(`.${host}`))));
}
/** Chrome would read a page that names no encoding as Latin-1, where hosts and Google take it for UTF-8. */
function withCharset(type, bytes) {
    return /^text\/\w+$/.test(type) && (0,external_node_buffer_.isUtf8)(bytes) ? `${type}; charset=utf-8` : type;
}
/** Matches a secret's bytes, also where JSON, HTML or a URL has escaped its punctuation. */
function patternOf(secret) {
    const escapable = (character) => `(?:\\\\u00\\w\\w|&#?\\w+;|%\\w\\w|\\\\?\\x${character.charCodeAt(0).toString(16).padStart(2, '0')})`;
    return new RegExp(Buffer.from(secret).toString('latin1').replace(/\W/g, escapable), 'g');
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/outcome.ts
var outcome = __webpack_require__(84793);
;// CONCATENATED MODULE: ./src/site/browser/dom.ts
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const LEFT_OUT = /^(noscript|script|style|template|::.*)$/;
const VOID_ELEMENT = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** A script can put any element in the head. Written out, any other than these would end the head. */
const HEAD_ELEMENT = /^(base|link|meta|title)$/;
const PLAIN_NAME = /^[a-z][\w:.-]*$/i;
/** Chrome's snapshot has closed shadow roots too, and nothing that a page's script does can change how it is taken. */
async function readDom(tab) {
    const { documents, strings } = await tab.send('DOMSnapshot.captureSnapshot', { computedStyles: [] });
    const { nodes, documentURL } = documents[0];
    const { parentIndex = [], nodeType = [], nodeName = [], nodeValue = [], attributes = [] } = nodes;
    const stringAt = (index = -1) => strings[index] ?? '';
    const nameOf = (node) => stringAt(nodeName[node]).toLowerCase();
    const parts = [];
    let textLength = 0;
    // Nodes come in document order, so a node's parent is open unless it was left out. Node 0 is the document.
    const open = new Set([0]);
    const stack = [0];
    const closeUpTo = (parent) => {
        while (stack.at(-1) !== parent)
            parts.push(`</${nameOf(stack.pop())}>`);
    };
    for (const [node, parent] of parentIndex.entries()) {
        if (!open.has(parent))
            continue;
        closeUpTo(parent);
        const name = nameOf(node);
        if (nameOf(parent) === 'head' && !HEAD_ELEMENT.test(name))
            continue;
        if (nodeType[node] === TEXT_NODE) {
            const text = stringAt(nodeValue[node]);
            parts.push(escapeHtml(text));
            if (nameOf(parent) !== 'title')
                textLength += text.trim().length;
        }
        else if (nodeType[node] === ELEMENT_NODE && !LEFT_OUT.test(name)) {
            parts.push(`<${name}${formatAttributes((attributes[node] ?? []).map((index) => stringAt(index)))}>`);
            if (VOID_ELEMENT.test(name))
                continue;
            open.add(node);
            stack.push(node);
        }
    }
    closeUpTo(0);
    const html = `<!doctype html>${parts.join('')}`;
    return { url: stringAt(documentURL), html, textLength, hasCanvas: parts.includes('</canvas>') };
}
/** Chrome lists names and values in turn. */
function formatAttributes(list) {
    return list
        .map((name, index) => (index % 2 === 0 && PLAIN_NAME.test(name) ? ` ${name}="${escapeHtml(list[index + 1])}"` : ''))
        .join('');
}
function escapeHtml(text = '') {
    return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

;// CONCATENATED MODULE: ./src/site/browser/render.ts






const USER_AGENT = 'Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) ' +
    'Chrome/140.0.0.0 Mobile Safari/537.36 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
const PHONE = { width: 412, height: 732, deviceScaleFactor: 1, mobile: true };
/** Google does not scroll. Its window is tall, so that content which loads as it comes into view is there. */
const TALL_PHONE = { ...PHONE, height: 5000 };
const STEP_MS = 5000;
const MAX_STEPS = 6;
const STEPS_IF_BLANK = 4;
const REAL_STEP_MS = 500;
const FRAME_MS = 16;
const HANG_MS = 30_000;
const MAX_LOADS = 5;
const MAX_REQUESTS = 1000;
const STACK_FRAME = /^\s+at .*?(https?:\S+:\d+:\d+)/;
/** React Router shows this for an error that it caught, and does not log that error in a production build. */
const ROUTER_ERROR_HEADING = '<h2>Unexpected Application Error!</h2>';
/** The function through which a page tells the gate what it uses. */
const REPORT = 'robotsGateReport';
/** Runs before a page's own scripts. */
const PRELUDE = `{
  // As in Google's renderer, random numbers are the same on each visit.
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  // A service worker could not be installed, and the page would throw for that.
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});

  const watch = (owner, name, useOf) => {
    const trap = (call) => (...all) => (${REPORT}(useOf(all.at(-1)?.[0])), call(...all));
    owner[name] = new Proxy(owner[name], { apply: trap(Reflect.apply), construct: trap(Reflect.construct) });
  };
  watch(HTMLCanvasElement.prototype, 'getContext', (type) => (/webgl/.test(type) ? 'webgl' : ''));
  watch(IDBFactory.prototype, 'open', () => 'real-time');
  watch(window, 'Worker', () => 'real-time');
  for (const name of ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming']) {
    watch(WebAssembly, name, () => 'real-time');
  }
}`;
/** Loads a page as Google's renderer does. Gives undefined if it did not come to rest in time, or crashed its tab. */
async function renderPage(chrome, gateway, url, { timeoutSeconds, withScreenshot = false }) {
    const visit = (tab) => {
        const crash = new Promise((resolve) => tab.once('Inspector.targetCrashed', () => resolve(undefined)));
        return (0,common_async/* withTimeout */.w)(timeoutSeconds * 1000, Promise.race([new Visit(tab, gateway).run(url, withScreenshot), crash]));
    };
    // Opening and closing a tab are quick, unless Chrome itself hangs.
    return (0,common_async/* withTimeout */.w)(timeoutSeconds * 1000 + HANG_MS, chrome.withTab(visit)).catch((error) => {
        // Chrome itself can die too, as when it runs out of memory. That says nothing of the page.
        if (/Protocol error|closed/i.test((0,common_error/* messageOf */.bD)(error)))
            return undefined;
        throw error;
    });
}
/** One page in one tab. */
class Visit {
    tab;
    gateway;
    requested = new Set();
    unserved = new Map();
    mainFrame = '';
    loads = 0;
    /** The address that the server gave the page, after its own redirects. */
    firstAddress;
    /** Where the page tried to go, and was not let. */
    exit;
    thrown;
    logged;
    uses = new Set();
    constructor(tab, gateway) {
        this.tab = tab;
        this.gateway = gateway;
    }
    async run(url, withScreenshot) {
        const { tab, gateway } = this;
        await this.prepare();
        await tab.send('Page.navigate', { url: gateway.urlOf(url) });
        const dom = await this.settle();
        const last = this.exit ?? gateway.addressOf(dom.url) ?? url;
        const lines = (this.thrown ?? this.logged)?.split('\n') ?? [];
        const [exception] = lines;
        const place = lines.map((line) => STACK_FRAME.exec(line)?.[1]).find(Boolean);
        return {
            html: gateway.withoutStandIn(dom.html),
            movedTo: (0,common_address/* formatAddress */.M0)(last) === (0,common_address/* formatAddress */.M0)(this.firstAddress ?? url) ? undefined : last,
            exception: exception && gateway.withoutStandIn(exception),
            showsErrorScreen: [place, ROUTER_ERROR_HEADING].some((text) => text && dom.html.includes(text)),
            unserved: [...this.unserved.keys()].sort().map((key) => this.unserved.get(key)),
            drawsOnCanvas: dom.hasCanvas || this.uses.has('webgl'),
            screenshot: withScreenshot ? await this.takeScreenshot() : undefined,
        };
    }
    async prepare() {
        const { tab } = this;
        // A request or a dialog may be gone by the time that it is answered.
        const ignore = () => { };
        tab.on('Fetch.requestPaused', (event) => this.onRequest(event).catch(ignore));
        tab.on('Page.javascriptDialogOpening', ({ type }) => tab.send('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' }).catch(ignore));
        tab.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) => {
            this.thrown ??= exception?.description ?? String(exception?.value ?? text);
        });
        // Angular, Vue and React's routers catch what an app throws, and log it.
        tab.on('Runtime.consoleAPICalled', ({ type, args }) => {
            if (type === 'error')
                this.logged ??= args.find(({ subtype }) => subtype === 'error')?.description;
        });
        tab.on('Runtime.bindingCalled', ({ payload }) => this.uses.add(payload));
        const [{ frameTree }] = await Promise.all([
            tab.send('Page.getFrameTree'),
            tab.send('Page.enable'),
            tab.send('Fetch.enable'),
            tab.send('Runtime.enable'),
            tab.send('Runtime.addBinding', { name: REPORT }),
            tab.send('Page.addScriptToEvaluateOnNewDocument', { source: PRELUDE }),
            tab.send('Emulation.setUserAgentOverride', { userAgent: USER_AGENT, acceptLanguage: 'en-US,en' }),
            tab.send('Emulation.setTimezoneOverride', { timezoneId: 'UTC' }),
            tab.send('Emulation.setDeviceMetricsOverride', TALL_PHONE),
        ]);
        this.mainFrame = frameTree.frame.id;
    }
    async onRequest(event) {
        const { requestId, request, resourceType, frameId } = event;
        const address = this.gateway.addressOf(request.url);
        this.requested.add(request.url);
        let reply = { unserved: 'out-of-reach' };
        if (this.requested.size <= MAX_REQUESTS)
            reply = await this.gateway.answer(event);
        if (resourceType === 'Document' && frameId === this.mainFrame)
            reply = this.onLoad(address, reply);
        const { content, unserved: reason } = reply;
        if (address && reason)
            this.unserved.set(`${(0,common_address/* formatAddress */.M0)(address)} ${reason}`, { address, reason });
        if (!content)
            return this.tab.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
        // The site has several names, and a page under one may ask for a file under another.
        const cors = {
            'access-control-allow-origin': request.headers.Origin ?? '*',
            'access-control-allow-credentials': 'true',
        };
        const responseHeaders = Object.entries({ ...content.headers, ...cors }).map(([name, value]) => ({ name, value }));
        const body = request.method === 'HEAD' ? '' : (content.body ?? '');
        await this.tab.send('Fetch.fulfillRequest', { requestId, responseCode: content.status, responseHeaders, body });
    }
    /** A script may take the tab to another page of the site. Where it cannot go, the tab stays as it is. */
    onLoad(address, reply) {
        const { content, unserved } = reply;
        if (content?.headers.location)
            return reply;
        this.firstAddress ??= address;
        const canLoad = ++this.loads <= MAX_LOADS && content?.status === 200;
        if (canLoad)
            this.exit = undefined;
        else
            this.exit ??= address;
        if (canLoad || this.loads === 1)
            return reply;
        // To leave for another host is a redirect. But a page of the site that did not come may be the server's to make.
        return address?.origin === this.firstAddress?.origin && unserved === 'out-of-reach' ? { unserved } : {};
    }
    /** Moves the page's clock on in steps, until its text and its requests stop changing. */
    async settle() {
        let before = '';
        for (let step = 1;; step++) {
            await this.advanceClock(STEP_MS);
            await this.waitForFrame();
            const dom = await readDom(this.tab);
            const state = `${dom.textLength} ${this.requested.size}`;
            const isBlank = dom.textLength < outcome/* MIN_TEXT_LENGTH */.C8 && !this.exit;
            if (step === MAX_STEPS || (state === before && (!isBlank || step >= STEPS_IF_BLANK)))
                return dom;
            before = state;
            if (this.uses.has('real-time') || (isBlank && !this.thrown))
                await this.passRealTime();
        }
    }
    /** The clock stands still while a request is open, so a slow server changes nothing. */
    async advanceClock(budget) {
        const spent = new Promise((resolve) => this.tab.once('Emulation.virtualTimeBudgetExpired', resolve));
        const policy = 'pauseIfNetworkFetchesPending';
        await this.tab.send('Emulation.setVirtualTimePolicy', { policy, budget, maxVirtualTimeTaskStarvationCount: 1000 });
        await spent;
    }
    /** Animation frames, and all that waits for an element to come into view, do not follow the virtual clock. */
    async waitForFrame() {
        const expression = 'new Promise((resolve) => requestAnimationFrame(resolve))';
        const frame = this.tab.send('Runtime.evaluate', { expression, awaitPromise: true }).catch(() => { });
        await (0,common_async/* withTimeout */.w)(500, frame);
    }
    /** IndexedDB, workers and WebAssembly do not hold the virtual clock, so they need real time. */
    async passRealTime() {
        for (let passed = 0; passed < REAL_STEP_MS; passed += FRAME_MS) {
            await this.advanceClock(FRAME_MS);
            await (0,promises_.setTimeout)(FRAME_MS);
        }
    }
    async takeScreenshot() {
        await this.tab.send('Emulation.setDeviceMetricsOverride', { ...PHONE, deviceScaleFactor: 0.5 });
        const shot = await (0,common_async/* withTimeout */.w)(2000, this.tab.send('Page.captureScreenshot', { format: 'jpeg', quality: 60 }));
        return shot && Buffer.from(shot.data, 'base64');
    }
}

// EXTERNAL MODULE: ./src/collect/pages/page.ts
var pages_page = __webpack_require__(67606);
// EXTERNAL MODULE: ./src/collect/pages/page-maker.ts
var page_maker = __webpack_require__(72435);
;// CONCATENATED MODULE: ./src/collect/pages/renderer.ts










// A tab spends much of its time waiting, so this is more than a runner has cores.
const TABS = 3;
const renderers = new WeakMap();
/** Starts Chrome, or says why there is none. `render: all` promises that scripts are run, so it cannot go on then. */
async function startBrowser({ inputs }) {
    const chrome = await inputs.browser.start();
    if (!('cause' in chrome))
        return chrome;
    if (inputs.render.which !== 'all')
        return chrome.cause;
    throw new common_error/* GateError */.ue(`\`render: all\` needs a browser, but ${chrome.cause}. ${chrome.fix}`);
}
/** For the site as one of its platforms serves it. In a run, no page is rendered twice and no file is asked for twice. */
async function openRenderer(site, served, isApp) {
    const chrome = await startBrowser(site);
    return typeof chrome === 'string' ? chrome : (0,collections/* cached */.PO)(renderers, served, () => rendererOf(site, chrome, served, isApp));
}
function rendererOf(site, chrome, served, isApp) {
    const { facts, inputs } = site;
    const { baseUrl, servedOrigin, isBlocked } = facts;
    const { origin } = baseUrl;
    const gateway = new Gateway({ site: served, isApp, origin, servedOrigin, isBlocked, secrets: inputs.render.secrets });
    const renderings = new Map();
    const renderOne = async ([path, page]) => {
        const rendering = await (0,collections/* cached */.PO)(renderings, path, () => renderPage(chrome, gateway, { origin, path }, inputs.render));
        inputs.onProgress?.(`${(0,format/* pluralize */.td)(renderings.size, 'page')} in Chrome`);
        return rendering && toRenderedPage(site, path, page, rendering);
    };
    return async (pages) => {
        const rendered = [];
        for await (const page of (0,common_async/* mapInOrder */.Y)(pages, TABS, renderOne))
            rendered.push(page);
        return rendered;
    };
}
/** The rendered HTML is read as any other is. What the server said of the page still holds. */
function toRenderedPage(site, path, page, { html, movedTo, ...seen }) {
    const here = page.redirect?.to ?? { origin: site.facts.baseUrl.origin, path };
    // Apps keep their state in the query, and that takes nobody to another page.
    const hasLeft = movedTo && !(0,common_address/* isSamePage */.kj)(withoutState(movedTo), withoutState(here));
    const redirect = hasLeft ? { status: 0, to: movedTo } : page.redirect;
    const markup = (0,read_html/* readHtml */.y)(Buffer.from(html), {
        contentType: 'text/html; charset=utf-8',
        readsAllText: true,
        ownPath: path,
    });
    const response = { name: page.name ?? '', status: 200, redirects: redirect ? [redirect] : [], robotsTags: [] };
    const ownsCanonical = page.canonical?.origin !== site.facts.servedOrigin;
    const maker = new page_maker/* PageMaker */.q(site);
    const made = maker.toPage(path, response, markup, { isApp: false, ownsCanonical });
    // A canonical may come from a header, which the rendered HTML does not show.
    const keepsCanonical = markup.canonicals.length === 0 && !hasLeft && !(0,pages_page/* isBareShell */.t0)(page);
    return {
        ...page,
        redirect,
        noindex: made.noindex,
        canonical: keepsCanonical ? page.canonical : made.canonical,
        html: made.html,
        inBrowser: { ...seen, before: page.html, hasLeft, links: maker.linksOf(path, response, markup) },
    };
}
function withoutState({ origin, path }) {
    return { origin, path: (0,common_address/* withoutQuery */.j$)(path) };
}


/***/ })

};
