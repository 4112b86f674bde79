// Each workload writes its site into the current folder. `goal` is the peer's time over ours; `seconds` is a ceiling.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const ORIGIN = 'https://www.example.com';
const NS = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const MAKE_SITE = fileURLToPath(new URL('make-site.mjs', import.meta.url));

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const urlset = (paths) =>
  `<urlset xmlns="${NS}">${paths.map((path) => `<url><loc>${ORIGIN}${path}</loc></url>`).join('')}</urlset>`;
const robots = (rules, sitemap = 'sitemap.xml') =>
  `User-agent: *\n${rules.join('\n')}\nSitemap: ${ORIGIN}/${sitemap}\n`;

function write(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function shop(flags, folder = 'dist') {
  execFileSync(process.execPath, [MAKE_SITE, folder, ...flags.split(' ')]);
}

const versusPeer = (name, goal, flags) => ({ name, goal, make: () => shop(flags) });
const ENTRIES = [
  ...times(100, (n) => `must-crawl /section-${n}/*`),
  ...times(100, (n) => `must-block /checkout/step-${n}/*`),
];
const listOf = (list) => ENTRIES.filter((entry) => entry.startsWith(list)).map((entry) => entry.split(' ')[1]);
const POLICY = { 'must-crawl': listOf('must-crawl'), 'must-block': listOf('must-block') };

function page(index) {
  const card = (n) =>
    `<li class="card card-${n}"><a href="/p/${n}/"><img src="/i/${n}.jpg" alt="Item ${n}"><span>Item ${n} &amp; its story, told at some length</span></a></li>`;
  const head = `<title>Page ${index}</title><link rel="canonical" href="${ORIGIN}/p/${index}/"><link rel="stylesheet" href="/site.css"><script src="/app.js"></script>`;
  return `<!doctype html><html><head>${head}</head><body><ul>${times(335, card).join('')}</ul></body></html>`;
}

export const WORKLOADS = [
  versusPeer('500 URLs, 20 rules', 0.7, '--urls 500 --rules 20'),
  versusPeer('50,000 URLs, 200 rules', 2.5, '--urls 50000 --rules 200 --blocked 50'),
  versusPeer('the same, with images and hreflang', 2, '--urls 50000 --rules 200 --blocked 50 --rich'),
  versusPeer('1,000,000 URLs, 200 rules', 5, '--urls 1000000 --rules 200 --blocked 1000'),
  versusPeer('the same, gzip', 5, '--urls 1000000 --rules 200 --blocked 1000 --gzip'),
  versusPeer('50,000 URLs, 10,000 rules', 50, '--urls 50000 --rules 10000 --blocked 50'),

  {
    name: '3,000,000 URLs, half blocked',
    megabytes: 400,
    make: () => shop('--urls 3000000 --rules 200 --blocked 1500000'),
  },
  {
    name: '10,000,000 URLs, half blocked',
    megabytes: 400,
    make: () => shop('--urls 10000000 --rules 200 --blocked 5000000 --gzip'),
  },
  { name: '50,000 URLs, all blocked', make: () => shop('--urls 50000 --rules 200 --blocked 50000') },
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
    name: '50,000 URLs, 200 policy patterns, 100 waivers',
    make() {
      shop('--urls 50000 --rules 200 --blocked 5000');
      const waive = times(100, (n) => ({ id: 'sitemap-url-blocked', path: `/account/orders/1${n}*`, reason: 'Old' }));
      write('robots-policy.json', JSON.stringify({ ...POLICY, waive }));
    },
  },
  {
    name: '200 policy patterns against 10,000 rules',
    seconds: 2,
    make() {
      shop('--urls 500 --rules 10000');
      write('robots-policy.json', JSON.stringify(POLICY));
    },
  },
  {
    name: 'diff of two unrelated 500 KiB files',
    seconds: 2,
    options: { baseline: 'old/robots.txt' },
    make() {
      shop('--urls 500 --rules 16000');
      shop('--urls 500 --rules 16000 --seed 2', 'old');
    },
  },
  {
    name: 'diff of 10,000 wildcard rules, half of them changed',
    seconds: 2,
    options: { baseline: 'old.txt' },
    make() {
      const rules = (folder) =>
        robots(times(10_000, (n) => (n % 2 ? `Allow: /${folder}${n}/*.css$` : `Disallow: /*?long-parameter-${n}=`)));
      shop('--urls 500');
      write('dist/robots.txt', rules('a'));
      write('old.txt', rules('b'));
    },
  },
  { name: 'lint of a 500 KiB file', make: () => shop('--urls 500 --rules 16000') },
  {
    name: '10,000 pages of 50 kB',
    seconds: 5,
    make() {
      const paths = times(10_000, (n) => `/p/${n}/`);
      for (const [index, path] of paths.entries()) write(`dist${path}index.html`, page(index));
      write('dist/sitemap.xml', urlset(paths));
      write('dist/robots.txt', robots(['Disallow: /admin/']));
    },
  },
  {
    name: '2,000 small sitemaps over HTTP',
    isServed: true,
    make() {
      const names = times(2000, (n) => `map-${n}.xml`);
      for (const name of names) write(`dist/${name}`, urlset(times(25, (n) => `/${name}/${n}`)));
      const entries = names.map((name) => `<sitemap><loc>${ORIGIN}/${name}</loc></sitemap>`);
      write('dist/sitemap.xml', `<sitemapindex xmlns="${NS}">${entries.join('')}</sitemapindex>`);
      write('dist/robots.txt', robots(['Disallow: /admin/']));
    },
  },
  {
    name: '1,000,000 URLs in text sitemaps',
    make() {
      shop('--urls 500 --rules 200');
      const lines = times(20, (file) => {
        write(
          `dist/map-${file}.txt`,
          times(50_000, (n) => `${ORIGIN}/p/leather-navy-backpack-${file}-${n}\n`).join(''),
        );
        return `Sitemap: ${ORIGIN}/map-${file}.txt\n`;
      });
      write('dist/robots.txt', readFileSync('dist/robots.txt', 'utf8').replace(/Sitemap: .*/, lines.join('')));
    },
  },
  {
    name: 'one 50 MB sitemap on one line',
    make() {
      shop('--urls 500 --rules 200');
      write('dist/sitemap.xml', urlset(times(50_000, (n) => `/p/${'long-name-'.repeat(95)}${n}`)));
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
