import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, inject, onTestFinished, vi } from 'vitest';
import * as chromeModule from '../../src/site/browser/chrome.js';

/** The environment in which the gate finds the installed Chrome. In any other, tests find none. */
export const WITH_CHROME = { CHROME_PATH: inject('chromePath') };

/** Tests that need Chrome. Without one they are left out, and `npm test` says so. */
export const describeWithChrome = describe.skipIf(!WITH_CHROME.CHROME_PATH);

/** Gives all the runs of a suite that are in this process one Chrome. Each page still gets a fresh visit. */
export function shareChrome() {
  const { startChrome } = chromeModule;
  let shared;
  beforeEach(() => {
    vi.spyOn(chromeModule, 'startChrome').mockImplementation(async () => {
      if (process.env.CHROME_PATH !== WITH_CHROME.CHROME_PATH) return startChrome();
      shared ??= await startChrome();
      return { ...shared, close: async () => {} };
    });
  });
  afterAll(() => shared?.close?.());
}

/** An empty folder until the test ends. Chrome puts a socket in its temporary folder, whose path must be short. */
export function shortTemporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The command lines that hold this text. Each of Chrome's processes names its profile. */
export const processesThatName = (text) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(text));
