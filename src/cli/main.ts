import { once } from 'node:events';
import { errorMessage } from '../common/error.js';
import { VERSION } from '../common/project.js';
import { choice, parseOptions } from '../gate/settings.js';
import { renderJson, renderJunit } from '../report/data-formats.js';
import { renderMarkdown } from '../report/markdown.js';
import { toPlainText } from '../report/message.js';
import { renderText } from '../report/terminal.js';
import { runAndSave } from '../shell/run-and-save.js';
import { type Flags, parseArguments, renderHelp } from './arguments.js';

const FORMATS = ['text', 'json', 'markdown', 'html', 'csv', 'junit'] as const;
const PROGRESS_DELAY_MS = 1000;
const PROGRESS_REDRAW_MS = 100;

export async function main(args: readonly string[]): Promise<void> {
  try {
    await runCommand(args);
  } catch (error) {
    process.stderr.write(`robots-gate: ${toPlainText(errorMessage(error))}\n`);
    process.exitCode = 2;
  }
}

async function runCommand(args: readonly string[]): Promise<void> {
  if (args.length === 0) {
    // A script that lost its command must not pass.
    process.exitCode = 2;
    return void process.stderr.write(renderHelp());
  }
  const { name, operands, flags } = parseArguments(args);
  if (name === 'version') return print([`${VERSION}\n`]);
  if (name === 'help') return print([renderHelp(operands[0], process.stdout.columns || undefined)]);
  if (name === 'explain') return (await import('./explain.js')).explainCommand(operands, flags);
  const withSite = { ...flags, site: operands.concat(flags.site ?? []) };
  return name === 'init' ? (await import('./init.js')).initCommand(withSite) : checkCommand(withSite);
}

async function checkCommand({ format: word = 'text', verbose, ...options }: Flags): Promise<void> {
  const format = choice(FORMATS)(word, 'format');
  const settings = { ...parseOptions(options), wantsScreenshots: format === 'html' };
  const result = await withProgress((onProgress) => runAndSave(settings, { onProgress }));
  const { report } = result;
  const { stdout } = process;
  const hasColor = stdout.isTTY && stdout.hasColors();
  const renderers = {
    text: () => [renderText(report, { isVerbose: verbose, hasColor, columns: stdout.columns || undefined })],
    json: () => [renderJson(report)],
    markdown: () => [renderMarkdown(report)],
    html: async () => (await import('../report/html.js')).renderHtml(result),
    csv: async () => (await import('../report/csv.js')).renderCsv(result.pages),
    junit: () => [renderJunit(report, settings.failOn)],
  };
  process.exitCode = report.verdict === 'fail' ? 1 : 0;
  await print(await renderers[format]());
}

/** Waits for a slow reader, so that a large report is never in memory as a whole. */
async function print(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) {
    if (process.stdout.write(chunk)) continue;
    try {
      await once(process.stdout, 'drain');
    } catch {
      // The process has its own listener, which reports an error of the output.
      return;
    }
  }
}

/** Shows a line of progress on a terminal if the work takes a while, and clears it afterwards. */
async function withProgress<T>(work: (onProgress?: (text: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  const draw = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  };
  let latest = 'robots.txt';
  let isDrawn = false;
  const started = Date.now();
  const timer = setInterval(() => {
    isDrawn = Date.now() - started >= PROGRESS_DELAY_MS;
    if (isDrawn) draw(`Reading: ${latest}`);
  }, PROGRESS_REDRAW_MS);
  try {
    return await work((text) => {
      latest = text;
    });
  } finally {
    clearInterval(timer);
    if (isDrawn) draw('');
  }
}
