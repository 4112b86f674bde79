import { unique } from '../common/collections.js';

export const ALWAYS_CHECKED: readonly string[] = ['*', 'Googlebot'];

/** The groups that a crawler looks for when it has none of its own. Crawlers not listed here look for `*`. */
const FALLBACKS = new Map<string, readonly string[]>([
  ['googlebot-image', ['googlebot', '*']],
  ['googlebot-video', ['googlebot', '*']],
  ['googlebot-news', ['googlebot', '*']],
  ['google-inspectiontool', ['googlebot', '*']],
  ['google-cloudvertexbot', ['googlebot', '*']],
  ['googleother-image', ['googleother', '*']],
  ['googleother-video', ['googleother', '*']],
  ['adsbot-google', []],
  ['adsbot-google-mobile', []],
  ['mediapartners-google', []],
  ['apis-google', []],
  ['bingbot', ['msnbot', '*']],
  ['applebot', ['googlebot', '*']],
  ['yandexbot', ['yandex', '*']],
]);

export const AGENT_NAME = /^(\*|[\w.-]*[\w-])$/;

/** The tokens that a crawler looks for, in order. It obeys only the first one that has a group. */
export function fallbackTokens(agent: string): string[] {
  const token = agent.toLowerCase();
  return [token, ...(FALLBACKS.get(token) ?? ['*'])];
}

/** The token that Google reads from a User-agent value: `Googlebot/2.1` is `googlebot`, and `MJ12bot` is `mj`. */
export function tokenOf(value: string): string {
  return /^\*([ \t\v\f]|$)/.test(value) ? '*' : value.replace(/[^a-z_-].*/is, '').toLowerCase();
}

/** The full name in a User-agent value, including digits. */
export function nameOf(value: string): string {
  return tokenOf(value) === '*' ? '*' : value.replace(/[^\w.-].*/s, '');
}

export function isSameAgent(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function hasAgent(agents: readonly string[], agent: string): boolean {
  return agents.some((each) => isSameAgent(each, agent));
}

/** Each crawler once, as it was first spelled. */
export function uniqueAgents(agents: readonly string[]): string[] {
  return unique(agents, (agent) => agent.toLowerCase());
}
