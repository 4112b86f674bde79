import { formatAddress, isUnder } from '../../common/address.js';
import { DEFAULT_SITEMAPS } from '../../site/site.js';
import type { Inputs } from '../inputs.js';
import type { RobotsFile } from '../robots.js';
import { areAllUnder, assumeBasePath } from './assume.js';
import { findDefaultSitemap } from './defaults.js';
import { absentFile, SitemapReader } from './reader.js';
import { SitemapRequests } from './requests.js';
import { type SitemapReference, type Sitemaps, toSitemaps, urlsOf } from './sitemaps.js';

interface Result {
  readonly sitemaps: Sitemaps;
  /** The base path that the user gave, or that the sitemaps show. */
  readonly basePath: string;
}

interface Context {
  readonly inputs: Inputs;
  readonly robots: RobotsFile;
  readonly requests: SitemapRequests;
  readonly reader: SitemapReader;
}

/** Finds and reads the site's sitemaps. No file is read twice. */
export async function collectSitemaps(inputs: Inputs, robots: RobotsFile): Promise<Result> {
  const { source, baseUrl, sitemaps } = inputs;
  const basePath = baseUrl?.path ?? source.basePath;
  if (sitemaps === 'none') return { sitemaps: toSitemaps([]), basePath };
  const requests = new SitemapRequests(inputs, robots);
  const reader = new SitemapReader(requests, inputs.onProgress);
  const context = { inputs, robots, requests, reader };
  try {
    return await (source.servedAt ? collectFromServer(context, basePath) : collectFromFolder(context, basePath));
  } finally {
    reader.close();
  }
}

/** The folder in a running site's URL is its base path, unless it is only a section of the host's site. */
async function collectFromServer(context: Context, folder: string): Promise<Result> {
  const own = { sitemaps: await readUnder(context, folder), basePath: folder };
  const hasOwnSitemap = own.sitemaps.files.length > 0 && areAllUnder(own.sitemaps, folder);
  if (context.inputs.baseUrl || folder === '/' || hasOwnSitemap) return own;
  const sitemaps = await readUnder(context, '/');
  const coversFolder = urlsOf(sitemaps).some((urls) => urls.some((path) => isUnder(path, folder)));
  return coversFolder ? { sitemaps, basePath: '/' } : own;
}

async function collectFromFolder(context: Context, givenBase: string): Promise<Result> {
  const { inputs, requests, reader } = context;
  const withBase = (sitemaps: Sitemaps): Result => {
    if (inputs.baseUrl || givenBase !== '/' || inputs.isRobotsOnly) return { sitemaps, basePath: givenBase };
    const basePath = assumeBasePath(sitemaps, requests);
    return { sitemaps: withoutWrongGuesses(sitemaps, basePath), basePath };
  };
  const declared = withBase(await readUnder(context, givenBase));

  // Under a base path no crawler reads the site's own robots.txt, so a wrong Sitemap line in it does no harm.
  const { references, files } = declared.sitemaps;
  const leadsNowhere =
    inputs.robots === undefined && references[0]?.by === 'line' && files.every((file) => file.problem);
  if (!leadsNowhere || inputs.baseUrl?.path === '/') return declared;
  const defaults = await reader.read(await findDefaultSitemap(requests, givenBase));
  const withDefaults = withBase({
    ...toSitemaps([...references, ...defaults]),
    notFound: defaults.length === 0 ? {} : undefined,
  });
  return withDefaults.basePath === '/' ? declared : withDefaults;
}

async function readUnder({ inputs, robots, requests, reader }: Context, basePath: string): Promise<Sitemaps> {
  const named = inputs.sitemaps === 'none' ? [] : inputs.sitemaps.map((location) => requests.named(location));
  if (named.length > 0) return toSitemaps(await reader.read(named));

  const lines = robots.robots.sitemaps.flatMap(({ value, number }) =>
    requests.written(value, { file: robots.name, line: number }),
  );
  // The robots.txt of a whole host also names the sitemaps of the other sites there.
  const isHostWide = inputs.robots !== undefined || inputs.source.servedAt !== undefined;
  const own = lines.filter(({ address }) => !isHostWide || isUnder(address?.path ?? '', basePath));
  const roots = own.length > 0 ? own : await findDefaultSitemap(requests, basePath);
  const { files } = requests.sitesUnder(basePath)[0];
  const findUncopied = (): string | undefined =>
    DEFAULT_SITEMAPS.map((name) => files?.findUncopied(basePath + name)).find(Boolean);
  return {
    ...toSitemaps(await reader.read(roots)),
    notFound: roots.length === 0 ? { uncopied: findUncopied() } : undefined,
    linesOutsideBase: lines.length - own.length,
  };
}

/** A file that was found only under a base path that the site does not have is not there. */
function withoutWrongGuesses(sitemaps: Sitemaps, basePath: string): Sitemaps {
  const isWrong = ({ neededBase }: SitemapReference): boolean => neededBase !== undefined && neededBase !== basePath;
  if (!sitemaps.references.some(isWrong)) return sitemaps;
  const references = sitemaps.references.map((reference) =>
    isWrong(reference) && reference.address
      ? { ...reference, file: absentFile(formatAddress(reference.address)) }
      : reference,
  );
  return { ...sitemaps, ...toSitemaps(references) };
}
