import { posix } from 'node:path';
import { type Address, isSamePage, madeUpPath } from '../../common/address.js';
import { cached, type NonEmpty } from '../../common/collections.js';
import type { RequestOptions } from '../../http/request.js';
import { isOk, type Response, wantsLogin } from '../../http/response.js';
import type { Build } from '../build.js';
import { openFolder } from '../folder/open-folder.js';
import type { PlatformOptions } from '../platforms/choose-platforms.js';
import type { Site, SiteSource } from '../site.js';

/** A server that the gate has started, with the rules that its platform will apply in production. */
export async function putBehindPlatform(
  server: SiteSource,
  build: Build,
  options: PlatformOptions,
): Promise<SiteSource> {
  // The server applies the framework's own rules by itself.
  const config = await openFolder(
    { ...build, router: undefined, rules: [], headersFor: undefined, server: build.server ?? {} },
    options,
  );
  return {
    ...server,
    basePath: server.basePath === '/' ? config.basePath : server.basePath,
    async deployedAt(deployment) {
      const [running] = await server.deployedAt(deployment);
      const askServer = shareRequests(running);
      const platforms = await config.deployedAt(deployment);
      return platforms.map((platform) => combine(running, askServer, platform, build)) as NonEmpty<Site>;
    },
  };
}

/** Each platform is asked for a URL at the same moment. They share one request to the server, and its response. */
function shareRequests(running: Site): Site['get'] {
  const inFlight = new Map<string, Promise<Response>>();
  return (url, options) => {
    const key = [url.origin, url.path, options.purpose, options.asGooglebot, options.isPoll].join(' ');
    return cached(inFlight, key, () => running.get(url, options).finally(() => inFlight.delete(key)));
  };
}

function combine(running: Site, askServer: Site['get'], platform: Site, build: Build): Site {
  /** A rewrite or a proxy of the platform serves the URL, so in production the server is never asked for it. */
  const isServedByRule = async (byConfig: Response, { origin }: Address): Promise<boolean> => {
    const { source, failure, redirects } = byConfig;
    if (isOk(byConfig)) return source !== undefined || redirects.some((redirect) => redirect.source);
    // The routes that an adapter wrote, and a rule for the whole site, lead to the server itself.
    if (!source || !failure || source.file === posix.join(build.folder, 'config.json')) return false;
    return source !== (await platform.get({ origin, path: madeUpPath('/') }, { purpose: 'page' })).source;
  };

  const getPage = async (url: Address, byConfig: Response, options: RequestOptions): Promise<Response> => {
    if (isRefusedByRule(byConfig)) return byConfig;
    const target = byConfig.redirects.at(-1)?.to;
    // The platform's own redirects between spellings depend on files that the server may not use.
    const isRedirected = target && byConfig.redirects.some(({ source }) => source) && !isSamePage(target, url);
    if (isRedirected && isRedirect(byConfig)) return byConfig;
    const response = await askServer(isRedirected ? target : url, options);
    const redirects = [...(isRedirected ? byConfig.redirects : []), ...response.redirects];
    // After a redirect by the server, the rules for its target are the ones that count.
    const end = response.redirects.at(-1)?.to;
    const atEnd = end && !isRedirect(response) ? await platform.get(end, options) : byConfig;
    if (isRefusedByRule(atEnd)) return { ...atEnd, redirects };
    return {
      ...response,
      redirects,
      robotsTags: [...response.robotsTags, ...atEnd.robotsTags],
      canonical: response.canonical ?? atEnd.canonical,
      refresh: response.refresh ?? atEnd.refresh,
    };
  };

  return {
    platform: platform.platform,
    configProblems: platform.configProblems,
    ignoresCname: platform.ignoresCname,
    canReadEveryPage: running.canReadEveryPage,
    canAskAsGooglebot: running.canAskAsGooglebot,
    knowsEveryRedirect: platform.platform === undefined || platform.knowsEveryRedirect,
    get notes() {
      return [...running.notes, ...platform.notes];
    },
    async get(url, options) {
      const byConfig = await platform.get(url, options);
      if (byConfig.source && wantsLogin(byConfig)) return byConfig;
      const response = await (options.purpose === 'page' ? getPage(url, byConfig, options) : askServer(url, options));
      return response.status === 404 && (await isServedByRule(byConfig, url)) ? byConfig : response;
    },
  };
}

function isRedirect({ status }: Response): boolean {
  return status >= 300 && status < 400;
}

/** A 404 does not count, as it may only mean that the build has no file where the server makes a page. */
function isRefusedByRule({ source, status, failure }: Response): boolean {
  return source !== undefined && (failure?.kind === 'bad-redirect' || (status >= 400 && status !== 404));
}
