import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { forAll, site } from '../../fixtures/sites.js';
import { inDist } from '../support/run.js';
import { inProject, scratch } from '../support/scratch.js';

const RECIPES = readFileSync(inProject('docs/recipes.md'), 'utf8');
const blockWith = (text) => RECIPES.split(/^```.*\n/m).find((block, index) => index % 2 && block.includes(text));

/** Runs a recipe's shell command on a site that is already built, and gives the exit code. */
function shell(command, files, env) {
  const programs = { npm: 'true', npx: `shift; exec "${process.execPath}" "${inDist('cli.js')}" "$@"` };
  const bin = scratch(Object.fromEntries(Object.entries(programs).map(([name, text]) => [name, `#!/bin/sh\n${text}`])));
  for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755);
  return spawnSync('/bin/sh', ['-ec', command], { cwd: scratch(files), env: { PATH: bin, ...env } }).status;
}

describe.skipIf(process.platform === 'win32')('the recipe', () => {
  test('for a preview stops before the gate if the deployment has no URL', () => {
    const [guard] = parse(blockWith('environment_url')).jobs.gate.steps;
    expect(shell(guard.run, {}, { URL: '' })).toBe(1);
    expect(shell(guard.run, {}, { URL: 'https://preview.example.net' })).toBe(0);
  });

  test("for Vercel's build command lets only a preview be blocked", () => {
    const { buildCommand } = JSON.parse(blockWith('buildCommand'));
    const blocked = site(forAll('Disallow: /'));
    expect(shell(buildCommand, blocked, { VERCEL_ENV: 'preview' })).toBe(0);
    expect(shell(buildCommand, blocked, { VERCEL_ENV: 'production' })).toBe(1);
    expect(shell(buildCommand, blocked, {})).toBe(1);
    expect(shell(buildCommand, site(), { VERCEL_ENV: 'production' })).toBe(0);
  });
});
