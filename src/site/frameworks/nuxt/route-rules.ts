import { posix } from 'node:path';
import { isUnder, withoutQuery } from '../../../common/address.js';
import { BuildFiles } from '../../folder/build-files.js';
import { findScript, readSource } from '../../project-files.js';
import { type Answer, isRobotsTag, MAYBE_RUN_TIME, type Router } from '../../routing.js';

interface RuntimeConfig {
  readonly app?: { readonly baseURL?: string };
  readonly nitro?: { readonly routeRules?: Record<string, { readonly headers?: Record<string, string> }> };
}

interface HeaderRule {
  /** Each is a name, `*` or `:name` for any one segment, or `**` for all the rest. */
  readonly segments: readonly string[];
  readonly value: string;
}

/** The file that holds the config differs between versions of Nitro. */
const SERVER_FILES = ['chunks/nitro/nitro.mjs', 'chunks/_/nitro.mjs', 'chunks/runtime.mjs', 'index.mjs'];

/**
 * Serves the build with the X-Robots-Tag headers of its `routeRules`, as its Node.js server does. Undefined if it has
 * none. The adapters for hosts write these rules into the host's own config.
 */
export function routeRulesRouter(
  folder: string,
  projectFolder: string,
  isGenerated: (path: string) => boolean,
): Router | undefined {
  const config = readRuntimeConfig(folder);
  const rules = headerRules(config);
  if (rules.length === 0) return undefined;
  const basePath = config.app?.baseURL ?? '/';
  const source = { file: findScript(projectFolder, 'nuxt.config') ?? posix.join(folder, 'server/index.mjs') };
  const files = new BuildFiles({ folder, projectFolder, layers: [{ folder: posix.join(folder, 'public') }] }, basePath);
  return (request): Answer => {
    const whole = withoutQuery(request.path);
    if (!isUnder(whole, basePath)) return MAYBE_RUN_TIME;
    const path = files.fromTop(whole);
    const rule = rules.find(({ segments }) => matches(segments, segmentsOf(path)));
    const robotsTags = rule && [{ value: rule.value, source }];
    const found = files.fileAtAnySpelling(whole);
    return found
      ? { type: 'file', ...found, robotsTags }
      : { type: 'run-time', isCertain: isGenerated(path), robotsTags };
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

/** The most specific rule comes first, as it is the one that wins. */
function headerRules({ nitro }: RuntimeConfig): HeaderRule[] {
  const rules = Object.entries(nitro?.routeRules ?? {}).flatMap(([pattern, { headers = {} }]) => {
    const value = Object.entries(headers).findLast(([name]) => isRobotsTag(name))?.[1];
    return value ? { segments: segmentsOf(pattern), value } : [];
  });
  const rank = ({ segments }: HeaderRule): string =>
    segments.map((segment) => (segment.startsWith('**') ? 2 : Number(isParameter(segment)))).join('');
  return rules.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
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
