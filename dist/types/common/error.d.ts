/** The gate could not run. The message names the input, the cause and the fix. */
export declare class GateError extends Error {
    readonly name = "GateError";
}
export declare function messageOf(error: unknown): string;
/** The `code` that Node and undici put on their errors. */
export declare function codeOf(error: unknown): string;
/** What to tell the user of anything thrown. Never a stack trace. */
export declare function errorMessage(error: unknown): string;
