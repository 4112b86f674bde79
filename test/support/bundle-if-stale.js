import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isFresh } from '../../scripts/freshness.mjs';

/** Vitest calls this once, before the first test in test/product/. It also makes the copy that the Action runs from. */
export function setup(project) {
  const { root } = project.config;
  if (!isFresh()) execFileSync(process.execPath, ['scripts/bundle.mjs'], { cwd: root, stdio: 'inherit' });
  const copy = mkdtempSync(join(tmpdir(), 'robots gaté-'));
  cpSync(join(root, 'dist'), join(copy, 'dist'), { recursive: true });
  project.provide('distCopy', join(copy, 'dist'));
  return () => rmSync(copy, { recursive: true });
}
