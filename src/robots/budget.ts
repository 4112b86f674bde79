import { LIMITS } from '../common/limits.js';

class OutOfStepsError extends Error {}

/** Limits the work of proofs in steps, not seconds, so that every machine gives the same answer. */
export class Budget {
  private leftForProof = 0;

  constructor(
    private leftForRun: number = LIMITS.runSteps,
    private readonly perProof: number = LIMITS.proofSteps,
  ) {}

  /** Runs one proof, and tells whether it finished within the budget. */
  attempt(proof: () => void): boolean {
    this.leftForProof = this.perProof;
    try {
      proof();
      return true;
    } catch (error) {
      if (error instanceof OutOfStepsError) return false;
      throw error;
    }
  }

  spend(steps: number): void {
    this.leftForProof -= steps;
    this.leftForRun -= steps;
    if (this.leftForProof < 0 || this.leftForRun < 0) throw new OutOfStepsError();
  }
}
