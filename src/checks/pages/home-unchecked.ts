import { quote } from '../../common/format.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

export function* homeUnchecked({ pages: { homeFault }, home, servedAt }: Facts): Iterable<Draft> {
  if (!homeFault || !servedAt) return;
  yield {
    message: `The home page ${quote(home.path)} ${homeFault.cause}, so a noindex on it would go unseen`,
    fix: homeFault.fix,
  };
}
