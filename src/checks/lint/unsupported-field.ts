import type { Line } from '../../robots/lines.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { GOOGLEBOT } from '../verdicts.js';
import { onLines, writtenLines } from './on-lines.js';
import { isNoindexLine } from './robots-noindex.js';
import { keySlip } from './robots-syntax.js';

const FOR_OTHER_CRAWLERS = /^(host|clean-param|content-signal|crawl-delay)$/i;

export function* unsupportedField(facts: Facts): Iterable<Draft> {
  const { candidate } = facts;
  const { groups } = candidate.robots;
  const ignored = writtenLines(facts).filter(
    (line) => line.kind === 'unknown' && !isNoindexLine(line) && !keySlip(line),
  );

  const googles = new Set(candidate.robots.groupsFor(GOOGLEBOT).groups);
  const { lines } = candidate.robots;
  const forGoogle = new Set<Line>(
    groups.flatMap((group, index) =>
      googles.has(group) ? lines.slice(group.agents[0].number, groups[index + 1]?.agents[0].number) : [],
    ),
  );
  yield* onLines(
    candidate,
    ignored.filter((line) => /^crawl-delay$/i.test(line.key) && forGoogle.has(line)),
    'is ignored by Google, which sets its own pace',
    'Nothing, if it is meant for other crawlers. To slow Google down for a day or two, answer with status 429.',
  );
  yield* onLines(
    candidate,
    ignored.filter((line) => !FOR_OTHER_CRAWLERS.test(line.key)),
    'is no field that Google knows, so it is ignored',
    'Take it out, unless another crawler reads it.',
  );
}
