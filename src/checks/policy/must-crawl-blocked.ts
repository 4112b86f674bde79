import { formatAgents, pluralize, quote } from '../../common/format.js';
import { isExact } from '../../robots/pattern.js';
import { defineCheck } from '../check.js';
import { toOccurrence } from '../shared/blocks.js';
import { quoteLine } from '../shared/lines.js';

export const mustCrawlBlocked = defineCheck({
  title: 'A must-crawl entry is blocked',
  severity: 'error',
  *find(analysis) {
    for (const [index, { entry, violations }] of analysis.proofs.entries()) {
      for (const { rule, ...violation } of entry.list === 'must-crawl' ? violations : []) {
        if (!rule) continue;
        const block = toOccurrence(analysis, { ...violation, rule, file: analysis.candidate });
        yield { ...block, policyEntry: entry, entry: entry.written, group: `${index} ${rule.line.number}` };
      }
    }
  },
  describe({ first: { policyEntry: entry, file, rule }, count, agents }) {
    const part = isExact(entry.pattern) ? '' : `${count > 0 ? pluralize(count, 'known URL') : 'URLs'} under `;
    return {
      message: `${quoteLine(rule.line)} blocks ${part}${quote(entry.written)} for ${formatAgents(agents)}, against \`must-crawl\``,
      fix: { type: 'unblock', file, rule, entry },
    };
  },
});
