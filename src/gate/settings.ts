import { type Address, isUrl, maskUrl, parseBaseUrl } from '../common/address.js';
import { GateError } from '../common/error.js';
import { didYouMean, formatList, quote } from '../common/format.js';
import type { Header } from '../http/credentials.js';
import { PLATFORM_NAMES } from '../policy/policy.js';
import { kebabCase, OPTIONS, type Options } from './options.js';

/** The options that are used as they are given. */
type PlainOption =
  'site' | 'start' | 'robots' | 'host' | 'policy' | 'baseline' | 'snapshot' | 'matches' | 'sarif' | 'html';
type OptionWithDefault = 'render' | 'expect' | 'wait' | 'timeout' | 'failOn' | 'maxUrls';

/** Options, checked and with their defaults. In `pages` and `maxUrls`, Infinity means all. */
export interface Settings extends Pick<Options, PlainOption>, Required<Pick<Options, OptionWithDefault>> {
  readonly sitemap: readonly string[] | 'none';
  readonly origin?: Address;
  /** Undefined leaves it to the kind of site. */
  readonly pages?: number;
  readonly header: readonly Header[];
  /** The caller will make an HTML report by itself. It is no option of the user's. */
  readonly wantsScreenshots?: boolean;
}

const SECONDS_PER_DAY = 86_400;

/** Takes options as the Action, the CLI or a program gives them. An empty value is the same as none. */
export function parseOptions(options: object): Settings {
  if (typeof options !== 'object' || options === null) throw new GateError('Give the options as an object.');
  const given = new Map(Object.entries(options).map(([name, value]) => [kebabCase(name), value]));
  const names = Object.keys(OPTIONS).map(kebabCase);
  const unknown = [...given.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) throw new GateError(`Unknown option ${quote(unknown)}. ${didYouMean(unknown, names)}`);

  const many = <T>(option: keyof Options, parse: Parser<T>): T[] =>
    linesOf(given.get(kebabCase(option))).map((text) => parse(text, kebabCase(option)));
  const one = <T>(option: keyof Options, parse: Parser<T>): T | undefined => {
    const [first, second] = many(option, parse);
    if (second !== undefined)
      throw new GateError(`${quote(kebabCase(option))} takes one value. Give each site a run of its own.`);
    return first;
  };

  const sitemap = many('sitemap', orNone);
  if (sitemap.length > 1 && sitemap.includes('none'))
    throw new GateError('`sitemap` takes `none` or sitemaps. Give one or the other.');
  return {
    site: one('site', pathOrUrl),
    // A shell command may have several lines.
    start: String(given.get('start') ?? '').trim() || undefined,
    robots: one('robots', pathOrUrl),
    sitemap: sitemap[0] === 'none' ? 'none' : sitemap,
    origin: one('origin', baseUrl),
    host: one('host', choice([...PLATFORM_NAMES, 'none'])),
    pages: one('pages', pageCount),
    render: one('render', choice(['auto', 'all', 'none'])) ?? 'auto',
    policy: one('policy', pathOrUrl),
    expect: one('expect', choice(['crawlable', 'blocked'])) ?? 'crawlable',
    baseline: one('baseline', (text, name) => (/^production$/i.test(text) ? 'production' : orNone(text, name))),
    snapshot: one('snapshot', pathOrUrl),
    matches: one('matches', pathOrUrl),
    wait: one('wait', seconds(0)) ?? 0,
    header: many('header', header),
    timeout: one('timeout', seconds(0.001)) ?? 30,
    failOn: one('failOn', choice(['error', 'warning', 'never'])) ?? 'error',
    maxUrls: (one('maxUrls', wholeNumber) ?? 100) || Infinity,
    sarif: one('sarif', pathOrUrl),
    html: one('html', pathOrUrl),
  };
}

function linesOf(value: unknown): string[] {
  return [value ?? []]
    .flat()
    .flatMap((each) => String(each).split(/[\r\n]/))
    .map((line) => line.trim())
    .filter(Boolean);
}

type Parser<T> = (text: string, name: string) => T;

function throwInvalid(name: string, wanted: string, text: string): never {
  throw new GateError(`${quote(name)} takes ${wanted}, not ${quote(maskUrl(text))}.`);
}

export function pathOrUrl(text: string, name: string): string {
  if (!isUrl(text)) return text.replaceAll('\\', '/');
  // The URL is not shown, as nothing tells where a password ends in a broken one.
  if (!URL.canParse(text))
    throw new GateError(`The URL given as ${quote(name)} is not valid. Check it, and percent-encode any password.`);
  return text;
}

function orNone(text: string, name: string): string {
  return text.toLowerCase() === 'none' ? 'none' : pathOrUrl(text, name);
}

function baseUrl(text: string, name: string): Address {
  return parseBaseUrl(text) ?? throwInvalid(name, 'a plain address such as `https://www.example.com`', text);
}

export function choice<const Word extends string>(words: readonly Word[]): Parser<Word> {
  return (text, name) =>
    words.find((word) => word === text.toLowerCase()) ?? throwInvalid(name, formatList(words.map(quote), 'or'), text);
}

function seconds(min: number): Parser<number> {
  return (text, name) =>
    Number(text) >= min && Number(text) <= SECONDS_PER_DAY
      ? Number(text)
      : throwInvalid(name, `a number of seconds${min ? ' above 0' : ''}, up to a day`, text);
}

function wholeNumber(text: string, name: string): number {
  return /^\d+$/.test(text) ? Number(text) : throwInvalid(name, 'a whole number', text);
}

function pageCount(text: string, name: string): number {
  const word = text.toLowerCase();
  if (word === 'all' || word === 'none') return word === 'all' ? Infinity : 0;
  // Elsewhere 0 means all, so here it is refused as unclear.
  return /^0*[1-9]\d*$/.test(text) ? Number(text) : throwInvalid(name, 'a number above 0, `all` or `none`', text);
}

function header(text: string): Header {
  const [, name, value] = /^([\w!#$%&'*+.^|~-]+)\s*:\s*([\t -~]*)$/.exec(text) ?? [];
  if (!name) throw new GateError('Each `header` takes the form `Name: value`, in ASCII and on one line.');
  if (!value)
    throw new GateError(
      `The header ${quote(name)} has no value. Check its secret: a pull request from a fork gets none.`,
    );
  return [name.toLowerCase(), value];
}
