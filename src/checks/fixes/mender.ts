import { applyEdit } from '../../robots/edit.js';
import { overlaps, type Pattern } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
import type { Facts, RobotsFile } from '../facts.js';
import { type Breach, type Proof, proofsOf, prove } from '../policy/proofs.js';
import type { Remedy } from './remedy.js';

// Each trial goes over the whole file again. Once a check has spent this, its advice names no edit.
const MOST_LINES_TRIED = 60_000;
const LEAST_LINES_A_TRIAL = 1000;

interface Tried extends Remedy {
  readonly edited: Robots;
}

/** Tries edits in memory, so that a finding offers only one that is known to work. */
export class Mender {
  private linesTried = 0;

  constructor(readonly facts: Facts) {}

  /** The first remedy that cures the fault and breaks neither home nor a policy entry. */
  first(file: RobotsFile, remedies: readonly Remedy[], cures: (edited: Robots) => boolean): Tried | undefined {
    for (const remedy of remedies) {
      if (this.linesTried >= MOST_LINES_TRIED) break;
      this.linesTried += Math.max(file.robots.lines.length, LEAST_LINES_A_TRIAL);
      const edited = applyEdit(file.robots, remedy.edit);
      if (!cures(edited)) continue;
      const isSafe =
        file !== this.facts.candidate || (this.keepsHome(edited) && this.keepsPolicy(edited, remedy.reach));
      if (isSafe) return { ...remedy, edited };
    }
    return undefined;
  }

  private keepsHome(edited: Robots): boolean {
    const { candidate, home, policy } = this.facts;
    const isOpen = (robots: Robots, agent: string): boolean => !robots.rulesFor(agent).blocker(home.path);
    return policy.agents.every((agent) => isOpen(edited, agent) || !isOpen(candidate.robots, agent));
  }

  private keepsPolicy(edited: Robots, reach: readonly Pattern[]): boolean {
    const cause = ({ agent, rule }: Breach): string => `${agent} ${rule?.line.number}`;
    const isNoWorse = (before: Proof, after: Proof | undefined): boolean => {
      const known = new Set(before.breaches.map(cause));
      return after?.undecided.length === 0 && after.breaches.every((breach) => known.has(cause(breach)));
    };
    const touched = proofsOf(this.facts).filter(({ entry }) =>
      reach.some((pattern) => overlaps(entry.pattern, pattern)),
    );
    const again = prove(
      this.facts,
      touched.map(({ entry }) => entry),
      edited,
    );
    return touched.every((before, index) => isNoWorse(before, again[index]));
  }
}
