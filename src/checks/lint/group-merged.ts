import { andMore } from '../../common/format.js';
import { tokenOf } from '../../robots/agents.js';
import type { Line } from '../../robots/lines.js';

import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';

// Lists of unwanted bots are often spaced out on purpose, so a blank line alone counts only after these.
const SEARCH_ENGINES = ['*', 'googlebot', 'bingbot'];

export function* groupMerged(facts: Facts): Iterable<Draft> {
  const { candidate } = facts;
  const { groups, lines } = candidate.robots;
  const looksEnded = (agent: Line, next: Line): boolean =>
    lines
      .slice(agent.number, next.number - 1)
      .some(
        ({ kind }) =>
          kind === 'unknown' ||
          kind === 'sitemap' ||
          (kind === 'blank' && SEARCH_ENGINES.includes(tokenOf(agent.value))),
      );

  const seams = groups
    .filter(({ rules }) => rules.length > 0)
    .flatMap(({ agents }) =>
      agents.flatMap((agent, index) => {
        const next = agents[index + 1];
        return next && looksEnded(agent, next) ? [{ agent, next }] : [];
      }),
    );
  if (!seams[0]) return;
  const { agent, next } = seams[0];
  yield {
    location: at(candidate, agent),
    count: seams.length,
    message:
      `${quoted(agent)} also gets the rules under ${quoted(next)}, as to Google only an Allow or Disallow ends a group` +
      andMore(seams.length, 'line'),
    fix: 'End the first group with a rule of its own, if only `Allow: /`.',
  };
}
