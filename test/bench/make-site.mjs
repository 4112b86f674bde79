// Writes a seeded e-commerce build folder (robots.txt + sitemaps) for benchmarks.
// Usage: node make-site.mjs OUT_DIR --urls N --rules N --seed N [--rich] [--gzip] [--blocked N]
//   --rules    Allow/Disallow lines in the whole file, split between `*` and Googlebot
//   --blocked  exactly this many sitemap URLs are disallowed for both agents, and no others
//   --rich     adds an image:image and three xhtml:link alternates to each URL
//   --gzip     writes the URL sets as .xml.gz (an index stays plain)
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';

const ORIGIN = 'https://www.example.com';
const SITEMAP_NS = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const URLS_PER_FILE = 50_000;
const MAX_ROBOTS_BYTES = 500 * 1024;

const words = (text) => text.split(' ');
const CATEGORIES = words(
  'shoes jackets bags kitchen garden toys audio cameras lighting bedding tools cycling books beauty pets office',
);
const ADJECTIVES = words(
  'classic waterproof compact organic wireless leather vintage folding premium lightweight ceramic merino',
);
const NOUNS = words('backpack kettle sneaker lamp headphones blanket drill helmet notebook planter tripod parka');
const COLORS = words('black white navy olive red sand grey teal');
const NON_ASCII = words('café größe niño crème 日本茶 чайник smörgås').map(encodeURIComponent);
const FREQUENCIES = words('daily weekly monthly');
// Every generated Disallow holds one of these words, and no allowed URL does.
// Rules therefore share long prefixes with sitemap URLs but never match by accident.
const PRIVATE = words('draft preview legacy compare wishlist session promo export staging affiliate');

// Both groups start with these. Some sitemap URLs depend on the two Allow exceptions.
const CORE_RULES = [
  'Disallow: /checkout/',
  'Disallow: /account/',
  'Allow: /account/help/',
  'Disallow: /*?sort=',
  'Allow: /c/*?sort=popular$',
  'Disallow: /*/print$',
  'Disallow: /c/*/filter/*',
];

function fail(message) {
  console.error(`make-site: ${message}`);
  process.exit(2);
}

function readOptions() {
  const number = (fallback) => ({ type: 'string', default: String(fallback) });
  const flag = { type: 'boolean', default: false };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { urls: number(500), rules: number(20), seed: number(1), blocked: number(0), rich: flag, gzip: flag },
  });
  if (positionals.length !== 1) fail('usage: OUT_DIR --urls N --rules N --seed N [--rich] [--gzip] [--blocked N]');
  const options = { ...values, outDir: positionals[0] };
  for (const name of ['urls', 'rules', 'seed', 'blocked']) {
    if (!/^\d+$/.test(values[name])) fail(`--${name} must be a whole number`);
    options[name] = Number(values[name]);
  }
  if (options.urls < 1) fail('--urls must be at least 1');
  if (options.blocked > options.urls) fail('--blocked cannot exceed --urls');
  if (options.rules < 2 * CORE_RULES.length) fail(`--rules must be at least ${2 * CORE_RULES.length}`);
  return options;
}

// A linear congruential generator, read from its high bits: the same bytes on every platform.
function seededRandom(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const options = readOptions();
const random = seededRandom(options.seed);
const below = (limit) => Math.floor(random() * limit);
const pick = (list) => list[below(list.length)];
const slug = () => `${pick(ADJECTIVES)}-${pick(COLORS)}-${random() < 0.05 ? pick(NON_ASCII) : pick(NOUNS)}`;
const escapeXml = (text) => text.replaceAll('&', '&amp;');

// Alternates plain prefixes and wildcard patterns; about one rule in twenty is an Allow.
function extraRule(index) {
  const token = `${pick(PRIVATE)}${index}`;
  const category = pick(CATEGORIES);
  const patterns =
    index % 2
      ? [`/${token}/`, `/c/${category}/${token}`, `/p/${pick(ADJECTIVES)}-${token}`, `/blog/${token}/`]
      : [
          `/*?${token}=`,
          `/*&${token}=`,
          `/*/${token}$`,
          `/c/*/${token}/*`,
          `/p/*-${token}-*.html$`,
          `/*${token}*?page=`,
        ];
  return `${random() < 0.05 ? 'Allow' : 'Disallow'}: ${pick(patterns)}`;
}

function group(agent, ruleCount) {
  const extras = Array.from({ length: ruleCount - CORE_RULES.length }, (_, index) => extraRule(index));
  return [`User-agent: ${agent}`, ...CORE_RULES, ...extras].join('\n');
}

function allowedPath(id) {
  const roll = random();
  if (roll < 0.62) return `/p/${slug()}-${id}`;
  if (roll < 0.72) return `/p/${slug()}-${id}?color=${pick(COLORS)}&size=${36 + below(12)}`;
  if (roll < 0.87) return `/c/${pick(CATEGORIES)}/${pick(NOUNS)}/${slug()}-${id}`;
  if (roll < 0.92) return `/c/${pick(CATEGORIES)}/brand-${id}?page=${2 + below(30)}`;
  if (roll < 0.98) return `/blog/${2018 + below(8)}/${slug()}-guide-${id}`;
  if (roll < 0.99) return `/account/help/${pick(NOUNS)}-${id}`;
  return `/c/${pick(CATEGORIES)}/brand-${id}?sort=popular`;
}

function blockedPath(id) {
  return pick([
    `/checkout/step-${id}`,
    `/account/orders/${id}`,
    `/c/${pick(CATEGORIES)}/brand-${id}?sort=price&page=2`,
    `/p/${slug()}-${id}/print`,
    `/c/${pick(CATEGORIES)}/filter/${pick(COLORS)}-${id}`,
  ]);
}

// Selection sampling: spreads exactly --blocked URLs at random over the site.
let blockedLeft = options.blocked;
function nextPath(index) {
  const id = 100_000 + index;
  if (below(options.urls - index) >= blockedLeft) return allowedPath(id);
  blockedLeft--;
  return blockedPath(id);
}

function urlEntry(index) {
  const path = escapeXml(nextPath(index));
  const lastmod = new Date(Date.UTC(2025, 0, 1 + below(365))).toISOString().slice(0, 10);
  const children = [
    `<loc>${ORIGIN}${path}</loc>`,
    `<lastmod>${lastmod}</lastmod>`,
    `<changefreq>${pick(FREQUENCIES)}</changefreq>`,
  ];
  if (options.rich) {
    children.push(`<image:image><image:loc>${ORIGIN}/media/${index}/main.jpg</image:loc></image:image>`);
    for (const language of ['de', 'fr', 'es']) {
      children.push(`<xhtml:link rel="alternate" hreflang="${language}" href="${ORIGIN}/${language}${path}"/>`);
    }
  }
  return `  <url>\n    ${children.join('\n    ')}\n  </url>\n`;
}

// Writes one URL set and returns its file name.
function writeUrlSet(baseName, start) {
  const count = Math.min(URLS_PER_FILE, options.urls - start);
  const extensions = options.rich
    ? ' xmlns:image="http://www.google.com/schemas/sitemap-image/1.1" xmlns:xhtml="http://www.w3.org/1999/xhtml"'
    : '';
  const entries = Array.from({ length: count }, (_, offset) => urlEntry(start + offset)).join('');
  const xml = `${XML_DECLARATION}<urlset xmlns="${SITEMAP_NS}"${extensions}>\n${entries}</urlset>\n`;
  const name = options.gzip ? `${baseName}.xml.gz` : `${baseName}.xml`;
  writeFileSync(join(options.outDir, name), options.gzip ? gzipSync(xml) : xml);
  return name;
}

// Writes every sitemap and returns the file name that robots.txt should point to.
function writeSitemaps() {
  if (options.urls <= URLS_PER_FILE) return writeUrlSet('sitemap', 0);
  let entries = '';
  for (let start = 0; start < options.urls; start += URLS_PER_FILE) {
    const name = writeUrlSet(`sitemap-${start / URLS_PER_FILE + 1}`, start);
    entries += `  <sitemap><loc>${ORIGIN}/${name}</loc></sitemap>\n`;
  }
  const xml = `${XML_DECLARATION}<sitemapindex xmlns="${SITEMAP_NS}">\n${entries}</sitemapindex>\n`;
  writeFileSync(join(options.outDir, 'sitemap.xml'), xml);
  return 'sitemap.xml';
}

const groups = `${group('*', Math.ceil(options.rules / 2))}\n\n${group('Googlebot', Math.floor(options.rules / 2))}\n`;
if (groups.length + 100 > MAX_ROBOTS_BYTES) fail('robots.txt would exceed 500 KiB; lower --rules');
mkdirSync(options.outDir, { recursive: true });
writeFileSync(join(options.outDir, 'robots.txt'), `${groups}\nSitemap: ${ORIGIN}/${writeSitemaps()}\n`);
