export interface Location {
    /** A path with forward slashes, or the URL of a served file. */
    file: string;
    line?: number;
    column?: number;
}
export declare function formatLocation({ file, line, column }: Location): string;
