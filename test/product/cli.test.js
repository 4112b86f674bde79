import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { listing, page, site, times } from '../../fixtures/sites.js';
import { describeWithChrome, WITH_CHROME } from '../support/browser.js';
import { cli, gate, gateInProcess, inDist, refusal, refusalInProcess } from '../support/run.js';
import { inProject, scratch } from '../support/scratch.js';

const BROKEN = listing(times(150, (n) => `/cart/${n}`));

test('--version and --help', async () => {
  const { version } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  expect(await cli({}, ['--version'])).toMatchObject({ exit: 0, stdout: `${version}\n` });
  expect(await cli({}, ['check', '--help'])).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(/--fail-on[^$]*Examples:/),
  });
});

// test/cli has what the commands do. Here, each part of the bundle that is loaded on demand runs once.
test.each([
  [['check'], 1, /^✖ .*sitemap-url-blocked/],
  [['check', '--format', 'csv'], 1, /cart\/149,blocked/],
  [['check', '--format', 'html'], 1, /^<!doctype html>/],
  [['explain', '/cart/1'], 1, /is blocked for \* and Googlebot/],
  [['init', '--waive'], 0, /with waivers for 1 error/],
])('%j runs from the bundle', async (args, exit, output) => {
  expect(await cli(BROKEN, args)).toMatchObject({ exit, stdout: expect.stringMatching(output) });
});

describeWithChrome('with a browser', () => {
  test('the printed HTML report has the screenshot of a page that was lost there', async () => {
    const app = {
      ...listing(['/']),
      'dist/index.html': page('<script src="/a.js"></script>', ''),
      'dist/a.js': 'go()',
    };
    const { exit, stdout } = await cli(app, ['check', '--format', 'html'], WITH_CHROME);
    expect([exit, stdout.match(/<img alt="Screenshot of \/" src="data:image\/jpeg;base64,\/9j\//g)?.length]).toEqual([
      1, 1,
    ]);
  });
});

test('the source and the bundle give the same result', async () => {
  const { find: _, ...bundled } = await gate(BROKEN);
  expect(await gateInProcess(BROKEN)).toMatchObject(bundled);
  expect(await refusalInProcess({}, ['--wait', 'x'])).toBe(await refusal({}, ['--wait', 'x']));
});

/** Runs a file of dist/ with its standard output sent to a descriptor, or to a pipe that is closed at once. */
async function withOutput(stdout, files, [script, ...args]) {
  const options = { cwd: scratch(files), env: {}, stdio: ['ignore', stdout, 'pipe'] };
  const child = spawn(process.execPath, [inDist(script), ...args], options);
  child.stdout?.destroy();
  const [stderr, [exit]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { exit, stderr };
}

test.each([['cli.js', 'check'], ['cli.js', 'check', '--format', 'html'], ['action.js']])(
  '%s keeps its verdict when its reader has gone',
  async (...args) => {
    expect(await withOutput('pipe', site(), args)).toEqual({ exit: 0, stderr: '' });
    expect(await withOutput('pipe', BROKEN, args)).toEqual({ exit: 1, stderr: '' });
  },
);

test.runIf(existsSync('/dev/full'))('a report that cannot be written does not pass', async () => {
  expect(await withOutput(openSync('/dev/full', 'w'), site(), ['cli.js', 'check', '--format', 'json'])).toEqual({
    exit: 2,
    stderr: 'robots-gate: The output could not be written (ENOSPC). Check where it is sent.\n',
  });
});
