// Each workload writes its site into the current folder. `goal` is the time of its `peer` over ours.
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  listing,
  ORIGIN,
  pagePaths,
  pages,
  robots,
  saveSnapshot,
  shop,
  sitemapIndex,
  times,
  urlset,
  write,
} from './sites.mjs';

const START = {
  site: '',
  start: `"${process.execPath}" "${fileURLToPath(new URL('serve.mjs', import.meta.url))}" dist`,
  origin: ORIGIN,
};

const versusScript = (name, goal, flags) => ({ name, peer: 'script', goal, make: () => shop(flags) });
const policyOf = (entries) => ({
  'must-crawl': times(entries / 2, (n) => `/section-${n}/*`),
  'must-block': times(entries / 2, (n) => `/checkout/step-${n}/*`),
});

const PAGES = [
  { name: '10,000 pages of 30 kB', peer: 'lychee', goal: 2, make: () => pages(pagePaths(10_000), 30) },
  { name: '200 pages of 30 kB', peer: 'lychee', make: () => pages(pagePaths(200), 30) },
  { name: '100,000 pages of 5 kB', make: () => pages(pagePaths(100_000), 2) },
  {
    name: 'the same, with 5,000 redirects',
    make() {
      pages(pagePaths(100_000), 2);
      const rule = (n) => (n % 10 ? `/old-${n}/ /topic-0/article-0/ 301` : `/old-${n}/* /topic-0/:splat 301`);
      write('dist/_redirects', times(5000, rule).join('\n'));
      write('netlify.toml', '[build]\npublish = "dist"\n');
    },
  },
  { name: '100 pages of 12 MB', make: () => pages(pagePaths(100), 12_000) },
  {
    name: '100,000 listed pages, all missing',
    make() {
      write('dist/index.html', '<title>Home</title><h1>Welcome</h1>');
      listing(pagePaths(100_000));
    },
  },
  {
    name: '20,000 pages, all moved with no redirect',
    options: { baseline: 'old.snapshot' },
    make() {
      pages(pagePaths(20_000), 2);
      saveSnapshot('old.snapshot');
      rmSync('dist', { recursive: true });
      pages(pagePaths(20_000, 'post'), 2);
    },
  },
  {
    name: '100,000 former pages, all redirected',
    options: { baseline: 'old.snapshot' },
    make() {
      listing(pagePaths(100_000));
      saveSnapshot('old.snapshot');
      rmSync('dist', { recursive: true });
      pages(pagePaths(100), 2);
      write('dist/_redirects', times(50, (n) => `/topic-${n}/* /topic-${n}/article-${n}/ 301`).join('\n'));
      write('netlify.toml', '');
    },
  },
  {
    name: '10,000 pages with no sitemap, found by their links',
    options: { sitemap: 'none' },
    make() {
      const paths = pagePaths(10_000);
      pages(paths, 2);
      const linksOf = (n) => paths.slice(n * 10, n * 10 + 10).map((path) => `<a href="${path}">More</a>`);
      for (const [n, path] of paths.entries()) appendFileSync(`dist${path}index.html`, linksOf(n).join(''));
    },
  },
  {
    name: '10,000 pages, 5,000 lines of .htaccess',
    make() {
      pages(pagePaths(10_000), 2);
      const rule = (n) => (n % 2 ? `Redirect 301 /old-${n}/ /` : `RewriteRule ^was-${n}/(.*)$ /topic-0/$1 [R=301,L]`);
      write('dist/.htaccess', ['RewriteEngine On', ...times(5000, rule)].join('\n'));
    },
  },
  ...['html', 'csv', 'junit'].map((format) => ({
    name: `20,000 pages as ${format}`,
    format,
    make: () => pages(pagePaths(20_000), 2),
  })),
  { name: '`start`: a sample of 10,000 pages', options: START, make: () => pages(pagePaths(10_000), 30) },
];

const SITEMAPS = [
  versusScript('500 URLs, 20 rules', undefined, '--urls 500 --rules 20'),
  versusScript('50,000 URLs, 200 rules', 5, '--urls 50000 --rules 200 --blocked 50'),
  versusScript('the same, with images and hreflang', 2.5, '--urls 50000 --rules 200 --blocked 50 --rich'),
  versusScript('1,000,000 URLs, 200 rules', 15, '--urls 1000000 --rules 200 --blocked 1000'),
  versusScript('50,000 URLs, 10,000 rules', 100, '--urls 50000 --rules 10000 --blocked 50'),
  { name: '3,000,000 URLs, half blocked', make: () => shop('--urls 3000000 --rules 200 --blocked 1500000 --gzip') },
  {
    name: '3,000,000 URLs, reading and writing a snapshot',
    options: { baseline: 'old.snapshot', snapshot: 'new.snapshot' },
    make() {
      shop('--urls 3000000 --rules 200');
      saveSnapshot('old.snapshot');
    },
  },
  {
    name: '1,000,000 URLs, each with its own mix of 40 rules',
    make() {
      const names = times(40, (n) => `f${n}=`);
      const query = (n) => names.filter((_, bit) => (Math.imul(n, bit < 20 ? 1 : 40_503) >>> (bit % 20)) & 1);
      const rules = names.map((name) => `Disallow: /*${name}`);
      listing(
        times(1_000_000, (n) => `/list?${query(n).join('')}`),
        rules,
      );
    },
  },
  {
    name: '3,000,000 URLs, blocked by 1,000 rules in turn',
    make() {
      const rules = times(1000, (n) => `Disallow: /shelf-${n}/`);
      listing(
        times(3_000_000, (n) => `/shelf-${n % 1000}/waterproof-backpack-${n}`),
        rules,
      );
    },
  },
  {
    name: '1,000,000 URLs in text sitemaps',
    make() {
      shop('--urls 500 --rules 200');
      const lines = times(20, (file) => {
        const urls = times(50_000, (n) => `${ORIGIN}/p/leather-navy-backpack-${file}-${n}\n`);
        write(`dist/map-${file}.txt`, urls.join(''));
        return `Sitemap: ${ORIGIN}/map-${file}.txt\n`;
      });
      write('dist/robots.txt', readFileSync('dist/robots.txt', 'utf8').replace(/Sitemap: .*/, lines.join('')));
    },
  },
  {
    name: 'one 50 MB sitemap on one line',
    make: () => listing(times(50_000, (n) => `/p/${'long-name-'.repeat(95)}${n}`)),
  },
  {
    name: '`start`: 2,000 small sitemaps',
    options: { ...START, pages: 'none' },
    make() {
      const names = times(2000, (n) => `map-${n}.xml`);
      for (const name of names) write(`dist/${name}`, urlset(times(25, (n) => `/${name}/${n}`)));
      write('dist/sitemap.xml', sitemapIndex(names));
      write('dist/robots.txt', robots(['Disallow: /admin/']));
    },
  },
  {
    name: '500 URLs beside 100,000 files in node_modules',
    make() {
      shop('--urls 500 --rules 20');
      for (let n = 0; n < 100_000; n++) write(`dist/node_modules/package-${n % 5000}/file-${n}.html`, '');
    },
  },
];

const RULES = [
  {
    name: '1,000,000 URLs, 10,000 rules that each name a page',
    make() {
      shop('--urls 1000000');
      const paths = readFileSync('dist/sitemap-1.xml', 'utf8').match(/(?<=\.com)\/p\/[\w-]+(?=<)/g);
      write('dist/robots.txt', robots(times(10_000, (n) => `Disallow: ${paths[n]}`)));
    },
  },
  {
    name: '50,000 URLs, 5,000 rules that share a literal',
    make() {
      shop('--urls 50000');
      write('dist/robots.txt', robots(times(5000, (n) => `Disallow: /p/*-black-*${n % 70}z*y${Math.floor(n / 70)}`)));
    },
  },
  {
    name: '50,000 URLs, ten crawlers',
    make() {
      shop('--urls 50000 --rules 200');
      const agents = times(8, (n) => `bot-${'abcdefgh'[n]}`);
      const groups = agents.map(
        (agent) => `\nUser-agent: ${agent}\n${times(100, (n) => `Disallow: /*${agent}-${n}`).join('\n')}\n`,
      );
      appendFileSync('dist/robots.txt', groups.join(''));
      write('robots-policy.json', JSON.stringify({ agents }));
    },
  },
  {
    name: '50,000 URLs, 200 policy entries, 100 waivers',
    make() {
      shop('--urls 50000 --rules 200 --blocked 5000');
      const waive = times(100, (n) => ({ id: 'sitemap-url-blocked', path: `/account/orders/1${n}*`, reason: 'Old' }));
      write('robots-policy.json', JSON.stringify({ ...policyOf(200), waive }));
    },
  },
  {
    name: '200 policy entries, 10,000 rules',
    make() {
      shop('--urls 500 --rules 10000');
      write('robots-policy.json', JSON.stringify(policyOf(200)));
    },
  },
  {
    name: '16,000 policy entries, 200 rules',
    make() {
      shop('--urls 500 --rules 200');
      write('robots-policy.json', JSON.stringify(policyOf(16_000)));
    },
  },
  {
    name: 'comparing two unrelated robots.txt of 500 KiB',
    options: { baseline: 'old/robots.txt' },
    make() {
      shop('--urls 500 --rules 16000');
      shop('--urls 500 --rules 16000 --seed 2', 'old');
    },
  },
];

export const WORKLOADS = [...PAGES, ...SITEMAPS, ...RULES];
