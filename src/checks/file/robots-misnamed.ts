import { quote } from '../../common/format.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* robotsMisnamed({ candidate: { reply } }: Facts): Iterable<Draft> {
  if (reply.status !== 'absent' || !reply.misnamed) return;
  yield {
    location: { file: reply.misnamed },
    message: `Crawlers ask for \`robots.txt\` alone, so they never see ${quote(reply.misnamed)}`,
    fix: 'Rename it to `robots.txt`. Use `git mv`, as git can miss a change of letter case.',
  };
}
