import { deflateRawSync, inflateRawSync } from 'node:zlib';

// Compressing takes time, so only a site with more text than this pays for it.
const MAX_PLAIN_BYTES = 64 * 2 ** 20;
const PATHS_IN_A_CHUNK = 1024;

/** Some paths as bytes, which the garbage collector never has to copy. It can be sent to another thread. */
export interface PathChunk {
  /** The paths joined, as UTF-8. */
  bytes: Uint8Array;
  isCompressed?: boolean;
  readonly ends: Uint32Array;
}

export function toChunk(paths: readonly string[]): PathChunk {
  const ends = new Uint32Array(paths.length);
  let end = 0;
  for (let index = 0; index < paths.length; index++) {
    end += (paths[index] as string).length;
    ends[index] = end;
  }
  return { bytes: new TextEncoder().encode(paths.join('')), ends };
}

/** Keeps chunks plain while they are few. Past the limit it compresses them all, in place. */
export class ChunkCompressor {
  private readonly plain: PathChunk[] = [];
  private totalBytes = 0;

  constructor(private readonly maxPlainBytes = MAX_PLAIN_BYTES) {}

  add(chunk: PathChunk): void {
    this.plain.push(chunk);
    this.totalBytes += chunk.bytes.length;
    if (this.totalBytes <= this.maxPlainBytes) return;
    for (const each of this.plain.splice(0)) {
      // zlib's result is a view of a larger buffer, so it is copied.
      each.bytes = new Uint8Array(deflateRawSync(each.bytes, { level: 1 }));
      each.isCompressed = true;
    }
  }
}

/** Reads chunks as one list. Reading in order is fastest. */
export class PathList {
  readonly length: number = 0;
  private readonly starts: number[] = [];
  private current = { start: 0, text: '', ends: new Uint32Array() as Uint32Array };

  constructor(private readonly chunks: readonly PathChunk[]) {
    for (const { ends } of chunks) {
      this.starts.push(this.length);
      this.length += ends.length;
    }
  }

  at(index: number): string {
    if (index < this.current.start || index >= this.current.start + this.current.ends.length) this.seek(index);
    const { start, text, ends } = this.current;
    return text.slice(index > start ? ends[index - start - 1] : 0, ends[index - start]);
  }

  private seek(index: number): void {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if ((this.starts[middle] as number) <= index) low = middle;
      else high = middle - 1;
    }
    const { bytes, isCompressed, ends } = this.chunks[low] as PathChunk;
    const plain = isCompressed
      ? inflateRawSync(bytes, { chunkSize: (ends.at(-1) ?? 0) + 64 })
      : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.current = { start: this.starts[low] as number, text: plain.toString(), ends };
  }
}

/** Builds a second list beside the site's own, so it compresses sooner. */
export class PathListBuilder {
  private readonly chunks: PathChunk[] = [];
  private readonly compressor = new ChunkCompressor(MAX_PLAIN_BYTES / 4);
  private paths: string[] = [];

  /** Gives the index of the path. */
  add(path: string): number {
    if (this.paths.length === PATHS_IN_A_CHUNK) {
      const chunk = toChunk(this.paths);
      this.chunks.push(chunk);
      this.compressor.add(chunk);
      this.paths = [];
    }
    return this.chunks.length * PATHS_IN_A_CHUNK + this.paths.push(path) - 1;
  }

  finish(): PathList {
    return new PathList([...this.chunks, toChunk(this.paths)]);
  }
}
