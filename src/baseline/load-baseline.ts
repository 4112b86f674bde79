import type { OpenSite } from '../collect/facts.js';
import { readNamedRobots, requireRules } from '../collect/robots-file.js';
import { productionAddress } from '../collect/site-address.js';
import { formatBaseUrl, isUrl } from '../common/address.js';
import { GateError, messageOf } from '../common/error.js';
import { quote } from '../common/format.js';
import { isProductionOrVariant } from '../common/origins.js';
import { statOf } from '../site/disk.js';
import { type DeployedBaseline, fromFolder, fromProduction, fromRunningSite, SKIP_ADVICE } from './deployed.js';
import { fromGit, fromHistory, type History } from './history.js';
import { fromSnapshot, isSnapshotFile } from './stored.js';

const AHEAD_NOTE =
  'The last deploy is from a commit that this run does not have, so pages that were added since count as dropped. ' +
  'Those that it lacks do not fail the run. Merge the default branch to be compared in full.';

/** What is deployed now, and why there is less to compare with than there could be. */
export interface LoadedBaseline extends Partial<DeployedBaseline> {
  readonly notes?: readonly string[];
}

/** Where the Action finds a baseline by itself. */
export interface BaselineSources {
  /** Where to find the old robots.txt if there is nothing better. */
  readonly history?: History;
  /**
   * Gives the last deploy's snapshot, if there is one. If it gives none, production is the baseline.
   * @param address production's origin and base path, or an empty string where they are not known
   */
  restoreSnapshot?(address: string): Promise<RestoredSnapshot | undefined>;
}

interface RestoredSnapshot {
  readonly file: string;
  /** It is from a commit that this run's commit does not have. */
  readonly isAhead: boolean;
}

/** A baseline that the user named stops the run if it cannot be read. Production, or any other, only leaves a note. */
export async function loadBaseline(
  given: string | undefined,
  site: OpenSite,
  sources: BaselineSources,
): Promise<LoadedBaseline> {
  if (given === 'none' || site.facts.expect === 'blocked') return {};
  if (given === undefined) return findBaseline(site, sources);
  if (given === 'production') return tryProduction(site);
  if (given.startsWith('git:')) {
    const baseline = await fromGit(given, site);
    const note =
      `No baseline: ${quote(site.facts.candidate.name)} is generated, templated or new since ${quote(given)}. ` +
      "To see what a change does, give a snapshot or production's URL as `baseline`.";
    return baseline ? { baseline } : { notes: [note] };
  }
  if (isUrl(given) && !new URL(given).pathname.endsWith('.txt')) return fromRunningSite(given, site);
  const stats = isUrl(given) ? undefined : statOf(given);
  if (stats?.isDirectory()) return fromFolder(given, site);
  if (stats?.isFile() && isSnapshotFile(given)) return { baseline: await fromSnapshot(given, given, site.facts) };
  const robots = requireRules(await readNamedRobots(site.inputs.http, given, '`baseline`'), SKIP_ADVICE);
  return { baseline: { name: robots.name, robots } };
}

/** The address that the site's snapshots are kept under. */
export function snapshotAddressOf({ facts }: OpenSite): string {
  const address = productionAddress(facts);
  return address.origin && formatBaseUrl(address);
}

/** The last deploy's snapshot; or else production; or else the robots.txt of the base commit. */
async function findBaseline(site: OpenSite, { restoreSnapshot, history }: BaselineSources): Promise<LoadedBaseline> {
  const { originFrom, servedOrigin, baseUrl } = site.facts;
  const notes: string[] = [];
  if (restoreSnapshot) {
    const restored = await restore(await restoreSnapshot(snapshotAddressOf(site)), site);
    if (restored.baseline) return restored;
    // An assumed address may be anybody's, so it is never contacted.
    const isGiven = originFrom === 'user';
    const isCheckedSite = servedOrigin !== undefined && isProductionOrVariant(servedOrigin, baseUrl.origin);
    const production = isGiven && !isCheckedSite ? await tryProduction(site) : {};
    notes.push(...(restored.notes ?? []), ...(production.notes ?? []));
    if (production.baseline) return { ...production, notes };
    const orOrigin = isGiven ? '' : ' To compare with production until then, give its address as `origin`.';
    notes.push(
      'There is no last deploy to compare with, so pages that were moved, dropped or emptied went unchecked. ' +
        `A run that passes on the default branch saves one, if its runner has a cache.${orOrigin}`,
    );
  }
  try {
    return { baseline: history && (await fromHistory(history, site)), notes };
  } catch (error) {
    return { notes: [...notes, `No baseline: ${messageOf(error)}`] };
  }
}

async function restore(snapshot: RestoredSnapshot | undefined, { facts }: OpenSite): Promise<LoadedBaseline> {
  if (!snapshot) return {};
  try {
    const { site, ...baseline } = await fromSnapshot(snapshot.file, 'last deploy', facts);
    const { isAhead } = snapshot;
    return { baseline: { ...baseline, site: site && { ...site, isAhead } }, notes: isAhead ? [AHEAD_NOTE] : [] };
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    return { notes: ['The snapshot of the last deploy is damaged or too new, so it was not compared.'] };
  }
}

/** An outage must not block the deploy that ends it. */
async function tryProduction(site: OpenSite): Promise<LoadedBaseline> {
  const result = await fromProduction(site);
  return typeof result === 'string' ? { notes: [`Production was not compared, as ${result}.`] } : result;
}
