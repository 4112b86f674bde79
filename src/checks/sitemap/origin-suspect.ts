import { quote } from '../../common/format.js';
import { looksLikeStaging } from '../../common/origins.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* originSuspect({ home, isOriginAssumed }: Facts): Iterable<Draft> {
  if (!isOriginAssumed || !looksLikeStaging(home.origin)) return;
  yield {
    message: `The site was built for ${quote(home.origin)}, which looks like staging or a preview`,
    fix: "Give production's address as `origin`. A build for any other address then fails.",
  };
}
