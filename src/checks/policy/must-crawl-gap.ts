import { quote } from '../../common/format.js';
import { at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';
import { proofsOf } from './proofs.js';

export function* mustCrawlGap(facts: Facts): Iterable<Draft> {
  for (const { entry, gaps } of proofsOf(facts)) {
    const line = gaps[0]?.rule?.line;
    if (!line) continue;
    yield {
      location: at(facts.candidate, line),
      entry: entry.written,
      hits: gaps,
      message: `${quoted(line)} would block some URLs under ${quote(entry.written)}, though none that is known`,
      fix: "Nothing, if such URLs are not meant for search. To say so, list the rule's path under the entry's `except`.",
    };
  }
}
