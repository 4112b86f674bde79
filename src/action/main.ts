import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { CHECKS } from '../checks/all-checks.js';
import { groupBy } from '../common/collections.js';
import { errorMessage, GateError, messageOf } from '../common/error.js';
import { quote } from '../common/format.js';
import { kebabCase, OPTIONS } from '../gate/options.js';
import type { Report } from '../gate/report.js';
import { secretsOf } from '../gate/scrub.js';
import { choice, parseOptions } from '../gate/settings.js';
import { renderJson } from '../report/data-formats.js';
import { fileToAnnotate, isHiddenByDefault, renderAlert } from '../report/finding.js';
import { renderError, renderMarkdown } from '../report/markdown.js';
import { toPlainText } from '../report/message.js';
import { countFindings, describeVerdict } from '../report/summary.js';
import { renderText } from '../report/terminal.js';
import { runAndSave } from '../shell/run-and-save.js';
import { COMMENT_MODES, syncComment } from './comment.js';
import { baseHistory } from './github.js';
import { snapshotHooks } from './last-deploy.js';
import { makeTempFolder, readWorkflowRun, stepKey } from './workflow.js';

const EMIT = { error: core.error, warning: core.warning, notice: core.notice };
// GitHub keeps ten of each level. One error is left for the failed step, and one notice for the comment.
const MAX_ANNOTATIONS = { error: 9, warning: 10, notice: 9 };
const MAX_MESSAGE_LENGTH = 3800;

export async function main(): Promise<void> {
  try {
    await run();
  } catch (error) {
    const message = errorMessage(error);
    core.error(toPlainText(message), { title: 'robots-gate could not run' });
    setFailedVerdict();
    await writeSummary(renderError(message));
    process.exitCode = 2;
  }
}

async function run(): Promise<void> {
  const settings = parseOptions(
    Object.fromEntries(Object.keys(OPTIONS).map((option) => [option, core.getInput(kebabCase(option))])),
  );
  for (const secret of secretsOf(settings)) core.setSecret(secret);
  const mode = choice(COMMENT_MODES)(core.getInput('comment') || 'auto', 'comment');
  const token = core.getInput('token');
  const key = core.getInput('key');

  const workflowRun = readWorkflowRun();
  // Outside a workflow there is no cache to miss.
  const isInWorkflow = process.env.GITHUB_ACTIONS || process.env.ACTIONS_RUNTIME_TOKEN;
  const { report } = await runAndSave(settings, {
    history: baseHistory(token),
    mayBeForPreview: workflowRun.mayBeForPreview,
    mayLackSecrets: workflowRun.mayLackSecrets,
    ...(isInWorkflow && snapshotHooks(settings, key, token, workflowRun)),
  });
  const markdown = renderMarkdown(report);
  core.info(renderText(report, { isVerbose: core.isDebug() }).trimEnd());
  annotate(report);
  setOutputs(report, settings.html);
  await writeSummary(markdown);
  await syncComment({ mode, token, stepKey: stepKey(settings, key, report.checked.origin), report, markdown });
  if (report.verdict === 'fail')
    core.setFailed(toPlainText(`robots-gate: ${describeVerdict(report)}. The job summary has each cause and its fix.`));
}

export function annotate(report: Report): void {
  const shown = report.findings.filter((finding) => !isHiddenByDefault(finding));
  for (const [severity, findings] of groupBy(shown, (finding) => finding.severity)) {
    for (const finding of findings.slice(0, MAX_ANNOTATIONS[severity])) {
      const { file, line, column } = fileToAnnotate(finding) ?? {};
      EMIT[severity](`${renderAlert(finding, report).slice(0, MAX_MESSAGE_LENGTH)}\n\n${finding.docs}`, {
        title: `${CHECKS[finding.id].title} (${finding.id})`,
        file,
        startLine: line,
        startColumn: column,
      });
    }
  }
}

/** Throws if they cannot be written, because a later step may depend on them. */
function setOutputs(report: Report, html: string | undefined): void {
  try {
    const file = join(makeTempFolder(), 'report.json');
    writeFileSync(file, renderJson(report));
    const outputs = {
      verdict: report.verdict,
      errors: countFindings(report, 'error'),
      warnings: countFindings(report, 'warning'),
      'urls-checked': report.checked.urls,
      'urls-blocked': report.checked.blocked,
      report: file,
      ...(html && { html: resolve(html) }),
    };
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  } catch (error) {
    throw new GateError(
      `The step's outputs could not be written: ${quote(messageOf(error))}. ` +
        'Check that the runner has disk space, and may write to `GITHUB_OUTPUT` and `RUNNER_TEMP`.',
    );
  }
}

function setFailedVerdict(): void {
  try {
    core.setOutput('verdict', 'fail');
  } catch {
    // The step fails anyway, and its first error is the one to report.
  }
}

/** Some runners have no job summary, and the verdict does not depend on it. */
async function writeSummary(markdown: string): Promise<void> {
  await core.summary
    .emptyBuffer()
    .addRaw(markdown)
    .write()
    .catch(() => core.info('The job summary could not be written.'));
}
