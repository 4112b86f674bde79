/** The literal pieces between stars. A pattern matches a whole path, from start to end. */
export type Pattern = readonly [string, ...string[]];
/** Stands for any text. No rule can hold it, as it starts a comment, so only a star matches it. */
export declare const WILDCARD_PLACEHOLDER = "#";
export declare const EVERY_PATH: Pattern;
export declare function glob(text: string): Pattern;
export declare function globText(pattern: Pattern): string;
/** Reads text as robots.txt does: a prefix, unless it ends in `$`. */
export declare function rulePattern(text: string): Pattern;
export declare function ruleText(pattern: Pattern): string;
export declare function isExact(pattern: Pattern): boolean;
export declare function hasInnerStar(pattern: Pattern): boolean;
/** Each piece takes its first place, which is never the wrong one, so nothing backtracks. */
export declare function matches(pattern: Pattern, path: string): boolean;
/** The most general path of a pattern: whatever matches it matches every path of the pattern. */
export declare function mostGeneralPath(pattern: Pattern): string;
export declare function covers(outer: Pattern, inner: Pattern): boolean;
/** Whether some path matches both. With a star in each, only their two ends can disagree. */
export declare function overlaps(a: Pattern, b: Pattern): boolean;
export declare function lowerCased(pattern: Pattern): Pattern;
