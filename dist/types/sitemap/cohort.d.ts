import { type Address } from '../common/address.js';
import { type Pattern } from '../robots/pattern.js';
/**
 * URLs on one origin that match just the same patterns: every rule, policy entry and waiver in
 * play. Nothing can tell them apart, so a check judges `path` and has judged them all. That is
 * how millions of URLs fit in a few objects.
 */
export interface Cohort extends Address {
    /** 0 for a URL that a proof made up. */
    count: number;
    /** The first few paths. */
    readonly examples: string[];
    /** What all of its paths start with. */
    prefix: string;
}
export declare function single({ origin, path }: Address): Cohort;
export declare function madeUp(address: Address): Cohort;
export declare function join(cohort: Cohort, path: string, mostExamples: number): void;
export declare function merge(cohort: Cohort, other: Cohort, mostExamples: number): void;
/** Names the patterns that a path matches, and those that it misses by letter case alone. */
export declare function signer(patterns: readonly Pattern[]): (path: string) => string;
