// Writes dist/: one ncc build, a stub for each way in, the licences, the library's types and the policy's JSON Schema.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import ts from 'typescript';
import { markFresh } from './freshness.mjs';
import { thirdPartyLicenses } from './licenses.mjs';

const STUBS = {
  'index.js': "export { check, GateError, parseRobots } from './bundle.js';",
  'cli.js': "#!/usr/bin/env node\nimport { runCli } from './bundle.js';\n\nawait runCli();",
  'action.js': "import { runAction } from './bundle.js';\n\nawait runAction();",
  'worker.js': "import { runWorker } from './bundle.js';\n\nawait runWorker();",
  'index.d.ts': "export * from './types/index.js';",
  'package.json': '{ "type": "module" }',
};

function write(name, content) {
  const file = join('dist', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}

function build(entry, options) {
  return ncc(resolve(entry), { cache: false, quiet: true, transpileOnly: true, target: 'es2022', ...options });
}

/** The declarations that the library's own reach, and no others. */
function writeTypes() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(['src/index.ts'], { ...options, declaration: true, emitDeclarationOnly: true });
  const modules = new Set(['index']);
  for (const name of modules) {
    program.emit(program.getSourceFile(`src/${name}.ts`), (_, text) => {
      write(`types/${name}.d.ts`, text.replaceAll('\r\n', '\n'));
      for (const [, path] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g)) modules.add(posix.join(name, '..', path));
    });
  }
}

async function writeSchema() {
  const { code } = await build('scripts/policy-schema.ts');
  const runnable = code.replaceAll('import.meta.url', JSON.stringify(import.meta.url));
  const { jsonSchema } = await import(`data:text/javascript;base64,${Buffer.from(runnable).toString('base64')}`);
  write('policy.schema.json', `${JSON.stringify(jsonSchema, undefined, 2)}\n`);
}

const { code, assets } = await build('src/bundle.ts', { filename: 'bundle.js', minify: true });
// ncc takes some path expressions for files to ship, and rewrites the code to point at its copies.
const strays = Object.keys(assets).filter((name) => !/^(\d+\.bundle\.js|package\.json)$/.test(name));
if (strays.length > 0 || code.includes('.ab+')) throw new Error(`ncc relocated a path in the source: ${strays}`);
rmSync('dist', { recursive: true, force: true });
write('bundle.js', code);
for (const [name, { source }] of Object.entries(assets)) write(name, source);
for (const [name, text] of Object.entries(STUBS)) write(name, `${text}\n`);
write('licenses.txt', thirdPartyLicenses());
writeTypes();
await writeSchema();
markFresh();
