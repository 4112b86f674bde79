import type { Line } from './lines.js';
import { type Pattern } from './pattern.js';
export interface Rule {
    readonly allow: boolean;
    readonly pattern: Pattern;
    /** Of two rules that match, the higher rank wins: the longer, and Allow on a tie. */
    readonly rank: number;
    readonly line: Line;
}
/** No rule for an empty value, and two for `Allow: /folder/index.html`, which also opens `/folder/`. */
export declare function rulesOf(line: Line): Rule[];
/** Requests start with a slash and hold no space or control character. */
export declare function canMatchRequests({ pattern }: Rule): boolean;
/** The rules that one crawler obeys. */
export declare class RuleSet {
    /** Strongest first, so the first match wins. */
    readonly rules: readonly Rule[];
    private asked;
    private index;
    private usable;
    constructor(written: readonly Rule[]);
    get allows(): readonly Rule[];
    get disallows(): readonly Rule[];
    winner(path: string): Rule | undefined;
    /** The winning rule, if it is a Disallow. */
    blocker(path: string): Rule | undefined;
    /** Those that can decide a request, in the order of the file. */
    private usableRules;
    /** Of rules with one pattern, only the strongest can win. */
    private distinct;
}
