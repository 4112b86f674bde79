import type { Address } from '../../common/address.js';
import { escapeRegex, type Location } from '../../common/format.js';
import {
  type Answer,
  type ConfigHeader,
  type HeaderName,
  headerNameOf,
  kindestHeaders,
  MAYBE_RUN_TIME,
  withHeaders,
} from '../routing.js';
import type { Condition } from '../rules/conditions.js';
import { type ConfigRule, RuleList, type RuleMatch } from '../rules/rule-list.js';
import { type ConfigLine, type ConfigText, linesOf, type PlatformConfig } from './config.js';
import { readNetlifyFunctions, readPagesFunctions } from './functions.js';
import type { FileSearch, Platform, ServedBuild } from './platform.js';
import {
  applyRule,
  compileUrlPattern,
  headersByRule,
  isCatchAll,
  looseSource,
  type PlatformRule,
} from './platform-rule.js';

/** One pattern of a `_headers` file, and what its lines do. */
export interface HeaderBlock {
  readonly pattern: string;
  readonly source: Location;
  readonly headers: ConfigHeader[];
  /** The headers of its `! Name` lines. */
  readonly removedHeaders: HeaderName[];
  /** The line of Netlify's `Basic-Auth`. Its value is a password, and is not kept. */
  login?: Location;
  /** It has a line for any header. */
  hasLines?: boolean;
}

/** A rule of `_redirects` or netlify.toml, as Netlify reads it. */
export interface WrittenRedirect extends Pick<PlatformRule, 'to' | 'status'> {
  readonly from: string;
  readonly force: boolean;
  /** Parameters that the request must have, each with a value or a `:name` for it. */
  readonly query: Readonly<Record<string, unknown>>;
  /** The names of its conditions, such as `Country`. */
  readonly conditionNames: readonly string[];
  readonly source: Location;
}

interface RedirectRule extends PlatformRule {
  readonly force: boolean;
  /** It lets only visitors with a role through. */
  readonly needsRole: boolean;
}

/** Several platforms read `_headers` and `_redirects`. If none is known, each choice is the kindest of theirs. */
export async function readRuleFiles(config: PlatformConfig): Promise<Platform[]> {
  const headers = compileHeaderBlocks(parseHeadersFile(linesOf(config.read('_headers'))));
  const redirects = new RuleList(parseRedirectsFile(config.read('_redirects')).map(compileRedirect));
  // A project that is set up in a dashboard has functions, and no config file.
  const functions = [
    ...(config.find('functions') ? [readPagesFunctions(config)] : []),
    ...(config.find('netlify/functions') ? [readNetlifyFunctions(config).served] : []),
  ];
  const searchFunctions = (target: Address): Answer | undefined =>
    functions.some((rules) => rules.matches(target).length > 0) ? MAYBE_RUN_TIME : undefined;
  const route: Platform['route'] = (request, build) =>
    applyHeaderBlocks(routeByRedirects(redirects, request, build, searchFunctions), headers.matches(request));
  return [{ rules: [headers, redirects], assumesAppFallback: true, route }];
}

/** `pattern` tells which lines start a block. */
export function parseHeadersFile(lines: readonly ConfigLine[], pattern = /^(\/|\*|\w+:\/\/)/): HeaderBlock[] {
  const blocks: HeaderBlock[] = [];
  for (const { text, source } of lines) {
    const block = blocks.at(-1);
    if (pattern.test(text)) {
      blocks.push({ pattern: text, source, headers: [], removedHeaders: [] });
    } else if (block && /^(!|[^#].*:)/.test(text)) {
      const [, removal, written = '', value = ''] = /^(!)?([^:]*):?(.*)$/s.exec(text) ?? [];
      const name = headerNameOf(written);
      block.hasLines = true;
      if (name && removal) block.removedHeaders.push(name);
      else if (name) block.headers.push({ name, value: value.trim(), source });
      else if (!removal && /^basic-auth\s*$/i.test(written)) block.login = source;
    }
  }
  return blocks;
}

/** Keeps the blocks that matter to a crawler. By default, a pattern is exact on letter case and slashes. */
export function compileHeaderBlocks(
  blocks: readonly HeaderBlock[],
  compile: (pattern: string) => ConfigRule = compileUrlPattern,
): RuleList<HeaderBlock & ConfigRule> {
  const kept = blocks.filter(({ headers, removedHeaders, login }) => login ?? headers[0] ?? removedHeaders[0]);
  return new RuleList(kept.map((block) => ({ ...block, ...compile(block.pattern) })));
}

/** A login covers every answer. Headers are set only on files, and not on what a function or proxy answers. */
export function applyHeaderBlocks(
  answer: Answer,
  matches: RuleMatch<HeaderBlock & ConfigRule>[],
  byRule: (matches: RuleMatch<PlatformRule>[]) => (readonly ConfigHeader[])[] = headersByRule,
): Answer {
  const login = matches.find(({ rule }) => rule.login)?.rule.login;
  if (login) return { type: 'status', status: 401, source: login };
  return answer.type === 'file' ? withHeaders(answer, kindestHeaders(byRule(matches))) : answer;
}

/** The fields of each line that is no comment. */
export function splitRedirectsFile(config: ConfigText | undefined): { fields: string[]; source: Location }[] {
  return linesOf(config)
    .map(({ text, source }) => ({ fields: text.replace(/(^|\s)#.*/s, '').match(/\S+/g) ?? [], source }))
    .filter(({ fields }) => fields.length > 1);
}

/** A line is `from [name=value…] [to] [status[!]] [Condition=value…]`. */
export function parseRedirectsFile(config: ConfigText | undefined): WrittenRedirect[] {
  return splitRedirectsFile(config).flatMap(({ fields: [from = '', ...fields], source }) => {
    const queryLength = fields.findIndex((field) => !/^[^/:=]+=/.test(field));
    const rest = fields.slice(queryLength);
    // People leave the first slash off the target of a fall-back. That Netlify refuses this is not confirmed.
    const to =
      /^\/|^https?:/i.test(rest[0] ?? '') || rest[1] === '200' ? rest.shift()?.replace(/^\.\//, '') : undefined;
    const status = /^\d{3}!?$/.test(rest[0] ?? '') ? rest.shift() : undefined;
    if (queryLength < 0 || !(to || status) || !rest.every((field) => field.includes('='))) return [];
    return {
      from,
      to,
      status: Number.parseInt(status ?? '301', 10),
      force: status?.endsWith('!') ?? false,
      query: Object.fromEntries(fields.slice(0, queryLength).map((field) => field.split('='))),
      conditionNames: rest.map((field) => field.replace(/=.*/, '')),
      source,
    };
  });
}

export function compileRedirect({ from, query, conditionNames, ...rule }: WrittenRedirect): RedirectRule {
  const ofQuery = Object.entries(query).map(([key, written]) => {
    const value = String(written);
    return { type: 'query', key, value: /^:\w+$/.test(value) ? `(?<${value.slice(1)}>.*)` : escapeRegex(value) };
  });
  const others = conditionNames.filter((name) => !/^role$/i.test(name));
  const needsRole = others.length < conditionNames.length;
  return {
    ...rule,
    ...compileUrlPattern(from, looseSource, [...ofQuery, ...others.map(toCondition)]),
    // A role rule that refuses a visitor gives 404, if no later rule takes the path.
    status: needsRole ? 404 : rule.status,
    isRunTime: rule.to?.startsWith('/.netlify/'),
    needsRole,
  };
}

/** Googlebot has no cookie or language, and its country is not known. */
function toCondition(name: string): Condition {
  if (/^signed?$/i.test(name)) return { type: 'header', key: 'user-agent' };
  return /^(cookie|language)$/i.test(name) ? { type: 'cookie' } : { type: 'header', key: 'x-country' };
}

/** The first rule that matches ends the search. If that rule is not forced, a file beats it. */
export function routeByRedirects(
  rules: RuleList<RedirectRule>,
  request: Address,
  build: ServedBuild,
  searchFunctions: (target: Address) => Answer | undefined,
  searchFiles?: FileSearch,
): Answer {
  const matches = rules.matches(request);
  const match = matches.find(({ rule }) => !rule.needsRole) ?? matches[0];
  const found = match?.rule.force ? undefined : (build.search(request, searchFiles) ?? searchFunctions(request));
  if (found || !match) return found ?? build.notFound(request);
  const search = (target: Address): Answer =>
    build.search(target) ?? searchFunctions(target) ?? build.notFound(target, false);
  const answer = applyRule(match, request, search);
  if (match.rule.force || answer.type === 'redirect' || answer.type === 'run-time') return answer;
  // A server gets its turn before a fall-back does.
  const unserved = build.notFound(request, false);
  return unserved.type === 'run-time' && isCatchAll(match.rule, request) ? unserved : answer;
}
