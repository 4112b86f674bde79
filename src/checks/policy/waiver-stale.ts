import { quote } from '../../common/format.js';
import type { Waiver } from '../../policy/policy.js';
import type { Draft } from '../draft.js';

/** Runs last, on the waivers that had a check to apply to and took nothing from it. */
export function waiverStale(idle: readonly Waiver[]): Draft[] {
  return idle.map(({ id, targets: [target], until, isExpired, location }) => ({
    location,
    message:
      `The waiver of ${quote(id)}${target ? ` on ${quote(target.written)}` : ''} ` +
      (isExpired ? `has expired: it ended on ${until}` : 'waives nothing'),
    fix: isExpired
      ? 'Mend what it waived and take it out, or move its `until` on.'
      : 'Take it out, before it hides a new fault.',
  }));
}
