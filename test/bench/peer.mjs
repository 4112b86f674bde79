// The job as scripted today from npm packages: saxen (XML) + robots-parser (rules).
// Usage: node peer.mjs SITE_DIR
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import robotsParser from 'robots-parser';
import { Parser } from 'saxen';

const siteDir = process.argv[2];
const robots = robotsParser('https://www.example.com/robots.txt', readFileSync(join(siteDir, 'robots.txt'), 'utf8'));
const sitemaps = new Set(robots.getSitemaps()); // grows as indexes are read
let urls = 0;
let blocked = 0;

function check(url) {
  urls++;
  // Both agents are always evaluated, because a report names each one.
  const generic = robots.isAllowed(url, '*');
  const googlebot = robots.isAllowed(url, 'Googlebot');
  if (generic === false || googlebot === false) blocked++;
}

for (const sitemap of sitemaps) {
  const file = join(siteDir, new URL(sitemap).pathname);
  const bytes = file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file);
  const parser = new Parser();
  let isIndex = false;
  let loc = null;
  parser.on('openTag', (name) => {
    if (name === 'sitemapindex') isIndex = true;
    else if (name === 'loc') loc = '';
  });
  parser.on('text', (text, decode) => {
    if (loc !== null) loc += decode(text);
  });
  parser.on('cdata', (text) => {
    if (loc !== null) loc += text;
  });
  parser.on('closeTag', () => {
    if (loc === null) return;
    if (isIndex) sitemaps.add(loc.trim());
    else check(loc.trim());
    loc = null;
  });
  parser.on('error', (error) => {
    throw error;
  });
  parser.parse(bytes.toString());
}
console.log(JSON.stringify({ urls, blocked }));
