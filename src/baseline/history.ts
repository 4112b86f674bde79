import { basename, dirname, posix } from 'node:path';
import { promisify } from 'node:util';
import type { Baseline } from '../collect/baseline.js';
import type { OpenSite } from '../collect/facts.js';
import { hasKnownRules, storedRobotsFile } from '../collect/robots-file.js';
import { isUrl } from '../common/address.js';
import { unique } from '../common/collections.js';
import { GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import { readFile } from '../site/disk.js';

// Where generators keep a robots.txt that they copy as it is, seen from the build folder.
const SOURCE_FOLDERS = ['../public', '../static', '../src', '..'];

/** Reads files as they are in an earlier commit. */
export interface History {
  /** Names the commit in reports. */
  readonly name: string;
  /** Gives undefined if the commit does not have the file. */
  read(file: string): Promise<Uint8Array | undefined>;
}

export function fromGit(given: string, site: OpenSite): Promise<Baseline | undefined> {
  if (isUrl(site.facts.candidate.name)) {
    throw new GateError("A `git:` baseline needs a robots.txt on disk. Give production's URL as `baseline`.");
  }
  return fromHistory({ name: given, read: (file) => readAtCommit(given.slice('git:'.length), file) }, site);
}

/** The candidate, or the source file that it is a copy of, as an earlier commit has it. */
export async function fromHistory(history: History, site: OpenSite): Promise<Baseline | undefined> {
  const { name } = site.facts.candidate;
  for (const path of isUrl(name) ? [] : [name, ...originalsOf(site)]) {
    const bytes = await history.read(path);
    const robots = bytes && storedRobotsFile(`${history.name}:${path}`, bytes);
    if (robots && hasKnownRules(robots)) return { name: robots.name, robots };
  }
  return undefined;
}

function originalsOf({ facts, files }: OpenSite): string[] {
  const { name, response } = facts.candidate;
  const usual = SOURCE_FOLDERS.map((folder) => posix.join(posix.dirname(name), folder, 'robots.txt'));
  return unique([files?.sourceOf(name)?.file ?? [], usual].flat()).filter((path) => {
    const bytes = path === name ? undefined : readFile(path, LIMITS.robotsBytes);
    return bytes instanceof Uint8Array && response.bytes && Buffer.compare(bytes, response.bytes) === 0;
  });
}

/** A file as a commit has it. Undefined if that commit does not track it. */
async function readAtCommit(ref: string, file: string): Promise<Uint8Array | undefined> {
  const { execFile } = await import('node:child_process');
  const git = (...args: string[]): Promise<Buffer | undefined> =>
    promisify(execFile)('git', args, { cwd: dirname(file), encoding: 'buffer', maxBuffer: LIMITS.robotsBytes }).then(
      ({ stdout }) => stdout,
      () => undefined,
    );
  const commit = await git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  if (!commit) {
    throw new GateError(
      `The baseline ${quote(`git:${ref}`)} names no commit of the repository that holds ${quote(file)}. ` +
        'Fetch it first: a CI checkout is often one commit deep.',
    );
  }
  return git('cat-file', 'blob', `${commit.toString().trim()}:./${basename(file)}`);
}
