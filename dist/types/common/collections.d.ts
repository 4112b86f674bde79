export type NonEmpty<T> = [T, ...T[]];
export declare function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, NonEmpty<T>>;
/** The first item for each key, in order. */
export declare function unique<T>(items: Iterable<T>, keyOf?: (item: T) => unknown): T[];
export declare function sum<T>(items: Iterable<T>, amountOf: (item: T) => number): number;
export declare function take<T>(items: Iterable<T>, count: number): T[];
export declare function cached<K, V>(cache: Pick<Map<K, V>, 'has' | 'get'> & {
    set(key: K, value: V): unknown;
}, key: K, make: () => V): V;
/** Works on `width` items at once, and yields the results in the items' order whichever ends first. */
export declare function mapInOrder<T, R>(items: Iterable<T>, concurrency: number, work: (item: T) => Promise<R>): AsyncGenerator<R>;
