import type { NonEmpty } from '../../common/collections.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import type { Change } from './changes.js';

/** The cause is the candidate's own line if it does what changed. If not, it is one that the baseline had. */
export function describeChange(
  { candidate, baseline }: Facts,
  hits: NonEmpty<Change>,
  verb: 'blocks' | 'opens',
  fix: string,
): Draft {
  const [{ cause }] = hits;
  const isAdded = cause.allow === (verb === 'opens');
  const subject = isAdded ? `${quoted(cause.line)} now` : `Losing ${quoted(cause.line)}`;
  return {
    location: isAdded || !baseline ? at(candidate, cause.line) : at(baseline.file, cause.line),
    hits,
    message: ({ count, agents }) =>
      `${subject} ${verb} ${count > 0 ? pluralize(count, 'known URL') : 'URLs (no known one)'} for ${formatAgents(agents)}`,
    fix,
  };
}
