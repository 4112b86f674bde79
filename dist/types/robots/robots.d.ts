import { type NonEmpty } from '../common/collections.js';
import type { Line } from './lines.js';
import { type Rule, RuleSet } from './rule-set.js';
export interface Group {
    readonly agents: NonEmpty<Line>;
    /** Its Allow and Disallow lines, empty ones too. */
    readonly lines: Line[];
    readonly rules: Rule[];
}
export interface Verdict {
    allowed: boolean;
    /** The line of the rule that decided, from 1; 0 where none did. */
    line: number;
}
/** A parsed robots.txt. */
export declare class Robots {
    readonly lines: readonly Line[];
    readonly groups: readonly Group[];
    readonly sitemaps: readonly Line[];
    private readonly byToken;
    private readonly byName;
    private readonly byGroups;
    private readonly byAgent;
    constructor(lines: readonly Line[]);
    get rules(): Rule[];
    /**
     * The crawlers that have a group of their own, as the file spells them. Thousands that each mix a
     * large group with a small one would take quadratic time to compile, so those past a bound are left out.
     */
    get namedAgents(): string[];
    /** The verdict of Google's library, which takes the token and the URL as they are. */
    match(agent: string, url: string): Verdict;
    /** The groups that a real crawler obeys, and the token by which it finds them. */
    groupsFor(agent: string): {
        token?: string;
        groups: readonly Group[];
    };
    /** Crawlers that obey the same groups get the same object. */
    rulesFor(agent: string): RuleSet;
    private compile;
}
