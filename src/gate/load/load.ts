import { type Facts, type RobotsFile, servedOrigin } from '../../checks/facts.js';
import { realPages } from '../../checks/pages/pages.js';
import { listedUrls } from '../../checks/verdicts.js';
import { type Address, formatAddress } from '../../common/address.js';
import { standsInFor } from '../../common/origins.js';
import type { Policy } from '../../policy/policy.js';
import { assertEntriesOnSite } from '../../policy/scope.js';
import { namedFile } from '../../site/v1/disk.js';
import { single } from '../../sitemap/cohort.js';
import type { Hooks } from '../hooks.js';
import type { Settings } from '../settings.js';
import { assumeOrigin } from './assume.js';
import { loadBaseline } from './baseline.js';
import { notesOn } from './notes.js';
import { NO_PAGES, readPages } from './read-pages.js';
import { awaitRobots, loadRobots, usable } from './robots.js';
import { Sources } from './sources.js';
import { type Brief, exactMustCrawl, isSilent, surveyBaseline, surveySite } from './survey.js';

interface Loaded {
  readonly facts: Facts;
  readonly notes: string[];
  /** The name of the site. */
  readonly site: string;
}

/** Does all of a run's reading, and leaves no connection open. */
export async function load(settings: Settings, policy: Policy, hooks: Hooks = {}): Promise<Loaded> {
  const loadFor = async (origin: Address | undefined): Promise<Loaded> => {
    const sources = new Sources({ ...settings, origin }, policy);
    return loadFrom(sources, settings, policy, hooks).finally(() => sources.web.close());
  };
  const first = await loadFor(settings.origin);
  if (!hasReadProduction(first.facts)) return first;
  const { facts, ...rest } = await loadFor(first.facts.home);
  return { ...rest, facts: { ...facts, isOriginAssumed: true, namedOrigins: first.facts.namedOrigins } };
}

/** Until the origin is assumed, a redirect or an entry of `hosts` can lead to production unnoticed. */
function hasReadProduction({ isOriginAssumed, home: { origin }, candidate, servedAt, sitemaps }: Facts): boolean {
  if (!isOriginAssumed) return false;
  if (servedAt && servedOrigin(candidate) === origin && standsInFor(servedAt.origin, origin)) return true;
  return (
    sitemaps.from === 'line' &&
    sitemaps.mentions.some(({ file, address }) => file.isElsewhere && address?.origin === origin)
  );
}

async function loadFrom(
  sources: Sources,
  settings: Settings,
  policy: Policy,
  { history, onProgress }: Hooks,
): Promise<Loaded> {
  const { expect, matches, wait } = settings;
  const isCrawlable = expect === 'crawlable';
  const built = matches === undefined ? undefined : usable(await loadRobots(namedFile(matches, '`matches`')));
  const [candidate, hostFiles] = await Promise.all([
    awaitRobots(sources.robots, wait, built, policy.agents),
    isCrawlable ? loadHosts(sources) : [],
  ]);
  const deployed = isCrawlable ? await loadBaseline(settings.baseline, sources, candidate, history) : {};
  const files = [candidate, ...hostFiles, built, deployed.file].filter((file) => file !== undefined);
  const readsPages = isCrawlable && !sources.isMereFolder && !isSilent(sources, candidate);
  const brief: Brief = { settings, policy, sources, candidate, files, deployed, readsPages, onProgress };

  const survey = await surveySite(brief);
  const { base, site, sitemaps } = survey;
  const namedOrigins = new Set([sources.home?.origin ?? '', ...sources.sitemapHosts, ...policy.hosts.keys()]);
  const assumed = sources.home ? '' : assumeOrigin(sitemaps, new Set(policy.hosts.keys()), namedOrigins);
  const home = sources.home ?? { origin: assumed || (site.servedAt?.origin ?? ''), path: base };
  assertEntriesOnSite(policy, home);

  const hosts = judgesOfHosts(sources, hostFiles, candidate, home.origin);
  const pages = readsPages
    ? await readPages(site, home, sitemaps.census, exactMustCrawl(policy), onProgress)
    : NO_PAGES;
  const listed = listedUrls({ candidate, hosts, sitemaps }, candidate);
  const facts: Facts = {
    expect,
    policy,
    home,
    isOriginAssumed: assumed !== '',
    namedOrigins,
    root: site.root,
    servedAt: site.servedAt,
    candidate,
    isCandidateBuried: sources.isOwnRobots && site.root !== '/',
    hosts,
    sitemaps,
    pages,
    known: [
      ...listed,
      ...realPages({ pages })
        .filter((page) => !page.isListed)
        .map(single),
    ],
    baseline: deployed.file && { file: deployed.file, census: await surveyBaseline(brief, survey) },
    built,
  };
  return { facts, notes: notesOn(facts, brief), site: site.name };
}

function loadHosts({ hosts }: Sources): Promise<RobotsFile[]> {
  return Promise.all(
    [...hosts].flatMap(([origin, source]) =>
      typeof source === 'string' ? [] : loadRobots(source).then((file) => ({ ...file, origin })),
    ),
  );
}

/** A host that redirects its robots.txt to production's will serve the candidate, whatever it serves now. */
function judgesOfHosts(
  { hosts }: Sources,
  files: readonly RobotsFile[],
  candidate: RobotsFile,
  production: string,
): Facts['hosts'] {
  const judgeOf = (origin: string): RobotsFile | undefined => {
    if (hosts.get(origin) === 'unchecked') return undefined;
    const file = files.find((each) => each.origin === origin);
    const from = file?.reply.status === 'read' ? file.reply.served?.address : undefined;
    return !file || (from && formatAddress(from) === `${production}/robots.txt`) ? candidate : file;
  };
  return new Map(
    [...hosts.keys()].filter((origin) => origin !== production).map((origin) => [origin, judgeOf(origin)]),
  );
}
