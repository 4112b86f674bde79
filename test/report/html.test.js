import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ORIGIN, times } from '../../fixtures/sites.js';
import { quote } from '../../src/common/format.js';
import { renderHtml } from '../../src/report/html.js';
import { describeWithChrome, WITH_CHROME } from '../support/browser.js';
import { checked, failed, finding, report, row, urlList } from '../support/reports.js';
import { scratch } from '../support/scratch.js';

const lost = (outcome, more) => ({ outcome, isLost: true, before: 'indexable', ...more });
const PAGES = [
  row('/', { title: 'Home' }),
  row('/caf%C3%A9', { title: 'Coffee' }),
  ...times(120, (n) => row(`/shop/${n}`, { title: `Kettle ${n}`, before: 'indexable' })),
  ...times(3, (n) => row(`/docs/${n}`, lost('noindex', { reason: 'says noindex in `X-Robots-Tag`' }))),
  row('/docs/old', lost('noindex', { kind: 'former' })),
];
const BROKEN = {
  report: report({ verdict: 'fail', findings: [finding()], checked: checked({ indexable: 122, noindex: 3 }) }),
  pages: PAGES,
};

const htmlOf = (result) => [...renderHtml(result)].join('');

test('with a section for each page, the chart keeps the one with lost pages, and still counts all', () => {
  const pages = [...times(6000, (n) => row(`/${n}/a`)), row('/last/a', lost('missing'))];
  const html = htmlOf({ report: report({ lostSections: [{ section: '/last/', lost: 1, judged: 1 }] }), pages });
  const bars = [...html.matchAll(/<bdi>(.*?)<\/bdi>.*?<small>(.*?)</g)].map(([, name, text]) => `${name} ${text}`);
  expect([bars.length, bars[0], bars.at(-1)]).toEqual([
    10,
    '/last/ 1 missing',
    'Other sections 5,992 of 5,992 indexable',
  ]);
});

test('a page that a sample left out has not changed', () => {
  const pages = [
    row('/a', { outcome: 'unchecked', before: 'indexable' }),
    row('/b', { before: 'unchecked' }),
    row('/c', lost('error')),
  ];
  expect(htmlOf({ report: report(), pages })).toContain('Outcome changed (1)');
});

test('a run that knows no page has its findings, and no table or script', () => {
  const html = htmlOf({ report: failed(), pages: [] });
  expect(html).toContain('Block it.');
  expect(html).not.toMatch(/<table|<script|href="#pages"/);
});

describeWithChrome('in a browser', () => {
  let browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({ executablePath: WITH_CHROME.CHROME_PATH, args: ['--no-sandbox'] });
  }, 60_000);
  afterAll(() => browser?.close());

  /** Opens a report from the disk. The test fails if the page throws, logs an error or asks for anything. */
  async function open(result, prepare) {
    const url = pathToFileURL(join(scratch({ 'report.html': htmlOf(result) }), 'report.html')).href;
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(url);
    const texts = (selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
    return {
      page,
      texts,
      paths: () => texts('td:first-child > a'),
      status: async () => (await texts('[role=status]'))[0],
    };
  }

  test('lost pages come first, each with its reason and its outcome before', async () => {
    const { texts, paths, status } = await open(BROKEN);
    expect((await paths()).slice(0, 6)).toEqual(['/docs/0', '/docs/1', '/docs/2', '/docs/old', '/', '/café']);
    expect(await texts('tbody tr:first-child td')).toEqual([
      '/docs/0',
      'NoindexBefore: Indexable',
      'Says noindex in X-Robots-Tag',
    ]);
    expect(await status()).toBe('1–50 of 126');
  });

  test('each number in the chart leads to as many rows', async () => {
    const { page, texts, status } = await open(BROKEN);
    expect(await texts('.legend b')).toEqual(['122', '3']);
    expect(await texts('.chart small')).toEqual(['3 noindex', '120 of 120 indexable', '2 of 2 indexable', '1 noindex']);
    const totals = [];
    for (const link of await page.$$('.legend a, .chart a')) {
      await link.click();
      totals.push(Number((await status()).split(' of ')[1]));
    }
    expect(totals).toEqual([122, 3, 3, 120, 2, 1]);
  });

  test('a search finds pages by their path, title, URL or reason', async () => {
    const { page, paths } = await open(BROKEN);
    await page.keyboard.press('/');
    for (const [text, found] of [
      ['CAFÉ', ['/café']],
      ['119 kettle', ['/shop/119']],
      [`${ORIGIN}/docs/1`, ['/docs/1']],
      ['x-robots', ['/docs/0', '/docs/1', '/docs/2']],
      ['teapot', []],
    ]) {
      await page.$eval('input', (input) => input.select());
      await page.keyboard.sendCharacter(text);
      expect(await paths(), text).toEqual(found);
    }
  });

  test('the keyboard alone filters the table and turns its pages', async () => {
    const { page, status } = await open(BROKEN);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return status();
    };
    expect(await press('/', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter')).toBe('51–100 of 126');
    expect(await press('Enter', 'Enter')).toBe('101–126 of 126');
    expect(await press('/', 'Tab', 'O')).toBe('1–4 of 4');
  });

  test('a page that was lost in the browser links to its screenshot', async () => {
    const screenshot = await (await open(BROKEN)).page.screenshot({ type: 'jpeg' });
    const { page } = await open({ ...BROKEN, pages: [...PAGES, row('/app', lost('empty', { screenshot }))] });
    await page.click('td a[href^="#"]');
    expect(await page.$eval(':target img', ({ alt, naturalWidth }) => [alt, naturalWidth])).toEqual([
      'Screenshot of /app',
      800,
    ]);
  });

  test('text from a site stays text, and only a web address is a link', async () => {
    const text = '</script><!--"><img src=x onerror=go()>';
    const said = quote(text);
    const { page, texts } = await open({
      report: report({
        checked: checked(undefined, { site: text, baseline: text }),
        findings: [finding({ message: said, fix: `${said}\n${said}`, urls: [text], location: { file: text } })],
        waived: [finding({ reason: text })],
        changes: { added: urlList(text), moved: urlList(), dropped: urlList(), lost: urlList() },
        notes: [said],
      }),
      pages: [row('/a', { title: text, reason: said, section: text, target: 'javascript:go()' })],
    });
    expect(await texts('td bdi, td code, .chart bdi, h3 code, pre')).toEqual(times(5, () => text));
    expect(await page.$$('img, a[href^=javascript]')).toEqual([]);
  });

  test('it fits a phone, and follows a dark theme', async () => {
    const long = `/${'long'.repeat(60)}/page`;
    const result = { report: failed({ urls: [ORIGIN + long], fix: `Add:\n${quote(long)}` }), pages: [row(long)] };
    const { page } = await open(result, (each) => each.setViewport({ width: 320, height: 640 }));
    expect(await page.$eval('html', ({ scrollWidth }) => scrollWidth)).toBe(320);
    const brightness = async (value) => {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      return page.$eval('body', (body) => Number(getComputedStyle(body).backgroundColor.match(/\d+/)[0]));
    };
    expect(await brightness('light')).toBeGreaterThan(200);
    expect(await brightness('dark')).toBeLessThan(50);
  });

  test('without scripts, it shows the findings, and says what the table needs', async () => {
    const { page, texts } = await open(BROKEN, (each) => each.setJavaScriptEnabled(false));
    expect((await texts('h1, .fix p, noscript p')).join(' ')).toMatch(
      /Failed: 1 error Block it.*126 pages needs JavaScript/,
    );
    expect(await (await page.$('input')).isVisible()).toBe(false);
  });

  test('the last of 100,000 pages can be found, and only 50 are ever drawn', async () => {
    const { page, paths, status } = await open({ report: report(), pages: times(100_000, (n) => row(`/shop/${n}`)) });
    expect([await status(), (await paths()).length]).toEqual(['1–50 of 100,000', 50]);
    await page.type('input', '99999');
    expect(await paths()).toEqual(['/shop/99999']);
  });
});
