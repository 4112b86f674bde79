import { posix } from 'node:path';
import { withoutQuery } from '../../common/address.js';
import { type Output, outputIn } from '../build.js';
import { exists } from '../disk.js';
import { findScript, readJson, readSource } from '../project-files.js';
import { lastHeaders, pickHeaders } from '../routing.js';
import { commandPath, nodeCommand, WRANGLER_DEV } from './start-commands.js';

interface RuntimeConfig {
  readonly app?: { readonly baseURL?: string };
  readonly nitro?: { readonly routeRules?: Record<string, { readonly headers?: Record<string, string> }> };
}

/** The file that holds the config differs between versions of Nitro. */
const SERVER_FILES = ['chunks/nitro/nitro.mjs', 'chunks/_/nitro.mjs', 'chunks/runtime.mjs', 'index.mjs'];

/** Reads `.output`, as Nuxt writes it. */
export function readNitro(folder: string, project: string): Output {
  const [files, entry] = [posix.join(folder, 'public'), posix.join(folder, 'server/index.mjs')];
  if (!exists(entry)) return outputIn(files);
  const preset = String(readJson<{ preset: string }>(folder, 'nitro.json').preset);
  if (preset.startsWith('cloudflare')) {
    const withPaths = `${WRANGLER_DEV} ${commandPath(entry, project)} --assets ${commandPath(files, project)}`;
    return outputIn(files, { startCommand: exists(folder, 'server/wrangler.json') ? WRANGLER_DEV : withPaths });
  }
  // The adapters for platforms write the route rules into the platform's own config.
  if (!/^node.(server|cluster)$/.test(preset)) return outputIn(files, {});
  const config = readRuntimeConfig(folder);
  const basePath = posix.join('/', config.app?.baseURL ?? '', '/');
  return {
    ...outputIn(files, { startCommand: nodeCommand(entry, project) }),
    basePath,
    rootPath: basePath,
    headersFor: routeRuleHeaders(config, basePath, findScript(project, 'nuxt.config') ?? entry),
  };
}

function readRuntimeConfig(folder: string): RuntimeConfig {
  const code = SERVER_FILES.map((name) => readSource(posix.join(folder, 'server', name))).join('\n');
  try {
    return JSON.parse(/^const _inlineRuntimeConfig = (\{$.*?^\});$/ms.exec(code)?.[1] ?? '{}');
  } catch {
    // It is JSON only as long as no later step rewrites the server's code.
    return {};
  }
}

/** Each segment of a rule is a name, `*` or `:name` for any one segment, or `**` for all the rest. */
function routeRuleHeaders({ nitro }: RuntimeConfig, basePath: string, file: string): Output['headersFor'] {
  const rules = Object.entries(nitro?.routeRules ?? {})
    .map(([pattern, { headers = {} }]) => ({
      pattern: segmentsOf(basePath + pattern),
      headers: pickHeaders(headers, { file }),
    }))
    .filter(({ headers }) => headers.length > 0)
    // The most specific rule comes last, as it is the one that wins.
    .sort((a, b) => (rankOf(a.pattern) < rankOf(b.pattern) ? 1 : -1));
  return (path) => {
    const segments = segmentsOf(withoutQuery(path));
    return lastHeaders(rules.filter(({ pattern }) => matches(pattern, segments)).map(({ headers }) => headers));
  };
}

function rankOf(pattern: readonly string[]): string {
  return pattern.map((segment) => (segment.startsWith('**') ? 2 : Number(isParameter(segment)))).join('');
}

function matches(pattern: readonly string[], segments: readonly string[]): boolean {
  const isOpen = pattern.at(-1)?.startsWith('**');
  const fixed = isOpen ? pattern.slice(0, -1) : pattern;
  if (isOpen ? segments.length < fixed.length : segments.length !== fixed.length) return false;
  return fixed.every((segment, index) => isParameter(segment) || segment === segments[index]);
}

function isParameter(segment: string): boolean {
  return segment === '*' || segment.startsWith(':');
}

function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}
