import { isUrl, queryOf, withoutQuery } from '../../../common/address.js';
import type { Location } from '../../../common/format.js';
import { type Answer, MAYBE_RUN_TIME } from '../../routing.js';
import { MAX_TARGET_LENGTH } from '../../rules/regex.js';
import {
  type ApacheRequest,
  DOCUMENT_ROOT,
  encodePath,
  expand,
  type Groups,
  not,
  search,
  setEnv,
  type Truth,
} from './apache-request.js';
import { redirectStatus } from './redirect-lines.js';
import type { RewriteRule, RewriteRules } from './rewrite-rules.js';

/** The request goes on inside the server, with another path. */
export interface Rewritten {
  readonly type: 'rewritten';
  readonly path: string;
  readonly source: Location;
}

/** A rule with the flag L has ended the list. */
const LAST = 'last';
/** The flag N starts the rules again, usually once for each character that is replaced. */
const MAX_ROUNDS = 200;
const UNKNOWN_ORIGIN = 'https://unknown.invalid';
const OWN_ORIGIN = /^(https?|%\{REQUEST_SCHEME\}):\/\/%\{(HTTP_HOST|SERVER_NAME)\}/;
const SAME_PATH_ELSEWHERE = /^[^/]+:\/\/[^/]+(%\{REQUEST_URI\}|\/\$[01])$/;

/** Runs the rewrite rules of one .htaccess on a request. `pathInfo` is the rest of the path after `request.filename`. */
export class Rewriter {
  private readonly folder: string;
  private status: number | undefined;
  private lastChange: RewriteRule | undefined;

  constructor(
    private readonly own: RewriteRules,
    private readonly request: ApacheRequest,
    folder: string,
    private pathInfo: string,
  ) {
    this.folder = DOCUMENT_ROOT + folder;
  }

  /** Undefined if the rules leave the request as it is. */
  run(inherited: readonly RewriteRules[]): Answer | Rewritten | undefined {
    const { request } = this;
    const { filename } = request;
    if (request.hasEnded || `${filename}/` === this.folder) return undefined;
    let end: Answer | typeof LAST | undefined;
    for (const rules of [this.own, ...inherited]) end ??= this.runRules(rules);
    if (end && end !== LAST) return end;
    const result = this.lastChange && this.finish(this.lastChange, filename);
    request.filename = filename;
    return result;
  }

  /** For the rules of a section that may or may not apply. */
  doubt(): void {
    const rules = this.own.index.candidates(this.searchText()).flatMap((position) => this.own.rules[position] ?? []);
    for (const rule of rules) if (this.test(rule, {}) !== false) this.leaveOut(rule);
  }

  private runRules({ rules, index }: RewriteRules): Answer | typeof LAST | undefined {
    let rounds = 0;
    let next = 0;
    let candidates = index.candidates(this.searchText());
    for (let at = 0; at < candidates.length; at++) {
      const position = candidates[at] as number;
      const rule = rules[position] as RewriteRule;
      const isChainBroken = position > next && rules[position - 1]?.flags.has('C');
      if (position < next || isChainBroken) continue;
      const end = this.apply(rule);
      if (end === false) continue;
      if (end !== true) return end;
      const { flags, source } = rule;
      this.request.hasEnded = flags.has('END');
      if (flags.has('L') || flags.has('END') || flags.has('PT')) return LAST;
      if (flags.has('N') && ++rounds > MAX_ROUNDS) return { type: 'status', status: 500, source };
      next = flags.has('N') ? 0 : position + 1 + (Number(flags.get('S')) || 0);
      if (rule.target !== '-' || flags.has('N')) [candidates, at] = [index.candidates(this.searchText()), -1];
    }
    return undefined;
  }

  /** Whether the rule applied, or the answer that it gives at once. */
  private apply(rule: RewriteRule): Answer | boolean {
    const { request } = this;
    const { flags, source } = rule;
    if (request.isSubrequest && (flags.has('NS') || flags.has('R'))) return false;
    const groups: Groups = {};
    const applies = this.test(rule, groups);
    if (applies === false) return false;
    const status = flags.has('F') ? 403 : flags.has('G') ? 410 : redirectStatus(flags.get('R'));
    const { origin } = request.visit.address;
    const template = origin ? rule.target : rule.target.replace(OWN_ORIGIN, '');
    const target = expand(template, request, groups);
    if (!applies || target === undefined || !status) return this.leaveOut(rule);
    // Apache refuses these in some versions: a `?` that comes from the request, and the flag PT with a full URL.
    if ((target.includes('?') && !template.includes('?')) || (flags.has('PT') && isUrl(target)))
      return this.leaveOut(rule);
    for (const setting of rule.settings) {
      setEnv(request, setting, expand(setting.replace(/^[^:]*:?/, ''), request, groups));
    }
    if (status >= 400) return { type: 'status', status, source };
    if (flags.has('P') || flags.has('H')) return { ...MAYBE_RUN_TIME, source };
    if (target === '-') return true;
    if (target.length > MAX_TARGET_LENGTH) return { type: 'status', status: 500, source };
    this.substitute(rule, target);
    if (isUrl(request.filename)) this.status = status;
    return true;
  }

  private test({ pattern, isNegated, conditions }: RewriteRule, groups: Groups): Truth {
    const found = search(pattern, this.subject());
    if (found && !isNegated) groups.rule = found;
    let applies = isNegated ? not(found && true) : found && true;
    for (const list of conditions) {
      if (applies === false) break;
      let holds: Truth = false;
      for (const condition of list) {
        const truth = condition.holds(this.request, groups);
        if (truth !== false) holds = truth;
        if (holds) break;
      }
      if (!holds) applies = holds;
    }
    return applies;
  }

  private substitute(rule: RewriteRule, target: string): void {
    const { request } = this;
    const { flags } = rule;
    const [path, query] = [withoutQuery(target), queryOf(target)];
    if (flags.has('QSD')) request.query = '';
    if (query) request.query = [query.slice(1), flags.has('QSA') && request.query].filter(Boolean).join('&');
    if (flags.has('DPI')) this.pathInfo = '';
    const origin = request.visit.address.origin || UNKNOWN_ORIGIN;
    const own = path.startsWith(`${origin}/`) ? path.slice(origin.length) : path;
    const filename = own.startsWith('/') || isUrl(own) ? own : this.folder + own;
    // Without the flag R, even a full URL of the site itself is only a rewrite.
    request.filename = flags.has('R') && !isUrl(filename) ? origin + filename : filename;
    this.lastChange = rule;
  }

  private finish(rule: RewriteRule, firstFilename: string): Answer | Rewritten | undefined {
    const { filename, query, visit } = this.request;
    const { base = this.folder } = this.own;
    const { flags, source } = rule;
    const [, origin = '', written = ''] = /^(https?:\/\/[^/]*)?(.*)$/is.exec(filename) ?? [];
    const path = written.startsWith(this.folder) ? base + written.slice(this.folder.length) : written;
    if (!origin && !this.status) {
      const rewritten: Rewritten = { type: 'rewritten', path: path.replace(DOCUMENT_ROOT, ''), source };
      return filename === firstFilename ? undefined : rewritten;
    }
    // Apache breaks a redirect that a later rule rewrites, and a relative one with no RewriteBase. Other servers that
    // read .htaccess do not, and the gate cannot tell which one serves the site.
    if (!origin || path.startsWith(DOCUMENT_ROOT)) return this.leaveOut(rule) || undefined;
    const to = origin.replace(UNKNOWN_ORIGIN, visit.address.origin) + (flags.has('NE') ? path : encodePath(path));
    return { type: 'redirect', status: this.status ?? 302, location: query ? `${to}?${query}` : to, source };
  }

  private leaveOut({ pattern, target, flags, settings, source }: RewriteRule): false {
    const { visit } = this.request;
    for (const setting of settings) setEnv(this.request, setting, undefined);
    const refuses = flags.has('F') || flags.has('G');
    const changesCourse = target !== '-' || ['L', 'END', 'S', 'C', 'H'].some((flag) => flags.has(flag));
    if (refuses || changesCourse) visit.leaveOut(source);
    // A refusal, or a move of the whole site to https or www, cannot bring back a page that has no file.
    const movesSite = SAME_PATH_ELSEWHERE.test(target) && pattern?.literals.length === 0;
    visit.isInDoubt ||= changesCourse && !refuses && !movesSite;
    return false;
  }

  /** What a rule's pattern is matched against. Apache adds the path info again after each change. */
  private subject(): string {
    const whole = this.request.filename + this.pathInfo;
    return whole.startsWith(this.folder) ? whole.slice(this.folder.length) : whole;
  }

  private searchText(): string {
    const { path, query, visit } = this.request;
    return `${this.subject()} ${path}?${query} ${visit.address.origin} GET ${visit.address.path} HTTP/1.1`;
  }
}
