import { type Address, queryOf } from '../../common/address.js';
import { GOOGLEBOT_USER_AGENT } from '../../http/request.js';
import { type Captures, compileRegex } from './regex.js';

/** The `has` and `missing` of a rule of Vercel or Next.js. */
export interface Conditional {
  readonly has?: readonly Condition[];
  readonly missing?: readonly Condition[];
}

export interface Condition {
  /** `host`, `header`, `cookie` or `query`. */
  readonly type: string;
  readonly key?: string;
  /** A regular expression, or operators such as `{ suf: '.vercel.app' }`. */
  readonly value?: string | Readonly<Record<string, unknown>>;
}

export interface Conditions {
  /** Pieces of text that `queryText` gives for each request for which they hold. */
  readonly literals: readonly string[];
  /** Whether the gate can tell if they hold. The origin is empty while it is not known. */
  canEvaluate(origin: string): boolean;
  /** Whether they hold for some request to this origin. */
  mayHold(origin: string): boolean;
  /** What they capture from Googlebot's request. Undefined if they do not hold, or cannot be evaluated. */
  evaluate(request: Address): Captures | undefined;
}

type ValueTest = (actual: string) => Captures | undefined;

const GOOGLEBOT_HEADERS = new Map([
  ['user-agent', GOOGLEBOT_USER_AGENT],
  ['accept', 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'],
  ['accept-encoding', 'gzip, deflate, br'],
]);
const ORIGIN_HEADER = /^(host|x-forwarded-(host|proto))$/;
// A CDN adds these, with values that depend on where the request comes from.
const CDN_HEADER = /^(x-vercel-|x-nf-|cf-|cloudfront-|x-forwarded-(for|port)$|x-real-ip$|x-country)/;
const PLAIN_TEXT = /^\^?((?:[^\\^$.*+?()[\]{}|]|\\\W)+)\$?$/;

const OPERATORS: Record<string, (actual: string, operand: unknown) => boolean> = {
  eq: (actual, operand) => actual === String(operand),
  neq: (actual, operand) => actual !== String(operand),
  inc: (actual, operand) => [operand].flat().includes(actual),
  ninc: (actual, operand) => ![operand].flat().includes(actual),
  pre: (actual, operand) => actual.startsWith(String(operand)),
  suf: (actual, operand) => actual.endsWith(String(operand)),
  gt: (actual, operand) => Number(actual) > Number(operand),
  gte: (actual, operand) => Number(actual) >= Number(operand),
  lt: (actual, operand) => Number(actual) < Number(operand),
  lte: (actual, operand) => Number(actual) <= Number(operand),
};

const ALWAYS: Conditions = { literals: [], canEvaluate: () => true, mayHold: () => true, evaluate: () => ({}) };

export function compileConditions({ has = [], missing = [] }: Conditional): Conditions {
  if (has.length + missing.length === 0) return ALWAYS;
  const tests = [...has, ...missing].map(({ type, key = '', value }, index) => ({
    type: type === 'host' ? 'header' : type,
    key: type === 'host' ? 'host' : type === 'header' ? key.toLowerCase() : key,
    test: compileValue(value, key),
    mustHold: index < has.length,
  }));
  const headers = tests.filter(({ type }) => type === 'header').map(({ key }) => key);
  const isKnown = tests.every(({ test }) => test) && !headers.some((name) => CDN_HEADER.test(name));
  const needsOrigin = headers.some((name) => ORIGIN_HEADER.test(name));
  const canEvaluate = (origin: string): boolean => isKnown && (origin !== '' || !needsOrigin);
  const evaluate = (request: Address, some = tests): Captures | undefined => {
    if (!canEvaluate(request.origin)) return undefined;
    const captures = {};
    for (const { type, key, test, mustHold } of some) {
      const actual = requestValue(request, type, key);
      const found = actual === undefined ? undefined : test?.(actual);
      if ((found !== undefined) !== mustHold) return undefined;
      Object.assign(captures, found, found && key === 'host' && { host: actual });
    }
    return captures;
  };
  const sameForAllPaths = tests.filter(({ type }) => type !== 'query');
  return {
    literals: has.filter(({ type }) => type === 'query').map(queryLiteral),
    canEvaluate,
    mayHold: (origin) => evaluate({ origin, path: '/' }, sameForAllPaths) !== undefined,
    evaluate,
  };
}

/** The query of a path, decoded, with an `&` on both sides of each parameter. */
export function queryText(path: string): string {
  if (!path.includes('?')) return '';
  return Array.from(new URLSearchParams(queryOf(path)), ([name, value]) => `&${name}=${value}&`).join('');
}

function queryLiteral({ key = '', value }: Condition): string {
  const exact = typeof value === 'string' ? PLAIN_TEXT.exec(value)?.[1]?.replace(/\\(.)/g, '$1') : value?.eq;
  return exact === undefined ? `&${key}=` : `&${key}=${exact}&`;
}

function compileValue(value: Condition['value'], key: string): ValueTest | undefined {
  if (!value) return (actual) => ({ [key]: actual });
  const { re = '.*', ...operands } = typeof value === 'string' ? { re: value } : value;
  const regex = compileRegex(String(re));
  const checks = Object.entries(operands);
  if (!regex || !checks.every(([name]) => Object.hasOwn(OPERATORS, name))) return undefined;
  return (actual) => {
    const captures = checks.every(([name, operand]) => OPERATORS[name]?.(actual, operand)) && regex.exec(actual);
    // The numbers belong to the groups of the rule's path.
    return captures ? Object.fromEntries(Object.entries(captures).filter(([name]) => !/^\d/.test(name))) : undefined;
  };
}

/** Googlebot sends no cookie. */
function requestValue({ origin, path }: Address, type: string, key: string): string | undefined {
  if (type === 'query') return new URLSearchParams(queryOf(path)).get(key) ?? undefined;
  if (type !== 'header') return undefined;
  if (!ORIGIN_HEADER.test(key)) return GOOGLEBOT_HEADERS.get(key);
  const [scheme, host] = origin.split('://');
  return key === 'x-forwarded-proto' ? scheme : host;
}
