import { posix } from 'node:path';
import picomatch from 'picomatch';
import * as v from 'valibot';
import { requestPath, withoutQuery } from '../../common/address.js';
import { pathWithin } from '../disk.js';
import { stemOf } from '../paths.js';
import {
  type Answer,
  type FileAnswer,
  lastHeaders,
  NOT_FOUND,
  pickHeaders,
  redirectTo,
  withHeaders,
} from '../routing.js';
import { compileRegex, type Regex } from '../rules/regex.js';
import { RuleList } from '../rules/rule-list.js';
import type { PlatformConfig } from './config.js';
import { flag, listOf, locationOf, parseConfig, text } from './config-document.js';
import type { FileSearch, Platform } from './platform.js';
import { applyRule, type PlatformRule, patternSource } from './platform-rule.js';

const PATTERN = v.object({ source: text, glob: text, regex: text });
const SITE = v.object({
  public: text,
  source: text,
  i18n: v.optional(v.unknown()),
  target: text,
  site: text,
  cleanUrls: flag,
  trailingSlash: flag,
  ignore: listOf(v.string()),
  redirects: listOf(v.object({ ...PATTERN.entries, destination: v.string(), type: v.optional(v.number(), 301) })),
  rewrites: listOf(v.object({ ...PATTERN.entries, destination: text })),
  headers: listOf(v.object({ ...PATTERN.entries, headers: listOf(v.object({ key: v.string(), value: v.string() })) })),
});
const SCHEMA = v.object({
  hosting: v.optional(
    v.lazy((value) => (Array.isArray(value) ? v.array(SITE) : SITE)),
    [],
  ),
});

/** A rule has one of these. The first two are globs. */
type PathPattern = v.InferOutput<typeof PATTERN>;
type FirebaseSite = v.InferOutput<typeof SITE>;

export async function readFirebase(config: PlatformConfig): Promise<Platform[]> {
  const configText = config.read('firebase.json');
  if (!configText) return [readSite(v.parse(SITE, {}))];
  const { file } = configText;
  const sites = [(await parseConfig(configText, SCHEMA)).hosting].flat();
  return sites.flatMap((site) => {
    // A site with a `source` is built by Firebase itself, from that project.
    const projectFolder = site.source && posix.join(posix.dirname(file), site.source);
    if (!site.public && !(projectFolder && pathWithin(projectFolder, config.projectFolder) === '')) return [];
    return {
      ...readSite(site),
      target: sites.length > 1 ? (site.target ?? site.site) : undefined,
      outputFolder: site.public ? { path: site.public, configFile: file } : undefined,
      projectFolder,
      // Firebase adds rules for a framework, and with `i18n` it picks files by the visitor's country.
      hasUnseenRules: (!site.public && !config.build.router) || site.i18n !== undefined,
    };
  });
}

function readSite(site: FirebaseSite): Platform {
  const redirects = new RuleList(site.redirects.map(toRedirect));
  const rewrites = new RuleList(site.rewrites.map(toRewrite));
  const headers = new RuleList(site.headers.flatMap(toHeaderRules));
  const ignored = new RuleList(site.ignore.map((glob) => ({ regex: compileGlob(glob, { dot: true }) })));
  return {
    rules: [redirects, rewrites, headers],
    reservedPath: '/__/',
    route(request, build) {
      const fileAt = (path: string): FileAnswer | undefined =>
        ignored.matches({ origin: '', path }).length === 0 ? build.fileAt(path) : undefined;
      const applyFirst = (rules: RuleList<PlatformRule>): Answer | undefined => {
        const [match] = rules.matches(request);
        // The emulator wants a rewrite to name a file. Production is not confirmed to, so any spelling will do.
        return match && applyRule(match, request, ({ path }) => build.anySpelling(withoutQuery(path)) ?? NOT_FOUND);
      };
      const redirect = applyFirst(redirects);
      if (redirect) return redirect;
      const answer =
        build.search(request, site.source ? build.anySpelling : searchWith(fileAt, site)) ??
        applyFirst(rewrites) ??
        build.notFound(request);
      return withHeaders(answer, lastHeaders(headers.matches(request).map(({ rule }) => rule.headers ?? [])));
    },
  };
}

function toRedirect(rule: FirebaseSite['redirects'][number]): PlatformRule {
  return { regex: compileRedirectPattern(rule), status: rule.type, to: rule.destination, source: locationOf(rule) };
}

/** A rewrite with no destination goes to a function or to Cloud Run. */
function toRewrite(rule: FirebaseSite['rewrites'][number]): PlatformRule {
  const to = rule.destination && requestPath(rule.destination);
  return { regex: compilePattern(rule), to, isRunTime: to === undefined, source: locationOf(rule) };
}

function toHeaderRules(rule: FirebaseSite['headers'][number]): PlatformRule[] {
  return rule.headers
    .flatMap((line) => pickHeaders({ [line.key]: line.value }, locationOf(line)))
    .map((header) => ({ regex: compilePattern(rule), headers: [header], source: header.source }));
}

function searchWith(
  fileAt: (path: string) => FileAnswer | undefined,
  { cleanUrls, trailingSlash }: FirebaseSite,
): FileSearch {
  return (path, request) => {
    const spelled = (stem: string, hasSlash = false): string => (hasSlash || stem === '' ? `${stem}/` : stem);
    const atProperPath = (proper: string, file: Answer): Answer =>
      proper === path ? file : redirectTo(proper, 301, request);
    const exact = fileAt(path);
    if (exact)
      return cleanUrls && path.endsWith('.html') ? atProperPath(spelled(stemOf(path), trailingSlash), exact) : exact;
    const stem = path.replace(/\/$/, '');
    const index = fileAt(`${stem}/index.html`);
    if (index) return atProperPath(spelled(stem, trailingSlash ?? (!cleanUrls || path !== stem)), index);
    const flat = cleanUrls && (path === stem || trailingSlash !== undefined) ? fileAt(`${stem}.html`) : undefined;
    return flat && atProperPath(spelled(stem.replace(/\/index$/, ''), trailingSlash), flat);
  };
}

/** In a redirect, `:name` takes a segment, and `:name*` the rest of the path. */
function compileRedirectPattern(rule: PathPattern): Regex | undefined {
  const glob = rule.glob ?? rule.source;
  if (!glob || !/:\w/.test(glob)) return compilePattern(rule);
  const [, start = '', rest, repeat] = /^(.*?)(?:\/:(\w+)([*+]))?\/?$/s.exec(requestPath(glob)) ?? [];
  const end = rest ? `(?:/(?<${rest}>.+?))${repeat === '*' ? '?' : ''}` : '';
  return compileRegex(`${patternSource(start)}${end}/?`, { ignoreCase: true });
}

/** A regular expression may match any part of the path. */
function compilePattern({ source, glob = source, regex }: PathPattern): Regex | undefined {
  if (glob) return compileGlob(glob);
  return regex ? compileRegex(regex, { isSearch: true }) : undefined;
}

function compileGlob(glob: string, options: picomatch.PicomatchOptions = {}): Regex | undefined {
  const isNegated = /^!(?!\()/.test(glob);
  const rooted = `/${glob.slice(isNegated ? 1 : 0)}`.replace(/\/+/g, '/').replace(/[^!-~]+/g, encodeURIComponent);
  try {
    // After a first slash, picomatch does not let `**` stand for no folder. So a name goes in front, and comes off again.
    const { source: named } = picomatch.makeRe(`top${rooted}`, { ...options, strictSlashes: true });
    const source = named.replace('top', '').replace(/\$$/, '/?');
    return compileRegex(isNegated ? `(?!(?:${source})$).*` : source);
  } catch {
    return undefined;
  }
}
