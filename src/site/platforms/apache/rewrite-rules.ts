import { asFolder } from '../../../common/address.js';
import type { Location } from '../../../common/format.js';
import { LiteralIndex } from '../../../common/literal-index.js';
import type { Regex } from '../../rules/regex.js';
import {
  type ApacheRequest,
  compileSearch,
  expand,
  type Groups,
  kindOf,
  not,
  search,
  type Truth,
} from './apache-request.js';
import type { Directive } from './directives.js';
import { compileExpression } from './expression.js';

export interface RewriteRules {
  readonly rules: readonly RewriteRule[];
  /** Each rule is filed under text that the URL must hold, so that of thousands of rules only a few are tried. */
  readonly index: LiteralIndex;
  readonly base: string | undefined;
}

export interface RewriteRule {
  /** Undefined if it cannot be evaluated. */
  readonly pattern: Regex | undefined;
  readonly isNegated: boolean;
  /** Of each inner list, one must hold. */
  readonly conditions: readonly (readonly RewriteCondition[])[];
  readonly target: string;
  /** By their short names in upper case, each with its value. */
  readonly flags: ReadonlyMap<string, string>;
  /** The values of its `E` flags. */
  readonly settings: readonly string[];
  readonly source: Location;
}

interface RewriteCondition {
  /** A pattern that matches leaves its groups in `groups`. */
  holds(request: ApacheRequest, groups: Groups): Truth;
  /** Pieces of text that the URL must hold for this. */
  readonly literals: readonly string[];
}

const SHORT_NAMES = new Map(
  Object.entries({
    CHAIN: 'C',
    DISCARDPATH: 'DPI',
    ENV: 'E',
    FORBIDDEN: 'F',
    GONE: 'G',
    HANDLER: 'H',
    LAST: 'L',
    NEXT: 'N',
    NOCASE: 'NC',
    NOESCAPE: 'NE',
    NOSUBREQ: 'NS',
    ORNEXT: 'OR',
    PASSTHROUGH: 'PT',
    PROXY: 'P',
    QSAPPEND: 'QSA',
    QSDISCARD: 'QSD',
    REDIRECT: 'R',
    SKIP: 'S',
  }),
);
const URL_PART = /^%\{(REQUEST_URI|QUERY_STRING|THE_REQUEST|HTTP_HOST)\}$/;

/** Reads the lines of mod_rewrite in a section, if it has any. Each rule gets the conditions before it. */
export function parseRewriteRules(directives: readonly Directive[]): RewriteRules | undefined {
  if (directives.length === 0) return undefined;
  const rules: RewriteRule[] = [];
  let conditions: RewriteCondition[][] = [];
  let continuesList = false;
  for (const { name, args, source } of directives) {
    if (name !== 'rewritecond' && name !== 'rewriterule') continue;
    const [first = '', second = '', written = ''] = args;
    const pairs = parseFlags(written);
    const flags = new Map(pairs);
    if (name === 'rewritecond') {
      if (!continuesList) conditions.push([]);
      conditions.at(-1)?.push(compileCondition(first, second, flags.has('NC')));
      continuesList = flags.has('OR');
      continue;
    }
    // An OR on the last condition lets the rule apply even if that condition fails.
    if (continuesList) conditions.at(-1)?.push({ holds: () => true, literals: [] });
    const isValid = second !== '' && /^(\[.*\]|#.*|)$/.test(written);
    if (!isValid) conditions.push([{ holds: () => undefined, literals: [] }]);
    const pattern = compileSearch(first.replace(/^!/, ''), flags.has('NC'));
    const settings = pairs.flatMap(([flag, value]) => (flag === 'E' ? value : []));
    rules.push({ pattern, isNegated: first.startsWith('!'), conditions, target: second, flags, settings, source });
    [conditions, continuesList] = [[], false];
  }
  const base = directives.findLast(({ name }) => name === 'rewritebase')?.args[0];
  return { rules, index: new LiteralIndex(rules.map(literalsOfRule)), base: base && asFolder(base) };
}

function literalsOfRule({ pattern, isNegated, conditions }: RewriteRule): string[] {
  const ofConditions = conditions.flatMap(([only, other]) => (only && !other ? only.literals : []));
  return [...(pattern && !isNegated ? pattern.literals : []), ...ofConditions];
}

function parseFlags(text: string): [string, string][] {
  const flags = /^\[(.*)\]$/.exec(text)?.[1]?.split(',') ?? [];
  return flags.map((flag) => {
    const [written = '', ...value] = flag.trim().split('=');
    return [SHORT_NAMES.get(written.toUpperCase()) ?? written.toUpperCase(), value.join('=')];
  });
}

function compileCondition(subject: string, pattern: string, ignoreCase: boolean): RewriteCondition {
  if (pattern.startsWith('!')) {
    const { holds } = compileCondition(subject, pattern.slice(1), ignoreCase);
    return { holds: (request, groups) => not(holds(request, { ...groups })), literals: [] };
  }
  if (/^expr$/i.test(subject)) return { holds: compileExpression(pattern), literals: [] };
  const isComparison = /^([<>=].|-([a-zA-Z]$|(eq|ne|[gl][et])\d))/.test(pattern);
  const regex = isComparison ? undefined : compileSearch(pattern, ignoreCase);
  return {
    literals: URL_PART.test(subject) ? (regex?.literals ?? (pattern.startsWith('=/') ? [pattern.slice(1)] : [])) : [],
    holds(request, groups) {
      const text = expand(subject, request, groups);
      if (isComparison && text !== undefined) return compare(text, pattern, ignoreCase, request);
      const found = search(regex, text);
      if (found) groups.condition = found;
      return found && true;
    },
  };
}

function compare(text: string, pattern: string, ignoreCase: boolean, { visit }: ApacheRequest): Truth {
  if (pattern === '-f' || pattern === '-s' || pattern === '-F') return kindOf(text, visit.build) === 'file';
  if (pattern === '-d') return kindOf(text, visit.build) === 'folder';
  // A link in the build counts as the file that it leads to.
  if (/^-[lLh]$/.test(pattern)) return false;
  if (!pattern.startsWith('=')) return undefined;
  const other = pattern === '=""' ? '' : pattern.slice(1);
  return ignoreCase ? text.toLowerCase() === other.toLowerCase() : text === other;
}
