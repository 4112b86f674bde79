const WRANGLER_FILES = ['wrangler.json', 'wrangler.jsonc', 'wrangler.toml'];

export const HOST_NAMES = [
  'vercel',
  'netlify',
  'cloudflare-pages',
  'cloudflare-workers',
  'firebase',
  'azure',
  'github-pages',
  'apache',
] as const;

export type HostName = (typeof HOST_NAMES)[number];

/** The names that mark a project folder. */
export const HOST_CONFIG_FILES: readonly string[] = ['vercel.json', 'netlify.toml', ...WRANGLER_FILES, 'firebase.json'];
