import type { Baseline } from '../../collect/baseline.js';
import type { Collected } from '../../collect/collect.js';

/** What is deployed now, and why there is less to compare with than there could be. */
export interface LoadedBaseline {
  readonly baseline?: Baseline;
  readonly notes: readonly string[];
  /** A running site is asked about its pages only once it is known which of them the candidate has lost. */
  askAboutLostPages?(collected: Collected): Promise<Baseline>;
}
