import { onTestFinished } from 'vitest';
import { scratch } from './scratch.js';

/** Makes a folder with these files the working folder, until the test ends. */
export function workIn(files) {
  const before = process.cwd();
  process.chdir(scratch(files));
  onTestFinished(() => process.chdir(before));
}
