import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const PRODUCT_TESTS = 'test/product/**/*.test.js';
// A test finds no browser unless it asks for one, so that its result is the same on every machine.
const env = { CHROME_PATH: '/no/browser' };
// To load the source again for each file would take longer than most tests do. So files share it, and stubs are undone.
const sharing = { isolate: false, restoreMocks: true, unstubEnvs: true };
const project = (test) => ({ test: { testTimeout: 120_000, env, ...sharing, ...test } });

export default defineConfig({
  test: {
    // Many tests mostly wait for a server or a retry, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    globalSetup: 'test/support/find-chrome.js',
    // Only the product tests run dist/, so only they wait for the bundle.
    projects: [
      project({ name: 'product', include: [PRODUCT_TESTS], globalSetup: 'test/support/bundle-if-stale.js' }),
      project({ name: 'source', include: ['test/**/*.test.js'], exclude: [...configDefaults.exclude, PRODUCT_TESTS] }),
    ],
    coverage: { include: ['src/**'], reporter: ['text', 'html'], reportsDirectory: 'node_modules/.cache/coverage' },
  },
});
