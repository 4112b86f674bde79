import { quote } from '../../common/format.js';
import { at, type Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* robotsNotAtRoot({ candidate, home, isCandidateBuried }: Facts): Iterable<Draft> {
  if (!isCandidateBuried || candidate.reply.status === 'absent') return;
  yield {
    location: at(candidate),
    message: `The site lives under ${quote(home.path)}, and crawlers read robots.txt only at the root, so this file does nothing`,
    fix: `Put its rules in ${quote(`${home.origin}/robots.txt`)}, and give that file as \`robots\`.`,
  };
}
