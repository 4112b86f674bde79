import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip, gunzipSync } from 'node:zlib';
import { inBatches } from '../common/collections.js';
import { codeOf, GateError } from '../common/error.js';
import { formatMebibytes, quote } from '../common/format.js';
import { isGzip } from '../common/gzip.js';
import { LIMITS } from '../common/limits.js';
import {
  damagedError,
  formatLines,
  hasFormatName,
  type PageHandler,
  type SnapshotContent,
  type SnapshotHeader,
  type SnapshotPage,
  SnapshotParser,
  type SnapshotWarning,
} from './snapshot-lines.js';

const LINES_IN_A_WRITE = 1024;
const CHUNK_BYTES = 96 * 1024;
const START_BYTES = 1024;

/** Writes to a temporary file and renames it, so that an interrupted run leaves the old snapshot whole. */
export async function writeSnapshot(
  file: string,
  header: SnapshotHeader,
  pages: Iterable<SnapshotPage>,
  warnings: Iterable<SnapshotWarning>,
): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (!(await mayReplace(target))) {
      throw new GateError(`${quote(file)} exists and is not a snapshot. Remove it, or give \`snapshot\` another name.`);
    }
    await mkdir(dirname(target), { recursive: true });
    // The file is opened first. Otherwise it could appear after a failure has been cleaned up.
    const output = (await open(temporary, 'w')).createWriteStream({ flush: true });
    // A stream makes the next lines while zlib packs the last ones on its own thread.
    const lines = Readable.from(joinLines(formatLines(header, pages, warnings)), { highWaterMark: 2 });
    await pipeline(lines, createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES }), output);
    await rename(temporary, target);
  } catch (error) {
    if (existsSync(temporary)) await rm(temporary);
    if (!codeOf(error)) throw error;
    throw new GateError(
      `The snapshot ${quote(file)} could not be written (${quote(codeOf(error))}). Give a path that this user may write to.`,
    );
  }
}

/** Damage may show only at the end of the file, so discard the pages if this throws. */
export async function readSnapshot(file: string, onPage: PageHandler): Promise<SnapshotContent> {
  const parser = new SnapshotParser(file, onPage);
  try {
    const start = await readStart(file);
    if (!startsAsSnapshot(start)) {
      throw new GateError(
        `${quote(file)} is not a snapshot. Give a file that \`snapshot\` wrote, a robots.txt, a build folder or a URL.`,
      );
    }
    const unpacked = isGzip(start) ? createGunzip({ chunkSize: CHUNK_BYTES }) : new PassThrough();
    await Promise.all([
      forEachLine(file, unpacked, (line) => parser.addLine(line)),
      // Its errors also end the loop over the lines, which reports them.
      pipeline(createReadStream(file), unpacked).catch(() => {}),
    ]);
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    if (code === 'Z_BUF_ERROR') throw damagedError(file, 'it is cut short');
    if (code.startsWith('Z_')) throw damagedError(file, 'it cannot be unpacked');
    throw new GateError(
      `The snapshot ${quote(file)} could not be read (${quote(code)}). Give a plain file that this user may read.`,
    );
  }
  return parser.finish();
}

/** An empty file holds nothing to lose, and `mktemp` makes one. */
async function mayReplace(file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  const stats = await stat(file);
  if (!stats.isFile()) return false;
  if (stats.size === 0) return true;
  return readStart(file)
    .then(startsAsSnapshot)
    .catch(() => false);
}

function readStart(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { start: 0, end: START_BYTES - 1 }));
}

/** Throws if the start is damaged gzip. */
function startsAsSnapshot(start: Buffer): boolean {
  const unpacked = isGzip(start) ? gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }) : start;
  return hasFormatName(unpacked.toString('utf8', 0, START_BYTES));
}

function* joinLines(lines: Iterable<string>): Generator<string> {
  for (const batch of inBatches(lines, LINES_IN_A_WRITE)) yield `${batch.join('\n')}\n`;
}

/** `readline` would hold a line of any length in memory. */
async function forEachLine(file: string, chunks: AsyncIterable<Buffer>, onLine: (line: string) => void): Promise<void> {
  const decoder = new TextDecoder();
  let unfinished = '';
  let totalBytes = 0;
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).replaceAll('\r', '\n').split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    totalBytes += chunk.length;
    if (totalBytes > LIMITS.snapshotBytes) {
      throw damagedError(file, `it unpacks to over ${formatMebibytes(LIMITS.snapshotBytes)}`);
    }
    if (unfinished.length > LIMITS.snapshotLineBytes) {
      throw damagedError(file, `a line is over ${formatMebibytes(LIMITS.snapshotLineBytes)}`);
    }
    for (const line of lines) onLine(line);
  }
  onLine(unfinished);
}
