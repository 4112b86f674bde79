/**
 * Answers for all URLs by asking the matcher about a few. The paths that two patterns share form
 * finitely many patterns, and the specimen of each matches only what all of its kind match. So a
 * rule that loses on those specimens loses everywhere.
 */
import type { Budget } from './budget.js';
import {
  covers,
  EVERY_PATH,
  glob,
  globText,
  matches,
  mostGeneralPath,
  overlaps,
  type Pattern,
  WILDCARD_PLACEHOLDER,
} from './pattern.js';
import type { Rule, RuleSet } from './rule-set.js';

/** The paths that match `inside` and lie in no hole. */
export interface PathSet {
  readonly include: Pattern;
  readonly exclude: readonly Exclusion[];
}

/** The paths that match `pattern` and none of `except`. */
interface Exclusion {
  readonly pattern: Pattern;
  readonly except?: readonly Pattern[];
}

/** A path, and the rule that decides it if one does. */
export interface PathVerdict {
  readonly path: string;
  readonly rule: Rule | undefined;
}

type PathTest = (path: string) => boolean;

export const ALL_PATHS: PathSet = { include: EVERY_PATH, exclude: [] };

export function contains(region: PathSet, path: string): boolean {
  return matches(region.include, path) && !exclusionAt(region, path);
}

function exclusionAt({ exclude }: PathSet, path: string): Exclusion | undefined {
  return exclude.find(({ pattern, except }) => matches(pattern, path) && !except?.some((each) => matches(each, path)));
}

/** The part of a region that `pattern` matches, as regions that each hold their own specimen. */
export function* restrictTo(region: PathSet, pattern: Pattern, budget: Budget): Generator<PathSet> {
  for (const include of intersect(region.include, pattern, budget)) {
    const part = { include, exclude: region.exclude };
    const path = mostGeneralPath(include);
    budget.spend(path.length + region.exclude.length);
    const hole = exclusionAt(part, path);
    if (!hole) yield part;
    // A hole that takes the specimen takes the whole part, but for its exceptions.
    for (const exception of hole?.except ?? []) yield* restrictTo(part, exception, budget);
  }
}

/** Patterns that together match just the paths that both `a` and `b` match. */
function* intersect(a: Pattern, b: Pattern, budget: Budget): Generator<Pattern> {
  if (covers(b, a)) return yield a;
  if (covers(a, b)) return yield b;
  if (!overlaps(a, b)) return;
  const left = globText(a);
  const right = globText(b);
  // Both are read in step. The last choice pushed is tried first: the one that lets a star run on.
  const choices: [number, number, string][] = [[0, 0, '']];
  for (let choice = choices.pop(); choice; choice = choices.pop()) {
    budget.spend(1);
    const [i, j, shared] = choice;
    const x = left.charAt(i);
    const y = right.charAt(j);
    if (x === '*' && y === '*') {
      choices.push([i, j + 1, `${shared}*`], [i + 1, j, `${shared}*`]);
    } else if (x === '*') {
      choices.push([i + 1, j, shared]);
      if (y) choices.push([i, j + 1, shared + y]);
    } else if (y === '*') {
      choices.push([i, j + 1, shared]);
      if (x) choices.push([i + 1, j, shared + x]);
    } else if (x === y) {
      if (x) choices.push([i + 1, j + 1, shared + x]);
      else yield glob(shared);
    }
  }
}

/** The verdict on an arbitrary path of a region that holds its specimen. */
export function defaultVerdict(region: PathSet, rules: RuleSet): PathVerdict {
  const rule = rules.winner(mostGeneralPath(region.include));
  return { rule, path: examplePath(region, (each) => rules.winner(each) === rule) };
}

/** Each of `suspects` that wins somewhere in the region, with a path where it does. */
export function* winningRules(
  region: PathSet,
  rules: RuleSet,
  suspects: readonly Rule[],
  budget: Budget,
): Generator<PathVerdict> {
  for (const rule of rulesThatCanWin(region, rules, suspects, budget)) {
    const path = findPath(region, rule.pattern, (each) => rules.winner(each) === rule, budget);
    if (path !== undefined) yield { rule, path };
  }
}

/** The rule that wins on a region's specimen covers all of it, so only a rule as strong can win there. */
export function* rulesThatCanWin(
  region: PathSet,
  rules: RuleSet,
  suspects: readonly Rule[],
  budget: Budget,
): Generator<Rule> {
  const floor = rules.winner(mostGeneralPath(region.include))?.rank ?? 0;
  budget.spend(suspects.length >> 3);
  for (const rule of suspects) if (rule.rank >= floor && overlaps(rule.pattern, region.include)) yield rule;
}

/** A path in the region and the pattern that passes. Complete if matching fewer rules cannot fail the test. */
export function findPath(region: PathSet, pattern: Pattern, test: PathTest, budget: Budget): string | undefined {
  for (const part of restrictTo(region, pattern, budget)) {
    if (test(mostGeneralPath(part.include))) return examplePath(part, test);
  }
  return undefined;
}

const FILLERS = [...'xyzabcdefghijklmnopqrstuvw0123456789-_~XYZ', '%E2%80%A6'];
const MOST_STARS_TO_TUNE = 16;

/** Turns a region's specimen, which passes the test, into a short real path that passes it too. */
export function examplePath(region: PathSet, test: PathTest): string {
  const passes = (path: string): boolean => contains(region, path) && test(path);
  let path = mostGeneralPath(region.include);
  for (let stars = 0; stars < MOST_STARS_TO_TUNE && path.includes(WILDCARD_PLACEHOLDER); stars++) {
    const at = path.indexOf(WILDCARD_PLACEHOLDER);
    const before = path.slice(0, at);
    const after = path.slice(at + 1);
    const fits = (filler: string): boolean => passes(before + filler + after);
    const filler = naturalFillers(before, after).find(fits) ?? FILLERS.find(fits);
    if (filler === undefined) break;
    path = before + filler + after;
  }
  return path.replaceAll(WILDCARD_PLACEHOLDER, FILLERS.at(-1) as string);
}

function naturalFillers(before: string, after: string): string[] {
  if (/[?&]$/.test(before) && after !== '') return ['', 'x=1&'];
  return /[/=]$/.test(before) && !/^[\w?]/.test(after) ? ['x', ''] : [''];
}
