import { cached } from '../../../common/collections.js';
import { holdsGooglebot } from '../../rules/ip-ranges.js';
import type { Regex } from '../../rules/regex.js';
import {
  type ApacheRequest,
  compileSearch,
  every,
  expand,
  kindOf,
  not,
  type RequestTest,
  search,
  some,
  type Truth,
  variable,
} from './apache-request.js';

const TOKEN = /'[^']*'|"[^"]*"|%\{[^{}]*\}|\/(?:\\.|[^\\/])*\/i?|m([#|!~@%,;]).*?\1i?|[=!][=~]|&&|\|\||-?\w+|\S/g;
const MAX_TOKENS = 1000;
const UNARY_TESTS: Readonly<Record<string, (text: string, request: ApacheRequest) => boolean>> = {
  '-z': (text) => text === '',
  '-n': (text) => text !== '',
  '-R': holdsGooglebot,
  '-f': (text, { visit }) => kindOf(text, visit.build) === 'file',
  '-d': (text, { visit }) => kindOf(text, visit.build) === 'folder',
  '-e': (text, { visit }) => kindOf(text, visit.build) !== undefined,
};

/** Compiles the expression of an `<If>` or an `expr=`. One that it cannot read is never known to hold. */
export function compileExpression(text: string): RequestTest {
  const tokens = text.match(TOKEN) ?? [];
  const patterns = new Map<string, Regex | undefined>();
  return (request) => (tokens.length > MAX_TOKENS ? undefined : new Evaluator([...tokens], patterns, request).whole());
}

/** Each method takes its tokens from the front of the list, and gives their value. */
class Evaluator {
  private isValid = true;

  constructor(
    private readonly tokens: string[],
    private readonly patterns: Map<string, Regex | undefined>,
    private readonly request: ApacheRequest,
  ) {}

  whole(): Truth {
    const truth = this.either();
    return this.isValid && this.tokens.length === 0 ? truth : undefined;
  }

  private either(): Truth {
    const both = (): Truth => every(this.list(() => this.test(), '&&', 'and'));
    return some(this.list(both, '||', 'or'));
  }

  private test(): Truth {
    if (this.take('!', 'not')) return not(this.test());
    if (this.take('(')) return this.before(')', this.either());
    if (this.take('true')) return true;
    if (this.take('false')) return false;
    const unary = this.take(...Object.keys(UNARY_TESTS));
    const text = this.word();
    if (unary) return text === undefined ? undefined : UNARY_TESTS[unary]?.(text, this.request);
    if (this.take('=~')) return this.match(text);
    if (this.take('!~')) return not(this.match(text));
    if (this.take('==', '=', '-eq')) return this.equals(text);
    if (this.take('!=', '-ne')) return not(this.equals(text));
    if (!(this.take('in', '-in') && this.take('{'))) this.isValid = false;
    return this.before('}', some(this.list(() => this.equals(text), ',')));
  }

  private equals(text: string | undefined): Truth {
    const other = this.word();
    return text === undefined || other === undefined ? undefined : text === other;
  }

  private match(text: string | undefined): Truth {
    const token = this.tokens.shift() ?? '';
    const [, , source = '(', flag] = /^m?(.)(.*)\1(i?)$/.exec(token) ?? [];
    const regex = cached(this.patterns, token, () => compileSearch(source, flag === 'i'));
    return search(regex, text) && true;
  }

  private word(): string | undefined {
    const token = this.tokens.shift() ?? '';
    if (/^(req|http|req_novary|env|reqenv)$/i.test(token) && this.take('(')) {
      return variable(this.request, `${/env/i.test(token) ? 'ENV' : 'HTTP'}:${this.before(')', this.word())}`);
    }
    if (!/^['"%\d]/.test(token)) this.isValid = false;
    return expand(token.replace(/^['"]|['"]$/g, ''), this.request);
  }

  private list<T>(next: () => T, ...separators: string[]): T[] {
    const items = [next()];
    while (this.take(...separators)) items.push(next());
    return items;
  }

  private before<T>(closing: string, value: T): T {
    if (!this.take(closing)) this.isValid = false;
    return value;
  }

  private take(...wanted: string[]): string | undefined {
    return wanted.includes(this.tokens[0] ?? '') ? this.tokens.shift() : undefined;
  }
}
