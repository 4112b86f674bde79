import { type Address, asFolder, formatAddress, isUnder, requestPath } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { quote } from '../../common/format.js';
import { classifyOrigin, isPrivateOrigin, isProductionOrVariant, type OriginKind } from '../../common/origins.js';
import type { Header } from '../../http/credentials.js';
import { isForCrawlerFile, type Purpose, type RequestOptions } from '../../http/request.js';
import { type Failure, isNotFound, type Response } from '../../http/response.js';
import { addressOf, followAsCrawler, type HttpSession, type RedirectStep } from '../../http/session.js';
import type { Deployment, Site, SiteSource } from '../site.js';

const SET_ORIGIN = "Set `origin` to production's address. The server is then asked with that host and scheme.";
const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])$/;
/** How servers refuse a Host that they do not know. */
const HOST_REFUSALS = [400, 403, 421];

/** A preview, a local server or production itself. It is asked for production's addresses. */
export function openRunningSite(http: HttpSession, url: string): SiteSource {
  const { origin, pathname, search } = http.register(url);
  const servedAt = { origin, path: asFolder(requestPath(pathname.replace(/[^/]*\.(txt|xml|html)$/, ''))) };
  const sites = new Map<string, Site>();
  return {
    name: formatAddress(servedAt),
    servedAt,
    kind: 'server',
    basePath: servedAt.path,
    ownsOrigin: (other) => other === origin,
    deployedAt: async (deployment) => [
      cached(sites, JSON.stringify(deployment), () => new RunningSite(http, servedAt, search, deployment)),
    ],
  };
}

class RunningSite implements Site {
  readonly canReadEveryPage = false;
  readonly knowsEveryRedirect = true;
  readonly notes: string[] = [];
  readonly configProblems = [];
  /** What production's proxy would tell a local server. They are sent from the start only if the origin was given. */
  private hostHeaders: readonly Header[];
  /** What to try once, if the server refuses `hostHeaders`. */
  private readonly otherHeaders: readonly Header[] | undefined;
  private hostTest?: Promise<void>;

  /** @param token the query of the site's URL, which goes with every request to it */
  constructor(
    private readonly http: HttpSession,
    private readonly servedAt: Address,
    private readonly token: string,
    private readonly deployment: Deployment,
  ) {
    const { baseUrl, isGiven } = deployment;
    const isLocal = classifyOrigin(servedAt.origin, baseUrl.origin) === 'local';
    const asProduction = isLocal && baseUrl.origin ? hostHeadersFor(new URL(baseUrl.origin)) : undefined;
    this.hostHeaders = (isGiven && asProduction) || [];
    this.otherHeaders = asProduction && (isGiven ? [] : asProduction);
  }

  get canAskAsGooglebot(): boolean {
    return !this.http.hasHeader(this.servedAt.origin, 'user-agent');
  }

  async get(url: Address, options: RequestOptions): Promise<Response> {
    const headers = this.hostHeaders;
    const response = await this.ask(url, options, headers);
    if (options.asGooglebot || !this.mayRefuseHost(response)) return response;
    if (!this.otherHeaders) return options.purpose === 'robots' ? this.withOriginAdvice(response) : response;
    this.hostTest ??= this.testHostHeaders(url, options, this.otherHeaders);
    await this.hostTest;
    return this.hostHeaders === headers ? response : this.ask(url, options, this.hostHeaders);
  }

  /** Only home decides which headers are sent, as a page that refuses production's Host fails in production too. */
  private async testHostHeaders(refused: Address, { isPoll }: RequestOptions, other: readonly Header[]): Promise<void> {
    const { baseUrl } = this.deployment;
    const options = { purpose: 'script', isPoll } as const;
    const home = await this.ask(baseUrl, options, this.hostHeaders);
    for (const url of this.mayRefuseHost(home) ? [baseUrl, refused] : []) {
      const { status, failure } = await this.ask(url, options, other);
      if (failure || status >= 400) continue;
      this.hostHeaders = other;
      const host = quote(new URL(baseUrl.origin).host);
      if (other.length === 0)
        this.notes.push(`The server did not answer for the host ${host}, so it was asked under its own name.`);
      return;
    }
    // A server that is still starting has shown nothing yet.
    if (isPoll) this.hostTest = undefined;
  }

  /** A server may also redirect to its own name for ever, or have a certificate for that name alone. */
  private mayRefuseHost({ status, failure }: Response): boolean {
    const mayBeCertificate = status === 0 && failure?.kind === 'no-answer' && this.servedAt.origin.startsWith('https:');
    return HOST_REFUSALS.includes(status) || failure?.kind === 'bad-redirect' || mayBeCertificate;
  }

  private async ask(url: Address, options: RequestOptions, headers: readonly Header[]): Promise<Response> {
    const mapper = new AddressMapper(this.servedAt, this.deployment, url);
    const access = { headers, token: this.token, onRedirect: mapper.onRedirect.bind(mapper) };
    return mapper.explainMiss(await this.http.get(mapper.firstUrl(), options, access));
  }

  /** A request for robots.txt has nothing in it but its Host that a server could call bad. */
  private withOriginAdvice(response: Response): Response {
    const { status } = response;
    const mayNeedOrigin = !this.deployment.isGiven && isPrivateOrigin(this.servedAt.origin);
    if (!mayNeedOrigin || ![400, 421].includes(status)) return response;
    const cause = `answered with status ${status}, as a server does for a host that it does not know`;
    return { ...response, failure: { kind: 'not-reached', cause, fix: SET_ORIGIN } };
  }
}

function hostHeadersFor({ host, protocol }: URL): Header[] {
  return [
    ['host', host],
    ['x-forwarded-host', host],
    ['x-forwarded-proto', protocol.slice(0, -1)],
  ];
}

/** A preview or local server stands in for production. This translates between the addresses of the two. */
class AddressMapper {
  private readonly production: string;
  /** A preview may sit in another folder than production does. One given with no folder mirrors the host. */
  private readonly folders?: { readonly served: string; readonly production: string };
  /** The public host that a redirect named, if the local server was asked in its place. */
  private unknownHost?: string;

  /** @param asked the address that is asked for, whose origin is taken for production's while that is not known */
  constructor(
    private readonly servedAt: Address,
    private readonly deployment: Deployment,
    private readonly asked: Address,
  ) {
    const { baseUrl, isGiven } = deployment;
    this.production = baseUrl.origin || asked.origin;
    if (isGiven && servedAt.path !== '/') this.folders = { served: servedAt.path, production: baseUrl.path };
  }

  firstUrl(): string {
    const { origin, path } = this.asked;
    const isServedAddress = origin === this.servedAt.origin && origin !== this.production;
    return isServedAddress ? origin + path : this.urlFor(path);
  }

  onRedirect(from: URL, target: URL, purpose: Purpose): RedirectStep {
    const { path } = addressOf(target);
    const isSamePath = path === addressOf(from).path;
    const kind = this.kindOf(target.origin);
    const isFile = isForCrawlerFile(purpose);
    const isProductionName = kind === 'production' || kind === 'variant';

    // The bare domain that redirects to www is production itself, so there the redirect is really followed.
    if (this.kindOf(this.servedAt.origin) === 'variant' && from.origin !== this.production && isProductionName) {
      return { to: isSamePath ? undefined : { origin: this.production, path }, next: target };
    }
    if (target.origin === this.servedAt.origin) return { to: this.inProduction(path), next: target };
    if (!isProductionName && this.isUpgradeToHttps(target)) {
      return { to: isSamePath ? undefined : this.inProduction(path), next: target };
    }
    if (this.isLocalAlias(target)) return this.askSite(from, target, this.inProduction(path));

    const isPreviewOrLocal = !isProductionOrVariant(this.servedAt.origin, this.production);
    if (isPreviewOrLocal && (kind === 'production' || (kind === 'variant' && isFile) || this.isHostHeader(target))) {
      return this.askSite(from, target, { origin: this.production, path });
    }
    // With no `origin`, any public host may be production, whose files say nothing of this deploy.
    if (isFile && this.isLocal() && !this.deployment.isGiven && kind !== 'local') {
      this.unknownHost = target.origin;
      return this.askSite(from, target, { origin: this.production, path });
    }
    return followAsCrawler(from, target, purpose);
  }

  /** A file that the local server lacks may really be on the public host that it redirected to. */
  explainMiss(response: Response): Response {
    if (!this.unknownHost || !isNotFound(response)) return response;
    const cause = `redirects to ${quote(this.unknownHost)}, which may be production, and the local server has no such file`;
    return { ...response, status: 0, failure: { kind: 'not-reached', cause, fix: SET_ORIGIN } };
  }

  private askSite(from: URL, target: URL, to: Address): RedirectStep {
    const next = new URL(this.urlFor(to.path));
    return addressOf(next).path === addressOf(from).path ? { failure: this.redirectFailure(target) } : { to, next };
  }

  private redirectFailure(target: URL): Failure {
    const where = this.isLocalAlias(target) ? quote(target.origin) : `production (${quote(target.origin)})`;
    const cause = `redirects to ${where}, which says nothing of this deploy`;
    return { kind: 'not-reached', cause, fix: this.fixFor(target) };
  }

  private fixFor(target: URL): string {
    if (!this.isLocal()) return 'Let the preview serve its own files, or give production as `site`.';
    if (!this.deployment.isGiven || !this.deployment.baseUrl.origin) return SET_ORIGIN;
    if (this.kindOf(target.origin) === 'variant') {
      return `If that is production's address, set \`origin\` to ${quote(target.origin)}.`;
    }
    return (
      'Make the server trust the `X-Forwarded-Proto` and `X-Forwarded-Host` headers, as it must behind a proxy ' +
      "(in Django, set `SECURE_PROXY_SSL_HEADER`). Or send the header that production's proxy sets, in `header`."
    );
  }

  /** A preview that was given with http is the same preview under https. */
  private isUpgradeToHttps({ origin }: URL): boolean {
    return !this.isLocal() && origin === this.servedAt.origin.replace(/^http:/, 'https:');
  }

  /** A local server may build a redirect from its own name and port, with the scheme that it was told of. */
  private isLocalAlias({ hostname, port }: URL): boolean {
    const served = new URL(this.servedAt.origin);
    const isSameHost = hostname === served.hostname || (LOOPBACK.test(hostname) && LOOPBACK.test(served.hostname));
    return this.isLocal() && isSameHost && port === served.port;
  }

  /** A local server may also build a redirect from the Host header, with its own scheme and port, as nginx does. */
  private isHostHeader(target: URL): boolean {
    if (!this.isLocal() || this.production === '' || this.kindOf(target.origin) === 'local') return false;
    return target.hostname === new URL(this.production).hostname;
  }

  private isLocal(): boolean {
    return isPrivateOrigin(this.servedAt.origin);
  }

  private kindOf(origin: string): OriginKind {
    return classifyOrigin(origin, this.production);
  }

  private urlFor(path: string): string {
    const { folders, servedAt } = this;
    return servedAt.origin + (folders ? replacePrefix(path, folders.production, folders.served) : path);
  }

  private inProduction(path: string): Address {
    const { folders, production } = this;
    return { origin: production, path: folders ? replacePrefix(path, folders.served, folders.production) : path };
  }
}

function replacePrefix(path: string, from: string, to: string): string {
  if (!isUnder(path, from)) return path;
  return path.length < from.length ? to.slice(0, -1) || '/' : to + path.slice(from.length);
}
