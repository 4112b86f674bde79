// Writes dist/: one ncc build, a stub for each entry point, the licences, the library's types and the policy's JSON Schema.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import { markFresh } from './freshness.mjs';
import { thirdPartyLicenses } from './licenses.mjs';
import { publicTypes } from './types.mjs';

const STUBS = {
  'index.js': "export { check, GateError, parseRobots } from './bundle.js';",
  'cli.js': "#!/usr/bin/env node\nimport { runCli } from './bundle.js';\n\nawait runCli();",
  'action.js': "import { runAction } from './bundle.js';\n\nawait runAction();",
  'worker.js': "import { runWorker } from './bundle.js';\n\nawait runWorker();",
  'cache.js': "import { runCacheProcess } from './bundle.js';\n\nawait runCacheProcess();",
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

/**
 * ncc's own minifier skips the chunks. It also drops the parentheses around each module's function, which tell V8
 * to compile it at once instead of parsing it twice. V8 takes that hint only from a `function`, not from an arrow.
 */
function minify(code, options) {
  const eager = code.replace(/^\/\*\*\*\/ \((\(.*\)) => \{$/gm, '(function $1 {');
  return transformSync(eager, { minifyWhitespace: true, minifySyntax: true, ...options }).code;
}

async function writeSchema() {
  const { code } = await build('scripts/policy-schema.ts');
  const runnable = code.replaceAll('import.meta.url', JSON.stringify(import.meta.url));
  const { jsonSchema } = await import(`data:text/javascript;base64,${Buffer.from(runnable).toString('base64')}`);
  write('policy.schema.json', `${JSON.stringify(jsonSchema, undefined, 2)}\n`);
}

const { code, assets } = await build('src/bundle.ts', { filename: 'bundle.js' });
// ncc takes some path expressions for files to ship, and rewrites the code to point at its copies.
const copiedFiles = Object.keys(assets).filter((name) => !/^(\d+\.bundle\.js|package\.json)$/.test(name));
if (copiedFiles.length > 0 || /\.ab\s*\+/.test(code))
  throw new Error(`ncc relocated a path in the source: ${copiedFiles}`);
rmSync('dist', { recursive: true, force: true });
// Every run parses the main chunk, so its names are shortened. Packages in the others compare the names of classes.
write('bundle.js', minify(code, { minifyIdentifiers: true }));
for (const [name, { source }] of Object.entries(assets)) if (name.endsWith('.js')) write(name, minify(String(source)));
for (const [name, text] of Object.entries(STUBS)) write(name, `${text}\n`);
write('licenses.txt', thirdPartyLicenses());
write('index.d.ts', publicTypes());
await writeSchema();
markFresh();
