type Field = 'user-agent' | 'allow' | 'disallow' | 'sitemap';
/** One line of robots.txt, as Google's parser splits it. */
export interface Line {
    readonly number: number;
    /** What Google takes the line for. `unknown` has a key that it ignores; `junk` has no key at all. */
    readonly kind: Field | 'unknown' | 'junk' | 'comment' | 'blank';
    /** The line less its comment. */
    readonly text: string;
    readonly key: string;
    readonly value: string;
    /** The value as it is matched: bytes past ASCII escaped, and escapes in upper case. */
    readonly escaped: string;
    readonly hasColon: boolean;
    /** Google dropped the end of the line for its length. */
    readonly isCut: boolean;
}
export declare function parseLines(bytes: Uint8Array): Line[];
export declare function parseLine(raw: string, number: number): Line;
export {};
