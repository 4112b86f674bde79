import { type Address } from '../common/address.js';
import type { Pattern } from '../robots/pattern.js';
import { type Cohort } from './cohort.js';
import type { LinkKind, ParseResult } from './result.js';
import { type Sample } from './sample.js';
/** What to find out about a sitemap's URLs. Plain data, so that it can go to another thread. */
export interface ScanPlan {
    /** Every pattern that a check may hold a URL against. */
    readonly patterns: readonly Pattern[];
    readonly mostExamples: number;
    /** Paths of pages, to learn which of them are listed. */
    readonly watched: ReadonlySet<string>;
    readonly takesSample?: boolean;
    readonly takesFingerprints?: boolean;
    /** The fingerprints of a newer site, to learn which URLs are gone from it. */
    readonly successor?: Float64Array;
}
/** Why a URL is in a cohort. A page can also be in one for a flaw, or for being gone. */
export type Role = 'page' | LinkKind | 'empty' | 'relative' | 'overlong' | 'encoded-twice' | 'gone';
export interface RoleCohort extends Cohort {
    readonly role: Role;
}
/** All that is kept of a sitemap. */
export interface Scan extends ParseResult {
    readonly pages: number;
    readonly children: string[];
    readonly cohorts: Map<string, RoleCohort>;
    readonly listed: Address[];
    /** By origin. */
    readonly samples: Map<string, Sample>;
    readonly fingerprints: Float64Array;
}
export declare function scanner(plan: ScanPlan): (bytes: Uint8Array) => Scan;
