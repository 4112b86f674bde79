import { groupBy, type NonEmpty } from '../../common/collections.js';
import { andMore, formatLocation, quote } from '../../common/format.js';
import type { Build } from '../build.js';
import { type PlatformOptions, readPlatforms } from '../platforms/choose-platforms.js';
import type { Platform } from '../platforms/platform.js';
import type { RuleSummary } from '../routing.js';
import type { Deployment, Site, SiteSource } from '../site.js';
import { BuildFiles } from './build-files.js';
import { FolderFiles } from './folder-files.js';
import { FolderServer } from './folder-server.js';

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
      const platforms = await platformsAt(origin);
      return platforms.map((platform) => folderSite(files.under(path), platform, deployment)) as NonEmpty<Site>;
    },
  };
}

function folderSite(built: BuildFiles, platform: Platform, deployment: Deployment): Site {
  const files = platform.ignoresCase ? built.ignoringCase() : built;
  const { server, problems = [], rules = [] } = files.build;
  const folderServer = new FolderServer(files, platform, deployment);
  return {
    get: (url, options) => folderServer.get(url, options),
    platform: platform.name,
    canReadEveryPage: true,
    canAskAsGooglebot: false,
    knowsEveryRedirect: platform.name !== undefined && !platform.hasUnseenRedirects && !platform.hasUnseenRules,
    ignoresCname: platform.ignoresCname,
    files: new FolderFiles(files, platform),
    configProblems: [...(server ? [] : problems), ...(platform.problems ?? [])],
    // Some rules are found, or given up, only while pages are asked for.
    get notes() {
      const lists = [...rules, ...(platform.rules ?? [])];
      return [...(platform.notes ?? []), ...leftOutNotes(lists, deployment.baseUrl.origin)];
    },
  };
}

function leftOutNotes(rules: readonly RuleSummary[], origin: string): string[] {
  const byFile = groupBy(
    rules.flatMap((list) => list.leftOut(origin)),
    ({ file }) => file,
  );
  return [...byFile.values()].map((sources) => {
    const rule = `The rule at ${quote(formatLocation(sources[0]))}${andMore(sources.length, 'rule')}`;
    const advice = origin ? '' : ' If it names a host, give `origin`.';
    return `${rule} was left out, because its condition or pattern cannot be evaluated.${advice}`;
  });
}
