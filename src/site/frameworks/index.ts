import { angular } from './angular.js';
import { astro } from './astro.js';
import { clientAndServer } from './client-and-server.js';
import type { Framework } from './framework.js';
import { gatsby } from './gatsby.js';
import { next } from './next/index.js';
import { nuxt } from './nuxt/index.js';
import { reactRouter } from './react-router.js';
import { sveltekit } from './sveltekit.js';
import { vercelOutput } from './vercel-output.js';

/** The first that knows a folder reads it. */
export const FRAMEWORKS: readonly Framework[] = [
  vercelOutput,
  next,
  nuxt,
  sveltekit,
  astro,
  reactRouter,
  angular,
  gatsby,
  clientAndServer,
];

/** Where a page with no text leads, if its framework put a redirect in a script. */
export function redirectInScript(html: string): string | undefined {
  return FRAMEWORKS.map((framework) => framework.redirectInScript?.(html)).find(Boolean);
}
