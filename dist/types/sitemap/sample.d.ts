/** Paths by fingerprint, lowest first. Keeping the lowest is even, and the same in any order of reading. */
export type Sample = {
    readonly rank: number;
    readonly path: string;
}[];
export declare function offer(sample: Sample, path: string): void;
