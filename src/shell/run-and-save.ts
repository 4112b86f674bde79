import { dirname } from 'node:path';
import { codeOf, GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import type { Result } from '../gate/report.js';
import { type Hooks, runGate } from '../gate/run.js';
import type { Settings } from '../gate/settings.js';
import { renderSarif } from '../report/sarif.js';
import { readFileStart, statOf } from '../site/disk.js';

const SIGNATURE_BYTES = 4096;

/** By option. `signature` matches the start of a file of that kind. */
const REPORT_FILES = {
  sarif: {
    kind: 'SARIF',
    signature: /"runs"\s*:\s*\[/,
    render: ({ report }: Result) => renderSarif(report),
  },
  html: {
    kind: 'a report of the gate',
    signature: /<meta name="generator" content="robots-gate /,
    render: async (result: Result) => (await import('../report/html.js')).renderHtml(result),
  },
};

type FileOption = keyof typeof REPORT_FILES;

/** Runs the gate and writes the report files. The library, the CLI and the Action all call this. */
export async function runAndSave(settings: Settings, hooks?: Hooks): Promise<Result> {
  const wanted = (Object.keys(REPORT_FILES) as FileOption[]).filter((option) => settings[option]);
  // A wrong path is refused before the run, which may take minutes.
  for (const option of wanted) refuseOtherKind(settings[option] as string, option);
  const result = await runGate(settings, hooks);
  for (const option of wanted) await save(settings[option] as string, option, result);
  return result;
}

async function save(file: string, option: FileOption, result: Result): Promise<void> {
  // This run may have written its snapshot or another report to the same path.
  refuseOtherKind(file, option);
  const { mkdir, writeFile } = await import('node:fs/promises');
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await REPORT_FILES[option].render(result));
  } catch (error) {
    throw codeOf(error) ? refusal(file, `could not be written (${codeOf(error)})`, option) : error;
  }
}

function refuseOtherKind(file: string, option: FileOption): void {
  const { kind, signature } = REPORT_FILES[option];
  if (!statOf(file)?.isFile()) return;
  const start = readFileStart(file, Buffer.alloc(SIGNATURE_BYTES));
  if (start instanceof Uint8Array && (start.length === 0 || signature.test(new TextDecoder().decode(start)))) return;
  throw refusal(file, `holds something other than ${kind}, and was left as it is`, option);
}

function refusal(file: string, cause: string, option: FileOption): GateError {
  return new GateError(`${quote(file)} ${cause}. Give another file as ${quote(option)}.`);
}
