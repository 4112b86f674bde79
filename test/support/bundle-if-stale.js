import { execFileSync } from 'node:child_process';
import { isFresh } from '../../scripts/freshness.mjs';

/** Vitest calls this once, before the first test in test/product/. */
export function setup({ config }) {
  if (!isFresh()) execFileSync(process.execPath, ['scripts/bundle.mjs'], { cwd: config.root, stdio: 'inherit' });
}
