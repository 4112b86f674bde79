import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { article, built, forAll, listing, RULES, site, times } from '../../fixtures/sites.js';
import { renderText } from '../../src/report/terminal.js';
import { cliInProcess as cli, gateInProcess as gate, refusalInProcess as refusal } from '../support/run.js';
import { scratch } from '../support/scratch.js';

const BROKEN = listing(times(150, (n) => `/cart/${n}`));

test.each([
  [[], /^Usage: robots-gate <command>/],
  [['chek'], /Did you mean "check"/],
  [['explain'], /Give the paths or URLs/],
  [['explain', '/', '--waive'], /Unknown option "--waive".*"robots-gate explain --help"/],
  [['https://me:hunter-2718@shop.test/'], /Unknown command/],
  [['--header=Key:hunter-2718', 'check'], /Unknown command "--header"/],
  [['check', '--token=hunter-2718'], /Unknown option "--token"/],
  [['check', '-Hhunter-2718'], /Unknown option "-H"/],
])('the arguments %j are refused, and no secret is repeated', async (args, message) => {
  const { exit, stdout, stderr } = await cli({}, args);
  expect({ exit, stdout, stderr }).toEqual({ exit: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr).not.toContain('hunter');
});

test.each([
  [['help', 'init'], 'Usage: robots-gate init'],
  [['explain', '/', '-h'], 'Usage: robots-gate explain'],
  [['--', '--help'], 'Usage: robots-gate <command>'],
])('the arguments %j ask for help', async (args, usage) => {
  expect(await cli({}, args)).toMatchObject({ exit: 0, stdout: expect.stringContaining(usage) });
});

test.each([
  [['--fail-onn', 'never'], /Did you mean "--fail-on"/],
  [['--fail-on'], /"--fail-on" takes a value/],
  [['--header', '--help'], /"header" takes the form/],
  [['--verbose=no'], /"--verbose" takes no value/],
  [['--format', 'xml'], /"text", "json", .* or "junit"/],
  [['dist', 'public'], /"site" takes one value/],
  [['--fail-on', 'sometimes'], /"error", "warning" or "never"/],
  [['--timeout', '0'], /seconds above 0/],
  [['--origin', 'www.example.com'], /a plain address/],
  [['--sitemap', 'none', '--sitemap', 'dist/sitemap.xml'], /one or the other/],
  [['--header', 'X-Key:'], /has no value/],
  [['dist/robots.txt'], /is a file/],
  [['--robots', 'dist'], /is a folder/],
  [['--policy', 'gone.yml'], /"gone.yml".*not there/],
  [['--matches', 'gone.txt'], /"gone.txt".*not there/],
])('%j is refused', async (args, message) => {
  expect(await refusal(site(), args)).toMatch(message);
});

test.each([
  [[], 100],
  [['--max-urls', '2'], 2],
  [['--max-urls', '0'], 150],
])('%j lists %i URLs, and counts them all', async (args, length) => {
  const [{ count, urls }] = (await gate(BROKEN, args)).findings;
  expect([count, urls.length]).toEqual([150, length]);
});

test('a notice is counted, and shown by --verbose', async () => {
  const files = site(`${RULES}\nCrawl-delay: 1`);
  expect((await cli(files, ['check'])).stdout).toMatch(/^✔ [^\n]*1 notice[^\n]*\n$/);
  expect((await cli(files, ['check', '--verbose'])).stdout).toMatch(/Crawl-delay.*unsupported-field/);
});

test('a pipe gets no colour, and a terminal gets colour and lines that fit', async () => {
  expect((await cli(BROKEN, ['check'])).stdout).not.toContain('\x1b');
  const report = await gate(BROKEN);
  expect(renderText(report, { hasColor: true })).toContain('\x1b[31m✖');
  expect(
    renderText(report, { columns: 60 })
      .split('\n')
      .filter((line) => line.length > 60 && !line.includes('https://github')),
  ).toEqual([]);
});

test('no format holds a workflow command', async () => {
  const files = listing(['/', '##[error]x\u009b']);
  expect((await gate(files)).findings[0].urls).toEqual(['##[error]x\u009b']);
  for (const format of ['json', 'markdown', 'html', 'csv', 'junit'])
    expect((await cli(files, ['check', '--format', format])).stdout).not.toMatch(/##\[|\u009b/);
});

test('explain shows the group, every match and the reason', async () => {
  const files = site(
    `${forAll('Disallow: /admin/', 'Allow: /*.css$', 'Allow: /')}\nUser-agent: Googlebot\nDisallow: /a`,
  );
  expect(await cli(files, ['explain', '/admin/a.css', '--agent', 'Bingbot'])).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(
      /allowed for Bingbot\n.*group for \*, at line 1.*\n.*→ line 3.*\n.*line 2.*\n.*line 4.*\n.*Allow wins/,
    ),
  });
  expect(await cli(files, ['explain', 'https://shop.test/about', '--agent', 'Googlebot-Image'])).toMatchObject({
    exit: 1,
    stdout: expect.stringMatching(/blocked for Googlebot-Image\n.*group for googlebot/),
  });
});

test('explain answers once for crawlers that obey the same group', async () => {
  const { stdout } = await cli(site(), ['explain', '/cart/a']);
  expect(stdout.match(/is blocked.*/g)).toEqual(['is blocked for * and Googlebot']);
});

test('SARIF has what code scanning needs, and overwrites only SARIF', async () => {
  const folder = scratch({ 'my site/robots.txt': forAll('Disallow: /') });
  for (const _ of [1, 2]) await gate(folder, ['my site', '--sarif', 'reports/gate.sarif']);
  const { version, runs } = JSON.parse(readFileSync(join(folder, 'reports/gate.sarif'), 'utf8'));
  const anyText = { text: expect.any(String) };
  const at = (startLine) => [
    { physicalLocation: { artifactLocation: { uri: 'my%20site/robots.txt' }, region: { startLine } } },
  ];
  expect(version).toBe('2.1.0');
  expect(runs[0].results).toMatchObject([
    { ruleId: 'sitewide-disallow', level: 'error', message: anyText, locations: at(2) },
    { ruleId: 'sitemap-missing', level: 'error', message: anyText, locations: at(1) },
  ]);
  expect(runs[0].tool.driver.rules).toMatchObject(
    runs[0].results.map(({ ruleId: id }) => ({
      id,
      shortDescription: anyText,
      fullDescription: anyText,
      help: anyText,
    })),
  );
  expect(await refusal(folder, ['my site', '--sarif', 'my site/robots.txt'])).toMatch(/left as it is/);
  expect(readFileSync(join(folder, 'my site/robots.txt'), 'utf8')).toBe(forAll('Disallow: /'));
});

test('the HTML report is written where `html` says, and overwrites only itself', async () => {
  const folder = scratch(built(['/', '/about/']));
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  for (const _ of [1, 2]) await gate(folder, ['--html', 'reports/gate.html']);
  expect(read('reports/gate.html')).toContain('About about');
  expect(read('reports/gate.html')).toBe((await cli(folder, ['check', '--format', 'html'])).stdout);

  expect(await refusal(folder, ['--html', 'dist/index.html'])).toMatch(/left as it is.*"html"/);
  expect(read('dist/index.html')).toBe(article('/'));
  expect(await refusal(folder, ['--html', 'both', '--sarif', 'both'])).toMatch(/left as it is/);
  expect(await refusal(folder, ['--html', 'reports'])).toMatch(/"reports" could not be written \(EISDIR\)/);
});

test('CSV has a row for each page, and the exit code of the run', async () => {
  const { exit, stdout } = await cli(BROKEN, ['check', '--format', 'csv']);
  const blocked = parse(stdout, { bom: true, columns: true }).filter(({ outcome }) => outcome === 'blocked');
  expect([exit, blocked.length, blocked[0].reason]).toEqual([1, 150, 'is blocked by "Disallow: /cart/"']);
});
