import { quote } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';

export const mustCrawlGap = defineCheck({
  title: 'A wildcard rule reaches under a must-crawl entry',
  severity: 'notice',
  *find({ proofs, candidate }) {
    for (const { entry, wildcardBlocks } of proofs) {
      for (const { rule, ...block } of wildcardBlocks) {
        if (rule)
          yield { ...block, rule, entry: entry.written, group: entry, location: locationOf(candidate, rule.line) };
      }
    }
  },
  describe: ({ first: { rule, entry } }) => ({
    message: `${quoteLine(rule.line)} would block some URLs under ${quote(entry)}, though none that is known`,
    fix: "Nothing, if such URLs are not meant for search. To say so, list the rule's path under the entry's `except`.",
  }),
});
