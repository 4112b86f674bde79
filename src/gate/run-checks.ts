import type { Analysis } from '../analysis/analysis.js';
import { CHECKS, FINDING_IDS, type FindingId, STAGING_IDS } from '../checks/all-checks.js';
import type { Occurrence, OfFinding, RawFinding } from '../checks/check.js';
import { hasKnownRules } from '../collect/robots-file.js';
import { cached, groupBy, type NonEmpty, unique } from '../common/collections.js';
import { countUrls, UrlSet } from '../common/url-set.js';
import type { Severity, Waiver } from '../policy/policy.js';
import { isAtLeast, levelSetter, SEVERITIES } from './levels.js';
import { WaiverMatcher } from './waivers.js';

/** A finding with its level, before it is worded. */
export interface LeveledFinding extends RawFinding {
  readonly id: FindingId;
  readonly severity: Severity;
  readonly waiver?: Waiver;
}

/** An occurrence on its way through the policy. */
interface Item {
  readonly id: FindingId;
  readonly occurrence: Occurrence;
  readonly waiver?: Waiver;
}

interface LeveledItem extends Item {
  readonly severity: Severity;
}

/** Runs the checks, takes the waivers off, sets the levels, and folds findings into their causes. The worst comes first. */
export function runChecks(analysis: Analysis): LeveledFinding[] {
  const ids = FINDING_IDS.filter((id) => isEnabled(id, analysis));
  const matcher = new WaiverMatcher(analysis.policy);
  const run = (id: FindingId, unused: readonly Waiver[] = []): Item[] =>
    Array.from(CHECKS[id].find(analysis, unused), (occurrence) => ({ id, occurrence }));
  const found = applyWaivers(
    ids.flatMap((id) => (id === 'waiver-stale' ? [] : run(id))),
    matcher,
  );

  const checked: string[] = hasKnownRules(analysis.candidate) ? ids.filter((id) => CHECKS[id].hadInput(analysis)) : [];
  const unused = analysis.policy.waivers.filter((waiver) => !matcher.used.has(waiver) && checked.includes(waiver.id));
  const stale = ids.includes('waiver-stale') ? applyWaivers(run('waiver-stale', unused), matcher) : [];

  const rankOf = ({ severity, id }: LeveledFinding): number =>
    SEVERITIES.indexOf(severity) * ids.length + ids.indexOf(id);
  return groupItems(fold(setLevels([...found, ...stale], analysis)), ({ severity }) => severity)
    .map(toFinding)
    .sort((a, b) => rankOf(a) - rankOf(b) || countUrls(b.urls) - countUrls(a.urls));
}

export function valueFor<T>(finding: RawFinding, value: OfFinding<T>): T {
  return value instanceof Function ? value(finding) : value;
}

function isEnabled(id: FindingId, { policy, expect, isHiddenFromSearch }: Analysis): boolean {
  // Behind a login or a noindex, staging is safe whatever its robots.txt is.
  if (policy.severity[id] === 'off' || isHiddenFromSearch) return false;
  return expect === 'blocked' ? STAGING_IDS.includes(id) : id !== 'unexpectedly-open';
}

function applyWaivers(items: readonly Item[], matcher: WaiverMatcher): Item[] {
  const causesOf = causeFinder(items);
  return items.flatMap(({ id, occurrence }) => {
    // A waiver of the cause also covers this occurrence.
    const [cause] = causesOf(occurrence);
    const uncovered = cause ? matcher.split(cause.id, occurrence).get(null) : occurrence;
    const parts = uncovered ? [...matcher.split(id, uncovered)] : [];
    return parts.map(([waiver, part]) => ({ id, occurrence: part, waiver: waiver ?? undefined }));
  });
}

function setLevels(items: readonly Item[], analysis: Analysis): LeveledItem[] {
  const remaining = items.flatMap(({ occurrence, waiver }) => (waiver ? [] : [occurrence]));
  const levelOf = levelSetter(analysis, remaining);
  return groupItems(items, ({ occurrence }) => `${occurrence.situation} ${!occurrence.pageGroup}`).flatMap((group) => {
    const occurrences = group.map(({ occurrence }) => occurrence);
    const severity = levelOf(group[0].id, occurrences);
    return group.map(({ id, occurrence, waiver }) => ({ id, occurrence, waiver, severity }));
  });
}

/** This comes after the levels, so that lowering a finding never hides another. */
function fold(items: readonly LeveledItem[]): LeveledItem[] {
  const causesOf = causeFinder(items.filter(({ waiver }) => !waiver));
  return items.filter(
    ({ occurrence, severity }) => !causesOf(occurrence).some((cause) => isAtLeast(cause.severity, severity)),
  );
}

/** Gives a function that finds the items that an occurrence names as its cause. */
function causeFinder<T extends Item>(items: readonly T[]): (occurrence: Occurrence) => readonly T[] {
  const byId = groupBy(items, ({ id }) => id);
  const byGroup = new Map<string, Map<unknown, T[]>>();
  return ({ causedBy }) => {
    const all = causedBy && byId.get(causedBy.id);
    if (!all || causedBy.group === undefined) return all ?? [];
    const groups = cached(byGroup, causedBy.id, () => groupBy(all, ({ occurrence }) => occurrence.group));
    return groups.get(causedBy.group) ?? [];
  };
}

/** The items of one finding have the same id, group and waiver, and the same value of `traitOf`. */
function groupItems<T extends Item>(items: readonly T[], traitOf: (item: T) => string): NonEmpty<T>[] {
  const numbers = new Map<unknown, number>();
  const numberOf = (value: unknown): number => cached(numbers, value, () => numbers.size);
  const keyOf = (item: T): string =>
    `${item.id} ${numberOf(item.occurrence.group)} ${numberOf(item.waiver)} ${traitOf(item)}`;
  return [...groupBy(items, keyOf).values()];
}

function toFinding(items: NonEmpty<LeveledItem>): LeveledFinding {
  const [{ id, severity, waiver, occurrence: first }] = items;
  const all = items.map(({ occurrence }) => occurrence);
  const sets = UrlSet.merge(all.flatMap(({ urls }) => urls ?? []));
  const real = sets.filter(({ isExample }) => !isExample);
  return {
    id,
    severity,
    waiver,
    first,
    all,
    agents: unique(all.flatMap(({ agent }) => agent ?? [])),
    lines: unique(all.flatMap(({ line }) => line ?? [])),
    urls: real.length > 0 ? real : sets,
    count: first.count ?? (sets.length > 0 ? countUrls(real) : all.length),
  };
}
