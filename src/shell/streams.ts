import { codeOf } from '../common/error.js';

/** A report that could not be written must not pass. But a reader such as `head` may close the pipe early. */
export function handleOutputErrors(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    if (codeOf(error) === 'EPIPE') return;
    const message = `robots-gate: The output could not be written (${codeOf(error)}). Check where it is sent.\n`;
    process.stderr.write(message, () => process.exit(2));
  });
}
