// Tells whether dist/ was built from today's source. It compares contents, because git does not keep file times.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STAMP = join(ROOT, 'node_modules/.cache/robots-gate-bundle');
// dist/ is here too, because a checkout can replace it and leave the source as it is.
const WATCHED = ['src', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json', 'dist'];

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of WATCHED.flatMap((path) => filesIn(join(ROOT, path)))) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export function markFresh() {
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, fingerprint());
}

export function isFresh() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();
}
