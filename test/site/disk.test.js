import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFile } from '../../src/site/disk.js';
import { scratch } from '../support/scratch.js';

const outcomeOf = (result) => result.kind ?? Buffer.from(result).toString();

test.each([
  ['', ''],
  ['four', 'four'],
  ['fiver', 'too-large'],
])('a file that holds "%s", with a limit of four bytes, gives "%s"', (text, expected) => {
  expect(outcomeOf(readFile(join(scratch({ file: text }), 'file'), 4))).toBe(expected);
});

test('a folder, or a file that is not there, is unreadable', () => {
  const folder = scratch();
  const kinds = [folder, join(folder, 'none')].map((path) => readFile(path, 4).kind);
  expect(kinds).toEqual(['unreadable', 'unreadable']);
});

test.skipIf(process.platform === 'win32').each([
  ['printf fo; sleep 0.1; printf ur', 'four'],
  ['yes', 'too-large'],
])('a pipe from `%s` gives "%s"', (command, expected) => {
  const cwd = scratch();
  execFileSync('mkfifo', ['pipe'], { cwd });
  spawn(`(${command}) > pipe`, { cwd, shell: true, stdio: 'ignore' });
  expect(outcomeOf(readFile(join(cwd, 'pipe'), 4))).toBe(expected);
});
