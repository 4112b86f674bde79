import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import type { Protocol } from 'puppeteer-core';
import { type Address, formatAddress, parseAddress, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { PROTOCOL } from '../../common/limits.js';
import { isProductionOrVariant } from '../../common/origins.js';
import { isNotFound, isOk, type Response } from '../../http/response.js';
import { readFileStart } from '../disk.js';
import { isHtmlFile } from '../paths.js';
import type { Site } from '../site.js';

/** Why a page did not get a script, a stylesheet or data that it asked for. */
export type UnservedReason =
  /** robots.txt blocks it. */
  | 'blocked'
  /** It is a script or stylesheet that the site does not have. */
  | 'missing'
  /** It was cut where Google stops reading. */
  | 'too-large'
  /** Google may well get it: it is on another host, is sent by POST, or needs a server that did not give it. */
  | 'out-of-reach';

export interface GatewayOptions {
  readonly site: Site;
  /** Production's origin. It is empty while it is not known. */
  readonly origin: string;
  /** A running site may write its own origin where production would write production's. */
  readonly servedOrigin?: string;
  readonly isApp?: boolean;
  /** Whether robots.txt keeps Googlebot from a path of the site. */
  readonly isBlocked: (path: string) => boolean;
  /** No page is shown these, even where the server echoes them. */
  readonly secrets: readonly string[];
}

export interface BrowserReply {
  /** Unset where the request is to fail. */
  readonly content?: Content;
  readonly unserved?: UnservedReason;
}

interface Content {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** In base64, as Chrome takes it. */
  readonly body?: string;
}

/** The browser needs some origin. No real site can have this one. */
const STAND_IN_ORIGIN = 'https://site.invalid';

const CONTENT_TYPES: Record<string, string> = {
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

const OUT_OF_REACH: BrowserReply = { unserved: 'out-of-reach' };
const EMPTY_STYLESHEET: Content = { status: 200, headers: { 'content-type': 'text/css' } };
const PIXEL: Content = {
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
export class Gateway {
  private readonly replies = new Map<string, Promise<BrowserReply>>();
  private readonly browserOrigin: string;
  private readonly secrets: RegExp[];

  constructor(private readonly options: GatewayOptions) {
    this.browserOrigin = options.origin || STAND_IN_ORIGIN;
    this.secrets = options.secrets.map(patternOf);
  }

  /** The URL that the browser has for an address. */
  urlOf({ origin, path }: Address): string {
    return (origin || this.browserOrigin) + path;
  }

  /** The address of a URL that the browser has. Undefined unless it is on the web. */
  addressOf(url: string): Address | undefined {
    const address = parseAddress(url);
    const isSite = address && [this.browserOrigin, this.options.servedOrigin].includes(address.origin);
    return isSite ? { origin: this.options.origin, path: address.path } : address;
  }

  /** Makes the URLs that a script has built from the stand-in origin relative again. */
  withoutStandIn(text: string): string {
    return text.replaceAll(`${STAND_IN_ORIGIN}/`, '/').replaceAll(STAND_IN_ORIGIN, '/');
  }

  async answer({ request, resourceType: type }: Protocol.Fetch.RequestPausedEvent): Promise<BrowserReply> {
    const address = this.addressOf(request.url);
    const isIcon = type === 'Other' && request.headers.Accept?.startsWith('image/');
    // An app may wait for an image or a stylesheet, and stay blank if it fails.
    if (type === 'Image' || isIcon) return { content: PIXEL };
    if (!address || isUnneeded(request, type)) return {};
    const isOwn = isProductionOrVariant(address.origin, this.options.origin);
    if (!isOwn && type === 'Stylesheet') return { content: EMPTY_STYLESHEET };
    if (!isOwn && type === 'Document' && !LOGIN_FRAME.test(request.url)) return {};
    const reply = isOwn ? await this.askSite(address.path, request.method, type) : OUT_OF_REACH;
    return OPTIONAL_TYPES.includes(type) ? { content: reply.content } : reply;
  }

  private async askSite(path: string, method: string, type: string): Promise<BrowserReply> {
    if (this.options.isBlocked(path)) return { unserved: PLATFORM_PATH.test(path) ? 'out-of-reach' : 'blocked' };
    if (!['GET', 'HEAD'].includes(method) || type === 'EventSource') return OUT_OF_REACH;
    const { content, unserved } = await this.fetch(path, type === 'Document' ? 'page' : 'resource');
    if (!content || unserved || content.headers.location) return { content, unserved };
    // A fall-back page answers for any file that is not there.
    const isFallback = type !== 'Document' && /html/i.test(content.headers['content-type'] ?? '');
    if (isOk(content) && (!isFallback || isHtmlFile(withoutQuery(path)))) return { content };
    // A server's error may pass, but that of a folder comes from a rule.
    const isFinal = isOk(content) || isNotFound(content) || (content.status >= 500 && this.options.site.files);
    const isMissing = CODE_TYPES.includes(type) && isFinal;
    return { content, unserved: isMissing && !PLATFORM_PATH.test(path) ? 'missing' : 'out-of-reach' };
  }

  private fetch(path: string, purpose: 'page' | 'resource'): Promise<BrowserReply> {
    const { site, origin, isApp } = this.options;
    return cached(this.replies, `${purpose} ${path}`, async () => {
      const response = await site.get({ origin, path }, { purpose, isApp });
      const target = response.redirects.at(-1)?.to;
      if (!target || response.failure || formatAddress(target) === origin + path) return this.read(response);
      // The browser must learn where the file is, as links in it start from there.
      if (target.origin === origin) cached(this.replies, `${purpose} ${target.path}`, async () => this.read(response));
      return { content: { status: 302, headers: { location: this.hideSecrets(this.urlOf(target)) } } };
    });
  }

  private read({ status, failure, contentType, body = { bytes: new Uint8Array() } }: Response): BrowserReply {
    const bytes = 'file' in body ? readFileStart(body.file, Buffer.alloc(PROTOCOL.pageBytes)) : body.bytes;
    if (failure || !(bytes instanceof Uint8Array)) return OUT_OF_REACH;
    const text = Buffer.from(bytes).toString('latin1');
    const shown = this.hideSecrets(text);
    const type = 'file' in body ? CONTENT_TYPES[extname(body.file).toLowerCase()] : contentType;
    const headers = { 'content-type': withCharset(this.hideSecrets(type ?? ''), bytes) };
    const content = { status, headers, body: btoa(shown) };
    // A file that the gate has changed may no longer work, and that is no fault of the site.
    if (shown !== text) return { content, unserved: 'out-of-reach' };
    return { content, unserved: text.length === PROTOCOL.pageBytes ? 'too-large' : undefined };
  }

  /** Letters take a secret's place, so that a script or JSON text that holds it stays valid. */
  private hideSecrets(text: string): string {
    return this.secrets.reduce((clean, secret) => clean.replace(secret, 'hidden'), text);
  }
}

function isUnneeded({ url, headers }: Protocol.Network.Request, type: string): boolean {
  const { hostname, pathname } = new URL(url);
  return (
    ![...CODE_TYPES, ...DATA_TYPES, ...OPTIONAL_TYPES].includes(type) ||
    Object.keys(headers).some((name) => PREFETCH_HEADER.test(name)) ||
    TRACKER_PATH.test(pathname) ||
    (type !== 'Stylesheet' && TRACKER_HOSTS.some((host) => `.${hostname}`.endsWith(`.${host}`)))
  );
}

/** Chrome would read a page that names no encoding as Latin-1, where hosts and Google take it for UTF-8. */
function withCharset(type: string, bytes: Uint8Array): string {
  return /^text\/\w+$/.test(type) && isUtf8(bytes) ? `${type}; charset=utf-8` : type;
}

/** Matches a secret's bytes, also where JSON, HTML or a URL has escaped its punctuation. */
function patternOf(secret: string): RegExp {
  const escapable = (character: string): string =>
    `(?:\\\\u00\\w\\w|&#?\\w+;|%\\w\\w|\\\\?\\x${character.charCodeAt(0).toString(16).padStart(2, '0')})`;
  return new RegExp(Buffer.from(secret).toString('latin1').replace(/\W/g, escapable), 'g');
}
