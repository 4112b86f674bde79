// Holds the Apache rules to Debian's apache2, and the Azure rules to Azure's emulator, on generated sites.
// Usage: node test/bench/servers.mjs apache SITES
//        node test/bench/servers.mjs azure SITES FOLDER
// FOLDER is outside this project, and has @azure/static-web-apps-cli installed.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import getPort from 'get-port';
import { PATHS, PROJECTS } from './server-projects.mjs';

const [host, siteCount = '10', emulators = ''] = process.argv.slice(2);
if (!PROJECTS[host]) throw new Error('Name apache or azure.');
const scratch = mkdtempSync(join(tmpdir(), 'robots-gate-servers-'));
const folder = join(scratch, 'dist');
const HOST_NAME = 'www.example.com';
const ORIGIN = `http://${HOST_NAME}`;
const GOOGLEBOT = { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)', 'x-forwarded-for': '66.249.66.1' };
const MODULES =
  `mpm_event access_compat alias auth_basic authn_core authn_file authz_core authz_host authz_user autoindex
  dir env headers mime negotiation remoteip rewrite setenvif`.split(/\s+/);

/** Each request goes to the loopback address. Only its Host header names the site. */
async function ask(port, path) {
  const headers = { ...GOOGLEBOT, host: HOST_NAME };
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
  return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') };
}

async function start(command, args, port) {
  const child = spawn(command, args, { cwd: scratch, env: { ...process.env, HOME: scratch }, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const stop = () => child.kill() && exited;
  for (let tries = 0; !(await ask(port, '/').catch(() => false)); tries++) {
    if (tries === 600 || child.exitCode !== null) {
      await stop();
      throw new Error(`${host} did not start in ${scratch}.`);
    }
    await sleep(50);
  }
  return stop;
}

/** One server does for all sites, as it reads each .htaccess again for each request. */
async function startApache() {
  const [port, multiViewsPort] = [await getPort(), await getPort()];
  const site = (port, options) => `Listen 127.0.0.1:${port}
    <VirtualHost 127.0.0.1:${port}>
      ServerName ${HOST_NAME}:80
      <Directory ${folder}>\nAllowOverride All Options=Indexes,FollowSymLinks,MultiViews\nOptions ${options}\n</Directory>
    </VirtualHost>`;
  const config = [
    ...MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`),
    `ServerName ${HOST_NAME}\nUser nobody\nGroup nogroup\nPidFile pid\nErrorLog errors\nDocumentRoot ${folder}`,
    'TypesConfig /dev/null\nAddType text/html .html\nRemoteIPHeader X-Forwarded-For',
    site(port, 'Indexes FollowSymLinks'),
    site(multiViewsPort, 'Indexes FollowSymLinks MultiViews'),
  ];
  chmodSync(scratch, 0o755);
  mkdirSync(folder);
  writeFileSync(join(scratch, 'apache.conf'), `${config.join('\n')}\n`);
  const stop = await start('/usr/sbin/apache2', ['-d', scratch, '-f', 'apache.conf', '-DFOREGROUND'], port);
  // The gate cannot see the server's own config. It takes a folder's listing for a miss, and then tries MultiViews.
  const askAt = async (port, path) => {
    const answer = await ask(port, path);
    return answer.body.includes('<title>Index of') ? { status: 404, headers: {} } : answer;
  };
  const askBoth = async (path) => {
    const answer = await askAt(port, path);
    const isMiss = answer.status === 404 || answer.headers.location?.endsWith('?missing');
    return isMiss ? askAt(multiViewsPort, path) : answer;
  };
  return { ask: askBoth, stop };
}

async function startAzure() {
  const port = await getPort();
  const script = resolve(emulators, 'node_modules/@azure/static-web-apps-cli/dist/cli/bin.js');
  const args = [script, 'start', folder, '--swa-config-location', folder, '--host', '127.0.0.1', '--port', port];
  // Unlike Azure itself, the emulator does not find a.html for /a or /a/, and takes each folder for a file.
  const isLacking = (path) => {
    const name = folder + decodeURI(path.split('?')[0]);
    if (!name.endsWith('/') && existsSync(`${name}/`)) return true;
    return !existsSync(`${name}index.html`) && existsSync(`${name.replace(/\/$/, '')}.html`);
  };
  const stop = await start(process.execPath, args, port);
  return { ask: (path) => (isLacking(path) ? undefined : ask(port, path)), stop };
}

/** The bundle does not export the folder, so it is built by itself. */
async function loadOpenFolder() {
  const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
  const out = join(scratch, 'gate');
  execFileSync(process.execPath, [ncc, 'build', 'src/site/folder/open-folder.ts', '-q', '-t', '--out', out]);
  return (await import(pathToFileURL(join(out, 'index.js')))).openFolder;
}

/** Where a path ends, with which file and headers. A redirect that never ends and a 500 are both errors. */
async function serversAnswer(server, first) {
  for (let path = first, count = 0; count <= 10; count++) {
    const answer = await server.ask(path);
    if (!answer) return undefined;
    const { status, headers, body } = answer;
    if (status === 200) return describePage(path, body, [headers['x-robots-tag'] ?? []].flat(), headers.link);
    if (!headers.location) return status === 500 ? 'error' : `${status}`;
    const to = new URL(headers.location, ORIGIN + path);
    if (to.origin !== ORIGIN) return `${decodeURI(to.href)} ${status}`;
    path = to.pathname + to.search;
  }
  return 'error';
}

async function gatesAnswer(site, path) {
  const response = await site.get({ origin: ORIGIN, path }, { purpose: 'page' });
  const { status, name, redirects, robotsTags, canonical, failure } = response;
  if (failure) return failure.kind === 'bad-redirect' ? 'error' : 'unchecked';
  const last = redirects.at(-1)?.to ?? { origin: ORIGIN, path };
  if (last.origin !== ORIGIN) return `${decodeURI(last.origin + last.path)} ${status}`;
  if (status !== 200) return status === 500 ? 'error' : `${status}`;
  const tags = robotsTags.map(({ value }) => value);
  return describePage(last.path, readFileSync(name, 'utf8'), tags, canonical);
}

function describePage(path, body, tags, canonical) {
  return `${decodeURI(path)} ${body} [${tags.join(', ')}]${canonical ? ' canonical' : ''}`;
}

const openFolder = await loadOpenFolder();
const seed = Number(process.env.SEED ?? 9309);
const projects = fc.sample(PROJECTS[host], { seed, numRuns: Number(siteCount), unbiased: true });
const counts = { same: 0, different: 0 };
const apache = host === 'apache' && (await startApache());
try {
  for (const [index, files] of projects.entries()) {
    rmSync(folder, { recursive: true, force: true });
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(folder + name), { recursive: true });
      writeFileSync(folder + name, content);
    }
    const server = apache || (await startAzure());
    const differences = [];
    try {
      for (const path of PATHS) {
        // A new site for each URL shows whether a rule was left out for this very URL.
        const source = await openFolder({ folder, projectFolder: scratch, layers: [{ folder }] }, { host });
        const [site] = await source.deployedAt({ baseUrl: { origin: ORIGIN, path: '/' }, isGiven: true });
        const [expected, actual] = [await serversAnswer(server, path), await gatesAnswer(site, path)];
        const unlike = site.notes.length > 0 ? 'left out, with a note' : 'different';
        const kind = expected === undefined ? 'not compared' : expected === actual ? 'same' : unlike;
        counts[kind] = (counts[kind] ?? 0) + 1;
        if (kind === 'different') differences.push(`  ${path}\n    server: ${expected}\n    gate:   ${actual}`);
      }
    } finally {
      if (!apache) await server.stop();
    }
    if (differences.length === 0) continue;
    // A site that differs is kept, to be looked at.
    cpSync(folder, join(scratch, `${index}`), { recursive: true });
    console.log(`${join(scratch, `${index}`)} differs:\n${differences.slice(0, 3).join('\n')}`);
  }
} finally {
  if (apache) await apache.stop();
}
console.log(`${host}: ${projects.length} sites, ${projects.length * PATHS.length} URLs:`, counts);
if (counts.different > 0) process.exitCode = 1;
else rmSync(scratch, { recursive: true });
