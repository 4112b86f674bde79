import type { Analysis } from '../analysis/analysis.js';
import type { Block } from '../analysis/blocks.js';
import type { DroppedPages } from '../analysis/pages/changes.js';
import type { PageGroup } from '../analysis/pages/outcomes.js';
import type { RobotsFile } from '../collect/robots-file.js';
import type { Address } from '../common/address.js';
import { andMore, type Location } from '../common/format.js';
import type { UrlSet } from '../common/url-set.js';
import type { Entry, Waiver } from '../policy/policy.js';
import type { Edit } from '../robots/edit.js';
import type { Line } from '../robots/lines.js';
import type { Rule } from '../robots/rule-set.js';

/** Finds each case of one problem. Only `waiver-stale` is given `unusedWaivers`, as it runs after the others. */
export type Check = (analysis: Analysis, unusedWaivers: readonly Waiver[]) => Occurrences;

export type Occurrences = Iterable<Occurrence>;

/** One case of a problem: some URLs for one crawler, a line, or a file. */
export interface Occurrence extends OccurrenceFacts {
  /** A finding has the words of its first occurrence. */
  readonly message: OfFinding<string>;
  /** Reports put the notices whose fix starts with "Nothing" on one line, without their fixes. */
  readonly fix: OfFinding<string | FixRequest>;
}

/** A value, or a function where it depends on the whole finding. The gate calls that once waivers are taken off. */
export type OfFinding<T> = T | ((finding: RawFinding) => T);

/** What the gate needs to group an occurrence, match it with waivers, and set its level. */
export interface OccurrenceFacts {
  /** Occurrences with the same `group` are one finding. */
  readonly group?: unknown;
  readonly agent?: string;
  readonly urls?: UrlSet;
  /** What the URLs are, where one finding can have several kinds. */
  readonly noun?: string;
  /** The line of robots.txt, where one finding can have several. */
  readonly line?: Line;
  readonly location?: OfFinding<Location | undefined>;
  /** Replaces the count that the finding would have. */
  readonly count?: number;
  /** The policy entry, as written. */
  readonly entry?: string;
  /** Set where this case is not the usual one. The gate may give it another level. */
  readonly situation?: Situation;
  /** The finding that this follows from. If that is reported at this level or higher, this is left out. */
  readonly causedBy?: Cause;
  /** Set for current pages that are not indexable. `pageCount` is their number, where `urls` are not those pages. */
  readonly pageGroup?: PageGroup;
  readonly pageCount?: number;
  /** Set for former pages that are lost. */
  readonly dropped?: DroppedPages;
}

export type Situation =
  | 'all-pages'
  | 'built-for-preview'
  | 'doubtful'
  | 'failed'
  | 'few-entries'
  | 'gone'
  | 'harmless'
  | 'has-rules'
  | 'ignored-file'
  | 'made-elsewhere'
  | 'many-found-pages'
  | 'newly-needed'
  | 'on-preview'
  | 'refused-by-local-server'
  | 'refused-by-public-host'
  | 'removal-deployed'
  | 'stale-line'
  | 'stock-template'
  | 'unlisted'
  | 'was-right'
  | 'with-baseline';

/** A finding that others can follow from. Without a `group`, it is any with this id. */
export interface Cause {
  readonly id:
    | 'home-blocked'
    | 'home-renders-blank'
    | 'page-empty'
    | 'config-unread'
    | 'pages-unchecked'
    | 'robots-is-html'
    | 'robots-misnamed'
    | 'robots-unreachable'
    | 'sitemap-malformed'
    | 'sitewide-disallow'
    | 'sitewide-noindex'
    | 'wrong-origin';
  readonly group?: unknown;
}

/** The occurrences of one group that waivers have left, summed up. */
export interface RawFinding {
  readonly first: Occurrence;
  readonly all: readonly Occurrence[];
  readonly agents: readonly string[];
  readonly lines: readonly Line[];
  /** The real URLs, or the made-up ones where there are none. */
  readonly urls: readonly UrlSet[];
  /** The number of real URLs. For a finding with no URLs at all, it is the number of occurrences. */
  readonly count: number;
}

/** Asks the gate for an edit to robots.txt, which it tries before it suggests it. */
export type FixRequest = EditRequest | UnblockRequest | BlockRequest;

/** An edit to robots.txt, and the words that suggest it. */
export interface Suggestion {
  readonly edit: Edit;
  readonly advice: string;
  /** Lines that follow the advice, for the reader to paste. */
  readonly paste?: readonly string[];
}

/** For a check that knows the edits itself. The first one that does no harm is the fix. */
export interface EditRequest {
  readonly edits: readonly Suggestion[];
  /** The default is the candidate. */
  readonly file?: RobotsFile;
  /** Names the obvious edit, as in "Correcting it". If that would block a page, the fix then says so. */
  readonly correction?: string;
  /** The fix if no edit is safe. It must not name one. */
  readonly otherwise: string;
}

export interface UnblockRequest {
  readonly unblock: Block;
  /** The must-crawl entry that the URLs belong to. */
  readonly entry?: Entry;
  /** The URLs are in a sitemap, and may just as well be wrong to list. */
  readonly listedAs?: 'pages' | 'links';
}

export interface BlockRequest {
  readonly block: Entry;
  /** The Allow that leaves the entry open, if any rule does. */
  readonly allow?: Rule;
}

/** The first URL of a finding that has URLs. A waiver may have taken the one that the check saw first. */
export function firstUrl({ first }: RawFinding): Address {
  return (first.urls as UrlSet).first;
}

/** The message of a finding that counts the files or lines which have the same problem as the first. */
export function withMore(noun: string, message: string): OfFinding<string> {
  return ({ count }) => message + andMore(count, noun);
}
