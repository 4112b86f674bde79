import { escapeRegex, type Location } from '../../../common/format.js';
import type { Regex } from '../../rules/regex.js';
import type { ConfigText } from '../config.js';
import { type Access, parseAccess } from './access-rules.js';
import {
  type ApacheRequest,
  compileSearch,
  envName,
  every,
  expand,
  not,
  type RequestTest,
  search,
  setEnv,
  variable,
} from './apache-request.js';
import { type Directive, parseDirectives } from './directives.js';
import { compileExpression } from './expression.js';
import { type HeaderLine, parseHeaderLine } from './headers.js';
import { RedirectLines } from './redirect-lines.js';
import { parseRewriteRules, type RewriteRules } from './rewrite-rules.js';

/** The lines of a whole .htaccess, or of a `<Files>` or `<If>` in it. */
export interface Section extends Access {
  /** The last line of each setting, by its name in lower case. `ErrorDocument` and `Options` have one for each key. */
  readonly settings: ReadonlyMap<string, Directive>;
  readonly headers: readonly HeaderLine[];
  readonly redirects: RedirectLines;
  /** Set if it has any line of mod_rewrite. It then replaces the rewrite rules of the folders above. */
  readonly rewrite: RewriteRules | undefined;
  /** The names of the variables that its lines can set. */
  readonly variables: readonly string[];
  readonly envLines: readonly ((request: ApacheRequest) => void)[];
  readonly inner: readonly InnerSection[];
  /** Some line of it can change what a crawler gets. Many files only set caching and compression. */
  readonly hasRules: boolean;
}

export interface InnerSection {
  readonly isFiles: boolean;
  /** It is only for other files, as where a template denies backups and dot-files. */
  readonly skipsPages?: boolean;
  readonly applies: RequestTest;
  readonly section: Section;
  readonly source: Location;
}

const SETTING = /^(directoryslash|fallbackresource|rewrite(engine|options))$/;

export function parseHtaccess(config: ConfigText): Section {
  return parseSection(parseDirectives(config));
}

function parseSection(written: readonly Directive[]): Section {
  const directives = written.flatMap(unwrap);
  const named = (names: RegExp) => directives.filter(({ name }) => names.test(name));
  const settings = new Map(directives.flatMap(parseSetting));
  const indexes = named(/^directoryindex$/);
  if (indexes[0]) settings.set('directoryindex', { ...indexes[0], args: indexes.flatMap(({ args }) => args) });
  const headers = named(/^header$/).flatMap((line) => parseHeaderLine(line) ?? []);
  const redirects = named(/^redirect(match|permanent|temp)?$/);
  const rewrite = parseRewriteRules(named(/^rewrite/));
  const rewriteRules = rewrite?.rules ?? [];
  const envLines = named(/^(setenv|(setenvif|browsermatch)(nocase)?|setenvifexpr)$/).map(parseEnvLine);
  const access = parseAccess(directives);
  const inner = parseInnerSections(named(/^<(?!require)/));
  return {
    ...access,
    settings,
    headers,
    redirects: new RedirectLines(redirects),
    rewrite,
    variables: [...new Set([...envLines, ...rewriteRules].flatMap((line) => line.settings.map(envName)))],
    envLines: envLines.map(({ run }) => run),
    inner,
    hasRules:
      headers.length + redirects.length + rewriteRules.length > 0 ||
      Boolean(access.required ?? access.allowed) ||
      ['fallbackresource', 'directoryindex', 'errordocument 404'].some((name) => settings.has(name)) ||
      inner.some(({ skipsPages, section }) => (skipsPages ? section.headers.length > 0 : section.hasRules)),
  };
}

/** Opens or drops a section whose condition is the same for each request to a usual Apache 2.4. */
function unwrap(directive: Directive): Directive[] {
  const holds = holdsAlways(directive);
  if (holds === undefined) return [directive];
  return holds ? directive.children.flatMap(unwrap) : [];
}

function holdsAlways({ name, args }: Directive): boolean | undefined {
  const [first = ''] = args;
  if (name === '<limit' || name === '<limitexcept') return args.includes('GET') === (name === '<limit');
  // A site nearly always has the modules that it has lines for.
  if (name === '<ifmodule') return !first.startsWith('!');
  const [, operator, minor] = (name === '<ifversion' && /^([<>])=? ?2\.([0-4])$/.exec(args.join(' '))) || [];
  return minor ? operator === '>' : undefined;
}

function parseSetting(directive: Directive): [string, Directive][] {
  const { name, args } = directive;
  if (name === 'errordocument') return [[`${name} ${args[0]}`, { ...directive, args: args.slice(1) }]];
  if (name !== 'options') return SETTING.test(name) ? [[name, directive]] : [];
  // A list with no signs turns off each option that it does not name.
  const words = args.map((word) => word.toLowerCase());
  return ['multiviews', 'indexes'].flatMap((option): [string, Directive][] => {
    const word = words.findLast((each) => each.endsWith(option) || (each === 'all' && option === 'indexes'));
    if (!word && words.some((each) => /^[+-]/.test(each))) return [];
    return [[option, { ...directive, args: [word && !word.startsWith('-') ? 'on' : 'off'] }]];
  });
}

function parseEnvLine({ name, args }: Directive): { settings: string[]; run(request: ApacheRequest): void } {
  const [first = '', second = ''] = args;
  if (name === 'setenv') return { settings: [first], run: (request) => setEnv(request, first, second) };
  const isBrowser = name.startsWith('browsermatch');
  const expression = name === 'setenvifexpr' ? compileExpression(first) : undefined;
  const [subject, pattern] = isBrowser ? ['User-Agent', first] : [first, second];
  const regex = compileSearch(pattern, name.endsWith('nocase'));
  const settings = args.slice(isBrowser || expression ? 1 : 2);
  const run = (request: ApacheRequest): void => {
    const text =
      variable(request, subject) ?? variable(request, `HTTP:${subject}`) ?? variable(request, `ENV:${subject}`);
    const found = expression ? expression(request) && {} : search(regex, text);
    if (found === false) return;
    for (const setting of settings) {
      setEnv(request, setting, found && expand(/=(.*)/.exec(setting)?.[1] ?? '1', request, { rule: found }));
    }
  };
  return { settings, run };
}

function parseInnerSections(directives: readonly Directive[]): InnerSection[] {
  let earlier: RequestTest[] = [];
  return directives.map(({ name, args, children, source }) => {
    const section = parseSection(children);
    if (name.startsWith('<files')) {
      const regex = compileFileName(name, args);
      const applies: RequestTest = ({ filename }) => search(regex, filename.replace(/.*\//s, '')) && true;
      return { isFiles: true, skipsPages: !regex?.exec('index.html'), applies, section, source };
    }
    const [before, own] = [name.startsWith('<else') ? earlier : [], compileBranch(name, args)];
    earlier = [...before, own];
    const applies: RequestTest = (request) => every([...before.map((test) => not(test(request))), own(request)]);
    return { isFiles: false, applies, section, source };
  });
}

function compileBranch(name: string, args: readonly string[]): RequestTest {
  if (name === '<if' || name === '<elseif') return compileExpression(args.join(' '));
  return () => name === '<else' || undefined;
}

function compileFileName(name: string, [first = '', second = '']: readonly string[]): Regex | undefined {
  const glob = escapeRegex(first)
    .replaceAll('\\*', '.*')
    .replaceAll('\\?', '.')
    .replace(/\\([[\]])/g, '$1');
  return compileSearch(name === '<filesmatch' ? first : first === '~' ? second : `^${glob}$`);
}
