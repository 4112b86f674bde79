import { unique } from '../../common/collections.js';
import type { PlatformName } from '../../policy/policy.js';
import { VERCEL_FILES, VERCEL_SCRIPTS, WRANGLER_FILES } from './config.js';
import type { PlatformReader } from './platform.js';

export interface PlatformEntry {
  /** Its config files. One of them marks a project folder. */
  readonly configFiles?: readonly string[];
  /** Other files and folders that may show that the site is deployed there. */
  readonly markers?: readonly string[];
  /** The end of the host names that it gives to sites. */
  readonly domain?: RegExp;
  /** An environment variable that it sets while it builds a site. */
  readonly buildVariable?: string;
  /** It cannot deploy without a config file, so a site that has none here has rules that we cannot see. */
  readonly needsConfig?: boolean;
  /** It reads `_headers` and `_redirects`. */
  readonly readsRuleFiles?: boolean;
  /** Its files often stay in a project that has moved, so they do not tell which platform `_headers` is for. */
  readonly mayBeLeftOver?: boolean;
  load(): Promise<PlatformReader>;
}

export const PLATFORMS: Record<PlatformName, PlatformEntry> = {
  vercel: {
    configFiles: [...VERCEL_FILES, ...VERCEL_SCRIPTS],
    markers: ['config.json'],
    domain: /\.vercel\.app$/,
    buildVariable: 'VERCEL',
    load: async () => (await import('./vercel.js')).readVercel,
  },
  netlify: {
    configFiles: ['netlify.toml'],
    markers: ['.netlify/v1', '.netlify/functions-internal'],
    domain: /\.netlify\.app$/,
    buildVariable: 'NETLIFY',
    readsRuleFiles: true,
    load: async () => (await import('./netlify.js')).readNetlify,
  },
  'cloudflare-pages': {
    configFiles: WRANGLER_FILES,
    markers: ['_routes.json', '_worker.js'],
    domain: /\.pages\.dev$/,
    buildVariable: 'CF_PAGES',
    readsRuleFiles: true,
    load: async () => (await import('./cloudflare.js')).readCloudflarePages,
  },
  'cloudflare-workers': {
    configFiles: WRANGLER_FILES,
    domain: /\.workers\.dev$/,
    buildVariable: 'WORKERS_CI',
    needsConfig: true,
    readsRuleFiles: true,
    load: async () => (await import('./cloudflare.js')).readCloudflareWorkers,
  },
  firebase: {
    configFiles: ['firebase.json'],
    domain: /\.(web\.app|firebaseapp\.com)$/,
    needsConfig: true,
    load: async () => (await import('./firebase.js')).readFirebase,
  },
  azure: {
    markers: ['staticwebapp.config.json'],
    domain: /\.azurestaticapps\.net$/,
    load: async () => (await import('./azure.js')).readAzure,
  },
  'github-pages': {
    markers: ['CNAME'],
    domain: /\.github\.io$/,
    mayBeLeftOver: true,
    load: async () => (await import('./github-pages.js')).readGitHubPages,
  },
  apache: {
    markers: ['.htaccess'],
    needsConfig: true,
    mayBeLeftOver: true,
    load: async () => (await import('./apache.js')).readApache,
  },
};

/** The names that mark a project folder. */
export const PLATFORM_CONFIG_FILES = unique(Object.values(PLATFORMS).flatMap(({ configFiles = [] }) => configFiles));
