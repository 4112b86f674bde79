import type { OccurrenceFacts } from '../checks/check.js';
import { cached } from '../common/collections.js';
import type { Policy, Waiver } from '../policy/policy.js';
import { waiversFor } from '../policy/scope.js';
import { PatternSet } from '../robots/pattern-set.js';

/** The waivers that cover a URL, in the order of the policy. */
type Lookup = (origin: string, path: string) => readonly Waiver[];

/** Splits occurrences by the waivers that cover them, and remembers which waivers were of use. */
export class WaiverMatcher {
  readonly used = new Set<Waiver>();
  private readonly inForce = new Map<string, { waivers: Waiver[]; lookup: Lookup }>();

  constructor(private readonly policy: Policy) {}

  /** Each URL goes to the first waiver that covers it. What none covers is under `null`. */
  split<T extends OccurrenceFacts>(id: string, occurrence: T): Map<Waiver | null, T> {
    const { agent, urls } = occurrence;
    const { waivers, lookup } = cached(this.inForce, `${id} ${agent}`, () => {
      const waivers = waiversFor(this.policy, id, agent);
      return { waivers, lookup: lookupFor(waivers) };
    });
    if (waivers.length === 0) return new Map([[null, occurrence]]);
    const firstOf = (covering: readonly Waiver[]): Waiver | null => {
      for (const waiver of covering) this.used.add(waiver);
      return covering[0] ?? null;
    };
    if (!urls) return new Map([[firstOf(waivers.filter(({ targets }) => targets.length === 0)), occurrence]]);
    const parts = urls.groupBy((path) => firstOf(lookup(urls.origin, path)));
    return new Map(Array.from(parts, ([waiver, some]) => [waiver, { ...occurrence, urls: some }]));
  }
}

function lookupFor(waivers: readonly Waiver[]): Lookup {
  const everyUrl = { pattern: ['', ''], origin: undefined } as const;
  const targets = waivers.flatMap((waiver) =>
    (waiver.targets.length > 0 ? waiver.targets : [everyUrl]).map(({ pattern, origin }) => ({
      waiver,
      pattern,
      origin,
    })),
  );
  const patterns = new PatternSet(targets.map(({ pattern }) => pattern));
  return (origin, path) =>
    patterns.matching(path).flatMap((index) => {
      const target = targets[index];
      return target && (target.origin ?? origin) === origin ? [target.waiver] : [];
    });
}
