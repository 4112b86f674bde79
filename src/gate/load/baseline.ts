import { posix } from 'node:path';
import type { RobotsFile } from '../../checks/facts.js';
import { isUrl } from '../../common/address.js';
import { GateError, messageOf } from '../../common/error.js';
import { quote } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import { openFolder } from '../../site/v1/detect.js';
import { readFile, statOf } from '../../site/v1/disk.js';
import { ServedSite } from '../../site/v1/served.js';
import type { Site } from '../../site/v1/site.js';
import type { History } from '../hooks.js';
import { loadRobots, robotsFile, usable } from './robots.js';
import type { Sources } from './sources.js';

/** What is deployed now, or why there is nothing to compare with. */
export interface Deployed {
  readonly file?: RobotsFile;
  /** Set where it is a whole site, with sitemaps. */
  readonly site?: Site;
  readonly note?: string;
}

const USE_PRODUCTION = "To see what a change does, give production's URL as `baseline`.";
// Where generators keep a robots.txt that they copy as it is, from the build folder.
const SOURCE_FOLDERS = ['../public', '../static', '../src', '..'];

/** @param history what to fall back on where the user gave no baseline. Its failure is only a note. */
export async function loadBaseline(
  given: string | undefined,
  sources: Sources,
  candidate: RobotsFile,
  history?: History,
): Promise<Deployed> {
  if (given === 'none') return {};
  if (given === undefined) {
    const failed = (error: unknown): Deployed => ({ note: `No baseline: ${messageOf(error)}` });
    return history ? fromHistory(history, candidate).catch(failed) : {};
  }
  if (given.startsWith('git:')) {
    if (isUrl(candidate.name))
      throw new GateError("A `git:` baseline needs a robots.txt on disk. Give production's URL as `baseline`.");
    const { readAtCommit } = await import('../../site/git.js');
    return fromHistory({ name: given, read: (file) => readAtCommit(given.slice('git:'.length), file) }, candidate);
  }
  const site = siteAt(given, sources);
  const file = await loadRobots(site?.robots() ?? sources.robotsAt(given, '`baseline`'));
  return { site, file: usable(file, ' To go on without it, set `baseline: none`.') };
}

function siteAt(given: string, { web }: Sources): Site | undefined {
  if (isUrl(given)) return new URL(given).pathname.endsWith('.txt') ? undefined : new ServedSite(web, given);
  return statOf(given)?.isDirectory() ? openFolder(given, '`baseline`') : undefined;
}

async function fromHistory(history: History, candidate: RobotsFile): Promise<Deployed> {
  if (isUrl(candidate.name)) return { note: `No baseline: a served robots.txt is in no commit. ${USE_PRODUCTION}` };
  for (const path of [candidate.name, ...originalsOf(candidate)]) {
    const bytes = await history.read(path);
    const file = bytes && robotsFile(`${history.name}:${path}`, { status: 'read', bytes });
    if (file && file.invalidFormat !== 'template') return { file };
  }
  return {
    note: `No baseline: ${quote(candidate.name)} is generated, templated or new since ${quote(history.name)}. ${USE_PRODUCTION}`,
  };
}

/** The source files that the candidate is a plain copy of. */
function originalsOf({ name, reply }: RobotsFile): string[] {
  return SOURCE_FOLDERS.map((folder) => posix.join(posix.dirname(name), folder, 'robots.txt')).filter((path) => {
    const source = readFile(path, LIMITS.robotsBytes);
    return (
      path !== name &&
      source.status === 'read' &&
      reply.status === 'read' &&
      Buffer.compare(source.bytes, reply.bytes) === 0
    );
  });
}
