import { quote } from '../common/format.js';
import type { Location } from '../common/location.js';
import type { Severity } from '../policy/policy.js';
import type { Line } from '../robots/lines.js';
import type { Cohort } from '../sitemap/cohort.js';
import type { Facts, RobotsFile } from './facts.js';

/** The unit that a waiver takes or leaves: some URLs, for one crawler. */
export interface Hit {
  readonly agent?: string;
  readonly cohort?: Cohort;
}

/** The hits that are left for a finding, summed up. */
export interface Tally {
  readonly agents: readonly string[];
  /** The real URLs, or the made-up ones where there are none. */
  readonly cohorts: readonly Cohort[];
  readonly count: number;
}

/** Text that depends on the hits is a function, as waivers may take some of them first. */
export type Wording = string | ((tally: Tally) => string);

/** A finding before waivers and the policy's levels. */
export interface Draft {
  readonly message: Wording;
  readonly fix: Wording;
  readonly location?: Location;
  readonly hits?: readonly Hit[];
  /** For a finding that counts something other than URLs. */
  readonly count?: number;
  readonly entry?: string;
  /** Where the case at hand is milder than its kind, whatever the policy says of the kind. */
  readonly severity?: Severity;
  /** Set by `about`. */
  readonly redraft?: (hits: readonly Hit[]) => Draft;
}

/** A draft that speaks of its first hit, and so is made again for the hits that waivers leave. None for no hits. */
export function about<H extends Hit>(hits: readonly H[], describe: (first: H, all: readonly H[]) => Draft): Draft[] {
  const redraft = (some: readonly Hit[]): Draft => describe(some[0] as H, some as readonly H[]);
  return hits.length > 0 ? [{ ...redraft(hits), hits, redraft }] : [];
}

export type Check = (facts: Facts) => Iterable<Draft>;

export function hitsOn(cohorts: readonly Cohort[], agent?: string): Hit[] {
  return cohorts.map((cohort) => ({ cohort, agent }));
}

export function at(file: RobotsFile, line?: Line): Location {
  return { file: file.name, line: line?.number };
}

export function quoted(line: Line): string {
  return quote(line.text);
}
