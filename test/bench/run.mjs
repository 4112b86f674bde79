// Times whole processes, in turn, and prints the medians as Markdown. Exits 1 if a goal is missed.
// Usage: npm run bench -- [--only TEXT] [--runs N]
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFile, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { WORKLOADS } from './workloads.mjs';

const here = (path) => new URL(path, import.meta.url);
const { values } = parseArgs({
  options: { only: { type: 'string', default: '' }, runs: { type: 'string', default: '5' } },
});
const PEAK_MEMORY = `data:text/javascript,${encodeURIComponent(
  "process.on('exit', () => process.stderr.write('\\npeak ' + process.resourceUsage().maxRSS))",
)}`;
// A peer that takes longer than this is timed once.
const SLOW_SECONDS = 10;

function timed(args, env = {}) {
  const started = performance.now();
  return new Promise((resolve, reject) =>
    execFile(process.execPath, args, { env, maxBuffer: 2 ** 30 }, (error, stdout, stderr) => {
      if (error && error.code !== 1) reject(error);
      resolve({ seconds: (performance.now() - started) / 1000, stdout, stderr });
    }),
  );
}

/** Each way to run a workload, and how to read the counts from it. */
function contenders(options) {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const inputs = Object.fromEntries(
    Object.entries(options).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
  );
  const program = `import { check } from '${here('../../dist/index.js')}';
    console.log(JSON.stringify((await check(${JSON.stringify(options)})).checked));`;
  const output = (name) =>
    Number([...readFileSync('outputs', 'utf8').matchAll(new RegExp(`${name}<<.*\\n(\\d+)`, 'g'))].at(-1)[1]);
  return {
    cli: {
      args: [fileURLToPath(here('../../dist/cli.js')), 'check', '--format', 'json', ...flags],
      counts: (stdout) => JSON.parse(stdout).checked,
    },
    library: { args: ['--input-type=module', '--eval', program], counts: JSON.parse },
    action: {
      args: [fileURLToPath(here('../../dist/action.js'))],
      env: { ...inputs, GITHUB_OUTPUT: 'outputs', GITHUB_STEP_SUMMARY: 'summary', RUNNER_TEMP: '.' },
      counts: () => ({ urls: output('urls-checked'), blocked: output('urls-blocked') }),
    },
    peer: { args: [fileURLToPath(here('peer.mjs')), 'dist'], counts: JSON.parse },
  };
}

async function measure(workload, site) {
  for (const file of ['outputs', 'summary']) writeFileSync(file, '');
  const all = contenders({ site, ...workload.options });
  const names = Object.keys(all).filter((name) => name !== 'peer' || workload.goal);
  const seconds = Object.fromEntries(names.map((name) => [name, []]));
  const counts = new Set();
  for (let run = 0; run < Number(values.runs); run++) {
    for (const name of names.filter((each) => !(seconds[each][0] > SLOW_SECONDS))) {
      const result = await timed(all[name].args, all[name].env);
      const { urls, blocked } = all[name].counts(result.stdout);
      counts.add(`${urls} URLs, ${blocked} blocked`);
      seconds[name].push(result.seconds);
    }
  }
  if (counts.size > 1) throw new Error(`${workload.name}: the counts differ: ${[...counts].join('; ')}`);
  const { stderr } = await timed(['--import', PEAK_MEMORY, ...all.cli.args]);
  const medians = names.map((name) => [name, seconds[name].sort((a, b) => a - b)[seconds[name].length >> 1]]);
  return { ...Object.fromEntries(medians), megabytes: Number(stderr.split('peak ').at(-1)) / 1024 };
}

async function inScratch(workload) {
  const folder = mkdtempSync(join(tmpdir(), 'robots-gate-bench-'));
  const server = createServer((request, response) =>
    readFile(join(folder, 'dist', request.url), (error, body) => response.writeHead(error ? 404 : 200).end(body)),
  );
  try {
    process.chdir(folder);
    workload.make();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return await measure(workload, workload.isServed ? `http://127.0.0.1:${server.address().port}` : 'dist');
  } finally {
    server.close();
    process.chdir(tmpdir());
    rmSync(folder, { recursive: true });
  }
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log(
  '| Workload | CLI | Library | Action | Peak memory | Peer | Peer over CLI | Goal |\n|---|--:|--:|--:|--:|--:|--:|---|',
);
for (const workload of WORKLOADS.filter(({ name }) => name.includes(values.only))) {
  const { name, goal, seconds, megabytes: mostMegabytes } = workload;
  const { cli, library, action, peer, megabytes } = await inScratch(workload);
  const isMissed = peer / cli < goal || cli > seconds || megabytes > mostMegabytes;
  const target = goal ?? (seconds ? `${seconds} s` : mostMegabytes ? `${mostMegabytes} MB` : '');
  const time = (value) => (value ? `${value.toFixed(2)} s` : '');
  const cells = [
    name,
    ...[cli, library, action].map(time),
    `${megabytes.toFixed(0)} MB`,
    time(peer),
    peer ? (peer / cli).toFixed(1) : '',
  ];
  console.log(`| ${cells.join(' | ')} | ${target}${isMissed ? ', missed' : ''} |`);
  if (isMissed) process.exitCode = 1;
}
