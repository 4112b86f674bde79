import { deflateRawSync, inflateRawSync } from 'node:zlib';

// Compressing takes time, so only the paths past this much text pay for it.
const MAX_PLAIN_BYTES = 64 * 2 ** 20;
const PATHS_IN_A_CHUNK = 1024;

/** Some paths as one string, which takes a third of the memory of a list. It can be sent to another thread. */
export interface PathChunk {
  /** The paths joined, or that text compressed. */
  readonly text: string | Uint8Array;
  readonly ends: Uint32Array;
}

export function toChunk(paths: readonly string[]): PathChunk {
  const ends = new Uint32Array(paths.length);
  let end = 0;
  for (let index = 0; index < paths.length; index++) {
    end += (paths[index] as string).length;
    ends[index] = end;
  }
  // The copy takes one byte for each character, and does not keep the file that the paths were cut from in memory.
  return { text: Buffer.from(paths.join('')).toString(), ends };
}

/** Gives a function that passes chunks through, and compresses them once it has seen many. */
export function chunkCompressor(maxPlainBytes = MAX_PLAIN_BYTES): (chunk: PathChunk) => PathChunk {
  let bytes = 0;
  return ({ text, ends }) => {
    bytes += text.length;
    // zlib's result is a view of a larger buffer, so it is copied.
    return { text: bytes > maxPlainBytes ? new Uint8Array(deflateRawSync(text, { level: 1 })) : text, ends };
  };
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
    const { text, ends } = this.chunks[low] as PathChunk;
    const plain = typeof text === 'string' ? text : inflateRawSync(text).toString();
    this.current = { start: this.starts[low] as number, text: plain, ends };
  }
}

export class PathListBuilder {
  private readonly chunks: PathChunk[] = [];
  private readonly compress = chunkCompressor();
  private paths: string[] = [];

  /** Gives the index of the path. */
  add(path: string): number {
    if (this.paths.length === PATHS_IN_A_CHUNK) {
      this.chunks.push(this.compress(toChunk(this.paths)));
      this.paths = [];
    }
    return this.chunks.length * PATHS_IN_A_CHUNK + this.paths.push(path) - 1;
  }

  finish(): PathList {
    return new PathList([...this.chunks, toChunk(this.paths)]);
  }
}
