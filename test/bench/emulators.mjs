// Holds a platform's rules to its real server or its maker's emulator, on generated sites.
// Usage: node test/bench/emulators.mjs PLATFORM [SITES] [FOLDER]
// FOLDER is outside this project, and has the emulators installed. Apache needs none.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { apache } from './emulators/apache-sites.mjs';
import { azure } from './emulators/azure-sites.mjs';
import { pages, workers } from './emulators/cloudflare-sites.mjs';
import { firebase } from './emulators/firebase-sites.mjs';
import { HOST_NAME, startApache, startAzure, startSuperstatic, startWrangler } from './emulators/servers.mjs';
import { PATHS } from './emulators/sites.mjs';

const PLATFORMS = {
  apache: { sites: apache, start: startApache, scheme: 'http' },
  azure: { sites: azure, start: startAzure, scheme: 'http' },
  'cloudflare-pages': { sites: pages, start: (...args) => startWrangler(...args, 'pages', 'dev') },
  'cloudflare-workers': { sites: workers, start: (...args) => startWrangler(...args, 'dev') },
  firebase: { sites: firebase, start: startSuperstatic },
};

const [host, siteCount = '10', emulators = ''] = process.argv.slice(2);
if (!PLATFORMS[host]) throw new Error(`Name one of ${Object.keys(PLATFORMS).join(', ')}.`);
const { sites, start, scheme = 'https' } = PLATFORMS[host];
const origin = `${scheme}://${HOST_NAME}`;
const scratch = mkdtempSync(join(tmpdir(), 'robots-gate-emulators-'));
// Apache reads the sites as another user.
chmodSync(scratch, 0o755);

/** The bundle does not export the folder, so it is built by itself. */
async function loadOpenFolder() {
  const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
  const out = join(scratch, 'gate');
  execFileSync(process.execPath, [ncc, 'build', 'src/site/folder/open-folder.ts', '-q', '-t', '--out', out]);
  return (await import(pathToFileURL(join(out, 'index.js')))).openFolder;
}

/**
 * Where a path ends, with which file and headers. A redirect that never ends and a 500 are both errors. The path of a
 * 404 is not compared: a Worker's 404 page may first redirect to another spelling, which changes no outcome.
 */
async function serversAnswer(server, first) {
  for (let path = first, count = 0; count <= 10; count++) {
    const answer = await server.ask(path);
    if (!answer) return undefined;
    const { status, headers, body } = answer;
    if (status === 200) return describePage(path, body, [headers['x-robots-tag'] ?? []].flat(), headers.link);
    if (!headers.location) return status === 500 ? 'error' : `${status}`;
    const to = new URL(headers.location, origin + path);
    // wrangler answers by http, where production would by https.
    const isOnSite = scheme === 'http' ? to.origin === origin : to.hostname === HOST_NAME;
    if (!isOnSite) return `${decodeURI(to.href)} ${status}`;
    path = to.pathname + to.search;
  }
  return 'error';
}

async function gatesAnswer(site, path) {
  const response = await site.get({ origin, path }, { purpose: 'page' });
  const { status, name, redirects, robotsTags, canonical, failure } = response;
  if (failure) return failure.kind === 'bad-redirect' ? 'error' : 'unchecked';
  const last = redirects.at(-1)?.to ?? { origin, path };
  if (last.origin !== origin) return `${decodeURI(last.origin + last.path)} ${status}`;
  if (status !== 200) return status === 500 ? 'error' : `${status}`;
  const tags = robotsTags.map(({ value }) => value);
  return describePage(last.path, readFileSync(name, 'utf8'), tags, canonical);
}

function describePage(path, body, tags, canonical) {
  return `${decodeURI(path)} ${body} [${tags.join(', ')}]${canonical ? ' canonical' : ''}`;
}

/** Counts each URL of a project, and gives the differences. */
async function compare(project, server, counts) {
  const folder = join(project, 'dist');
  const differences = [];
  for (const path of PATHS) {
    // A new site for each URL shows whether a rule was left out for this very URL.
    const source = await openFolder({ folder, projectFolder: project, layers: [{ folder }] }, { host });
    const [site] = await source.deployedAt({ baseUrl: { origin, path: '/' }, isGiven: true });
    const [expected, actual] = [await serversAnswer(server, path), await gatesAnswer(site, path)];
    const unlike = site.notes.length > 0 ? 'left out, with a note' : 'different';
    const kind = expected === undefined ? 'not compared' : expected === actual ? 'same' : unlike;
    counts[kind] = (counts[kind] ?? 0) + 1;
    if (kind === 'different') differences.push(`  ${path}\n    server: ${expected}\n    gate:   ${actual}`);
  }
  return differences;
}

const openFolder = await loadOpenFolder();
const projects = fc.sample(sites, {
  seed: Number(process.env.SEED ?? 9309),
  numRuns: Number(siteCount),
  unbiased: true,
});
const counts = { same: 0, different: 0 };
for (const [index, files] of projects.entries()) {
  const project = join(scratch, `${index}`);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), content);
  }
  const server = await start(project, emulators);
  const differences = await compare(project, server, counts).finally(server.stop);
  // A site that differs is kept, to be looked at.
  if (differences.length > 0) console.log(`${project} differs:\n${differences.slice(0, 3).join('\n')}`);
  else rmSync(project, { recursive: true });
}
console.log(`${host}: ${projects.length} sites, ${projects.length * PATHS.length} URLs:`, counts);
if (counts.different > 0) process.exitCode = 1;
else rmSync(scratch, { recursive: true });
