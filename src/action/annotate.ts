import { error, notice, warning } from '@actions/core';
import { CHECKS } from '../checks/index.js';
import { groupBy } from '../common/collections.js';
import type { Report } from '../gate/report.js';
import { backticksToQuotes, escapeWorkflowCommands } from '../report/escape.js';
import { inRepository } from '../report/repository.js';
import { inOneParagraph, isStanding } from '../report/summary.js';

const EMIT = { error, warning, notice };
// GitHub keeps ten of each level. One error is for the failed step, and one notice for the comment.
const MOST = { error: 9, warning: 10, notice: 9 };
const LONGEST_MESSAGE = 4000;

export function annotate(report: Report): void {
  const news = report.findings.filter((finding) => !isStanding(finding));
  for (const [severity, findings] of groupBy(news, (finding) => finding.severity)) {
    for (const finding of findings.slice(0, MOST[severity])) {
      const { file, line, column } = inRepository(finding.location) ?? {};
      const message = escapeWorkflowCommands(
        backticksToQuotes(`${inOneParagraph(finding, report)}\n${finding.docs}`),
      ).slice(0, LONGEST_MESSAGE);
      EMIT[severity](message, {
        title: `${CHECKS[finding.id].title} (${finding.id})`,
        file,
        startLine: line,
        startColumn: column,
      });
    }
  }
}
