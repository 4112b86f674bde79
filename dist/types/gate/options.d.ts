/** The options of `check()`. Each is also an input of the Action and a flag of the CLI, there in kebab case. */
export interface Options {
    /** The build folder, or the URL of a running site. */
    site?: string;
    /** The candidate robots.txt, as a file or URL. */
    robots?: string;
    /** Files or URLs, or `'none'`. */
    sitemap?: string | readonly string[];
    /** The production address, with its base path. */
    origin?: string;
    policy?: string;
    expect?: 'crawlable' | 'blocked';
    /** What is deployed now: a robots.txt, a folder, a URL, `'git:REF'` or `'none'`. */
    baseline?: string;
    /** The built robots.txt that the served one must agree with. */
    matches?: string;
    /** Seconds. */
    wait?: number;
    /** `'Name: value'`. */
    header?: string | readonly string[];
    /** Seconds. */
    timeout?: number;
    failOn?: 'error' | 'warning' | 'never';
    maxUrls?: number;
    /** A file to write SARIF to. */
    sarif?: string;
}
export interface Declaration {
    /** What the value looks like, in `--help`. */
    readonly value: string;
    readonly help: string;
    readonly repeats?: true;
}
/** The CLI's flags are made from this, and a test holds action.yml and the docs to it. */
export declare const OPTIONS: Record<keyof Options, Declaration>;
export declare function kebabCase(option: string): string;
