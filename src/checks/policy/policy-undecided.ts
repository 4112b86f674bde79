import { formatAgents, quote } from '../../common/format.js';
import { defineCheck, type Occurrence } from '../check.js';
import { locationOf } from '../shared/lines.js';

/** It has either a policy entry, or the file that the candidate was compared with. */
interface Undecided extends Occurrence {
  readonly comparedWith?: string;
}

export const policyUndecided = defineCheck<Undecided>({
  title: 'A proof was too complex to finish',
  severity: 'error',
  *find({ proofs, candidate, baselineChanges, servedChanges }) {
    for (const { entry, undecided } of proofs) {
      for (const agent of undecided) yield { agent, group: entry, entry: entry.written, location: entry.location };
    }
    for (const changes of [servedChanges, baselineChanges]) {
      if (!changes || changes.isComplete) continue;
      // The comparison with a baseline never fails a run, so this is a notice.
      const severity = changes === baselineChanges ? 'notice' : undefined;
      yield { comparedWith: changes.before.name, group: changes, location: locationOf(candidate), severity };
    }
  },
  describe: ({ first: { comparedWith, entry = '' }, agents }) => ({
    count: 1,
    message: comparedWith
      ? `The comparison with ${quote(comparedWith)} was too complex to finish, so it may have missed a change`
      : `The proof of ${quote(entry)} for ${formatAgents(agents)} was too complex to finish`,
    fix: 'Use fewer `*` in one pattern, here or in robots.txt.',
  }),
});
