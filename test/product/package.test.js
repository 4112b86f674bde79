import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, GateError } from '../../dist/index.js';
import { site } from '../../fixtures/sites.js';
import { FINDING_IDS } from '../../src/checks/catalogue.js';
import { node } from '../support/run.js';
import { inProject, scratch } from '../support/scratch.js';

const PROGRAM = `import { check, type Finding, parseRobots } from 'robots-gate';
const findings: Finding[] = (await check({ site: 'dist', failOn: 'warning' })).findings;
// @ts-expect-error: ids are a closed list
findings.filter(({ id }) => id === 'no-such-id');
export const line: number = parseRobots('').match('*', '/').line;`;

test('the packed package installs with no network, and gives a bin and a typed library', async () => {
  const cwd = scratch({ ...site(), 'package.json': '{ "type": "module" }', 'program.ts': PROGRAM });
  const npm = (args) => execSync(`npm ${args}`, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  npm(`install --offline --no-audit ${npm(`pack --silent "${inProject()}"`)}`);
  expect(npm('exec --offline robots-gate check')).toMatch(/^✔ Passed/);
  const tsc = [
    inProject('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'program.ts',
  ];
  expect(await node(tsc, cwd)).toMatchObject({ exit: 0, stdout: '' });
  expect((await node(['program.js'], cwd)).exit).toBe(0);
});

test('the library takes either spelling of an option, and rejects what it does not know', async () => {
  const site = inProject('fixtures/shop-broken');
  const verdicts = await Promise.all(
    [{}, { failOn: 'never' }, { 'fail-on': 'never' }].map(async (more) => (await check({ site, ...more })).verdict),
  );
  expect(verdicts).toEqual(['fail', 'pass', 'pass']);
  await expect(check({ sitemaps: [] })).rejects.toEqual(
    new GateError('`sitemaps` is no option. Did you mean `sitemap`?'),
  );
});

test("the policy's JSON Schema knows every key and id", () => {
  const { properties, additionalProperties } = JSON.parse(readFileSync(inProject('dist/policy.schema.json'), 'utf8'));
  expect(Object.keys(properties)).toEqual([
    'origin',
    'agents',
    'must-crawl',
    'must-block',
    'hosts',
    'waive',
    'severity',
    '$schema',
  ]);
  expect(additionalProperties).toBe(false);
  expect(properties.severity.anyOf[0].propertyNames.enum).toEqual(FINDING_IDS);
});

test.each(['fast-xml-parser', 'strnum', 'undici', 'yaml', '@octokit/core'])(
  'the licence of %s ships with the bundle',
  (name) => {
    expect(readFileSync(inProject('dist/licenses.txt'), 'utf8')).toMatch(
      new RegExp(`^${name} \\d.*\\n\\n.*(Licen[sc]e|Copyright)`, 'm'),
    );
  },
);
