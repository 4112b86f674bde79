import { formatNumber, pluralize } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { at, type Draft } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

const LIMIT = `${formatNumber(PROTOCOL.robotsBytes)} bytes`;
const FIX = 'Shorten it: one rule for a folder, or one with `*`, can stand for many.';

export function* robotsTooLarge(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    const { reply, unread } = file;
    if (reply.status === 'failed' && reply.kind === 'too-large') {
      yield { location: at(file), message: `robots.txt ${reply.cause}. Google stops at ${LIMIT}`, fix: FIX };
    } else if (unread.length > 0) {
      yield {
        location: at(file, unread[0]),
        count: unread.length,
        message: `Google stops reading at ${LIMIT}, and so ignores ${pluralize(unread.length, 'directive')} from here on`,
        fix: FIX,
      };
    }
  }
}
