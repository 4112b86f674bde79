// Holds the Cloudflare and Firebase adapters to their makers' emulators, on generated sites and rules.
// Usage: node test/bench/emulators.mjs FOLDER [SITES] [HOST…]
// FOLDER is outside this project, and has wrangler and superstatic installed. They need Node 22 or later.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { PATHS, PROJECTS } from './host-projects.mjs';

const [emulators, siteCount = '10', ...named] = process.argv.slice(2);
if (!emulators) throw new Error('Name the folder that has wrangler and superstatic installed.');
const requireEmulator = createRequire(resolve(emulators, 'package.json'));
const scratch = mkdtempSync(join(tmpdir(), 'robots-gate-emulators-'));
const HOST_NAME = 'www.example.com';
const ORIGIN = `https://${HOST_NAME}`;

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** The bundle does not export the folder, so it is built by itself. */
async function loadOpenFolder() {
  const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
  execFileSync(process.execPath, [
    ncc,
    'build',
    'src/site/folder/open-folder.ts',
    '--quiet',
    '--transpile-only',
    '--out',
    join(scratch, 'gate'),
  ]);
  return (await import(pathToFileURL(join(scratch, 'gate/index.js')))).openFolder;
}

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  return { port: server.address().port, stop };
}

async function startWrangler(project, command) {
  const { port, stop } = await listen();
  await stop();
  const wrangler = join(dirname(requireEmulator.resolve('wrangler/package.json')), 'bin/wrangler.js');
  const child = spawn(process.execPath, [wrangler, ...command, '--ip', '127.0.0.1', '--port', port], {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: scratch, WRANGLER_SEND_METRICS: 'false', CI: 'true' },
    stdio: 'ignore',
    detached: true,
  });
  const exited = once(child, 'exit');
  const end = () => child.exitCode === null && process.kill(-child.pid) && exited;
  for (let tries = 0; !(await ask(port, '/').catch(() => false)); tries++) {
    if (tries === 300 || child.exitCode !== null) {
      await end();
      throw new Error(`wrangler did not start in ${project}.`);
    }
    await sleep(200);
  }
  return { port, stop: end };
}

const EMULATORS = {
  'cloudflare-pages': (project) => startWrangler(project, ['pages', 'dev']),
  'cloudflare-workers': (project) => startWrangler(project, ['dev']),
  firebase(project) {
    const config = JSON.parse(readFileSync(join(project, 'firebase.json'))).hosting;
    const serve = requireEmulator('superstatic').default({ cwd: project, config, stack: 'strict', fallthrough: false });
    return listen((request, response) => serve(request, response, () => response.writeHead(404).end()));
  },
};

async function ask(port, path) {
  const [response] = await once(
    get({ host: '127.0.0.1', port, path, headers: { host: HOST_NAME }, agent: false }),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') };
}

/**
 * Where a path ends, with which file and header. Each generated file holds its own name. The path of a 404 is not
 * compared: a Worker's 404 page may first redirect to another spelling, which changes no outcome.
 */
async function emulatorsAnswer(port, first) {
  for (let path = first, count = 0; count <= 10; count++) {
    const { status, headers, body } = await ask(port, path);
    if (status === 200) return `${path} ${body} [${headers['x-robots-tag'] ?? ''}]`;
    if (!headers.location) return `${status}`;
    const to = new URL(headers.location, ORIGIN + path);
    if (to.hostname !== HOST_NAME) return `${to.href} ${status}`;
    path = to.pathname + to.search;
  }
  return 'loop';
}

async function gatesAnswer(site, path) {
  const { status, name, redirects, robotsTags, failure } = await site.get(
    { origin: ORIGIN, path },
    { purpose: 'page' },
  );
  if (failure) return failure.kind === 'bad-redirect' ? 'loop' : failure.kind;
  const last = redirects.at(-1)?.to ?? { origin: ORIGIN, path };
  if (last.origin !== ORIGIN) return `${last.origin}${last.path} ${status}`;
  if (status !== 200) return `${status}`;
  return `${last.path} ${readFileSync(name, 'utf8')} [${robotsTags.map(({ value }) => value).join(', ')}]`;
}

async function compare(openFolder, host, files, project) {
  write(project, files);
  const folder = join(project, 'dist');
  const source = await openFolder({ folder, projectFolder: project, layers: [{ folder }] }, {});
  const [site] = await source.deployedAt({ baseUrl: { origin: ORIGIN, path: '/' }, isGiven: true });
  const { port, stop } = await EMULATORS[host](project);
  const differences = [];
  try {
    for (const path of PATHS) {
      const [emulator, gate] = [await emulatorsAnswer(port, path), await gatesAnswer(site, path)];
      if (emulator !== gate) differences.push(`  ${path}\n    emulator: ${emulator}\n    gate:     ${gate}`);
    }
  } finally {
    await stop();
  }
  if (differences.length > 0) console.log(`${project} differs:\n${differences.slice(0, 5).join('\n')}`);
  return differences.length;
}

const openFolder = await loadOpenFolder();
for (const host of named.length > 0 ? named : Object.keys(EMULATORS)) {
  const projects = fc.sample(PROJECTS[host], {
    seed: Number(process.env.SEED ?? 9309),
    numRuns: Number(siteCount),
    unbiased: true,
  });
  let count = 0;
  for (const [index, files] of projects.entries())
    count += await compare(openFolder, host, files, join(scratch, `${host}-${index}`));
  console.log(`${host}: ${projects.length} sites, ${projects.length * PATHS.length} URLs, ${count} differences`);
  if (count > 0) process.exitCode = 1;
}
// A site that differs is kept, to be looked at.
if (!process.exitCode) rmSync(scratch, { recursive: true });
