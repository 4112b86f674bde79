import { type Address, commonPrefix } from '../common/address.js';
import { lowerCased, matches, type Pattern } from '../robots/pattern.js';
import { PatternSet } from '../robots/pattern-set.js';

/**
 * URLs on one origin that match just the same patterns: every rule, policy entry and waiver in
 * play. Nothing can tell them apart, so a check judges `path` and has judged them all. That is
 * how millions of URLs fit in a few objects.
 */
export interface Cohort extends Address {
  /** 0 for a URL that a proof made up. */
  count: number;
  /** The first few paths. */
  readonly examples: string[];
  /** What all of its paths start with. */
  prefix: string;
}

export function single({ origin, path }: Address): Cohort {
  return { origin, path, count: 1, examples: [path], prefix: path };
}

export function madeUp(address: Address): Cohort {
  return { ...single(address), count: 0 };
}

export function join(cohort: Cohort, path: string, mostExamples: number): void {
  cohort.count++;
  cohort.prefix = commonPrefix(cohort.prefix, path);
  if (cohort.examples.length < mostExamples) cohort.examples.push(path);
}

export function merge(cohort: Cohort, other: Cohort, mostExamples: number): void {
  cohort.count += other.count;
  cohort.prefix = commonPrefix(cohort.prefix, other.prefix);
  for (const path of other.examples) if (cohort.examples.length < mostExamples) cohort.examples.push(path);
}

/** Names the patterns that a path matches, and those that it misses by letter case alone. */
export function signer(patterns: readonly Pattern[]): (path: string) => string {
  const caseBlind = new PatternSet(patterns.map(lowerCased));
  return (path) => {
    let signature = '';
    for (const index of caseBlind.matching(path.toLowerCase())) {
      signature += index + (matches(patterns[index] as Pattern, path) ? '=' : '~');
    }
    return signature;
  };
}
