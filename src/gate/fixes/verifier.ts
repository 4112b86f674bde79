import type { Analysis } from '../../analysis/analysis.js';
import { type Proof, prove, type Violation } from '../../analysis/proofs.js';
import type { RobotsFile } from '../../collect/robots.js';
import { applyEdit } from '../../robots/edit.js';
import { overlaps, type Pattern } from '../../robots/pattern.js';
import type { Robots } from '../../robots/robots.js';
import type { FixCandidate } from './candidate.js';

// Each trial reads the whole file again. Past this many lines, the advice names no edit.
const MAX_LINES_TRIED = 60_000;
const MIN_LINES_FOR_A_TRIAL = 1000;

interface WorkingFix extends FixCandidate {
  readonly edited: Robots;
}

/** Tries edits in memory, so that a finding suggests only one that is known to work. */
export class FixVerifier {
  private linesTried = 0;

  constructor(readonly analysis: Analysis) {}

  get canTry(): boolean {
    return this.linesTried < MAX_LINES_TRIED;
  }

  /** The first candidate that fixes the problem, and breaks neither home nor a policy entry. */
  firstWorkingFix(
    file: RobotsFile,
    candidates: readonly FixCandidate[],
    fixesProblem: (edited: Robots) => boolean,
  ): WorkingFix | undefined {
    for (const candidate of candidates) {
      if (!this.canTry) break;
      this.linesTried += Math.max(file.robots.lines.length, MIN_LINES_FOR_A_TRIAL);
      const edited = applyEdit(file.robots, candidate.edit);
      if (!fixesProblem(edited)) continue;
      const isSafe =
        file !== this.analysis.candidate ||
        (this.keepsHome(edited) && this.keepsPolicy(edited, candidate.affectedPatterns));
      if (isSafe) return { ...candidate, edited };
    }
    return undefined;
  }

  private keepsHome(edited: Robots): boolean {
    const { candidate, baseUrl, policy } = this.analysis;
    const isOpen = (robots: Robots, agent: string): boolean => !robots.rulesFor(agent).blocker(baseUrl.path);
    return policy.agents.every((agent) => isOpen(edited, agent) || !isOpen(candidate.robots, agent));
  }

  private keepsPolicy(edited: Robots, affected: readonly Pattern[]): boolean {
    const causeOf = ({ agent, rule }: Violation): string => `${agent} ${rule?.line.number}`;
    const isNoWorse = (before: Proof, after: Proof | undefined): boolean => {
      const known = new Set(before.violations.map(causeOf));
      return after?.undecided.length === 0 && after.violations.every((violation) => known.has(causeOf(violation)));
    };
    const touched = this.analysis.proofs.filter(({ entry }) =>
      affected.some((pattern) => overlaps(entry.pattern, pattern)),
    );
    const again = prove(this.analysis, touched, edited);
    return touched.every((before, index) => isNoWorse(before, again[index]));
  }
}
