import * as core from '@actions/core';
import { errorMessage } from '../common/error.js';
import { kebabCase, OPTIONS } from '../gate/options.js';
import { secretsOf } from '../gate/run.js';
import { choice, parseOptions } from '../gate/settings.js';
import { backticksToQuotes, escapeWorkflowCommands } from '../report/escape.js';
import { renderMarkdown, renderRefusal } from '../report/markdown.js';
import { runAndSave } from '../report/run-and-save.js';
import { headline } from '../report/summary.js';
import { renderText } from '../report/terminal.js';
import { secretValues } from '../site/credentials.js';
import { annotate } from './annotate.js';
import { COMMENT_MODES, syncComment } from './comment.js';
import { baseHistory } from './history.js';
import { setOutputs, writeSummary } from './outputs.js';

export async function main(): Promise<void> {
  try {
    await run();
  } catch (error) {
    const message = errorMessage(error);
    core.error(escapeWorkflowCommands(backticksToQuotes(message)), { title: 'robots-gate could not run' });
    core.setOutput('verdict', 'fail');
    await writeSummary(renderRefusal(message));
    process.exitCode = 2;
  }
}

async function run(): Promise<void> {
  const settings = parseOptions(
    Object.fromEntries(Object.keys(OPTIONS).map((option) => [option, core.getInput(kebabCase(option))])),
  );
  for (const secret of new Set([...secretValues(settings.header), ...secretsOf(settings)])) core.setSecret(secret);
  const commentMode = choice(COMMENT_MODES)(core.getInput('comment') || 'auto', 'comment');
  const token = core.getInput('token');

  const report = await runAndSave(settings, { history: baseHistory(token) });
  const markdown = renderMarkdown(report);
  core.info(renderText(report, { isVerbose: core.isDebug() }).trimEnd());
  annotate(report);
  setOutputs(report);
  await writeSummary(markdown);
  await syncComment({ mode: commentMode, token, settings, report, markdown });
  if (report.verdict === 'fail')
    core.setFailed(`robots-gate: ${backticksToQuotes(headline(report))}. The job summary has each cause and its fix.`);
}
