import { type Address, isUnder, maskUrl, requestPath, resolveAddress, withoutQuery } from '../../common/address.js';
import { quote } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { badRedirect, followRedirects, type Hop, type LastHop } from '../../http/redirects.js';
import { isForCrawlerFile, type Purpose, type RequestOptions } from '../../http/request.js';
import { canonicalOf, type Failure, type HeaderValue, type Response } from '../../http/response.js';
import { isHtmlFile } from '../paths.js';
import type { Platform } from '../platforms/platform.js';
import { type Answer, type HeaderName, MAYBE_RUN_TIME, NOT_FOUND, type Router } from '../routing.js';
import type { Deployment } from '../site.js';
import type { BuildFiles } from './build-files.js';
import { isLogin, isPath, platformRouter } from './platform-router.js';

const ASK_RUNNING_SITE = 'Check the running site: set `start`, or deploy a preview and give its URL as `site`.';
const MADE_AT_RUN_TIME: Failure = {
  kind: 'run-time',
  cause: 'is made at run time, so the build does not hold it',
  fix: ASK_RUNNING_SITE,
};
const NO_FILE: Failure = {
  kind: 'maybe-run-time',
  cause: 'has no file in the build, and may be made at run time',
  fix: ASK_RUNNING_SITE,
};
const NO_LOCATION_FIX =
  'Give the redirect a target. Next.js 14 prerenders `redirect()` with none, so use `redirects` in next.config.';

/** Answers requests from a build, as one platform will. */
export class FolderServer {
  private readonly routers: Record<'site' | 'app', Router>;

  constructor(
    private readonly files: BuildFiles,
    private readonly platform: Platform,
    private readonly deployment: Deployment,
  ) {
    this.routers = { site: platformRouter(files, platform, false), app: platformRouter(files, platform, true) };
  }

  async get({ path }: Address, { purpose, isApp }: RequestOptions): Promise<Response> {
    if (purpose === 'page') return this.toResponse(await this.getPage(path, isApp), purpose);
    return this.toResponse(
      await (isForCrawlerFile(purpose) ? this.getCrawlerFile(path) : this.getScript(path)),
      purpose,
    );
  }

  private async getPage(path: string, isApp = false): Promise<LastHop<Answer>> {
    // Something else serves the rest of the origin.
    if (!this.serves(path)) return answered(path, MAYBE_RUN_TIME);
    return followRedirects(path, PROTOCOL.pageRedirects, (each) => this.hop(each, isApp));
  }

  /** If the site has a base path that the user did not give, it is in the URL of each script but not on the disk. */
  private async getScript(path: string): Promise<LastHop<Answer>> {
    const last = await this.getPage(path);
    const { baseUrl, isGiven } = this.deployment;
    const mayLackBasePath = !isGiven && (this.platform.name === undefined || baseUrl.origin === '');
    if (!mayLackBasePath || servesOtherThanHtml(last.answer)) return last;
    const segments = withoutQuery(path).split('/');
    for (let count = 2; count < segments.length; count++) {
      const found = this.files.fileAt(`/${segments.slice(count).join('/')}`);
      if (found) return answered(path, found);
    }
    return last;
  }

  /** For robots.txt and sitemaps, ignore fall-back pages, and use the file even if a rule would hide it. */
  private async getCrawlerFile(asked: string): Promise<LastHop<Answer>> {
    const { rootPath } = this.files;
    const path = asked.startsWith(rootPath) ? asked : rootPath + asked.slice(1);
    const last = await this.getPage(path);
    const { answer } = last;
    // A login for the whole site is reported once, for its pages.
    const isOwnLogin = isLogin(answer) && !isLogin((await this.hop(rootPath)).answer);
    if (servesOtherThanHtml(answer) || isOwnLogin) return last;
    const found = this.files.fileAt(withoutQuery(path));
    const isOverruled = answer.type === 'run-time' && answer.source;
    if (found) return answered(path, isOverruled ? { ...answer, isCertain: true } : found);
    // A rule that sends every other path away does not say where this file is.
    const isCatchAll = answer.type === 'redirect' && (await this.hop(`${path}x`)).answer.type === 'redirect';
    return answer.type === 'file' || isCatchAll || isLogin(answer) ? answered(path, NOT_FOUND) : last;
  }

  /** One request. A redirect is followed only while it stays on the origin and under the root path. */
  private async hop(path: string, isApp = false): Promise<Hop<Answer>> {
    await this.platform.prepare?.(path, this.files);
    const { origin } = this.deployment.baseUrl;
    const answer = this.routers[isApp ? 'app' : 'site']({ origin, path });
    if (answer.type !== 'redirect') return { answer };
    const { location, status, source } = answer;
    if (location === undefined) {
      return { answer, failure: { ...badRedirect(`answers ${status} with no Location header`), fix: NO_LOCATION_FIX } };
    }
    const to = isPath(location) ? { origin, path: requestPath(location) } : resolveAddress(location, { origin, path });
    if (!to) {
      return { answer, failure: badRedirect(`redirects to ${quote(maskUrl(location))}, which is not a web address`) };
    }
    const staysOnSite = to.origin === origin && this.serves(to.path);
    return { answer, redirect: { status, to, source }, next: staysOnSite ? to.path : undefined };
  }

  private serves(path: string): boolean {
    return isUnder(withoutQuery(path), this.files.rootPath);
  }

  private toResponse({ answer, url: path, redirects, failure }: LastHop<Answer>, purpose: Purpose): Response {
    // A bad redirect is blamed on the last rule that took part in it.
    const source = answer.source ?? (failure && redirects.findLast((each) => each.source)?.source);
    const known = { redirects, source, ...this.headersOf(answer, path) };
    if (answer.type === 'file') {
      const { file, failure } = answer;
      const body = failure || (purpose === 'page' && !isHtmlFile(file)) ? undefined : { file };
      return { name: file, status: failure ? 0 : 200, failure, body, ...known };
    }
    const name = this.files.nameOf(path);
    if (answer.type !== 'run-time') return { name, status: answer.status, failure, ...known };
    return { name, status: 0, failure: answer.isCertain ? MADE_AT_RUN_TIME : NO_FILE, ...known };
  }

  private headersOf(answer: Answer, path: string): Pick<Response, 'robotsTags' | 'canonical' | 'refresh'> {
    const { baseUrl, isGiven } = this.deployment;
    const headers = [...(this.files.build.headersFor?.(path) ?? []), ...(answer.headers ?? [])];
    // If the origin of a preview is only assumed, `wrong-origin` reports it.
    if (isGiven && this.platform.hidesOrigin?.(baseUrl.origin))
      headers.unshift({ name: 'x-robots-tag', value: 'noindex' });
    if (headers.length === 0) return { robotsTags: [] };
    const named = (wanted: HeaderName): HeaderValue[] =>
      headers.flatMap(({ name, ...header }) => (name === wanted ? header : []));
    return {
      robotsTags: named('x-robots-tag'),
      canonical: canonicalOf({ link: named('link').map(({ value }) => value) }),
      refresh: named('refresh')[0]?.value,
    };
  }
}

function answered(path: string, answer: Answer): LastHop<Answer> {
  return { answer, url: path, redirects: [] };
}

function servesOtherThanHtml(answer: Answer): boolean {
  return answer.type === 'file' && !isHtmlFile(answer.file);
}
