import { type Address, isUnder, requestPath } from '../../../common/address.js';
import type { Location } from '../../../common/format.js';
import { GOOGLEBOT_USER_AGENT } from '../../../http/request.js';
import { GOOGLEBOT_IP } from '../../rules/ip-ranges.js';
import { type Captures, compileRegex, type Regex } from '../../rules/regex.js';
import type { ServedBuild } from '../platform.js';

/** Undefined where the answer depends on something that only the server knows. */
export type Truth = boolean | undefined;

export type RequestTest = (request: ApacheRequest) => Truth;

/** Stands for the folder on the server's disk, whose real name is not known. */
export const DOCUMENT_ROOT = '/:document-root';

/** One pass through the rules. A rewrite or a directory index starts another pass for the same visit. */
export interface ApacheRequest {
  readonly visit: BuildVisit;
  /** Decoded, with no query. */
  readonly path: string;
  /** Without its `?`. */
  query: string;
  filename: string;
  /** A variable is null if the rules could have set it and did not. Any other may be set by the server. */
  readonly env: Map<string, string | null>;
  readonly isSubrequest: boolean;
  /** A rule with the flag END has run. That holds for later passes, but not for a subrequest. */
  hasEnded: boolean;
}

/** One request of Googlebot. */
export interface BuildVisit {
  readonly address: Address;
  readonly build: ServedBuild;
  /** Notes a rule that applies to this URL, or may apply, and cannot be evaluated. */
  leaveOut(source: Location): void;
  /** A rule that was left out may have served the URL. */
  isInDoubt?: boolean;
}

const CONSTANTS = new Map([
  ['DOCUMENT_ROOT', DOCUMENT_ROOT],
  ['CONTEXT_DOCUMENT_ROOT', DOCUMENT_ROOT],
  ['CONTEXT_PREFIX', ''],
  ['REQUEST_METHOD', 'GET'],
  ['SERVER_PROTOCOL', 'HTTP/1.1'],
  ['REMOTE_ADDR', GOOGLEBOT_IP],
  ['REMOTE_HOST', GOOGLEBOT_IP],
  ['HTTP:USER-AGENT', GOOGLEBOT_USER_AGENT],
  ['HTTP:ACCEPT', 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'],
  // A rule may serve a compressed copy of a file. That says the same as the file, which the gate can read.
  ['HTTP:ACCEPT-ENCODING', 'identity'],
]);
const NEVER_SENT =
  /^HTTP:(ACCEPT-LANGUAGE|AUTHORIZATION|COOKIE|ORIGIN|REFERER|UPGRADE|X-(REQUESTED-WITH|[CX]SRF-TOKEN))$/;

/** The value of `%{name}`, or undefined if only the server knows it. */
export function variable(request: ApacheRequest, written: string): string | undefined {
  const { origin, path } = request.visit.address;
  const isHttps = !origin.startsWith('http:');
  const name = written.toUpperCase().replace(/^HTTP_(.*)/, (_, header) => `HTTP:${header.replaceAll('_', '-')}`);
  switch (name) {
    case 'REQUEST_URI':
    case 'DOCUMENT_URI':
      return request.path;
    case 'REQUEST_FILENAME':
    case 'SCRIPT_FILENAME':
      return request.filename;
    case 'QUERY_STRING':
      return request.query;
    case 'THE_REQUEST':
      return `GET ${path} HTTP/1.1`;
    case 'IS_SUBREQ':
      return String(request.isSubrequest);
    case 'HTTP:HOST':
      return origin.split('://')[1];
    case 'SERVER_NAME':
      return origin.split('://')[1]?.replace(/:\d+$/, '');
    case 'SERVER_PORT':
      return /:(\d+)$/.exec(origin)?.[1] ?? (isHttps ? '443' : '80');
    // A site tests the header of a proxy only if it is behind one.
    case 'HTTP:X-FORWARDED-PROTO':
    case 'REQUEST_SCHEME':
      return isHttps ? 'https' : 'http';
    case 'HTTP:X-FORWARDED-SSL':
    case 'ENV:HTTPS':
    case 'HTTPS':
      return isHttps ? 'on' : 'off';
  }
  if (!name.startsWith('ENV:')) return NEVER_SENT.test(name) ? '' : CONSTANTS.get(name);
  const value = envValue(request, name.slice('ENV:'.length));
  return value === null ? '' : value;
}

/** Null for a variable that is not set, and undefined for one that the server may set. */
export function envValue({ env }: ApacheRequest, name: string): string | null | undefined {
  const value = env.get(name.toUpperCase());
  return value === undefined && /^REDIRECT_/i.test(name) ? null : value;
}

/** Carries out `name=value`, `name` or `!name`. A value that is not known leaves the variable unknown. */
export function setEnv({ env }: ApacheRequest, name: string, value: string | undefined): void {
  if (value === undefined) env.delete(envName(name));
  else env.set(envName(name), name.startsWith('!') ? null : value);
}

export function envName(setting: string): string {
  return setting.replace(/^!|[:=].*/g, '').toUpperCase();
}

/** Fills in `%{NAME}`, the groups of the rule as `$1`, and those of its last condition as `%1`. */
export function expand(template: string, request: ApacheRequest, groups: Groups = {}): string | undefined {
  let isKnown = true;
  const text = template.replace(/\\(.)|([$%])(?:(\d)|\{([^{}]*)\})/g, (_, escaped, sign, digit, name) => {
    if (digit) return (sign === '$' ? groups.rule : groups.condition)?.[digit] ?? '';
    const value = escaped ?? (sign === '%' ? variable(request, name) : undefined);
    isKnown &&= value !== undefined;
    return value;
  });
  return isKnown ? text : undefined;
}

export interface Groups {
  rule?: Captures;
  condition?: Captures;
}

/** Apache's patterns may match any part of a text. */
export function compileSearch(source: string, ignoreCase = false): Regex | undefined {
  return compileRegex(source, { ignoreCase, isSearch: true });
}

/** Gives false where the pattern does not match, and undefined where that is not known. */
export function search(regex: Regex | undefined, text: string | undefined): Captures | false | undefined {
  if (!regex || text === undefined) return undefined;
  return regex.exec(text) ?? (regex.isTooSlow ? undefined : false);
}

/** What the server's disk has under this name. */
export function kindOf(filename: string, build: ServedBuild): 'file' | 'folder' | undefined {
  if (!filename.startsWith(DOCUMENT_ROOT)) return undefined;
  const path = encodePath(filename.slice(DOCUMENT_ROOT.length).replace(/\/{2,}/g, '/'));
  if (!isUnder(path, build.rootPath)) return isUnder(build.rootPath, path) ? 'folder' : undefined;
  if (build.fileAt(path)) return 'file';
  return build.hasFolder(path) ? 'folder' : undefined;
}

export function encodePath(path: string): string {
  return requestPath(path.replace(/[%?#]/g, encodeURIComponent));
}

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function some(truths: readonly Truth[]): Truth {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}

export function every(truths: readonly Truth[]): Truth {
  return not(some(truths.map(not)));
}
