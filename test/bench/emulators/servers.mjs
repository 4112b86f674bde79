// Starts the real server or emulator of each platform on the loopback address. Each gives `ask` and `stop`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';

export const HOST_NAME = 'www.example.com';

const GOOGLEBOT = { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)', 'x-forwarded-for': '66.249.66.1' };
const APACHE_MODULES =
  `mpm_event access_compat alias auth_basic authn_core authn_file authz_core authz_host authz_user autoindex
  dir env headers mime negotiation remoteip rewrite setenvif`.split(/\s+/);

/** Only the Host header names the site. */
async function ask(port, path) {
  const headers = { ...GOOGLEBOT, host: HOST_NAME };
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
  return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') };
}

async function start(project, port, command, ...args) {
  const env = { PATH: process.env.PATH, HOME: join(project, '..'), WRANGLER_SEND_METRICS: 'false', CI: 'true' };
  const child = spawn(command, args, { cwd: project, env, stdio: 'ignore', detached: true });
  const exited = once(child, 'exit');
  const stop = () => child.exitCode === null && process.kill(-child.pid) && exited;
  for (let tries = 0; !(await ask(port, '/').catch(() => false)); tries++) {
    if (tries === 1200 || child.exitCode !== null) {
      await stop();
      throw new Error(`${command} ${args.join(' ')} did not start in ${project}.`);
    }
    await sleep(50);
  }
  return { ask: (path) => ask(port, path), stop };
}

export async function startWrangler(project, emulators, ...command) {
  const port = await getPort();
  const script = resolve(emulators, 'node_modules/wrangler/bin/wrangler.js');
  const { stop } = await start(
    project,
    port,
    process.execPath,
    script,
    ...command,
    '--ip',
    '127.0.0.1',
    '--port',
    port,
  );
  // `wrangler pages dev` fails on a file's name with a slash after it.
  return { ask: (path) => (command[0] === 'pages' && path.includes('.html/') ? undefined : ask(port, path)), stop };
}

export async function startSuperstatic(project, emulators) {
  const superstatic = createRequire(resolve(emulators, 'package.json'))('superstatic').default;
  const config = JSON.parse(readFileSync(join(project, 'firebase.json'))).hosting;
  const serve = superstatic({ cwd: project, config, stack: 'strict', fallthrough: false });
  const server = createServer((request, response) => serve(request, response, () => response.writeHead(404).end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  return { ask: (path) => ask(server.address().port, path), stop };
}

export async function startAzure(project, emulators) {
  const port = await getPort();
  const script = resolve(emulators, 'node_modules/@azure/static-web-apps-cli/dist/cli/bin.js');
  const args = ['start', 'dist', '--swa-config-location', 'dist', '--host', '127.0.0.1', '--port', port];
  const { stop } = await start(project, port, process.execPath, script, ...args);
  // Unlike Azure itself, the emulator does not find a.html for /a or /a/, and takes each folder for a file.
  const isLacking = (path) => {
    const name = join(project, 'dist') + decodeURI(path.split('?')[0]);
    if (!name.endsWith('/') && existsSync(`${name}/`)) return true;
    return !existsSync(`${name}index.html`) && existsSync(`${name.replace(/\/$/, '')}.html`);
  };
  return { ask: (path) => (isLacking(path) ? undefined : ask(port, path)), stop };
}

export async function startApache(project) {
  const folder = join(project, 'dist');
  const [port, multiViewsPort] = [await getPort(), await getPort()];
  const site = (port, options) => `Listen 127.0.0.1:${port}
    <VirtualHost 127.0.0.1:${port}>
      ServerName ${HOST_NAME}:80
      <Directory ${folder}>\nAllowOverride All Options=Indexes,FollowSymLinks,MultiViews\nOptions ${options}\n</Directory>
    </VirtualHost>`;
  const config = [
    ...APACHE_MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`),
    `ServerName ${HOST_NAME}\nUser nobody\nGroup nogroup\nPidFile pid\nErrorLog errors\nDocumentRoot ${folder}`,
    'TypesConfig /dev/null\nAddType text/html .html\nRemoteIPHeader X-Forwarded-For',
    site(port, 'Indexes FollowSymLinks'),
    site(multiViewsPort, 'Indexes FollowSymLinks MultiViews'),
  ];
  writeFileSync(join(project, 'apache.conf'), `${config.join('\n')}\n`);
  const { stop } = await start(project, port, '/usr/sbin/apache2', '-d', project, '-f', 'apache.conf', '-DFOREGROUND');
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
