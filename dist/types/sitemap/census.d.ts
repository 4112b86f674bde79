import type { Address } from '../common/address.js';
import type { Role, RoleCohort, Scan } from './scan.js';
export interface SitemapCohort extends RoleCohort {
    /** The first sitemap that lists one of its URLs. */
    readonly file: string;
}
/** The URLs of all sitemaps together. */
export declare class Census {
    private readonly mostExamples;
    /** Page entries, bad ones too. */
    pages: number;
    /** The origins on which each watched path is listed. */
    readonly listed: Map<string, Set<string>>;
    readonly fingerprints: Float64Array[];
    private readonly samples;
    private readonly cohorts;
    private readonly origins;
    constructor(mostExamples: number);
    add(file: string, scan: Scan): void;
    withRole(role: Role): SitemapCohort[];
    sampleOn(origin: string): Address[];
}
