import type { FindingId } from '../checks/catalogue.js';
import type { Location } from '../common/location.js';
import type { Severity } from '../policy/policy.js';
/** The result of a run, and the JSON report. In its messages, text from the site stands between backticks. */
export interface Report {
    version: 1;
    /** `fail` if a finding is at the level of `failOn` or worse. */
    verdict: 'pass' | 'fail';
    checked: Checked;
    /** Worst first. */
    findings: Finding[];
    waived: WaivedFinding[];
    policy: EntryResult[];
    /** What was not checked, and why. */
    notes: string[];
}
export interface Checked {
    site: string;
    robots: string;
    /** With its base path. Absent where nothing tells it. */
    origin?: string;
    originAssumed: boolean;
    expect: 'crawlable' | 'blocked';
    agents: string[];
    sitemaps: number;
    /** Page entries read. */
    urls: number;
    /** Those that some checked crawler may not fetch, waived or not. */
    blocked: number;
    pages: number;
    /** The pages were a sample of a running site. */
    pagesSampled: boolean;
    policy?: string;
    baseline?: string;
}
export interface Finding {
    id: FindingId;
    severity: Severity;
    message: string;
    agents: string[];
    location?: Location;
    /** Of real URLs, or of lines or files for a finding about those. 0 where a proof made its example up. */
    count: number;
    urls: string[];
    fix: string;
    /** The policy entry, as written. */
    entry?: string;
    docs: string;
}
export interface WaivedFinding extends Omit<Finding, 'fix'> {
    reason: string;
    until?: string;
}
export interface EntryResult {
    list: 'must-crawl' | 'must-block';
    entry: string;
    result: 'proved' | 'broken' | 'undecided' | 'unchecked';
    agents: string[];
    provedFor: string[];
}
