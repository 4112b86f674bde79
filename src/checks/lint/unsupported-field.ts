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
  const isForGoogle = ({ number }: Line): boolean => {
    const group = groups.findLast(({ agents }) => agents[0].number < number);
    return group !== undefined && googles.has(group);
  };
  yield* onLines(
    candidate,
    ignored.filter((line) => /^crawl-delay$/i.test(line.key) && isForGoogle(line)),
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
