// Writes the sites of the benchmark into the current folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ORIGIN = 'https://www.example.com';
const NS = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const URLS_PER_SITEMAP = 50_000;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const urlset = (paths) =>
  `<urlset xmlns="${NS}">${paths.map((path) => `<url><loc>${ORIGIN}${path}</loc></url>`).join('')}</urlset>`;
export const sitemapIndex = (names) =>
  `<sitemapindex xmlns="${NS}">${names.map((name) => `<sitemap><loc>${ORIGIN}/${name}</loc></sitemap>`).join('')}</sitemapindex>`;
export const robots = (rules) => `User-agent: *\n${rules.join('\n')}\nSitemap: ${ORIGIN}/sitemap.xml\n`;

export function write(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** robots.txt and sitemaps of a shop, with no pages. */
export function shop(flags, folder = 'dist') {
  execFileSync(process.execPath, [here('make-site.mjs'), folder, ...flags.split(' ')]);
}

export function saveSnapshot(file) {
  const args = ['check', 'dist', '--snapshot', file, '--fail-on', 'never'];
  execFileSync(process.execPath, [here('../../dist/cli.js'), ...args]);
}

export function listing(paths, rules = ['Disallow: /cart/']) {
  const names = times(Math.ceil(paths.length / URLS_PER_SITEMAP), (n) => `sitemap-${n}.xml`);
  for (const [n, name] of names.entries()) {
    write(`dist/${name}`, urlset(paths.slice(n * URLS_PER_SITEMAP, (n + 1) * URLS_PER_SITEMAP)));
  }
  write('dist/sitemap.xml', sitemapIndex(names));
  write('dist/robots.txt', robots(rules));
}

export const pagePaths = (count, name = 'article') => [
  '/',
  ...times(count - 1, (n) => `/topic-${n % 50}/${name}-${n}/`),
];

/** Pages of about `kilobytes` each, with a menu, text, inline data, and relative links to their assets. */
export function pages(paths, kilobytes) {
  const scripts = times(20, (n) => `static/part-${n}.js`);
  const menu = paths.slice(0, 30).map((path) => `<li class="menu-item"><a href="${path}">Read ${path}</a></li>`);
  const text = times(
    kilobytes * 6,
    (n) =>
      `<p class="body">Step ${n} shows how to pack a <b>tent</b> so that it stays dry on a long and rainy walk.</p>`,
  );
  const data = JSON.stringify(times(kilobytes * 8, (id) => ({ id, label: `Zelt für ${id} Gäste`, sizes: [1, 2] })));
  for (const path of paths) {
    const root = '../'.repeat(path.split('/').length - 2);
    write(
      `dist${path}index.html`,
      `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Guide ${path}</title>
<link rel="canonical" href="${ORIGIN}${path}"><link rel="stylesheet" href="${root}static/main.css"></head>
<body><nav><ul>${menu.join('')}</ul></nav><main><h1>Guide ${path}</h1>${text.join('\n')}</main>
<script type="application/json">${data}</script>
${scripts.map((script) => `<script src="${root}${script}"></script>`).join('')}</body></html>`,
    );
  }
  for (const asset of [...scripts, 'static/main.css']) write(`dist/${asset}`, '/* An asset. */');
  listing(paths);
}
