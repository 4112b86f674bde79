import { posix } from 'node:path';
import * as v from 'valibot';
import { type Address, requestPath } from '../../common/address.js';
import { HTML_FILE, isHtmlFile } from '../paths.js';
import { type Answer, findHeader, MAYBE_RUN_TIME, pickHeaders, redirectTo } from '../routing.js';
import { compileRegex } from '../rules/regex.js';
import { RuleList } from '../rules/rule-list.js';
import type { ConfigProblem } from '../site.js';
import { linesOf, type PlatformConfig } from './config.js';
import { listOf, locationOf, parseConfig, table, text } from './config-document.js';
import { middlewareProblems, readNetlifyFunctions } from './functions.js';
import type { FileSearch, Platform, ServedBuild } from './platform.js';
import { looseSource, runTimeBy } from './platform-rule.js';
import {
  applyHeaderBlocks,
  compileHeaderBlocks,
  compileRedirect,
  type HeaderBlock,
  parseHeadersFile,
  parseRedirectsFile,
  routeByRedirects,
  type WrittenRedirect,
} from './rule-files.js';

// Netlify skips a rule that lacks a field, and deploys the rest.
const REDIRECT = v.object({
  from: text,
  to: text,
  query: table,
  // These are the older names of those three.
  origin: text,
  destination: text,
  params: table,
  status: v.optional(v.union([v.number(), v.string()])),
  force: v.optional(v.unknown()),
  conditions: table,
});
const HEADER = v.object({ for: text, values: table });
const RULES = { headers: v.optional(v.array(HEADER)), redirects: v.optional(v.array(REDIRECT)) };
const BUILD = {
  base: text,
  publish: text,
  command: text,
  processing: v.optional(v.object({ html: v.optional(v.object({ pretty_urls: v.optional(v.unknown()) })) })),
};
const CONTEXT = v.object({ ...BUILD, ...RULES });
const SCHEMA = v.object({
  ...RULES,
  'redirects!': listOf(REDIRECT),
  spa_fallback: v.optional(v.unknown()),
  build: v.optional(v.object({ ...BUILD, functions: v.fallback(text, undefined), edge_functions: text }), {}),
  context: v.optional(v.objectWithRest({ production: v.optional(CONTEXT) }, v.fallback(CONTEXT, {})), {}),
  functions: v.optional(v.object({ directory: text }), {}),
  edge_functions: listOf(v.object({ path: v.optional(v.union([v.string(), v.array(v.string())]), '/*') })),
});
const SPA_FALLBACK = { from: '/*', to: '/index.html', status: 200, force: false, query: {}, conditionNames: [] };
const USUAL_BRANCHES = ['main', 'master'];

type NetlifyFile = v.InferOutput<typeof SCHEMA>;

export async function readNetlify(config: PlatformConfig): Promise<Platform[]> {
  const toml = await parseConfig(config.read('netlify.toml'), SCHEMA);
  // Framework adapters write this file.
  const generated = await parseConfig(config.read('.netlify/v1/config.json'), SCHEMA);
  // The context of a branch wins over production's. Only the dashboard knows which branch is production.
  const branches = USUAL_BRANCHES.filter((name) => toml.context[name]?.headers ?? toml.context[name]?.redirects);
  return [undefined, ...branches].map((branch) => readSite(config, toml, generated, branch));
}

function readSite(config: PlatformConfig, toml: NetlifyFile, generated: NetlifyFile, branch?: string): Platform {
  const { file } = locationOf(toml);
  const { production, ...previews } = toml.context;
  const { base = '', publish, command, processing, functions, edge_functions } = { ...toml.build, ...production };
  // The list of a context replaces the list at the top.
  const lists = [{ ...toml, ...production, ...(branch && previews[branch]) }, generated];

  const blocks = [
    ...parseHeadersFile(linesOf(config.read('_headers'))),
    ...lists.flatMap(({ headers = [] }) => headers.map(toHeaderBlock)),
  ];
  const headers = compileHeaderBlocks(
    blocks.filter(({ pattern }) => pattern.startsWith('/')),
    (pattern) => ({ regex: compileRegex(looseSource(requestPath(pattern)), { ignoreCase: true }) }),
  );
  const written = [
    ...generated['redirects!'].flatMap(toRedirect),
    ...parseRedirectsFile(config.read('_redirects')),
    ...lists.flatMap(({ redirects = [] }) => redirects.flatMap(toRedirect)),
    ...[toml, generated]
      .filter(({ spa_fallback }) => spa_fallback === true)
      .map((each) => ({ ...SPA_FALLBACK, source: locationOf(each, 'spa_fallback') })),
  ];
  // A splat works only at the end of a path.
  const valid = written.filter(({ from }) => !/\*[^*]/.test(from));
  const redirects = new RuleList(valid.map(withWholePlaceholders).map(compileRedirect));
  const { served, intercepted, edgeFiles } = readNetlifyFunctions(config, {
    folder: toml.functions.directory ?? functions,
    edgeFolder: edge_functions,
    edgePaths: toml.edge_functions.flatMap(({ path }) => path),
  });
  const searchFunctions = (target: Address): Answer | undefined => {
    const [match] = config.build.router ? [] : served.matches(target);
    return match && runTimeBy(match.rule, target);
  };

  return {
    target: branch,
    outputFolder: publish ? { path: posix.join(base, publish), configFile: file } : undefined,
    projectFolder: base ? posix.join(posix.dirname(file), base) : undefined,
    buildCommand: command,
    previewCommands: Object.values(previews)
      .map((context) => context.command)
      .join('\n'),
    rules: [headers, redirects],
    problems: [...middlewareProblems(config, edgeFiles), ...statusProblems(written, locationOf(generated).file)],
    reservedPath: '/.netlify/',
    ignoresCase: true,
    route(request, build) {
      const searchFiles = processing?.html?.pretty_urls === false ? build.anySpelling : searchPrettyUrls(build);
      const found = routeByRedirects(redirects, request, build, searchFunctions, searchFiles);
      const answer = found.type === 'status' && intercepted.matches(request).length > 0 ? MAYBE_RUN_TIME : found;
      // Netlify has no `!` lines, and fills in no placeholder in a header.
      return applyHeaderBlocks(answer, headers.matches(request), (matches) =>
        matches.map(({ rule }) => rule.headers ?? []),
      );
    },
  };
}

/** A page has one path, in lower case. That path ends in a slash if the page is the index of a folder. */
function searchPrettyUrls(build: ServedBuild): FileSearch {
  return (path, request) => {
    const found = build.anySpelling(path);
    if (!found || !isHtmlFile(found.file)) return found;
    const stem = path.replace(/\/$/, '');
    const isIndex = /(^|\/)index\.html?$/i.test(found.file) && !/\/index$/i.test(stem);
    const spelled = HTML_FILE.test(path) ? path : isIndex ? `${stem}/` : stem;
    const { length } = build.rootPath;
    // The digits of an escape stay in upper case.
    const proper = spelled.slice(0, length) + requestPath(spelled.slice(length - 1).toLowerCase()).slice(1);
    return proper === path ? found : redirectTo(proper.replace(/\/+/g, '/'), 301, request);
  };
}

function toHeaderBlock(rule: v.InferOutput<typeof HEADER>): HeaderBlock {
  const { for: pattern = '', values } = rule;
  const source = locationOf(rule);
  const login = findHeader(values, 'basic-auth') ? source : undefined;
  return { pattern: pattern.trim(), headers: pickHeaders(values, source), removedHeaders: [], login, source };
}

function toRedirect(rule: v.InferOutput<typeof REDIRECT>): WrittenRedirect[] {
  const { from = rule.origin, to = rule.destination, params, conditions } = rule;
  if (!from) return [];
  const [status, force, query] = [Number(rule.status) || 301, rule.force === true, { ...params, ...rule.query }];
  return [{ from, to, status, force, query, conditionNames: Object.keys(conditions), source: locationOf(rule) }];
}

/** A placeholder is a whole segment. So `:slug.html` is one name, and `post-:id` is plain text. */
function withWholePlaceholders(redirect: WrittenRedirect): WrittenRedirect {
  let { to } = redirect;
  const from = redirect.from.replace(/(?<=[^/]):(?=[a-z])/gi, '%3A').replace(/(?<=\/:)[^/]+/g, (name) => {
    const plain = name.replace(/\W/g, '_');
    to = to?.replaceAll(`:${name}`, `:${plain}`);
    return plain;
  });
  return { ...redirect, from, to };
}

function statusProblems(redirects: readonly WrittenRedirect[], generatedFile: string): ConfigProblem[] {
  const rule = redirects.find(({ status, source }) => status === 307 && source.file !== generatedFile);
  const message = 'Netlify does not support the status 307, so this redirect may not work';
  return rule ? [{ location: rule.source, message, fix: 'Use 302.' }] : [];
}
