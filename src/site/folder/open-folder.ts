import { type Address, isUnder, withoutQuery } from '../../common/address.js';
import { groupBy, type NonEmpty } from '../../common/collections.js';
import { andMore, formatLocation, quote } from '../../common/format.js';
import type { Purpose, RequestOptions } from '../../http/request.js';
import { canonicalOf, type Failure, type HeaderValue, type Response } from '../../http/response.js';
import type { Build } from '../build.js';
import { isHtmlFile } from '../paths.js';
import { type PlatformOptions, readPlatforms } from '../platforms/choose-platforms.js';
import type { Platform } from '../platforms/platform.js';
import {
  type Answer,
  type ConfigHeader,
  type HeaderName,
  MAYBE_RUN_TIME,
  NOT_FOUND,
  type Router,
  type RuleSummary,
} from '../routing.js';
import type { ConfigProblem, Deployment, Site, SiteFiles, SiteSource } from '../site.js';
import { BuildFiles } from './build-files.js';
import { FolderFiles } from './folder-files.js';
import { type Followed, follow, isLogin, platformRouter } from './platform-router.js';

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

/** A build that answers as its platforms will. Their config is read now, and no page is ever read. */
export async function openFolder(build: Build, options: PlatformOptions = {}): Promise<SiteSource> {
  const platformsAt = await readPlatforms(build, options);
  const files = new BuildFiles(build);
  return {
    name: build.folder,
    kind: 'folder',
    basePath: build.basePath ?? '/',
    ownsOrigin: () => false,
    async deployedAt(deployment) {
      const { origin, path } = deployment.baseUrl;
      const deployed = files.under(path);
      return (await platformsAt(origin)).map(
        (platform): Site =>
          new FolderSite(platform.ignoresCase ? deployed.ignoringCase() : deployed, platform, deployment),
      ) as NonEmpty<Site>;
    },
  };
}

/** A build as one platform serves it. */
class FolderSite implements Site {
  readonly canReadEveryPage = true;
  readonly canAskAsGooglebot = false;
  readonly files: SiteFiles;
  readonly platform: string | undefined;
  readonly ignoresCname: boolean | undefined;
  readonly configProblems: readonly ConfigProblem[];
  readonly knowsEveryRedirect: boolean;
  private readonly origin: string;
  private readonly route: Router;
  private readonly routeApp: Router;
  private readonly mayLackBasePath: boolean;
  private readonly originHeaders: readonly ConfigHeader[];

  constructor(
    private readonly buildFiles: BuildFiles,
    private readonly config: Platform,
    { baseUrl, isGiven }: Deployment,
  ) {
    const { server, problems = [] } = buildFiles.build;
    this.files = new FolderFiles(buildFiles, config);
    this.platform = config.name;
    this.ignoresCname = config.ignoresCname;
    this.origin = baseUrl.origin;
    this.knowsEveryRedirect = config.name !== undefined && !config.hasUnseenRedirects && !config.hasUnseenRules;
    this.configProblems = [...(server ? [] : problems), ...(config.problems ?? [])];
    this.route = platformRouter(buildFiles, config, false);
    this.routeApp = platformRouter(buildFiles, config, true);
    this.mayLackBasePath = !isGiven && (config.name === undefined || baseUrl.origin === '');
    // If the origin of a preview is only assumed, `wrong-origin` reports it.
    const isHidden = isGiven && config.hidesOrigin?.(baseUrl.origin);
    this.originHeaders = isHidden ? [{ name: 'x-robots-tag', value: 'noindex' }] : [];
  }

  /** Some rules are found, or given up, only while pages are asked for. */
  get notes(): string[] {
    const { router, rules = [] } = this.buildFiles.build;
    const lists = [...(router ? rules : []), ...(this.config.rules ?? [])];
    return [...(this.config.notes ?? []), ...leftOutNotes(lists, this.origin)];
  }

  async get({ path }: Address, { purpose, isApp }: RequestOptions): Promise<Response> {
    await this.config.prepare?.(path, this.buildFiles);
    const request = { origin: this.origin, path };
    if (purpose === 'script' || purpose === 'resource') return this.respond(await this.getScript(request), purpose);
    return this.respond(
      await (purpose === 'page' ? this.getPage(request, isApp) : this.getCrawlerFile(request)),
      purpose,
    );
  }

  private async getPage(request: Address, isApp = false): Promise<Followed> {
    const { rootPath } = this.buildFiles;
    // Something else serves the rest of the origin.
    if (!isUnder(withoutQuery(request.path), rootPath)) return answered(request, MAYBE_RUN_TIME);
    return follow(isApp ? this.routeApp : this.route, request, rootPath);
  }

  /** If the site has a base path that the user did not give, it is in the URL of each script but not on the disk. */
  private async getScript(request: Address): Promise<Followed> {
    const followed = await this.getPage(request);
    if (!this.mayLackBasePath || servesOtherThanHtml(followed.answer)) return followed;
    const segments = withoutQuery(request.path).split('/');
    for (let count = 2; count < segments.length; count++) {
      const found = this.buildFiles.fileAt(`/${segments.slice(count).join('/')}`);
      if (found) return answered(request, found);
    }
    return followed;
  }

  /** For robots.txt and sitemaps, ignore fall-back pages, and use the file even if a rule would hide it. */
  private async getCrawlerFile({ origin, path }: Address): Promise<Followed> {
    const { rootPath } = this.buildFiles;
    const request = { origin, path: path.startsWith(rootPath) ? path : rootPath + path.slice(1) };
    const followed = await follow(this.route, request, rootPath);
    const { answer } = followed;
    // A login for the whole site is reported once, for its pages.
    const isOwnLogin = isLogin(answer) && !isLogin(this.route({ origin, path: rootPath }));
    if (servesOtherThanHtml(answer) || isOwnLogin) return followed;
    const found = this.buildFiles.fileAt(withoutQuery(request.path));
    if (found) {
      const isOverruled = answer.type === 'run-time' && answer.source;
      return answered(request, isOverruled ? { ...answer, isCertain: true } : found);
    }
    // A rule that sends every other path away does not say where this file is.
    const isCatchAll =
      answer.type === 'redirect' && this.route({ origin, path: `${request.path}x` }).type === 'redirect';
    return answer.type === 'file' || isCatchAll || isLogin(answer) ? answered(request, NOT_FOUND) : followed;
  }

  private respond({ answer, request, redirects, failure }: Followed, purpose: Purpose): Response {
    const ofServer = this.buildFiles.build.headersFor?.(request.path) ?? [];
    const headers = readHeaders(this.originHeaders.concat(ofServer, answer.headers ?? []));
    const known = { redirects, source: answer.source, ...headers };
    if (answer.type === 'file') {
      const { file, failure } = answer;
      const body = failure || (purpose === 'page' && !isHtmlFile(file)) ? undefined : { file };
      return { name: file, status: failure ? 0 : 200, failure, body, ...known };
    }
    const name = this.buildFiles.nameOf(request.path);
    if (answer.type !== 'run-time') return { name, status: answer.status, failure, ...known };
    return { name, status: 0, failure: answer.isCertain ? MADE_AT_RUN_TIME : NO_FILE, ...known };
  }
}

function readHeaders(headers: readonly ConfigHeader[]): Pick<Response, 'robotsTags' | 'canonical' | 'refresh'> {
  if (headers.length === 0) return { robotsTags: [] };
  const named = (wanted: HeaderName): HeaderValue[] =>
    headers.flatMap(({ name, ...header }) => (name === wanted ? header : []));
  return {
    robotsTags: named('x-robots-tag'),
    canonical: canonicalOf({ link: named('link').map(({ value }) => value) }),
    refresh: named('refresh')[0]?.value,
  };
}

function answered(request: Address, answer: Answer): Followed {
  return { answer, request, redirects: [] };
}

function servesOtherThanHtml(answer: Answer): boolean {
  return answer.type === 'file' && !isHtmlFile(answer.file);
}

function leftOutNotes(rules: readonly RuleSummary[], origin: string): string[] {
  const byFile = groupBy(
    rules.flatMap((list) => list.leftOut(origin)),
    ({ file }) => file,
  );
  return [...byFile.values()].map((sources) => {
    const rule = `The rule at ${quote(formatLocation(sources[0]))}${andMore(sources.length, 'rule')}`;
    return `${rule} was left out, because its condition or pattern cannot be evaluated.`;
  });
}
