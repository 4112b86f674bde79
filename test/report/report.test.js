import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ORIGIN, times } from '../../fixtures/sites.js';
import { quote } from '../../src/common/format.js';
import { renderAlert } from '../../src/report/finding.js';
import { renderError, renderMarkdown } from '../../src/report/markdown.js';
import { renderSarif } from '../../src/report/sarif.js';
import { outlineOf } from '../../src/report/summary.js';
import { renderText } from '../../src/report/terminal.js';
import { checked, failed, finding, report, urlList } from '../support/reports.js';
import { scratch } from '../support/scratch.js';

const describePages = (each) => outlineOf(each).pageFacts.join(' ');

test.each([
  [{ indexable: 1204 }, {}, '1,204 of 1,204 pages are indexable.'],
  [{ indexable: 1 }, {}, '1 of 1 page is indexable.'],
  [{ indexable: 3, missing: 18 }, {}, '3 of 21 pages are indexable.'],
  [
    { indexable: 4, blocked: 2, unchecked: 9 },
    {},
    '4 of 4 checked pages are indexable (15 listed, 2 blocked, 9 not checked).',
  ],
  [
    { indexable: 198, error: 2, unchecked: 4800 },
    { pagesSampled: true },
    '198 of 200 sampled pages are indexable (5,000 listed).',
  ],
  [{ unchecked: 7 }, { pagesSampled: true }, 'No page was checked (7 listed).'],
  [{ indexable: 4, blocked: 2 }, { urls: 0, sitemaps: 0 }, '4 of 4 checked pages are indexable (6 found, 2 blocked).'],
  [{ blocked: 7 }, {}, 'No page is indexable (7 listed, 7 blocked).'],
  [{ unchecked: 7 }, { pagesSkipped: 'option' }, 'No page was checked, as `pages` is none.'],
  [{ unchecked: 7 }, { pagesSkipped: 'no-pages' }, 'No page was checked, as the folder has none.'],
])('the outcomes %j with %j are described as: %s', (outcomes, more, text) => {
  expect(describePages(report({ checked: checked(outcomes, more) }))).toBe(text);
});

test.each([
  [{ shells: 12, rendered: 9 }, '12 pages need JavaScript, and Chrome rendered 9 pages.'],
  [{ shells: 0, rendered: 1 }, 'Chrome rendered 1 page.'],
  [
    { shells: 1, rendered: 0, notRendered: '`render` is none' },
    '1 page needs JavaScript, but none was rendered, as `render` is none.',
  ],
  [{ notRendered: 'Chrome was not found' }, 'No JavaScript was run, as Chrome was not found.'],
  [
    { leftToServer: { pages: 3, middleware: 'proxy.ts', start: 'npx next start' } },
    '3 pages and the middleware `proxy.ts` went unchecked, as only the server runs them. To check them, add `start: npx next start`.',
  ],
  [
    { leftToServer: { pages: 1 } },
    '1 page went unchecked, as only the server runs it. To check it, give the command that serves the site as `start`.',
  ],
])('the result line says what %j leaves unseen', (more, text) => {
  expect(describePages(report({ checked: checked(undefined, more) }))).toBe(`21 of 21 pages are indexable. ${text}`);
});

test.each([
  [{ urls: 12 }, /\(13 known, 2 blocked\).*home and 12 URLs in 1 sitemap/],
  [{ urls: 15 }, /\(13 known, 2 blocked\).*15 URLs \(13 pages of this site\) in 1 sitemap/],
  [{ urls: 0, sitemaps: 0 }, /\(13 found, 2 blocked\).*No sitemap was read\. The pages are those that links lead to/],
])('the result says why 13 pages do not match %j', (more, text) => {
  expect(renderText(report({ checked: checked({ indexable: 11, blocked: 2 }, more) }))).toMatch(text);
});

test('the notices that need no fix share one line', () => {
  const notice = (id, fix) => finding({ id, severity: 'notice', fix });
  const quiet = report({
    findings: [
      notice('allow-list', 'Nothing.'),
      notice('dead-rule', 'Remove it.'),
      notice('unsupported-field', 'Nothing.'),
    ],
  });
  for (const text of [renderText(quiet, { isVerbose: true }), renderMarkdown(quiet)]) {
    expect(text).toMatch(/Remove it\..*No fix is needed: [^\n]*allow-list[^\n]*unsupported-field/s);
    expect(text).not.toContain('Nothing');
  }
});

test('known warnings share one line, unless the user asks for them', () => {
  const known = ['page-missing', 'page-empty'].map((id) => finding({ id, severity: 'warning', known: true }));
  const old = report({ findings: known });
  expect(renderText(old).split('\n')).toEqual([
    '▲ 2 known warnings, as in the last deploy: page-missing and page-empty (--verbose).',
    expect.stringMatching(/^▲ Passed with 2 known warnings\. .*No baseline\.$/),
    '',
  ]);
  expect(renderText(old, { isVerbose: true }).match(/Fix:/g)).toHaveLength(2);
  const mixed = renderMarkdown(report({ findings: [finding({ severity: 'warning' }), ...known] }));
  expect(mixed).toMatch(/passed with 1 warning and 2 known warnings.*<summary>2 known warnings/s);
  expect(mixed.match(/Fix:/g)).toHaveLength(1);
});

test('the count of indexable pages says when Googlebot gets other answers', () => {
  expect(describePages(report({ findings: [finding({ id: 'googlebot-differs' })] }))).toMatch(/but Googlebot/);
});

test('a change to a line that has an error is one line on a terminal', () => {
  const location = { file: 'dist/robots.txt', line: 2 };
  const change = finding({ id: 'newly-blocked', severity: 'notice', location, fix: 'Undo it.' });
  expect(renderText(report({ findings: [change] }))).toContain('Undo it.');
  const text = renderText(report({ findings: [finding({ location }), change] }));
  expect(text).toMatch(/newly-blocked\n\n/);
  expect(text).not.toContain('Undo it.');
});

test('a healthy site gets one green line, and no table', () => {
  expect(renderText(report())).toBe(
    `✔ Passed. 21 of 21 pages are indexable. Checked "dist": 21 URLs in 1 sitemap for * and Googlebot on "${ORIGIN}". No baseline.\n`,
  );
  expect(renderMarkdown(report())).toMatch(
    /^## ✅ robots-gate passed\n\n21 of 21 pages are indexable\.\n\nChecked .*\n$/,
  );
});

test.each([renderText, renderMarkdown])('a pass without the rules is not green, and claims no check: %o', (render) => {
  const text = render(report({ checked: checked(undefined, { rulesKnown: false }) }));
  expect(text).toMatch(/assed, but robots\.txt was not checked.*indexable if robots\.txt allows it/s);
  expect(text).not.toMatch(/✔|✅|Checked|for .*Googlebot/);
});

test('the summary has a table of outcomes, and one of the sections with lost pages', () => {
  const lostSections = [
    { section: '/a|b/', lost: 1200, judged: 1300 },
    ...times(6, (n) => ({ section: `/${n}/`, lost: 1, judged: 2 })),
  ];
  const markdown = renderMarkdown(report({ checked: checked({ missing: 1206, indexable: 3 }), lostSections }));
  expect(markdown).toContain('| Outcome | Pages |\n| --- | --: |\n| Indexable | 3 |\n| Missing | 1,206 |\n\n');
  expect(markdown).toContain('| `/a%7Cb/` | 1,200 | 1,300 |');
  expect(markdown).toContain('| `/3/` | 1 | 2 |\n\nThe JSON report has 2 more sections');
});

test('changes to the pages are listed, the worst first', () => {
  const changes = {
    added: urlList('/a', '/b'),
    moved: urlList(),
    dropped: { ...urlList('/c'), count: 40 },
    lost: urlList('/d'),
  };
  expect(renderMarkdown(report({ changes }))).toContain(
    '- 1 page newly lost: `/d`\n- 40 pages dropped: `/c`, and 39 more\n- 2 pages added: `/a`, `/b`\n',
  );
  expect(renderText(report({ changes }))).toMatch(
    /^✔ .* 1 page newly lost, 40 pages dropped and 2 pages added\. .*\n$/,
  );
});

describe('the lines to paste in a fix', () => {
  const LINES = ['waive:', `  - { id: page-dropped, reason: "${'very long '.repeat(9)}" }`, '', '# <b> @me'];
  const fix = ['Add this to `a.yml`:', ...LINES.map(quote)].join('\n');

  test('are a fenced block in Markdown', () => {
    const block = ['**Fix:** Add this to `a.yml`:', '', '```', ...LINES, '```'];
    expect(renderMarkdown(failed({ fix }))).toContain(block.map((line) => `> ${line}`).join('\n'));
    expect(renderMarkdown(failed({ fix, severity: 'notice' }))).toContain(
      block
        .slice(1)
        .map((line) => `  ${line}`)
        .join('\n'),
    );
    expect(renderError(fix)).toContain(block.slice(1).join('\n'));
  });

  test('are neither wrapped nor quoted on a terminal or in an annotation', () => {
    expect(renderText(failed({ fix }), { columns: 40 })).toContain(
      `  Fix: Add this to "a.yml":\n\n${LINES.join('\n')}\n\n`,
    );
    expect(renderAlert(finding({ fix }), report())).toBe(`It is open.\nFix: Add this to "a.yml":\n${LINES.join('\n')}`);
  });

  test('cannot end the block, or be a workflow command', () => {
    const hostile = failed({ fix: ['Add:', ...['```', '::error::x', '##[error]y'].map(quote)].join('\n') });
    expect(renderMarkdown(hostile).match(/```/g)).toHaveLength(2);
    expect(renderText(hostile) + renderAlert(hostile.findings[0], hostile)).not.toMatch(/^\s*::|##\[/m);
  });
});

test('a report with too much of everything still fits in a comment', () => {
  const long = quote('x'.repeat(200));
  const many = (more) =>
    times(500, (n) => finding({ message: long, fix: `${n} ${long.repeat(10)}`, reason: long, ...more }));
  const everything = report({
    findings: [
      ...many(),
      ...many({ severity: 'warning', known: true }),
      ...many({ severity: 'notice' }),
      ...many({ severity: 'notice', id: 'newly-blocked' }),
    ],
    waived: many(),
    policy: times(500, () => ({ list: 'must-crawl', entry: long, result: 'broken', agents: ['*'], provedFor: [] })),
    notes: times(500, () => long),
  });
  expect(renderMarkdown(everything).length).toBeLessThan(65_000);
});

test('a finding names the source of a built file, and SARIF points at it', () => {
  const folder = scratch({ 'dist/robots.txt': '', 'app/robots.ts': '' });
  vi.stubEnv('GITHUB_WORKSPACE', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const location = { file: join(folder, 'dist/robots.txt'), line: 3 };
  const built = failed({ location, source: { file: join(folder, 'app/robots.ts') } });
  expect(JSON.parse(renderSarif(built)).runs[0].results[0].locations).toEqual([
    { physicalLocation: { artifactLocation: { uri: 'app/robots.ts' }, region: { startLine: 1 } } },
  ]);
  expect(renderText(built)).toMatch(/Source: .*robots\.ts\n/);
  expect(renderMarkdown(built)).toMatch(/robots\.txt:3`, built from `.*robots\.ts`/);
});
