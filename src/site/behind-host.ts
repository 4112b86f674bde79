import { isSamePage } from '../common/address.js';
import type { NonEmpty } from '../common/collections.js';
import type { Build } from './build.js';
import { openFolder } from './folder.js';
import type { HostOptions } from './hosts/read-hosts.js';
import type { Site, SiteSource } from './site.js';

/** A server that the gate has started, with the redirects and headers that its host will add in production. */
export async function putBehindHost(server: SiteSource, build: Build, options: HostOptions): Promise<SiteSource> {
  // The server applies the framework's own rules by itself.
  const config = await openFolder({ ...build, router: undefined, notes: [], server: build.server ?? {} }, options);
  return {
    ...server,
    basePath: server.basePath === '/' ? config.basePath : server.basePath,
    deployedAt(deployment) {
      const [running] = server.deployedAt(deployment);
      return config.deployedAt(deployment).map((host) => combine(running, host)) as NonEmpty<Site>;
    },
  };
}

function combine(running: Site, host: Site): Site {
  return {
    host: host.host,
    isCheap: running.isCheap,
    canAskAsGooglebot: running.canAskAsGooglebot,
    knowsEveryRedirect: host.host === undefined || host.knowsEveryRedirect,
    get notes() {
      return [...running.notes, ...host.notes];
    },
    async get(url, options) {
      if (options.purpose !== 'page') return running.get(url, options);
      const byHost = await host.get(url, options);
      const target = byHost.redirects.at(-1)?.to;
      // The host's own redirects between spellings depend on files that the server may not use.
      const isRedirected = target && byHost.redirects.some(({ source }) => source) && !isSamePage(target, url);
      const staysOnSite = byHost.status < 300 || byHost.status >= 400;
      if (isRedirected && !staysOnSite) return byHost;
      const response = await running.get(isRedirected ? target : url, options);
      return {
        ...response,
        redirects: [...(isRedirected ? byHost.redirects : []), ...response.redirects],
        robotsTags: [...response.robotsTags, ...byHost.robotsTags],
      };
    },
  };
}
