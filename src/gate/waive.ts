import type { Hit } from '../checks/draft.js';
import { cached, groupBy } from '../common/collections.js';
import type { Policy, Waiver } from '../policy/policy.js';
import { waiversFor } from '../policy/scope.js';
import { matches } from '../robots/pattern.js';

/** Sorts hits by the waivers that cover them. The first of those gets the hit; undefined gets the rest. */
export class Waiving {
  readonly used = new Set<Waiver>();
  private readonly inForce = new Map<string, Waiver[]>();

  constructor(private readonly policy: Policy) {}

  sort(id: string, hits: readonly Hit[]): Map<Waiver | undefined, Hit[]> {
    return groupBy(hits, (hit) => {
      const waivers = cached(this.inForce, `${id} ${hit.agent}`, () => waiversFor(this.policy, id, hit.agent));
      const covering = waivers.filter((waiver) => covers(waiver, hit));
      for (const waiver of covering) this.used.add(waiver);
      return covering[0];
    });
  }
}

function covers({ targets }: Waiver, { cohort }: Hit): boolean {
  if (targets.length === 0) return true;
  return (
    cohort !== undefined &&
    targets.some(({ origin = cohort.origin, pattern }) => origin === cohort.origin && matches(pattern, cohort.path))
  );
}
