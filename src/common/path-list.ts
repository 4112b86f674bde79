import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstIndexWhere, inBatches } from './collections.js';
import { hashPath } from './hash.js';

const MAX_BYTES_IN_MEMORY = 16 * 2 ** 20;
const PATHS_IN_A_CHUNK = 1024;
// A substring keeps its whole parent in memory. So the few paths that a finding shows are decoded one by one.
const MAX_SINGLE_READS = 24;

/** Some paths as bytes, which the garbage collector never has to copy. It can be sent to another thread. */
export interface PathChunk {
  /** The paths joined, as UTF-8, or a function that reads them from the disk. */
  bytes: Uint8Array | (() => Uint8Array);
  /** Where each path ends in the decoded text. */
  readonly ends: Uint32Array;
  /** With these, millions of paths can be compared without being read. */
  readonly hashes?: Float64Array;
}

/** A whole chunk is read from the disk for one path, so none may be large. */
export function toChunks(paths: readonly string[], withHashes: boolean): PathChunk[] {
  return Array.from(inBatches(paths, PATHS_IN_A_CHUNK), (some) => toChunk(some, withHashes));
}

export function toChunk(paths: readonly string[], withHashes = true): PathChunk {
  const text = paths.join('');
  const ends = new Uint32Array(paths.length);
  const hashes = withHashes ? new Float64Array(paths.length) : undefined;
  let end = 0;
  for (let index = 0; index < paths.length; index++) {
    const start = end;
    end += (paths[index] as string).length;
    ends[index] = end;
    // A part of one flat text is read twice as fast as a substring.
    if (hashes) hashes[index] = hashPath(text, start, end);
  }
  return { bytes: new TextEncoder().encode(text), ends, hashes };
}

// A report lists its pages after the run has ended, so the file stays open until nothing can read it.
const openFiles = new FinalizationRegistry(closeSync);

/** Leaves the first chunks in memory, and moves the bytes of all later ones to a temporary file. */
export class ChunkStore {
  private descriptor: number | undefined;
  private fileSize = 0;

  constructor(private bytesLeftInMemory = MAX_BYTES_IN_MEMORY) {}

  add(chunk: PathChunk): void {
    const bytes = chunk.bytes as Uint8Array;
    this.bytesLeftInMemory -= bytes.length;
    if (this.bytesLeftInMemory >= 0) return;
    try {
      this.descriptor ??= this.openFile();
      writeFileSync(this.descriptor, bytes);
      chunk.bytes = this.read.bind(this, this.fileSize, bytes.length);
      this.fileSize += bytes.length;
    } catch {
      // The disk is full or read-only. That costs only memory.
      this.bytesLeftInMemory = Infinity;
    }
  }

  /** The file loses its name at once, so nothing is left behind however the process ends. */
  private openFile(): number {
    const file = join(tmpdir(), `robots-gate-${process.pid}-${Math.random()}`);
    const descriptor = openSync(file, 'wx+', 0o600);
    openFiles.register(this, descriptor);
    unlinkSync(file);
    return descriptor;
  }

  private read(position: number, length: number): Uint8Array {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.descriptor as number, bytes, 0, length, position);
    return bytes;
  }
}

/** Reads chunks as one list. Reading in order is fastest. */
export class PathList {
  readonly length: number = 0;
  /** The index of each chunk's first path. */
  private readonly starts: number[] = [];
  /** The chunk that was used last, and its part of the list. */
  private chunk = toChunk([]);
  private start = 0;
  private end = 0;
  private reads = 0;
  private bytes: Buffer | undefined;
  private text: string | undefined;

  constructor(private readonly chunks: readonly PathChunk[]) {
    for (const { ends } of chunks) {
      this.starts.push(this.length);
      this.length += ends.length;
    }
  }

  at(index: number): string {
    if (index < this.start || index >= this.end) this.moveTo(index);
    const { ends } = this.chunk;
    const from = index > this.start ? ends[index - this.start - 1] : 0;
    const to = ends[index - this.start];
    return this.text === undefined ? this.decode(from, to) : this.text.slice(from, to);
  }

  hashAt(index: number): number | undefined {
    if (index < this.start || index >= this.end) this.moveTo(index);
    return this.chunk.hashes?.[index - this.start];
  }

  private moveTo(index: number): void {
    const { starts } = this;
    const position = firstIndexWhere(1, starts.length, (each) => (starts[each] as number) > index) - 1;
    this.chunk = this.chunks[position] as PathChunk;
    this.start = starts[position] as number;
    this.end = this.start + this.chunk.ends.length;
    this.reads = 0;
    this.bytes = undefined;
    this.text = undefined;
  }

  private decode(from?: number, to?: number): string {
    if (!this.bytes) {
      const bytes = typeof this.chunk.bytes === 'function' ? this.chunk.bytes() : this.chunk.bytes;
      this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    const isAscii = this.bytes.length === this.chunk.ends.at(-1);
    if (isAscii && ++this.reads <= MAX_SINGLE_READS) return this.bytes.toString('latin1', from, to);
    this.text = this.bytes.toString();
    return this.text.slice(from, to);
  }
}

export class PathListBuilder {
  private readonly chunks: PathChunk[] = [];
  private readonly store = new ChunkStore();
  private paths: string[] = [];

  /** Gives the index of the path. */
  add(path: string): number {
    if (this.paths.length === PATHS_IN_A_CHUNK) {
      const chunk = toChunk(this.paths);
      this.chunks.push(chunk);
      this.store.add(chunk);
      this.paths = [];
    }
    return this.chunks.length * PATHS_IN_A_CHUNK + this.paths.push(path) - 1;
  }

  finish(): PathList {
    return new PathList([...this.chunks, toChunk(this.paths)]);
  }
}
