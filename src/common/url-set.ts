import type { Address } from './address.js';
import { cached, groupBy, sum, unique } from './collections.js';
import { HashIndex, hashPath } from './hash.js';

/** An array of paths, or something more compact that reads like one. */
interface Paths {
  readonly length: number;
  at(id: number): string | undefined;
  /** The hash of a path, where that is quicker to get than the path. */
  hashAt?(id: number): number | undefined;
}

/** A path's `id` is its place in the whole list, and is the same in every subset. */
type PathFunction<T> = (path: string, id: number) => T;

/** URLs on one origin. A subset shares its paths with the whole list, so it takes four bytes for each URL. */
export class UrlSet {
  constructor(
    readonly origin: string,
    private readonly paths: Paths,
    /** In rising order. Undefined for the whole list. */
    private readonly subsetIds?: Uint32Array,
    /** Its URL was made up to show what a rule does, and may not exist. */
    readonly isExample = false,
  ) {}

  static of({ origin, path }: Address): UrlSet {
    return new UrlSet(origin, [path]);
  }

  static example({ origin, path }: Address): UrlSet {
    return new UrlSet(origin, [path], undefined, true);
  }

  /** The same URLs, each once. Sets are merged if they come from one list, or are lists of the same one URL. */
  static merge(sets: readonly UrlSet[]): UrlSet[] {
    const listOf = (set: UrlSet): unknown =>
      set.paths.length === 1 ? `${set.isExample} ${set.origin}${set.paths.at(0)}` : set.paths;
    return [...groupBy(unique(sets), listOf).values()].map((parts) => {
      const [first] = parts;
      if (parts.length === 1) return first;
      return parts.find(({ subsetIds }) => !subsetIds) ?? first.withIdsOf(parts);
    });
  }

  get size(): number {
    return (this.subsetIds ?? this.paths).length;
  }

  get first(): Address {
    return { origin: this.origin, path: this.pathAt(0) };
  }

  idAt(index: number): number {
    return this.subsetIds ? (this.subsetIds[index] as number) : index;
  }

  ids(): Uint32Array {
    return this.subsetIds ?? new Uint32Array(this.size).map((_, index) => index);
  }

  hashOf(id: number): number {
    return this.paths.hashAt?.(id) ?? hashPath(this.paths.at(id) as string);
  }

  /** Gives a function that finds a URL by its hash. It is fastest when it is asked in the order of the set. */
  idFinder(): (hash: number) => number | undefined {
    let indexes: HashIndex | undefined;
    let next = 0;
    const hashAt = (index: number): number => this.hashOf(this.idAt(index));
    return (hash) => {
      if (next >= this.size || hashAt(next) !== hash) {
        indexes ??= HashIndex.of(this.size, hashAt);
        const index = indexes.idOf(hash);
        if (index === undefined) return undefined;
        next = index;
      }
      return this.idAt(next++);
    };
  }

  pathAt(index: number): string {
    return this.paths.at(this.idAt(index)) as string;
  }

  *[Symbol.iterator](): Generator<string> {
    for (let index = 0; index < this.size; index++) yield this.pathAt(index);
  }

  some(test: PathFunction<unknown>): boolean {
    for (let index = 0, { size } = this; index < size; index++) {
      if (test(this.pathAt(index), this.idAt(index))) return true;
    }
    return false;
  }

  every(test: PathFunction<unknown>): boolean {
    return !this.some((path, id) => !test(path, id));
  }

  *entries(): Generator<[path: string, id: number]> {
    for (let index = 0; index < this.size; index++) yield [this.pathAt(index), this.idAt(index)];
  }

  each(visit: PathFunction<unknown>): void {
    for (let index = 0, { size } = this; index < size; index++) visit(this.pathAt(index), this.idAt(index));
  }

  filter(test: PathFunction<unknown>): UrlSet {
    return this.filterIds((id) => test(this.paths.at(id) as string, id));
  }

  /** Like `filter`, and much faster, as it reads no path. */
  filterIds(test: (id: number) => unknown): UrlSet {
    const kept = new Uint32Array(this.size);
    let count = 0;
    for (let index = 0; index < kept.length; index++) {
      const id = this.idAt(index);
      if (test(id)) kept[count++] = id;
    }
    return count === kept.length ? this : this.subset(kept.slice(0, count));
  }

  /** The URLs of this list that have the ids of those in `sets`. */
  withIdsOf(sets: readonly UrlSet[]): UrlSet {
    return this.subset(mergeIds(unique(sets).map((set) => set.ids())));
  }

  empty(): UrlSet {
    return this.subset(new Uint32Array());
  }

  /** A URL whose key is undefined is left out. */
  groupBy<K>(keyOf: PathFunction<K | undefined>): Map<K, UrlSet> {
    // Counting first needs a fraction of the memory of lists that grow.
    const numbers = new Map<K, number>();
    const sizes: number[] = [];
    const groupAt = new Int32Array(this.size);
    for (let index = 0; index < groupAt.length; index++) {
      const key = keyOf(this.pathAt(index), this.idAt(index));
      const group = key === undefined ? -1 : cached(numbers, key, () => sizes.push(0) - 1);
      groupAt[index] = group;
      if (group >= 0) (sizes[group] as number)++;
    }
    if (sizes[0] === this.size) return new Map(Array.from(numbers.keys(), (key) => [key, this]));
    const lists = sizes.map((size) => new Uint32Array(size));
    for (let index = groupAt.length - 1; index >= 0; index--) {
      const group = groupAt[index] as number;
      if (group >= 0) (lists[group] as Uint32Array)[--(sizes[group] as number)] = this.idAt(index);
    }
    return new Map(Array.from(numbers, ([key, group]) => [key, this.subset(lists[group] as Uint32Array)]));
  }

  /** Like `groupBy`, where a URL may be added under several keys. */
  index<K>(visit: (path: string, add: (key: K) => void, id: number) => void): Map<K, UrlSet> {
    const groups = new Map<K, number[]>();
    let id = 0;
    const add = (key: K): void => {
      if (!groups.get(key)?.push(id)) groups.set(key, [id]);
    };
    for (let index = 0, { size } = this; index < size; index++) {
      id = this.idAt(index);
      visit(this.paths.at(id) as string, add, id);
    }
    return new Map(
      [...groups].map(([key, ids]) => [key, ids.length === this.size ? this : this.subset(new Uint32Array(ids))]),
    );
  }

  private subset(ids: Uint32Array): UrlSet {
    return new UrlSet(this.origin, this.paths, ids, this.isExample);
  }
}

export function countUrls(sets: readonly UrlSet[]): number {
  return sum(sets, (set) => (set.isExample ? 0 : set.size));
}

export function* fullUrls(sets: readonly UrlSet[]): Generator<string> {
  for (const set of sets) for (const path of set) yield set.origin + path;
}

function mergeIds(lists: readonly Uint32Array[]): Uint32Array {
  if (lists.length === 1) return lists[0] as Uint32Array;
  const all = new Uint32Array(sum(lists, (ids) => ids.length));
  let offset = 0;
  for (const ids of lists) {
    all.set(ids, offset);
    offset += ids.length;
  }
  all.sort();
  let length = 0;
  for (const id of all) if (length === 0 || all[length - 1] !== id) all[length++] = id;
  return all.slice(0, length);
}
