/** A URL in the form that a crawler requests. */
export interface Address {
    /** Scheme, host and port. Empty where it is not known. */
    readonly origin: string;
    /** Path and query. */
    readonly path: string;
}
export declare function isUrl(text: string): boolean;
/**
 * Encodes spaces and non-ASCII, upper-cases escapes, resolves dot segments and drops the fragment.
 * `URL` would also rewrite quotes, braces and backslashes, which a rule may spell out.
 */
export declare function requestPath(text: string): string;
/** Undefined unless `url` is an absolute http or https URL. */
export declare function parseAddress(url: string): Address | undefined;
/** Where a link leads from `from`, as a browser resolves it. */
export declare function resolveAddress(link: string, from: Address): Address | undefined;
export declare function formatAddress({ origin, path }: Address): string;
export declare function withoutQuery(path: string): string;
export declare function asFolder(path: string): string;
/** Whether `path` is the folder `base`, with or without its closing slash, or lies in it. */
export declare function liesUnder(path: string, base: string): boolean;
/** The folders above a path, outermost first: `/a/` and `/a/b/` for `/a/b/c`. */
export declare function foldersOf(path: string): string[];
export declare function commonPrefix(a: string, b: string): string;
/** A site's production address, with the base path as a folder. Undefined if `text` is not one. */
export declare function parseHome(text: string): Address | undefined;
export declare function formatHome({ origin, path }: Address): string;
