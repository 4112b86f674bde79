import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Protocol } from 'puppeteer-core';
import { type Address, formatAddress } from '../../common/address.js';
import { withTimeout } from '../../common/async.js';
import { messageOf } from '../../common/error.js';
import { MIN_TEXT_LENGTH } from '../../common/outcome.js';
import type { Chrome } from './chrome.js';
import { type Dom, readDom } from './dom.js';
import type { BrowserReply, Gateway, UnservedReason } from './gateway.js';

/** What a page became in the browser. It is plain data. */
export interface Rendering {
  /** Of the last page that it reached on the site. */
  readonly html: string;
  /** Where a script sent the page, by loading another or by changing the address. */
  readonly movedTo?: Address;
  /** The first line of the first exception. */
  readonly exception?: string;
  /** The page prints the stack of that exception, or is the error screen of React Router. */
  readonly showsErrorScreen: boolean;
  /** In the order of their URLs. Trackers, images and fonts are not listed. */
  readonly unserved: readonly Unserved[];
  readonly drawsOnCanvas: boolean;
  /** The first screen, as a JPEG. */
  readonly screenshot?: Uint8Array;
}

export interface Unserved {
  readonly address: Address;
  readonly reason: UnservedReason;
}

export interface RenderOptions {
  readonly timeoutSeconds: number;
  readonly withScreenshot?: boolean;
}

const USER_AGENT =
  'Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) ' +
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
export async function renderPage(
  chrome: Chrome,
  gateway: Gateway,
  url: Address,
  { timeoutSeconds, withScreenshot = false }: RenderOptions,
): Promise<Rendering | undefined> {
  const visit = (tab: CDPSession): Promise<Rendering | undefined> => {
    const crash = new Promise<undefined>((resolve) => tab.once('Inspector.targetCrashed', () => resolve(undefined)));
    return withTimeout(timeoutSeconds * 1000, Promise.race([new Visit(tab, gateway).run(url, withScreenshot), crash]));
  };
  // Opening and closing a tab are quick, unless Chrome itself hangs.
  return withTimeout(timeoutSeconds * 1000 + HANG_MS, chrome.withTab(visit)).catch((error) => {
    // Chrome itself can die too, as when it runs out of memory. That says nothing of the page.
    if (/Protocol error|closed/i.test(messageOf(error))) return undefined;
    throw error;
  });
}

/** One page in one tab. */
class Visit {
  private readonly requested = new Set<string>();
  private readonly unserved = new Map<string, Unserved>();
  private mainFrame = '';
  private loads = 0;
  /** The address that the server gave the page, after its own redirects. */
  private firstAddress?: Address;
  /** Where the page tried to go, and was not let. */
  private exit?: Address;
  private thrown?: string;
  private logged?: string;
  private readonly uses = new Set<string>();

  constructor(
    private readonly tab: CDPSession,
    private readonly gateway: Gateway,
  ) {}

  async run(url: Address, withScreenshot: boolean): Promise<Rendering> {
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
      movedTo: formatAddress(last) === formatAddress(this.firstAddress ?? url) ? undefined : last,
      exception: exception && gateway.withoutStandIn(exception),
      showsErrorScreen: [place, ROUTER_ERROR_HEADING].some((text) => text && dom.html.includes(text)),
      unserved: [...this.unserved.keys()].sort().map((key) => this.unserved.get(key) as Unserved),
      drawsOnCanvas: dom.hasCanvas || this.uses.has('webgl'),
      screenshot: withScreenshot ? await this.takeScreenshot() : undefined,
    };
  }

  private async prepare(): Promise<void> {
    const { tab } = this;
    // A request or a dialog may be gone by the time that it is answered.
    const ignore = (): void => {};
    tab.on('Fetch.requestPaused', (event) => this.onRequest(event).catch(ignore));
    tab.on('Page.javascriptDialogOpening', ({ type }) =>
      tab.send('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' }).catch(ignore),
    );
    tab.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) => {
      this.thrown ??= exception?.description ?? String(exception?.value ?? text);
    });
    // Angular, Vue and React's routers catch what an app throws, and log it.
    tab.on('Runtime.consoleAPICalled', ({ type, args }) => {
      if (type === 'error') this.logged ??= args.find(({ subtype }) => subtype === 'error')?.description;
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

  private async onRequest(event: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    const { requestId, request, resourceType, frameId } = event;
    const address = this.gateway.addressOf(request.url);
    this.requested.add(request.url);
    let reply: BrowserReply = { unserved: 'out-of-reach' };
    if (this.requested.size <= MAX_REQUESTS) reply = await this.gateway.answer(event);
    if (resourceType === 'Document' && frameId === this.mainFrame) reply = this.onLoad(address, reply);
    const { content, unserved: reason } = reply;
    if (address && reason) this.unserved.set(`${formatAddress(address)} ${reason}`, { address, reason });
    if (!content) return this.tab.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });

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
  private onLoad(address: Address | undefined, reply: BrowserReply): BrowserReply {
    const { content, unserved } = reply;
    if (content?.headers.location) return reply;
    this.firstAddress ??= address;
    const canLoad = ++this.loads <= MAX_LOADS && content?.status === 200;
    if (canLoad) this.exit = undefined;
    else this.exit ??= address;
    if (canLoad || this.loads === 1) return reply;
    // To leave for another host is a redirect. But a page of the site that did not come may be the server's to make.
    return address?.origin === this.firstAddress?.origin && unserved === 'out-of-reach' ? { unserved } : {};
  }

  /** Moves the page's clock on in steps, until its text and its requests stop changing. */
  private async settle(): Promise<Dom> {
    let before = '';
    for (let step = 1; ; step++) {
      await this.advanceClock(STEP_MS);
      await this.waitForFrame();
      const dom = await readDom(this.tab);
      const state = `${dom.textLength} ${this.requested.size}`;
      const isBlank = dom.textLength < MIN_TEXT_LENGTH && !this.exit;
      if (step === MAX_STEPS || (state === before && (!isBlank || step >= STEPS_IF_BLANK))) return dom;
      before = state;
      if (this.uses.has('real-time') || (isBlank && !this.thrown)) await this.passRealTime();
    }
  }

  /** The clock stands still while a request is open, so a slow server changes nothing. */
  private async advanceClock(budget: number): Promise<void> {
    const spent = new Promise((resolve) => this.tab.once('Emulation.virtualTimeBudgetExpired', resolve));
    const policy = 'pauseIfNetworkFetchesPending';
    await this.tab.send('Emulation.setVirtualTimePolicy', { policy, budget, maxVirtualTimeTaskStarvationCount: 1000 });
    await spent;
  }

  /** Animation frames, and all that waits for an element to come into view, do not follow the virtual clock. */
  private async waitForFrame(): Promise<void> {
    const expression = 'new Promise((resolve) => requestAnimationFrame(resolve))';
    const frame = this.tab.send('Runtime.evaluate', { expression, awaitPromise: true }).catch(() => {});
    await withTimeout(500, frame);
  }

  /** IndexedDB, workers and WebAssembly do not hold the virtual clock, so they need real time. */
  private async passRealTime(): Promise<void> {
    for (let passed = 0; passed < REAL_STEP_MS; passed += FRAME_MS) {
      await this.advanceClock(FRAME_MS);
      await sleep(FRAME_MS);
    }
  }

  private async takeScreenshot(): Promise<Uint8Array | undefined> {
    await this.tab.send('Emulation.setDeviceMetricsOverride', { ...PHONE, deviceScaleFactor: 0.5 });
    const shot = await withTimeout(2000, this.tab.send('Page.captureScreenshot', { format: 'jpeg', quality: 60 }));
    return shot && Buffer.from(shot.data, 'base64');
  }
}
