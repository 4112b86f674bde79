import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, inject, vi } from 'vitest';
import { isFresh } from '../../scripts/freshness.mjs';
import { inProject, scratch } from './scratch.js';
import { listen } from './serve.js';

// Nothing else is inherited, so no proxy, token, browser or GitHub setting of the machine can reach a test.
const BARE = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, CHROME_PATH: '/no/browser' };

export async function node(args, cwd, env = {}) {
  const result = await new Promise((resolve) =>
    execFile(process.execPath, args, { cwd, env: { ...BARE, ...env }, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ exit: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
  return withoutCrash(result);
}

function withoutCrash(result) {
  expect(result.stdout + result.stderr).not.toMatch(/^\s+at .*:\d+:\d+|An unexpected error/m);
  return result;
}

let isDistFresh;

/** A path in dist/. `npm test` bundles first where needed; this guards a run of vitest by itself. */
export function inDist(...path) {
  isDistFresh ??= isFresh();
  if (!isDistFresh) throw new Error('dist/ is stale. Run "npm run bundle", or "npm test -- FILE", which does.');
  return inProject('dist', ...path);
}

/** `where` is a folder, or the files to put in a new one. */
const folderOf = (where) => (typeof where === 'string' ? where : scratch(where));

export const cli = (where, args, env) => node([inDist('cli.js'), ...args], folderOf(where), env);

/**
 * Like `cli`, but runs src/ in this process. So it needs no bundle, counts toward coverage and skips retry waits.
 * It changes the working folder and the environment for a moment, so two calls must not overlap.
 */
export async function cliInProcess(where, args, env = {}) {
  const { main } = await import('../../src/cli/main.js');
  const { withoutRetryWaits } = await import('./clock.js');
  const before = { cwd: process.cwd(), env: process.env };
  const output = { stdout: '', stderr: '' };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  try {
    process.chdir(folderOf(where));
    process.env = { ...BARE, ...env };
    await withoutRetryWaits(() => main(args));
    return withoutCrash({ exit: process.exitCode ?? 0, ...output });
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(before.cwd);
    process.env = before.env;
    process.exitCode = undefined;
  }
}

const gateWith =
  (run) =>
  async (where, args = [], env = {}) => {
    const { exit, stdout, stderr } = await run(where, ['check', ...args, '--format', 'json'], env);
    expect(exit, stderr).toBeLessThan(2);
    const report = JSON.parse(stdout);
    const ids = report.findings.filter(({ severity }) => severity !== 'notice').map(({ id }) => id);
    return { ...report, exit, stdout, ids, find: (id) => report.findings.find((finding) => finding.id === id) };
  };

/** Runs `check`, and gives the JSON report with `exit`, the `ids` that are not notices, and `find(id)`. */
export const gate = gateWith(cli);
export const gateInProcess = gateWith(cliInProcess);

const refusalWith =
  (run) =>
  async (where, args = []) => {
    const { exit, stdout, stderr } = await run(where, ['check', ...args]);
    expect({ exit, stdout }).toEqual({ exit: 2, stdout: '' });
    return stderr;
  };

/** Runs `check` where it must refuse to run, and gives the message. */
export const refusal = refusalWith(cli);
export const refusalInProcess = refusalWith(cliInProcess);

/** A proxy on loopback that refuses every request. Only loopback addresses are exempt from it. */
async function refusingProxy() {
  const refused = [];
  const proxy = createServer().on('connect', (request, client) => {
    refused.push(request.url);
    client.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const url = `http://127.0.0.1:${await listen(proxy)}`;
  return { refused, env: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1,localhost,[::1]' } };
}

/**
 * Runs the Action as a runner does: from a copy of dist/ with no node_modules near it.
 * The Action may ask production for a baseline. So unless `env` names a proxy, it gets one that refuses,
 * and `refused` lists the hosts that it asked for.
 */
export async function action(where, inputs = {}, env = {}) {
  const proxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name)) ? {} : await refusingProxy();
  const workspace = folderOf(where);
  const runner = scratch({ output: '', summary: '' });
  const result = await node([join(inject('distCopy'), 'action.js')], workspace, {
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(runner, 'output'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
    RUNNER_TEMP: runner,
    ...proxy.env,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...env,
  });
  const read = (name) => readFileSync(join(runner, name), 'utf8');
  const outputs = Object.fromEntries(
    [...read('output').matchAll(/^(.+)<<.+\r?\n(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  const commands = result.stdout.split(/\r?\n/).filter((line) => /^\s*::|##\[/.test(line));
  return { ...result, outputs, commands, summary: read('summary'), refused: proxy.refused };
}

export function commitAll(cwd) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], {
      cwd,
      env: BARE,
      stdio: 'pipe',
    });
  git('init');
  git('add', '.');
  git('commit', '--message', 'Base');
}

export const pathsOf = ({ urls }) => urls.map((url) => url.replace(/^https?:\/\/[^/]+/, ''));
